// The types of blastbox.js, which wasm-bindgen writes beside the page.
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function start(seed: bigint | undefined, host: Host): void;
export function sampleRate(): number;
export function mix(): Float32Array;
export interface Host {
  nextCanvas(): HTMLCanvasElement | null;
  levelServer: string;
  site: string;
  code: string;
  canShare: boolean;
  canVibrate: boolean;
  forgetsSaves: boolean;
  hasKeyboard: boolean;
  mirror: Mirror;
  prefersReducedMotion(): boolean;
  isReadyOffline(): boolean;
  watchOffline(listener: () => void): void;
  storedKeys(): string[];
  languages(): string[];
  today(): number;
  copy(text: string, done: (isCopied: boolean) => void): void;
  share(link: string, done: (hasOpened: boolean) => void): void;
  exportFile(name: string, text: string): void;
  importFile(mostBytes: number, done: (file: Uint8Array | string | undefined) => void): void;
  paste(done: (text: string | undefined) => void): void;
  download(url: string, mostBytes: number, milliseconds: number, done: (reply: Uint8Array | string, isMeasured?: boolean) => void): void;
  media(path: string): Promise<Uint8Array>;
  wakeSound(): void;
  vibrate(milliseconds: number): void;
  setCanGoBack(canGoBack: boolean): void;
  watchSaves(prefix: string, listener: () => void): void;
}
export interface Mirror {
  show(outline: string): void;
  announce(words: string): void;
  listen(listener: (request: string) => void): void;
}

// The JSON of game/src/platform/mirror.rs.
export type Frame = [left: number, top: number, width: number, height: number];
export interface Outline {
  language: string;
  screen: number;
  isDialog: boolean;
  title: string;
  parts: ({ kind: "text"; words: string } | ({ kind: "control" } & Control) | Board | Field)[];
}
export interface Control {
  role: "button" | "switch" | "toggle";
  name: string;
  details: string;
  isEnabled: boolean;
  isOn: boolean;
  frame: Frame | null;
  action: unknown;
}
export interface Board {
  kind: "board";
  name: string;
  help: string;
  frame: Frame;
  rows: Control[][];
}
export interface Field {
  kind: "field";
  name: string;
  text: string;
  isSelected: boolean;
  frame: Frame;
}
