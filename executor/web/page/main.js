// Loads the game, and does for it what only a page can.

const cover = /** @type {HTMLElement} */ (document.querySelector("#cover"));
const message = /** @type {HTMLElement} */ (document.querySelector("#message"));
const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

/** @param {string} text */
function stopWith(text) {
  message.textContent = text;
  progress.hidden = true;
  cover.hidden = false;
}

/** @returns {Promise<ArrayBuffer>} */
async function download() {
  const response = await fetch("blastbox_bg.wasm");
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, output) {
      progress.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/**
 * Stops reading once the reply is too long.
 * @param {string} url
 * @param {number} mostBytes
 * @param {number} milliseconds
 * @returns {Promise<[Uint8Array | string, boolean?]>} The bytes and whether their length was given, or why there are none.
 */
async function fetchSmall(url, mostBytes, milliseconds) {
  const signal = AbortSignal.timeout(milliseconds);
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
function codeInAddress() {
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
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("cancel", () => done(undefined));
  input.addEventListener("change", async () => {
    const reading = input.files?.[0]?.slice(0, mostBytes + 1).arrayBuffer();
    done(await reading?.then((bytes) => new Uint8Array(bytes), () => "the file cannot be read"));
  });
  input.click();
}

/** @type {import("./blastbox.js").Host} */
const host = {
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
  exportFile,
  importFile,
};

/** The engine makes its AudioContext before any gesture, so the browser starts it suspended. */
function wakeAudioOnGestures() {
  /** @type {AudioContext | undefined} */
  let audio;
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      audio = this;
    }
  };
  const follow = () => {
    if (audio && audio.state !== "closed") void (document.hidden ? audio.suspend() : audio.resume());
  };
  for (const type of ["pointerup", "touchend", "keydown", "visibilitychange"]) {
    document.addEventListener(type, follow, { capture: true });
  }
}

/** The engine adds a canvas at the start, and another each time that the page comes back from the history. */
function adoptCanvases() {
  new MutationObserver(() => {
    const [newest, ...older] = [...document.querySelectorAll("canvas")].reverse();
    older.forEach((canvas) => canvas.remove());
    newest?.focus();
    // The renderer cannot outlive its context, and every move is saved.
    newest?.addEventListener("webglcontextlost", () => newest.isConnected && location.reload());
  }).observe(document.body, { childList: true });
}

/** @returns {bigint | undefined} */
function seedInAddress() {
  const text = new URLSearchParams(location.search).get("seed");
  if (text === null) return undefined;
  if (!/^\d+$/.test(text) || BigInt(text) >= 2n ** 64n) throw new Error("the seed is not a whole number below 2^64");
  return BigInt(text);
}

async function main() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    return stopWith("Blastbox needs WebGL 2, which this browser lacks or has turned off.");
  }
  message.textContent = "Loading…";
  const seed = seedInAddress();
  // Before the import, which takes hold of the AudioContext class.
  wakeAudioOnGestures();
  const [game, program] = await Promise.all([import("./blastbox.js"), download()]);
  await game.default({ module_or_path: program });

  adoptCanvases();
  // Under device emulation this ignores the pixel ratio, which touches do not. Without it, winit uses the ratio for both.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  // Safari zooms on a pinch whatever the style says.
  document.addEventListener("gesturestart", (event) => event.preventDefault());
  window.addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) stopWith("Blastbox has stopped. Reload the page to go on.");
  });
  new PerformanceObserver((marks) => {
    if (marks.getEntriesByName("first-screen").length > 0) cover.hidden = true;
  }).observe({ type: "mark" });
  // So that a reload resumes the game instead of opening the code again.
  history.replaceState(null, "", location.pathname + location.search);
  window.addEventListener("hashchange", () => codeInAddress() && location.reload());
  game.start(seed, host);
}

main().catch((/** @type {Error} */ error) => stopWith(`Blastbox could not start: ${error.message}.`));
