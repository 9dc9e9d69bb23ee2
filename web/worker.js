// Keeps a copy of the whole folder, so that it plays offline. `cargo ship web` fills in these two.
//
// Every file but the page has its version in its address, and is stored only if it has the right
// digest, so a folder that is half uploaded is not taken. A new version is used from the load after
// all of it is stored.

const VERSION = "{version}";
/** @type {Record<string, string>} */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other copies of the folder, and other programs, may share this site's caches. */
const PREFIX = `wallop ${worker.registration.scope} `;

async function store() {
  const page = await fetch("./", { cache: "reload" });
  // Some hosts add a script to the page, so it has no digest.
  const text = await page.clone().text();
  if (!page.ok || !text.includes(VERSION) || !text.includes("</html>")) throw new Error("the folder is being replaced");
  const requests = Object.entries(FILES).map(([name, integrity]) => new Request(`${name}?v=${VERSION}`, { integrity, cache: "no-cache" }));
  const files = await Promise.all(requests.map((request) => fetch(request).catch(() => fetch(request, { cache: "reload" }))));
  const cache = await caches.open(PREFIX + VERSION);
  await Promise.all(files.map((file, index) => cache.put(requests[index].url, file)));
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
  const own = { cacheName: PREFIX + VERSION, ignoreSearch: true };
  const kept = await caches.match(isThePage ? "./" : request, isThePage || !request.url.includes("?v=") ? own : {});
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(tidy()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
