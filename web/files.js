// The player's files, and whether the browser has kept them. The other half of this is
// crates/platform/src/web/files.rs. All the changes that one key makes go in one transaction.

// By name, so that it fails to load if it is cut short.
import { isConnected, load, reconnect as reconnectDatabase, wasLoaded, write as writeDatabase } from "./database.js";

/** @typedef {import("./database.js").Piece} Piece */
/** @typedef {{ kind: "saved" } | { kind: "saving" } | { kind: "unsaved", why: string }} State */

const [FIRST_RETRY_MS, LONGEST_RETRY_MS, PATIENCE_MS] = [250, 5000, 5000];
const TAKEN = "another tab has the files now";
const UNREAD = "the files that are in this browser could not be read. Export, load the page again, and import";

/** @type {Map<string, Piece[]>} Every file, saved or not. */
const files = new Map();
/** @type {Piece[]} What is not yet known to be written, in order. */
let unwritten = [];
/** @type {string | undefined} Why the last try failed. */
let trouble;
/** @type {(() => void)[]} */
const watchers = [];
/** @type {() => void} */
let lost = () => {};
let [latest, failures, retry] = [0, 0, 0];
let [isDue, isReconnecting, isTaken, hasAskedToPersist] = [false, false, false, false];

/** @returns {State} */
export function state() {
  if (trouble && (unwritten.length > 0 || !wasLoaded())) return { kind: "unsaved", why: trouble };
  return { kind: unwritten.length > 0 ? "saving" : "saved" };
}

const isKeeping = () => state().kind !== "unsaved";
/** Whether leaving now would lose something that this tab could still save. */
export const isBehind = () => !isKeeping() && unwritten.length > 0 && trouble !== TAKEN;

/** @param {() => void} watcher Called now, and whenever the state may have changed. */
export function watch(watcher) {
  watchers.push(watcher);
  watcher();
}

/** @param {() => void} refused Called when changes begin to go unsaved. */
export function onRefusal(refused) {
  let wasKeeping = isKeeping();
  watch(() => {
    if (wasKeeping && !isKeeping()) refused();
    wasKeeping = isKeeping();
  });
}

/** @param {unknown} error */
const reason = (error) =>
  error instanceof DOMException && error.name === "QuotaExceededError"
    ? "the browser has no room for this site's files"
    : `the browser does not keep this site's files just now (${error})`;

/** @param {string | undefined} why */
function setTrouble(why) {
  if (!isTaken) trouble = why;
  for (const watcher of watchers) watcher();
}

/** @param {string} why */
function giveWay(why) {
  setTrouble(why);
  isTaken = true;
  if (why === TAKEN) lost();
}

/**
 * Where there are Web Locks, an older tab hears at once that it has lost the files.
 * @returns {Promise<void>}
 */
const takeTheLock = () =>
  new Promise((resolve) => {
    if (!navigator.locks) return resolve();
    const hold = () => new Promise(() => resolve());
    navigator.locks
      .request("wallop", { steal: true }, hold)
      .catch((error) => (error.name === "AbortError" ? giveWay(TAKEN) : resolve()));
  });

/** @param {() => void} onLost Called if another tab takes the files. */
export async function open(onLost) {
  lost = onLost;
  await takeTheLock();
  try {
    for (const piece of await load().catch(load)) {
      if (!files.get(piece.name)?.push(piece)) files.set(piece.name, [piece]);
      latest = Math.max(latest, piece.changed);
    }
  } catch (error) {
    setTrouble(reason(error));
  }
  // In the background, the database may have been closed, cleared or taken.
  addEventListener("focus", write);
}

/** The last changed last. */
export function names() {
  /** @param {string} name */
  const changed = (name) => files.get(name)?.at(-1)?.changed ?? 0;
  return [...files.keys()].sort((a, b) => changed(a) - changed(b));
}

/**
 * A file's bytes, as far as its pieces join up.
 * @param {string} name
 */
export function read(name) {
  const pieces = files.get(name) ?? [];
  const all = new Uint8Array(pieces.reduce((sum, piece) => sum + (piece.bytes?.length ?? 0), 0));
  let end = 0;
  for (const { offset, bytes } of pieces) {
    if (offset !== end || !bytes) break;
    all.set(bytes, end);
    end += bytes.length;
  }
  return all.subarray(0, end);
}

/**
 * @param {string} name
 * @param {number} offset
 * @param {Uint8Array | undefined} bytes
 */
export function keep(name, offset, bytes) {
  const piece = { name, offset, bytes, changed: (latest += 1) };
  if (bytes) files.set(name, [...(files.get(name) ?? []).filter((old) => old.offset < offset), piece]);
  else files.delete(name);
  unwritten.push(piece);
  if (!isDue) queueMicrotask(writeChanges);
  isDue = true;
}

function writeChanges() {
  isDue = false;
  unwritten = unwritten.filter((piece) => {
    const pieces = files.get(piece.name);
    return piece.bytes ? pieces?.includes(piece) : !pieces;
  });
  // Firefox asks the player, so this waits until there is something to keep.
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => false);
  hasAskedToPersist = true;
  setTrouble(trouble);
  void write();
}

// Each transaction has all that is unconfirmed, so one that fails is made good by the next.
async function write() {
  if (isTaken || isReconnecting) return;
  clearTimeout(retry);
  const patience = setTimeout(() => setTrouble(trouble ?? "the browser does not answer"), PATIENCE_MS);
  try {
    if (!isConnected()) await reconnect();
    if (isTaken) return;
    const through = latest;
    await writeDatabase(unwritten);
    unwritten = unwritten.filter((piece) => piece.changed > through);
    failures = 0;
    setTrouble(undefined);
  } catch (error) {
    failures += 1;
    // A database that was only closed is opened again with nothing said.
    if (failures === 1) return void write();
    if (unwritten.length === 0) return void (failures = 0);
    setTrouble(reason(error));
    clearTimeout(retry);
    retry = setTimeout(write, Math.min(FIRST_RETRY_MS * failures, LONGEST_RETRY_MS));
  } finally {
    clearTimeout(patience);
  }
}

async function reconnect() {
  isReconnecting = true;
  const found = await reconnectDatabase().finally(() => (isReconnecting = false));
  if (found === "taken") giveWay(wasLoaded() ? TAKEN : UNREAD);
  if (found === "empty") unwritten = [...files.values()].flat();
}
