// Starts the game.

import { adoptCanvases, makeCanvas } from "./canvas.js";
import { firstScreen, showTrouble } from "./cover.js";
import { compileProgram, names } from "./files.js";
import { codeInAddress, host } from "./host.js";
import { catchBack, leaveBrowserItsKeys } from "./keys.js";
import { keepForOffline, takeUpdate } from "./offline.js";
import { redeemTickets } from "./pictures.js";
import { startSound } from "./sound.js";

/** @returns {bigint | undefined} */
function seedInAddress() {
  const text = new URLSearchParams(location.search).get("seed");
  if (text === null) return undefined;
  if (!/^\d+$/.test(text) || BigInt(text) >= 2n ** 64n) throw new Error("the seed is not a whole number below 2^64");
  return BigInt(text);
}

async function main() {
  await takeUpdate();
  /** @type {Promise<[typeof import("./blastbox.js"), WebAssembly.Module]>} */
  const loading = Promise.all([import(names["blastbox.js"]), compileProgram()]);
  const ready = [makeCanvas()];
  if (!ready[0]) return showTrouble("Blastbox needs WebGL 2, which this browser lacks or has turned off.");
  const seed = seedInAddress();
  const [game, program] = await loading;
  await game.default({ module_or_path: program });

  adoptCanvases();
  redeemTickets();
  leaveBrowserItsKeys();
  // Under device emulation this ignores the pixel ratio, which touches do not. Without it, winit uses the ratio for both.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  // Safari zooms on a pinch whatever the style says.
  document.addEventListener("gesturestart", (event) => event.preventDefault());
  window.addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) showTrouble("Blastbox has stopped. Your game is saved.");
  });
  void firstScreen.then(keepForOffline);
  // So that a reload resumes the game instead of opening the code again.
  history.replaceState(history.state, "", location.pathname + location.search);
  window.addEventListener("hashchange", () => codeInAddress() && location.reload());
  const nextCanvas = () => ready.pop() ?? makeCanvas();
  game.start(seed, { ...host, nextCanvas, wakeSound: startSound(game), setCanGoBack: catchBack() });
}

main().catch((/** @type {Error} */ error) => showTrouble(`Blastbox could not start: ${error.message}.`));
