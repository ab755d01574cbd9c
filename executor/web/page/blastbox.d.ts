// The types of blastbox.js, which wasm-bindgen writes beside the page.
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function start(seed: bigint | undefined, host: Host): void;
export function sampleRate(): number;
export function mix(): Float32Array;
export interface Host {
  levelServer: string;
  site: string;
  code: string;
  canVibrate: boolean;
  today(): number;
  copy(text: string, done: (isCopied: boolean) => void): void;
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
