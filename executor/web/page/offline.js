// The page's side of the service worker, which browsers only offer over HTTPS and on localhost.

/** Storage that is blocked refuses all of this, and the game still runs. */
const ignore = () => undefined;
const PATIENCE_MILLISECONDS = 4000;

/** If a newer build is waiting and no other tab has a game, changes to it and never returns. */
export async function takeUpdate() {
  const worker = await Promise.resolve().then(() => navigator.serviceWorker.controller).catch(ignore);
  if (!worker) return;
  await new Promise((goOn) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: isUpdated }) => (isUpdated ? location.reload() : goOn(undefined));
    // The worker leaves an update alone once the game may have begun without its answer.
    worker.postMessage({ updateBefore: Date.now() + PATIENCE_MILLISECONDS - 1000 }, [port2]);
    setTimeout(goOn, PATIENCE_MILLISECONDS);
  });
}

/** Lets the site be installed, and downloads the rest of this build, or a newer one, in the background. */
export function keepForOffline() {
  document.head.append(/** @type {HTMLTemplateElement} */ (document.querySelector("#manifest")).content);
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("sw.js", { updateViaCache: "none" }))
    .then((registration) => (registration.active && navigator.onLine ? registration.update() : undefined))
    .catch(ignore);
  // Firefox asks the player, so it waits until they have begun.
  const persist = () => void navigator.storage?.persist?.().catch(ignore);
  const once = new AbortController();
  for (const type of ["pointerup", "keyup"]) {
    addEventListener(type, () => (once.abort(), persist()), { signal: once.signal });
  }
}
