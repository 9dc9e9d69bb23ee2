// Loads the player's files and the program, and starts it. The page reports what this throws.

import { element } from "./element.js";
import * as files from "./files.js";
import { cover, followSaving, useTheCpu, versioned } from "./page.js";
import startUnpacker, { unpack } from "./unpack.js";

/** @returns {Promise<ArrayBuffer>} */
async function download() {
  const response = await fetch(versioned("wallop.lzma"), { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const [bar, reader] = [element("progress"), response.body.getReader()];
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    bar.value += part.value.length;
    // A slow download is not a stuck one.
    for (const wait of element("a").getAnimations()) wait.currentTime = 0;
  }
  return new Blob(parts).arrayBuffer();
}

async function loadProgram() {
  const [packed] = await Promise.all([download(), startUnpacker({ module_or_path: versioned("unpack_bg.wasm") })]);
  const program = unpack(new Uint8Array(packed));
  if (!program) throw new Error("its download is damaged");
  return program;
}

/**
 * The game takes every key that reaches it, so the browser's own are kept from it.
 * @param {KeyboardEvent} event
 */
function keepShortcuts(event) {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey && event.key.length === 1 && !"zZy".includes(event.key));
  if (isShortcut || event.key === "F5" || event.key === "F11" || !element("main").hidden) event.stopPropagation();
}

/**
 * A trap stops the program with no panic, and would leave a frozen picture. A panic has its own report up by now.
 * @param {ErrorEvent} event
 */
function reportTrap({ error }) {
  if (error instanceof WebAssembly.RuntimeError && element("button").hidden) cover(() => `Wallop has crashed: ${error}`);
}

/** It comes last, so that the page misses it if this file is cut short. */
export async function start() {
  const elsewhere = () => cover(() => "Wallop is now open in another tab.");
  const [{ default: run }, program] = await Promise.all([import("./wallop.js"), loadProgram(), files.open(elsewhere)]);
  addEventListener("error", reportTrap);
  addEventListener("keydown", keepShortcuts, true);
  addEventListener("webglcontextlost", (event) => event.target === document.querySelector("canvas") && useTheCpu(), true);
  const focus = () => /** @type {HTMLElement | null} */ (document.querySelector("section [type=text]") ?? document.querySelector("canvas"))?.focus();
  addEventListener("focus", focus);
  addEventListener("pointerdown", focus);
  addEventListener("pointerup", focus);
  followSaving();
  // Another tab may have taken the files during the download.
  if (element("button").hidden) {
    element("main").hidden = true;
    await run({ module_or_path: program });
  }
}
