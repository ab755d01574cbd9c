// Mirrors the screen in elements that cannot be seen, for screen readers. Only a text field shows, for the system's keyboard.

import { names } from "./files.js";

/** @typedef {import("./blastbox.js").Outline} Outline */
/** @typedef {import("./blastbox.js").Control} Control */
/** @typedef {import("./blastbox.js").Frame} Frame */

const root = /** @type {HTMLElement} */ (document.querySelector("#mirror"));
const news = /** @type {HTMLElement} */ (document.querySelector("#news"));
/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const NEWS_MILLISECONDS = 20_000;

/** Elements are kept by key, as a screen reader loses its place in one that is made anew. */
let kept = /** @type {Map<string, HTMLElement>} */ (new Map());
let used = /** @type {Map<string, HTMLElement>} */ (new Map());
let screen = -1;
let isComposing = false;
/** The mirror's buttons are in use, so the focus stays among them. */
let hasReader = false;
/** @type {(request: string) => void} */
let send = () => {};

const canvas = () => document.querySelector("canvas");

/** @param {unknown} action */
const ask = (action) => send(JSON.stringify({ screen, action }));

/**
 * @param {string} key
 * @param {string} tag
 * @param {Record<string, string | undefined>} attributes
 * @param {string | HTMLElement[]} [contents]
 */
function element(key, tag, attributes, contents = []) {
  const node = kept.get(key) ?? document.createElement(tag);
  used.set(key, node);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  if (typeof contents === "string") {
    if (node.textContent !== contents) node.textContent = contents;
    return node;
  }
  [...node.children].filter((child) => !contents.some((it) => it === child)).forEach((child) => child.remove());
  contents.forEach((child, index) => node.children[index] === child || node.insertBefore(child, node.children[index] ?? null));
  return node;
}

/** @param {Frame | null} frame */
const placed = (frame) => frame?.map((share, side) => `${["left", "top", "width", "height"][side]}:${100 * share}%`).join(";");

/** @param {Control} control */
function button({ role, name, details, isEnabled, isOn, frame, action }) {
  const attributes = {
    role: role === "switch" ? role : undefined,
    "aria-checked": role === "switch" ? `${isOn}` : undefined,
    "aria-pressed": role === "toggle" ? `${isOn}` : undefined,
    // Unlike one that is disabled, it keeps the focus.
    "aria-disabled": isEnabled ? undefined : "true",
    title: details || undefined,
    style: placed(frame),
  };
  const node = element(JSON.stringify(action), "button", attributes, name);
  node.onclick = () => isEnabled && ask(action);
  return node;
}

/** @param {import("./blastbox.js").Board} board */
function grid({ name, help, frame, rows }) {
  const lines = rows.map((row, y) => {
    const cells = row.map((cell, x) => element(`cell ${x} ${y}`, "div", { role: "gridcell" }, [button(cell)]));
    return element(`row ${y}`, "div", { role: "row" }, cells);
  });
  const node = element("board", "div", { role: "grid", "aria-label": name, title: help || undefined, style: placed(frame) }, lines);
  // The board is one stop for Tab, and arrows move within it.
  const buttons = lines.map((line) => [...line.querySelectorAll("button")]);
  /** @param {EventTarget | null | undefined} stop */
  const stopAt = (stop) => buttons.flat().forEach((it) => it.setAttribute("tabindex", it === stop ? "0" : "-1"));
  stopAt(node.querySelector("[tabindex='0']") ?? buttons[0]?.[0]);
  node.onkeydown = (event) => {
    const step = STEPS[event.key];
    const y = buttons.findIndex((row) => row.some((it) => it === event.target));
    if (!step || y < 0) return;
    event.preventDefault();
    const next = buttons[y + step[1]]?.[buttons[y].findIndex((it) => it === event.target) + step[0]];
    if (!next) return;
    stopAt(next);
    next.focus();
  };
  return node;
}

