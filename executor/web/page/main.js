// Starts the game, and looks after its canvas.

import { showTrouble, uncover } from "./cover.js";
import { compileProgram, names } from "./files.js";
import { codeInAddress, host } from "./host.js";
import { catchBack, leaveBrowserItsKeys } from "./keys.js";
import { keepForOffline, takeUpdate } from "./offline.js";
import { buildShadersWhenNeeded } from "./shaders.js";
import { startSound } from "./sound.js";

/** A context that is lost sooner than this after a reload's first screen would only be lost again. */
const SETTLING_MILLISECONDS = 30_000;

/** The renderer cannot outlive its context, and every move is saved. */
function onContextLost() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const age = performance.now() - (performance.getEntriesByName("first-screen")[0]?.startTime ?? Infinity);
  if (navigation?.type === "reload" && age < SETTLING_MILLISECONDS) {
    showTrouble("The browser keeps taking Blastbox's graphics away. Closing other tabs may help.");
  } else {
    location.reload();
  }
}

/** The engine adds a canvas at the start, and another each time that the page comes back from the history. */
function adoptCanvases() {
  new MutationObserver(() => {
    const [newest, ...older] = [...document.querySelectorAll("canvas")].reverse();
    older.forEach((canvas) => canvas.remove());
    newest?.setAttribute("role", "img");
    newest?.setAttribute("aria-label", "Blastbox");
    newest?.focus();
    newest?.addEventListener("webglcontextlost", () => newest.isConnected && onContextLost());
  }).observe(document.body, { childList: true });
}

/** @returns {string | undefined} */
function lackOfGraphics() {
  const context = document.createElement("canvas").getContext("webgl2");
  if (!context) return "Blastbox needs WebGL 2, which this browser lacks or has turned off.";
  if (context.getExtension("EXT_color_buffer_float")) return undefined;
  return "Blastbox needs WebGL's float buffers (EXT_color_buffer_float), which this device lacks.";
}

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
  const lack = lackOfGraphics();
  if (lack) return showTrouble(lack);
  const seed = seedInAddress();
  const [game, program] = await loading;
  await game.default({ module_or_path: program });

  adoptCanvases();
  buildShadersWhenNeeded();
  leaveBrowserItsKeys();
  // Under device emulation this ignores the pixel ratio, which touches do not. Without it, winit uses the ratio for both.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  // Safari zooms on a pinch whatever the style says.
  document.addEventListener("gesturestart", (event) => event.preventDefault());
  window.addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) showTrouble("Blastbox has stopped. Your game is saved.");
  });
  new PerformanceObserver((marks) => {
    if (marks.getEntriesByName("first-screen").length === 0) return;
    uncover();
    keepForOffline();
  }).observe({ type: "mark" });
  // So that a reload resumes the game instead of opening the code again.
  history.replaceState(history.state, "", location.pathname + location.search);
  window.addEventListener("hashchange", () => codeInAddress() && location.reload());
  game.start(seed, { ...host, wakeSound: startSound(game), setCanGoBack: catchBack() });
}

main().catch((/** @type {Error} */ error) => showTrouble(`Blastbox could not start: ${error.message}.`));
