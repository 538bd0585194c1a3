// What build/page.ts fills in.

/** The size of each large file. A host that compresses it tells another. */
declare const FILE_BYTES: Record<"boughfall.gba" | "mgba.wasm" | "tool.wasm", number>;
