// Shares the keyboard and Back between the game and the browser.

/** From the deepest screen, Back has to be pressed this often to get home. */
const MOST_STEPS_BACK = 5;

/** The canvas would swallow every key, so those that are the browser's never reach it. */
export function leaveBrowserItsKeys() {
  /** @param {KeyboardEvent} event */
  const isBrowsers = (event) => {
    // Windows reports AltGr as Control and Alt. A Mac types with Alt alone.
    const isShortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
    const isPaste = event.code === "KeyV" || event.key.toLowerCase() === "v";
    if (event.key === "Tab") return event.shiftKey || isShortcut || window.self !== window.top;
    return /^(F\d+$|Browser)/.test(event.key) || (isShortcut && !isPaste) || (event.altKey && event.key.length > 1);
  };
  addEventListener("keydown", (event) => event.isTrusted && isBrowsers(event) && event.stopPropagation(), { capture: true });
  addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), { capture: true });
}

/**
 * Away from the home screen, entries in the history catch Back. They are added ahead, at a tap or a key, as browsers
 * skip those that a page adds in answer to Back itself.
 * @returns {(canGoBack: boolean) => void}
 */
export function catchBack() {
  /** @returns {number} */
  const depth = () => history.state?.depth ?? 0;
  let known = depth();
  let canGoBack = false;
  let isUnwinding = false;

  function follow() {
    if (isUnwinding) return;
    if (canGoBack) {
      while (depth() < MOST_STEPS_BACK) history.pushState({ depth: depth() + 1 }, "");
    } else if (depth() > 0) {
      isUnwinding = true;
      history.go(-depth());
    }
    known = depth();
  }

  addEventListener("popstate", () => {
    const wentBack = depth() < known && !isUnwinding && !location.hash;
    [known, isUnwinding] = [depth(), false];
    if (wentBack && canGoBack) {
      for (const type of ["keydown", "keyup"]) {
        document.querySelector("canvas")?.dispatchEvent(new KeyboardEvent(type, { key: "BrowserBack", code: "BrowserBack" }));
      }
    } else if (!location.hash) {
      follow();
    }
  });
  for (const type of ["pointerup", "keyup"]) {
    addEventListener(type, (event) => event.isTrusted && canGoBack && follow());
  }
  return (now) => {
    canGoBack = now;
    follow();
  };
}
