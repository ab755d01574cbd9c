// Keeps one whole build for use offline. A newer one waits until no game is running.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * scripts/web fills in every name with a hash, the page's first. That one names all the others.
 * @type {string[]}
 */
const FILES = [/* HASHED_NAMES */];
const PAGE = FILES[0];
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

async function install() {
  const cache = await caches.open(CACHE);
  for (const name of FILES) await cache.put(name, (await caches.match(name)) ?? (await download(name)));
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all([worker.clients.claim(), ...older.map((name) => caches.delete(name))]);
}

/** @param {MessagePort} refusal */
async function takeOverIfAlone(refusal) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(worker.registration.scope)).length > 1) refusal.postMessage(undefined);
  else await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.replace(worker.registration.scope, "").split(/[?#]/)[0];
  const name = ["", "index.html"].includes(path) ? PAGE : path;
  if (FILES.includes(name)) {
    event.respondWith(caches.match(name, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
  }
});
