// The types of blastbox.js, which wasm-bindgen writes beside the page.
export default function init(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
export function start(seed?: bigint): void;
