// What wasm-bindgen writes for crates/unpack.
export default function start(options: { module_or_path: string }): Promise<unknown>;
export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer> | undefined;
