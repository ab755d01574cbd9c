// The page's side of the service worker, which browsers only offer over HTTPS and on localhost.

/** Storage that is blocked refuses all of this, and the game still runs. */
const ignore = () => undefined;
const PATIENCE_MILLISECONDS = 4000;
const FIRST_RETRY_MILLISECONDS = 2000;
const LONGEST_RETRY_MILLISECONDS = 60_000;

/** A worker only takes charge of a page once it has a whole build. */
let isReady = false;
let tellTheGame = ignore;

/** If a newer build is waiting and no other tab has a game, changes to it and never returns. */
export async function takeUpdate() {
  const worker = await Promise.resolve().then(() => navigator.serviceWorker.controller).catch(ignore);
  if (!worker) return;
  isReady = true;
  await new Promise((goOn) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: isUpdated }) => (isUpdated ? location.reload() : goOn(undefined));
    // The worker leaves an update alone once the game may have begun without its answer.
    worker.postMessage({ updateBefore: Date.now() + PATIENCE_MILLISECONDS - 1000 }, [port2]);
    setTimeout(goOn, PATIENCE_MILLISECONDS);
  });
}

export const isReadyOffline = () => isReady;

/** @param {() => void} listener */
export function watchOffline(listener) {
  tellTheGame = () => void listener();
}

/**
 * Says whether there is a whole copy. One file that fails makes the browser give up the worker, and it never tries again.
 * @param {ServiceWorkerRegistration} registration
 */
async function hasInstalled(registration) {
  const worker = registration.installing;
  while (worker && !registration.active && worker.state !== "redundant") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return Boolean(registration.active ?? registration.waiting);
}

/** The worker keeps what it has fetched, so each try only needs the rest. */
async function installUntilDone() {
  for (let wait = FIRST_RETRY_MILLISECONDS; ; wait = Math.min(2 * wait, LONGEST_RETRY_MILLISECONDS)) {
    const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" }).catch(ignore);
    if (registration?.active && navigator.onLine) registration.update().catch(ignore);
    if (registration && (await hasInstalled(registration))) break;
    await new Promise((goOn) => {
      setTimeout(goOn, wait);
      addEventListener("online", goOn, { once: true });
    });
  }
  isReady = true;
  tellTheGame();
}

/** Lets the site be installed, and downloads the rest of this build, or a newer one, in the background. */
export function keepForOffline() {
  document.head.append(/** @type {HTMLTemplateElement} */ (document.querySelector("#manifest")).content);
  installUntilDone().catch(ignore);
  // Firefox asks the player, so it waits until they have begun.
  const persist = () => void navigator.storage?.persist?.().catch(ignore);
  const once = new AbortController();
  for (const type of ["pointerup", "keyup"]) {
    addEventListener(type, () => (once.abort(), persist()), { signal: once.signal });
  }
}
