// Fetches the files of this build. Their names have their hashes, so none can be another build's.

import { clearTrouble, progress, showTrouble } from "./cover.js";

/** @type {Record<string, string>} */
export const names = JSON.parse(document.querySelector("#files")?.textContent ?? "{}");

const NO_MEDIA = "Blastbox is waiting for a file that it has yet to download. Check the connection.";
const RETRY_MILLISECONDS = 3000;
const PROGRESS_MILLISECONDS = 400;
/** The game asks for these before its first screen. */
const FIRST_MEDIA = /^data\/(sounds\/|art\/(atlas|home|dusk|sky)\.png)/;

/** @type {Map<string, Promise<Uint8Array>>} */
const early = new Map();
let missing = 0;

/** @param {string} path */
async function get(path) {
  const response = await fetch(names[path]);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

/** @param {string} path */
const getBytes = async (path) => new Uint8Array(await (await get(path)).arrayBuffer());

/** @param {string} path */
async function keepTrying(path) {
  let bytes = await getBytes(path).catch(() => undefined);
  if (bytes) return bytes;
  missing++;
  showTrouble(NO_MEDIA);
  while (!bytes) {
    await new Promise((done) => setTimeout(done, RETRY_MILLISECONDS));
    bytes = await getBytes(path).catch(() => undefined);
  }
  if (--missing === 0) clearTrouble(NO_MEDIA);
  return bytes;
}

/** Compiles it while it arrives, whatever type the server gives it. */
export async function compileProgram() {
  const response = await get("blastbox_bg.wasm");
  for (const path of Object.keys(names).filter((path) => FIRST_MEDIA.test(path))) early.set(path, keepTrying(path));
  void showProgress(response.clone());
  const type = "application/wasm";
  // The browser's own response is the quicker, and lets it keep the compiled code.
  const isTyped = response.headers.get("Content-Type") === type;
  return WebAssembly.compileStreaming(isTyped ? response : new Response(response.body, { headers: { "Content-Type": type } }));
}

/**
 * Each change repaints the page, which takes time from the compiler.
 * @param {Response} response
 */
async function showProgress(response) {
  let bytes = 0;
  const timer = setInterval(() => (progress.value = bytes), PROGRESS_MILLISECONDS);
  const counter = new WritableStream({ write: (/** @type {Uint8Array} */ chunk) => void (bytes += chunk.length) });
  await response.body?.pipeTo(counter).catch(() => undefined);
  clearInterval(timer);
  progress.value = bytes;
}

/** @param {string} path */
export function media(path) {
  const bytes = early.get(path) ?? keepTrying(path);
  early.delete(path);
  return bytes;
}
