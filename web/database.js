// IndexedDB, and which tab may write to it.
//
// A file is kept as pieces under [name, offset], so that a turn adds only its own line. Each tab
// that opens the files adds a claim under ["", its number], and only the last to do so may write.

/** @typedef {{ name: string, offset: number, bytes: Uint8Array | undefined, changed: number }} Piece */
/** @typedef {Piece & { tab?: number }} Row A piece, or a claim. */

const [DATABASE, VERSION, PIECES, CLAIM] = ["wallop", 1, "pieces", ""];
const LONGEST_OPENING_MS = 10_000;
/** Tells this tab's claim from one of the same number that was made after the site's data was cleared. */
const TAB = Math.random();

/** @type {IDBDatabase | undefined} */
let connection;
/** @type {number | undefined} The number of this tab's claim, once that is stored. */
let claimed;
/** @type {string | undefined} What the database held when it was read. */
let loaded;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<void>}
 */
const completion = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error("the write was cancelled"));
  });

/**
 * @param {string} name
 * @param {number} offset
 */
const from = (name, offset) => IDBKeyRange.bound([name, offset], [name, Infinity]);
/** @param {Row[]} rows */
const lastClaim = (rows) => rows.filter((row) => row.name === CLAIM).at(-1);
/** @param {Row[]} rows */
const fingerprint = (rows) => rows.map((row) => row.changed).join();

async function connect() {
  disconnect();
  const request = indexedDB.open(DATABASE, VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(PIECES, { keyPath: ["name", "offset"] });
  // Safari sometimes never answers.
  /** @type {Promise<never>} */
  const silence = new Promise((_, reject) => setTimeout(reject, LONGEST_OPENING_MS, new Error("the database does not open")));
  const opened = await Promise.race([answer(request), silence]);
  opened.onversionchange = () => opened.close();
  return opened;
}

function disconnect() {
  connection?.close();
  connection = undefined;
}

/**
 * @param {IDBObjectStore} store
 * @param {Row[]} rows What it holds.
 */
async function claim(store, rows) {
  const number = (lastClaim(rows)?.offset ?? 0) + 1;
  store.add({ name: CLAIM, offset: number, changed: 0, tab: TAB });
  await completion(store.transaction);
  claimed = number;
}

/**
 * Reads every piece, and takes the files from any other tab.
 * @returns {Promise<Piece[]>}
 */
export async function load() {
  const opened = await connect();
  /** @type {Row[]} */
  let rows;
  try {
    const store = opened.transaction(PIECES, "readwrite").objectStore(PIECES);
    rows = await answer(store.getAll());
    await claim(store, rows);
    connection = opened;
  } catch {
    // A full disk can still be read. The claim is made when there is room.
    rows = await answer(opened.transaction(PIECES).objectStore(PIECES).getAll()).finally(() => opened.close());
  }
  loaded = fingerprint(rows);
  return rows.filter((row) => row.name !== CLAIM);
}

export const isConnected = () => connection !== undefined;
export const wasLoaded = () => loaded !== undefined;

/**
 * Opens the database again, and says what has become of it. Unless it is taken, it can be written.
 * @returns {Promise<"unchanged" | "empty" | "taken">}
 */
export async function reconnect() {
  const opened = await connect();
  try {
    const store = opened.transaction(PIECES, "readwrite").objectStore(PIECES);
    /** @type {Row[]} */
    const rows = await answer(store.getAll(claimed ? from(CLAIM, 0) : undefined));
    const isOurs = claimed ? lastClaim(rows)?.tab === TAB : fingerprint(rows) === loaded;
    if (!isOurs && rows.length > 0) return "taken";
    if (!isOurs || !claimed) await claim(store, rows);
    loaded ??= "";
    connection = opened;
    return rows.length > 0 ? "unchanged" : "empty";
  } finally {
    if (!connection) opened.close();
  }
}

/**
 * Puts each piece in place of all that its file has from there on: all of them, or none. It needs no
 * answer from the database first, so it works in a page that is closing. If it fails, reconnect.
 * @param {Piece[]} pieces
 */
export async function write(pieces) {
  const used = connection;
  /** @type {IDBTransaction | undefined} */
  let transaction;
  try {
    if (!used || !claimed) throw new Error("the database is closed");
    transaction = used.transaction(PIECES, "readwrite");
    const store = transaction.objectStore(PIECES);
    // If a later tab has made its claim, this fails, and the whole transaction with it.
    store.add({ name: CLAIM, offset: claimed + 1 });
    store.delete([CLAIM, claimed + 1]);
    for (const piece of pieces) {
      store.delete(from(piece.name, piece.offset));
      if (piece.bytes) store.put(piece);
    }
    transaction.commit();
  } catch (error) {
    disconnect();
    // Otherwise a piece's deletion would be committed without the piece.
    transaction?.abort();
    throw error;
  }
  await completion(transaction).catch((error) => {
    if (connection === used) disconnect();
    throw error;
  });
}
