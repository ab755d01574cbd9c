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

/** @param {string} text */
export function showTrouble(text) {
  troubles.add(text);
  show();
}

/** @param {string} text */
export function clearTrouble(text) {
  if (troubles.delete(text)) show();
}

export function uncover() {
  isLoading = false;
  show();
}

show();
