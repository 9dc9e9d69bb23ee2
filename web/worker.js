// Keeps a copy of the whole folder, so that it plays offline. `cargo ship web` fills in these two.
//
// Every file but the page has its version in its address, so a page never gets a file of another
// version. A new version is used only once all of it is stored, and from the next load on. An older
// one is never gone back to, so a save is never met by a program that is too old to read it.

const VERSION = "{version}";
/** @type {string[]} */
const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other copies of the folder, and other programs, may share this site's caches. */
const PREFIX = `wallop ${worker.registration.scope} `;

async function store() {
  const page = await fetch("./", { cache: "reload" });
  if (!page.ok || !(await page.clone().text()).includes(VERSION)) throw new Error("the folder is being replaced");
  const cache = await caches.open(PREFIX + VERSION);
  await cache.addAll(FILES.map((name) => `${name}?v=${VERSION}`));
  // A page that was redirected cannot be given to a browser as it is.
  await cache.put("./", new Response(page.body, page));
  await worker.skipWaiting();
}

/** The version before this one stays, for a tab that is still loading it. */
async function tidy() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  const isThePage = request.mode === "navigate" && path === worker.registration.scope;
  const kept = isThePage ? await caches.match("./", { cacheName: PREFIX + VERSION }) : await caches.match(request);
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(tidy()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
