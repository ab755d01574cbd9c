// Fetches the files of this build. Their names have their hashes, so none can be another build's.

import { clearTrouble, expectWait, firstScreen, progress, showTrouble } from "./cover.js";
import { checkIn } from "./pictures.js";

/** @type {Record<string, string>} */
export const names = JSON.parse(document.querySelector("#files")?.textContent ?? "{}");

const NO_MEDIA = "Blastbox is waiting for a file that it has yet to download. Check the connection.";
const RETRY_MILLISECONDS = 3000;
const PROGRESS_MILLISECONDS = 400;
const SLOW_MILLISECONDS = 1000;
/** The game asks for these before its first screen. */
const FIRST_MEDIA = /^data\/art\/(atlas|home|dusk|sky)\.png/;

/** @type {Map<string, Promise<Uint8Array>>} */
const pictures = new Map();
let missing = 0;
let hasFirstScreen = false;
void firstScreen.then(() => (hasFirstScreen = true));

/** @param {Promise<Response>} request */
async function get(request) {
  const response = await request;
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

/** @param {string} path */
const getBytes = async (path) => new Uint8Array(await (await get(fetch(names[path]))).arrayBuffer());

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
  const response = await get(Reflect.get(window, "program"));
  for (const path of Object.keys(names).filter((path) => FIRST_MEDIA.test(path))) void picture(path);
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
  const slow = setTimeout(expectWait, SLOW_MILLISECONDS);
  const counter = new WritableStream({ write: (/** @type {Uint8Array} */ chunk) => void (bytes += chunk.length) });
  await response.body?.pipeTo(counter).catch(() => undefined);
  clearInterval(timer);
  clearTimeout(slow);
  progress.value = bytes;
}

/** @param {string} path */
export async function media(path) {
  if (path.endsWith(".wav")) await firstScreen;
  // Once there is a screen, the game can do without a font: it takes no bytes for a failure, and asks again later.
  if (path.endsWith(".ttf") && hasFirstScreen) return getBytes(path).catch(() => new Uint8Array());
  return /\.(png|jpg)$/.test(path) ? picture(path) : keepTrying(path);
}

/**
 * The game asks for a place's picture each time that it comes there.
 * @param {string} path
 */
function picture(path) {
  const known = pictures.get(path) ?? keepTrying(path).then(checkIn);
  pictures.set(path, known);
  return known;
}
