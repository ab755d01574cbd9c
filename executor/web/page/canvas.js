// Makes the game's canvas while the program downloads, and looks after it.

import { showTrouble } from "./cover.js";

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
export function adoptCanvases() {
  new MutationObserver(() => {
    const [newest, ...older] = [...document.querySelectorAll("canvas")].reverse();
    older.forEach((canvas) => canvas.remove());
    newest?.setAttribute("role", "img");
    newest?.setAttribute("aria-label", "Blastbox");
    newest?.focus();
    newest?.addEventListener("webglcontextlost", () => newest.isConnected && onContextLost());
  }).observe(document.body, { childList: true });
}

/**
 * A context takes a while to make, and again for each change of its size.
 * @returns {HTMLCanvasElement | null} Nothing without WebGL 2.
 */
export function makeCanvas() {
  const [width, height] = [innerWidth, innerHeight].map((side) => Math.round(side * devicePixelRatio));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // The engine gets this context, whatever it asks for. Sprites have smooth edges, so more samples would only slow each frame.
  const attributes = { alpha: false, antialias: false, premultipliedAlpha: false };
  const context = canvas.getContext("webgl2", { ...attributes, powerPreference: "high-performance" });
  return context ? canvas : null;
}
