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

/** Sprites have smooth edges of their own, so more samples would only slow each frame. */
function forgoMultisampling() {
  const { getContext } = HTMLCanvasElement.prototype;
  Reflect.set(HTMLCanvasElement.prototype, "getContext", withOneSample);

  /**
   * @this {HTMLCanvasElement}
   * @param {string} kind
   * @param {WebGLContextAttributes} [attributes]
   */
  function withOneSample(kind, attributes) {
    return getContext.call(this, kind, { ...attributes, antialias: false });
  }
}

/** The engine switches on some forty extensions, and each waits for the driver. */
function forgoUnusedExtensions() {
  const all = WebGL2RenderingContext.prototype;
  const { getExtension } = all;
  Reflect.set(all, "getExtension", ifUsed);

  /**
   * @this {WebGL2RenderingContext}
   * @param {string} name
   */
  function ifUsed(name) {
    return /anisotropic|s3tc$|lose_context/.test(name) ? getExtension.call(this, name) : null;
  }
}

/**
 * A context takes a while to make, and again for each change of its size.
 * @returns {HTMLCanvasElement | null} Nothing without WebGL 2.
 */
export function makeCanvas() {
  forgoMultisampling();
  forgoUnusedExtensions();
  const [width, height] = [innerWidth, innerHeight].map((side) => Math.round(side * devicePixelRatio));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // These are what the engine would ask for.
  const context = canvas.getContext("webgl2", { alpha: false, premultipliedAlpha: false, powerPreference: "high-performance" });
  return context ? canvas : null;
}
