// The module that wasm-bindgen writes beside these files.
export default function start(from: { module_or_path: BufferSource }): Promise<unknown>;
