// What is shown while the game loads, and when it cannot go on.

const cover = /** @type {HTMLElement} */ (document.querySelector("#cover"));
const message = /** @type {HTMLElement} */ (document.querySelector("#message"));
const retry = /** @type {HTMLButtonElement} */ (document.querySelector("#retry"));
export const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

let isLoading = true;
/** @type {Set<string>} */
const troubles = new Set();

function show() {
  const trouble = [...troubles].pop();
  message.textContent = trouble ?? "Loading…";
  progress.hidden = Boolean(trouble);
  retry.hidden = !trouble;
  cover.hidden = !trouble && !isLoading;
  document.querySelector(/** @type {"canvas"} */ (trouble ? "#retry" : "canvas"))?.focus();
}

/** The page leaves the cover out for its first three seconds, unless it is told that the wait will be long. */
export function expectWait() {
  cover.classList.remove("early");
}

/** @param {string} text */
export function showTrouble(text) {
  expectWait();
  troubles.add(text);
  show();
}

/** @param {string} text */
export function clearTrouble(text) {
  if (troubles.delete(text)) show();
}

/** @type {Promise<void>} */
export const firstScreen = new Promise((done) => {
  new PerformanceObserver((marks) => {
    if (marks.getEntriesByName("first-screen").length === 0) return;
    isLoading = false;
    show();
    done();
  }).observe({ type: "mark" });
});

show();
