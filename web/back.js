// The browser's Back goes back a screen: its history has an entry for each screen above the first.

import { element } from "./element.js";

let depth = 1;
/** Whether the next move through the history is one that was asked for here. */
let isRewinding = false;
/** @type {() => void} */
let goBack = () => {};

/** @returns {number} */
const entries = () => history.state?.depth ?? 1;

function match() {
  if (isRewinding) return;
  try {
    for (let next = entries() + 1; next <= depth; next += 1) history.pushState({ depth: next }, "");
    isRewinding = entries() > depth;
    if (isRewinding) history.go(depth - entries());
  } catch {
    // A frame may be forbidden to.
  }
}

/** @param {number} screens How many are open. */
export function followDepth(screens) {
  depth = screens;
  match();
}

/** @param {() => void} listener Does what Esc does. */
export const onBack = (listener) => void (goBack = listener);

addEventListener("popstate", () => {
  const isThePlayers = !isRewinding && entries() < depth;
  isRewinding = false;
  if (!isThePlayers) return match();
  element("dialog").close();
  goBack();
});
