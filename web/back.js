// The browser's Back goes back a screen: its history has an entry for each screen above the first.

import { element } from "./element.js";

let screens = 1;
/** Whether the next move through the history is one that was asked for here. */
let isRewinding = false;
/** @type {() => void} */
let goBack = () => {};

/** @returns {number} */
const entries = () => history.state?.depth ?? 1;

const wanted = () => screens + Number(element("dialog").open);

function match() {
  if (isRewinding) return;
  const depth = wanted();
  try {
    for (let next = entries() + 1; next <= depth; next += 1) history.pushState({ depth: next }, "");
    isRewinding = entries() > depth;
    if (isRewinding) history.go(depth - entries());
  } catch {
    // A frame may be forbidden to.
  }
}

/** @param {number} count How many screens are open. */
export function followDepth(count) {
  screens = count;
  match();
}

new MutationObserver(match).observe(element("dialog"), { attributeFilter: ["open"] });

/** @param {() => void} listener Goes back a screen. */
export const onBack = (listener) => void (goBack = listener);

addEventListener("popstate", () => {
  const isThePlayers = !isRewinding && entries() < wanted();
  isRewinding = false;
  if (!isThePlayers) return match();
  if (element("dialog").open) element("dialog").close();
  else goBack();
});