/** @param {import("./blastbox.js").Field} field */
function input({ name, text, isSelected, frame }) {
  const style = `${placed(frame)};font-size:max(16px,${42 * frame[3]}vh)`;
  const attributes = { "aria-label": name, autocomplete: "off", autocapitalize: "off", spellcheck: "false", style };
  const node = /** @type {HTMLInputElement} */ (element("field", "input", attributes));
  if (node.value !== text && !isComposing) node.value = text;
  if (isSelected) node.setSelectionRange(0, text.length);
  node.oninput = () => ask({ text: node.value });
  return node;
}

/** @param {Outline} outline */
function show(outline) {
  const hadFocus = root.contains(document.activeElement);
  const wasTyping = document.activeElement instanceof HTMLInputElement && !hasReader;
  const isNew = outline.screen !== screen;
  [screen, kept, used] = [outline.screen, isNew ? new Map() : used, new Map()];
  if (isNew) isComposing = false;

  let texts = 0;
  const parts = outline.parts.map((part) => {
    if (part.kind === "control") return button(part);
    if (part.kind === "board") return grid(part);
    return part.kind === "field" ? input(part) : element(`text ${texts++}`, "p", {}, part.words);
  });
  const heading = element("heading", "h1", { tabindex: "-1" }, outline.title);
  const page = element("page", "div", { role: outline.isDialog ? "dialog" : "group", "aria-label": outline.title }, [heading, ...parts]);
  if (root.firstChild !== page) root.replaceChildren(page);
  document.documentElement.lang = outline.language;

  // A phone would bring up its keyboard over the game's own.
  const field = isNew && !matchMedia("(pointer: coarse)").matches ? used.get("field") : undefined;
  const hasLostFocus = hadFocus && !root.contains(document.activeElement);
  if (field) field.focus();
  else if (hasLostFocus) (wasTyping ? canvas() : heading)?.focus();
  else if (isNew && !hadFocus) announce(outline.title);
}

/** Each is an element of its own, so that the same words are said again. */
function announce(/** @type {string} */ words) {
  const line = news.appendChild(Object.assign(document.createElement("p"), { textContent: words }));
  setTimeout(() => line.remove(), NEWS_MILLISECONDS);
}

/** The game's keys work from the mirror too, and it keeps the game's focus. */
function shareKeyboard() {
  /** @param {EventTarget | null} target */
  const isOurs = (target) => target instanceof Node && (root.contains(target) || target === canvas());
  addEventListener("blur", (event) => isOurs(event.relatedTarget) && event.stopPropagation(), { capture: true });
  root.addEventListener("focusin", () => canvas()?.dispatchEvent(new FocusEvent("focus")));
  addEventListener("blur", () => root.contains(document.activeElement) && canvas()?.dispatchEvent(new FocusEvent("blur")));
  root.addEventListener("click", (event) => (hasReader ||= event.target instanceof HTMLButtonElement));
  root.addEventListener("compositionstart", () => (isComposing = true));
  root.addEventListener("compositionend", () => (isComposing = false));
  root.addEventListener("keydown", (event) => {
    // Safari sends the Enter that ends a composition after its end, with this code.
    if (event.isComposing || event.keyCode === 229 || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const isTheGames = event.target instanceof HTMLInputElement ? /^(Enter|Escape)$/ : /^(Escape|Backspace|\p{L})$/u;
    if (!isTheGames.test(event.key)) return;
    event.preventDefault();
    for (const type of ["keydown", "keyup"]) canvas()?.dispatchEvent(new KeyboardEvent(type, { key: event.key, code: event.code }));
  });
}

/** For the characters that the system's fonts lack. The browser only fetches one when it comes to that. */
function lendFonts() {
  const paths = Object.keys(names).filter((path) => path.endsWith(".ttf"));
  paths.forEach((path, index) => document.fonts.add(new FontFace(`game-${index}`, `url(${names[path]})`, { weight: "600" })));
  root.style.setProperty("--game-fonts", paths.map((_, index) => `game-${index}`).join());
}

/** @type {import("./blastbox.js").Mirror} */
export const mirror = {
  show: (json) => show(JSON.parse(json)),
  announce,
  listen(listener) {
    send = listener;
    shareKeyboard();
    lendFonts();
  },
};
