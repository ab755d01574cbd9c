// The types of blastbox.js, which wasm-bindgen writes beside the page.
export default function init(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
export function start(seed: bigint | undefined, host: Host): void;
export interface Host {
  levelServer: string;
  site: string;
  code: string;
  today(): number;
  copy(text: string, done: (isCopied: boolean) => void): void;
  exportFile(name: string, text: string): void;
  importFile(mostBytes: number, done: (file: Uint8Array | string | undefined) => void): void;
  paste(done: (text: string | undefined) => void): void;
  download(url: string, mostBytes: number, milliseconds: number, done: (reply: Uint8Array | string, isMeasured?: boolean) => void): void;
}
