// Fetches the files of this build. Their names have their hashes, so none can be another build's.

import { clearTrouble, progress, showTrouble } from "./cover.js";

/** @type {Record<string, string>} */
export const names = JSON.parse(document.querySelector("#files")?.textContent ?? "{}");

const NO_MEDIA = "Blastbox is waiting for a file that it has yet to download. Check the connection.";
const RETRY_MILLISECONDS = 3000;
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
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, output) {
      progress.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  const body = (await get("blastbox_bg.wasm")).body?.pipeThrough(counter);
  for (const path of Object.keys(names).filter((path) => FIRST_MEDIA.test(path))) early.set(path, keepTrying(path));
  return WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
}

/** @param {string} path */
export function media(path) {
  const bytes = early.get(path) ?? keepTrying(path);
  early.delete(path);
  return bytes;
}
