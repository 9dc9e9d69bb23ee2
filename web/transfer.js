// Downloads, and the dialog that exports and imports the player's files.

import { element } from "./element.js";

/** Long enough for a browser that first asks where the file should go. */
const DOWNLOAD_LIFETIME_MS = 10 * 60_000;

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.download = name;
  // The bytes may be a view of the program's memory.
  link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS);
}

/** @param {unknown} outcome */
const say = (outcome) => void (element("p", "#outcome").textContent = String(outcome));

/**
 * Each of these throws a sentence for the player if it fails.
 * @param {() => Uint8Array} pack
 * @param {(size: number) => void} checkSize
 * @param {(archive: Uint8Array) => string} unpack Says what it has added.
 */
export function offerFiles(pack, checkSize, unpack) {
  /** @param {(why: string) => void} refuse */
  const exportFiles = (refuse) => {
    const name = `wallop-${new Date().toISOString().slice(0, 10)}.zip`;
    try {
      download(name, pack());
      say(`Look for ${name} among your downloads.`);
    } catch (why) {
      refuse(String(why));
    }
  };
  element("button", "#export").onclick = () => exportFiles(say);
  element("button", "#rescue").onclick = () => {
    exportFiles(alert);
    document.querySelector("canvas")?.focus();
  };

  const picker = element("input");
  element("button", "#import").onclick = () => picker.click();
  picker.onchange = async () => {
    const file = picker.files?.[0];
    // Otherwise choosing the same file again would do nothing.
    picker.value = "";
    if (!file) return;
    try {
      checkSize(file.size);
      say(`Reading ${file.name}…`);
      const archive = new Uint8Array(await file.arrayBuffer());
      // With the dialog closed, a game may have begun on the files as they were.
      if (element("dialog").open) say(unpack(archive));
    } catch (why) {
      say(`${file.name}: ${why}`);
    }
  };
  element("button", "#close").onclick = () => element("dialog").close();
  element("dialog").onclose = () => element("main").hidden && document.querySelector("canvas")?.focus();
}

export async function showFiles() {
  say("");
  if (!element("dialog").open) element("dialog").showModal();
  const isPersistent = await navigator.storage?.persisted?.().catch(() => false);
  element("p", "#persistence").textContent = isPersistent
    ? "This browser keeps your files until you clear the site's data."
    : "This browser may delete your files when it is short of room, or after a long time away.";
}
