// The player's files, in IndexedDB. The other half of this is crates/platform/src/web/files.rs.
//
// A file is kept as pieces under [name, offset], so that a turn adds only its own line. All the
// changes that one key makes go in one transaction.

/** @typedef {{ name: string, offset: number, bytes: Uint8Array | undefined, changed: number }} Piece */

const [DATABASE, VERSION, PIECES] = ["wallop", 1, "pieces"];

/** @type {IDBDatabase | undefined} */
let database;
/** @type {Map<string, Piece[]>} */
const found = new Map();
/** @type {Piece[]} What is not yet known to be written, in order. */
let unwritten = [];
let [latest, isDue, isFailing, trouble] = [0, false, false, ""];
/** @type {(news: string) => void} */
let tell = (news) => void (trouble = news);

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Only one tab may have the files, and the newest takes them.
 * @param {() => void} lost
 * @returns {Promise<void>}
 */
const claim = (lost) =>
  new Promise((resolve) => {
    if (!navigator.locks) return resolve();
    const hold = () => new Promise(() => resolve());
    navigator.locks.request(DATABASE, { steal: true }, hold).catch((error) => {
      if (error.name !== "AbortError") return resolve();
      database = undefined;
      lost();
    });
  });

/** @param {() => void} lost Called if another tab takes the files. */
export async function open(lost) {
  await claim(lost);
  try {
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(PIECES, { keyPath: ["name", "offset"] });
    const opened = await done(request);
    /** @type {Piece[]} */
    const pieces = await done(opened.transaction(PIECES).objectStore(PIECES).getAll());
    for (const piece of pieces) {
      if (!found.get(piece.name)?.push(piece)) found.set(piece.name, [piece]);
      latest = Math.max(latest, piece.changed);
    }
    database = opened;
  } catch (error) {
    tell(`This browser will not keep files here, so nothing outlasts this page: ${error}`);
  }
}

export function names() {
  /** @param {string} name */
  const changed = (name) => found.get(name)?.at(-1)?.changed ?? 0;
  return [...found.keys()].sort((a, b) => changed(a) - changed(b));
}

/**
 * A file's bytes, as far as its pieces join up.
 * @param {string} name
 */
export function take(name) {
  const pieces = found.get(name) ?? [];
  found.delete(name);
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
  if (!database) return;
  latest += 1;
  unwritten = unwritten.filter((piece) => piece.name !== name || piece.offset < offset);
  unwritten.push({ name, offset, bytes, changed: latest });
  if (!isDue) queueMicrotask(write);
  isDue = true;
}

// Each transaction has all that is unconfirmed, so one that fails is made good by the next.
function write() {
  isDue = false;
  if (!database) return;
  const through = latest;
  try {
    const transaction = database.transaction(PIECES, "readwrite");
    const store = transaction.objectStore(PIECES);
    for (const piece of unwritten) {
      store.delete(IDBKeyRange.bound([piece.name, piece.offset], [piece.name, Infinity]));
      if (piece.bytes) store.put(piece);
    }
    transaction.oncomplete = () => {
      unwritten = unwritten.filter((piece) => piece.changed > through);
      isFailing = false;
    };
    transaction.onabort = () => fail(transaction.error);
    transaction.commit();
  } catch (error) {
    fail(error);
  }
}

/** @param {unknown} error */
function fail(error) {
  if (!isFailing) tell(`The browser cannot save: ${error}\nPlay goes on, and will be saved as soon as it can be.`);
  isFailing = true;
}

/** @param {(news: string) => void} listener */
export function onTrouble(listener) {
  tell = listener;
  if (trouble) listener(trouble);
}
