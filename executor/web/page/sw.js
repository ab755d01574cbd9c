// Keeps a whole build for use offline. A newer one waits beside it until no game is running.
//
// The caches say which build is in use, and any build's worker serves it. A browser may put off changing workers
// for minutes, and then do so in the middle of a game.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * scripts/web fills in every name with a hash, the page's first. That one names all the others.
 * @type {string[]}
 */
const FILES = [/* HASHED_NAMES */];
const [PAGE, ...PARTS] = FILES;
const HASHED = /\.[0-9a-f]{12}\.\w+$/;
/** Other copies of the site may share the origin. */
const PREFIX = `blastbox ${worker.registration.scope} `;
const CACHE = PREFIX + PAGE;

/**
 * A server that is half way through an upload, or a hotel's portal, may answer with anything.
 * @param {string} name
 */
async function download(name) {
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const response = await fetch(name, { cache });
    const bytes = await response.arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    const hash = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    // A new response, since one that was redirected may not be given as a page.
    const headers = { "Content-Type": name === PAGE ? "text/html" : (response.headers.get("Content-Type") ?? "") };
    if (hash.startsWith(name.split(".").at(-2) ?? name)) return new Response(bytes, { headers });
  }
  throw new Error(`${name} is not the file of this build`);
}

/** The caches of this site's builds, oldest first. */
const builds = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/**
 * A build only has its page once it is whole.
 * @param {string} cacheName
 */
const pageOf = (cacheName) => caches.match(cacheName.slice(PREFIX.length), { cacheName });

async function wholeBuilds() {
  const names = await builds();
  const pages = await Promise.all(names.map(pageOf));
  return names.filter((_, index) => pages[index]);
}

async function install() {
  const cache = await caches.open(CACHE);
  for (const name of [...PARTS, PAGE]) await cache.put(name, (await caches.match(name)) ?? (await download(name)));
  const [inUse] = await wholeBuilds();
  const overtaken = (await builds()).filter((name) => name !== inUse && name !== CACHE);
  await Promise.all(overtaken.map((name) => caches.delete(name)));
}

/**
 * Says whether a newer build has taken over.
 * @param {{ updateBefore: number }} request
 */
async function updateIfAlone({ updateBefore }) {
  const [inUse, newer] = await wholeBuilds();
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter((tab) => tab.url.startsWith(worker.registration.scope)).length <= 1;
  if (!newer || !isAlone || Date.now() > updateBefore) return false;
  return caches.delete(inUse);
}

async function pageInUse() {
  const [inUse] = await wholeBuilds();
  return inUse ? pageOf(inUse) : undefined;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  event.waitUntil(updateIfAlone(event.data).catch(() => false).then((isUpdated) => event.ports[0].postMessage(isUpdated)));
});
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.replace(worker.registration.scope, "").split(/[?#]/)[0];
  const kept = ["", "index.html"].includes(path) ? pageInUse() : HASHED.test(path) && caches.match(event.request);
  if (kept) event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
