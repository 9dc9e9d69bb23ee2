// What the program asks of the page. The other half of this is crates/platform/src/web/mod.rs.

import { element } from "./element.js";
import * as files from "./files.js";
import { firstFrame } from "./screen.js";
import { disconnectSpeakers } from "./sound.js";

export { followDepth, onBack } from "./back.js";
export { followMirror, mirror } from "./mirror.js";
export { download, offerFiles, showFiles } from "./transfer.js";

const PAD_POLL_MS = 16;
const [PAD_BACK, PAD_START] = [1, 9];

/** @type {(news: string) => void} */
let tell = () => {};
/** @type {(() => string) | undefined} What is said in place of the game. */
let covering;

/** @param {(news: string) => void} listener Shows good news in the game. */
export const onNews = (listener) => void (tell = listener);

/**
 * @param {number} most The rest of a larger file is not read.
 * @param {(name: string, bytes: Uint8Array) => void} take
 */
export function pickFile(most, take) {
  const picker = Object.assign(document.createElement("input"), { type: "file", accept: ".toml,.json" });
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      take(file.name, new Uint8Array(await file.slice(0, most).arrayBuffer()));
      tell(`Read ${file.name}.`);
    } catch (why) {
      tell(`${file.name} cannot be read: ${why}`);
    }
  };
  picker.click();
}

/** @param {string} name A file of this folder, which is asked for in this page's version. */
export const versioned = (name) => name + new URL(import.meta.url).search;

/**
 * @param {(bytes: Uint8Array) => void} take
 * @param {number} pause Before the next try, in milliseconds.
 */
async function loadFont(take, pause = 1000) {
  const asked = fetch(versioned("plain.ttf")).then((font) => (font.ok ? font.arrayBuffer() : undefined));
  const bytes = await asked.catch(() => undefined);
  if (bytes) take(new Uint8Array(bytes));
  else setTimeout(loadFont, pause, take, Math.min(2 * pause, 30_000));
}

/**
 * Fetches what the first frame can do without.
 * @param {(bytes: Uint8Array) => void} takeFont
 */
export async function loadTheRest(takeFont) {
  await firstFrame;
  await new Promise((resolve) => setTimeout(resolve));
  loadFont(takeFont);
  try {
    await (await navigator.serviceWorker.register("worker.js")).update();
  } catch {
    // It is offline, or in a frame, a private window or a site that may have no worker.
  }
}

export const query = () => location.search;
export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
export const hasOnlyTouch = () => matchMedia("(pointer: coarse)").matches;
export const hasFullScreen = () => Boolean(document.fullscreenEnabled);
export const isFullScreen = () => Boolean(document.fullscreenElement);

/** @param {boolean} isFull A refusal is seen in {@link isFullScreen}. */
export function setFullScreen(isFull) {
  if (hasFullScreen()) (isFull ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}

/** @param {() => void} listener */
export const onFullScreenChange = (listener) => document.addEventListener("fullscreenchange", listener);
export const entropy = () => Math.floor(Math.random() * 2 ** 32);

export function measureCanvas() {
  // The style sheet gives this the safe area's insets as its margins.
  const { marginLeft, marginTop, marginRight, marginBottom } = getComputedStyle(element("aside"));
  return [element("canvas").getBoundingClientRect().width, ...[marginLeft, marginTop, marginRight, marginBottom].map(parseFloat)];
}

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
    history.replaceState(history.state, "", addressWith(query));
  } catch {
    // A frame may be forbidden to.
  }
}

/**
 * @param {string} words What stands before the link, if anything.
 * @param {string} query
 */
export async function share(words, query) {
  const text = `${words} ${addressWith(query)}`.trim();
  try {
    await navigator.clipboard.writeText(text);
    tell("The link is copied.");
  } catch {
    prompt("The browser did not let Wallop copy the link. Copy it from here:", text);
  }
}

/**
 * Puts some words, and a way to start again, in place of the game.
 * @param {() => string} words Asked again whenever saving succeeds or fails.
 */
export function cover(words) {
  covering = words;
  disconnectSpeakers();
  element("p").textContent = words();
  element("dialog").close();
  element("progress").hidden = element("section").hidden = true;
  element("main").hidden = element("button").hidden = false;
  element("button").onclick = () => location.reload();
  element("button").focus();
}

/** @param {string | undefined} fault */
export function ended(fault) {
  const words = { saved: "Your game is saved.", saving: "Saving…", unsaved: "Your game is not saved. Export it before you go on." };
  cover(() => fault ?? words[files.state().kind]);
}

/** Keeps a warning above the game for as long as anything is unsaved. */
export function followSaving() {
  files.watch(() => {
    const state = files.state();
    const warning = state.kind === "unsaved" ? `Not saved: ${state.why}` : "";
    // A screen reader reads an alert out again each time it is set.
    if (element("span", "#warning").textContent !== warning) element("span", "#warning").textContent = warning;
    element("header").hidden = !warning;
    if (covering) element("p").textContent = covering();
  });
  addEventListener("beforeunload", (event) => files.isBehind() && event.preventDefault());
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
 * A pad that the browser does not know has its buttons in any order. Only its first two are taken at
 * their word, and any other is Start, which lists all that can be done.
 * @param {Gamepad} pad
 * @param {number} index Of a standard pad's button.
 */
function isPressed({ mapping, buttons }, index) {
  if (mapping === "standard" || index <= PAD_BACK) return Boolean(buttons[index]?.pressed);
  return index === PAD_START && buttons.slice(PAD_BACK + 1).some((button) => button?.pressed);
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
      down[index] = pads.some((pad) => isPressed(pad, index));
      if (down[index] !== was) button(index, !was);
      if (down[index] && index === PAD_BACK) element("dialog").close();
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
