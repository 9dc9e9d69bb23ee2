// What the program asks of the page. The other half of this is crates/platform/src/web/mod.rs.

export { addSound, hasSound, playSound } from "./sound.js";

const PAD_POLL_MS = 16;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag) {
  const found = document.querySelector(tag);
  if (!found) throw new Error(`the page has no ${tag}`);
  return found;
}

export const query = () => location.search;
export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
export const entropy = () => Math.floor(Math.random() * 2 ** 32);

/** @param {string} text */
export const warn = (text) => console.warn(text);

/** @param {string} query */
function addressWith(query) {
  const address = new URL(location.href);
  address.search = query;
  return address.href;
}

/** @param {string} query */
export function setQuery(query) {
  try {
    history.replaceState(null, "", addressWith(query));
  } catch {
    // A frame may be forbidden to.
  }
}

/** @param {string} query */
export async function share(query) {
  try {
    await navigator.clipboard.writeText(addressWith(query));
  } catch {
    prompt("Copy this link:", addressWith(query));
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = document.createElement("a");
  link.download = name;
  link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  link.click();
}

/**
 * Puts some words, and a way to start again, in place of the game.
 * @param {string} text
 */
export function cover(text) {
  element("p").textContent = text;
  element("progress").hidden = true;
  element("main").hidden = element("button").hidden = false;
  element("button").onclick = () => location.reload();
  element("button").focus();
}

/** @param {string | undefined} fault */
export function ended(fault) {
  cover(fault ?? "Your game is saved.");
}

export function useTheCpu() {
  const address = new URL(location.href);
  address.searchParams.set("renderer", "cpu");
  location.replace(address);
}

/**
 * WebGL that is only software is slower than our own drawing.
 * @param {boolean} realOnly
 */
export function hasWebGl(realOnly) {
  const gl = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: realOnly });
  const about = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = about ? String(gl?.getParameter(about.UNMASKED_RENDERER_WEBGL)) : "";
  return gl !== null && !(realOnly && /swiftshader|llvmpipe/i.test(name));
}

/**
 * Gamepads send no events, so they are polled, but only while one is connected.
 * @param {(index: number, isDown: boolean) => void} button
 * @param {(x: number, y: number) => void} stick
 */
export function followPads(button, stick) {
  const down = Array.from({ length: 16 }, () => false);
  let [lean, timer] = [[0, 0], 0];
  const poll = () => {
    const pads = navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
    down.forEach((was, index) => {
      down[index] = pads.some((pad) => pad.buttons[index]?.pressed);
      if (down[index] !== was) button(index, !was);
    });
    const leans = pads.map((pad) => [pad.axes[0] ?? 0, pad.axes[1] ?? 0]);
    const [x, y] = leans.reduce((a, b) => (Math.hypot(...b) > Math.hypot(...a) ? b : a), [0, 0]);
    if (Math.hypot(x - lean[0], y - lean[1]) > 0.02) {
      lean = [x, y];
      stick(x, y);
    }
    if (pads.length === 0) clearInterval(timer);
  };
  addEventListener("gamepadconnected", () => {
    clearInterval(timer);
    timer = setInterval(poll, PAD_POLL_MS);
  });
}
