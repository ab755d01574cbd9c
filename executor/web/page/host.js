// Does for the game what only a page can.

import { media } from "./files.js";
import { mirror } from "./mirror.js";
import { isReadyOffline, watchOffline } from "./offline.js";

/**
 * Stops reading once the reply is too long.
 * @param {string} url
 * @param {number} mostBytes
 * @param {number} milliseconds
 * @returns {Promise<[Uint8Array | string, boolean?]>} The bytes and whether their length was given, or why there are none.
 */
async function fetchSmall(url, mostBytes, milliseconds) {
  // Not AbortSignal.timeout, which Safari 15 lacks.
  const timer = new AbortController();
  const signal = timer.signal;
  setTimeout(() => timer.abort(), milliseconds);
  try {
    const response = await fetch(url, { signal, cache: "no-cache", credentials: "omit" });
    if (response.status !== 200 || !response.body) return [`the server answered ${response.status}`];
    const reader = response.body.getReader();
    /** @type {number[]} */
    let bytes = [];
    for (let part = await reader.read(); !part.done && bytes.length <= mostBytes; part = await reader.read()) {
      bytes = bytes.concat([...part.value.subarray(0, mostBytes + 1)]);
    }
    await reader.cancel();
    return [Uint8Array.from(bytes), ["content-length", "transfer-encoding"].some((name) => response.headers.has(name))];
  } catch {
    return [signal.aborted ? "the server took too long" : "the server cannot be reached"];
  }
}

/** An address may end in an anchor such as `#top`, which is no code. */
export function codeInAddress() {
  const text = location.hash.slice(1).replace(/%(0A|0D|09|20)/gi, "");
  return /BB\d+-/.test(text) ? text : "";
}

/**
 * @param {string} name
 * @param {string} text
 */
function exportFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The download reads it after this function has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {number} mostBytes
 * @param {(file: Uint8Array | string | undefined) => void} done
 */
function importFile(mostBytes, done) {
  // Safari on an iPhone often reports no change for an input that is not in the document.
  const input = Object.assign(document.createElement("input"), { type: "file" });
  document.querySelector("#unseen")?.replaceChildren(input);
  input.addEventListener("cancel", () => done(undefined));
  input.addEventListener("change", async () => {
    const reading = input.files?.[0]?.slice(0, mostBytes + 1).arrayBuffer();
    done(await reading?.then((bytes) => new Uint8Array(bytes), () => "the file cannot be read"));
  });
  input.click();
}

const isTouchDevice = matchMedia("(pointer: coarse)").matches;

/** @type {Omit<import("./blastbox.js").Host, "nextCanvas" | "wakeSound" | "setCanGoBack">} */
export const host = {
  levelServer: new URL("levels", location.href).href,
  download: (url, mostBytes, milliseconds, done) => void fetchSmall(url, mostBytes, milliseconds).then((reply) => done(...reply)),
  today: () => Math.floor((Date.now() / 60_000 - new Date().getTimezoneOffset()) / (24 * 60)),
  site: location.origin + location.pathname,
  code: codeInAddress(),
  // A page may be refused the clipboard, and has none without HTTPS. Then the player copies or pastes by hand.
  copy: (text, done) =>
    void Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(() => true, () => prompt("Copy this, and press OK:", text) !== null)
      .then(done),
  paste: (done) => void Promise.resolve().then(() => navigator.clipboard.readText()).catch(() => prompt("Paste it here:") ?? undefined).then(done),
  // At a desk, a link on the clipboard is of more use than the few programs in the share sheet.
  canShare: "share" in navigator && isTouchDevice,
  // The error's name tells a player who closed the sheet from a sheet that never opened.
  share: (url, done) => void navigator.share({ url }).then(() => true, (error) => error.name === "AbortError").then(done),
  // All browsers on an iPhone name Apple, and share Safari's rule. An app on the home screen is exempt.
  forgetsSaves: navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches,
  exportFile,
  importFile,
  media,
  mirror,
  languages: () => [...navigator.languages],
  prefersReducedMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  // No browser tells of a keyboard, but a device that is worked by a finger seldom has one.
  hasKeyboard: !isTouchDevice,
  isReadyOffline,
  watchOffline,
  storedKeys: () => Object.keys(localStorage),
  // Desktop browsers have the function too, and no motor.
  canVibrate: "vibrate" in navigator && isTouchDevice,
  vibrate: (milliseconds) => void (host.canVibrate && navigator.userActivation?.hasBeenActive && navigator.vibrate(milliseconds)),
  watchSaves: (prefix, listener) => addEventListener("storage", (event) => event.key?.startsWith(prefix) && listener()),
};
