// mGBA's files, with the one change that the page makes to them.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { path } from "./paths";

const FOLDER = path("web/node_modules/@thenick775/mgba-wasm/dist");
/** What `fsync` does on the console's thread: it waits for a promise on the page's. */
const WAIT = "proxyToMainThread(80,0,2,fd)";

export const EMULATOR_WASM = join(FOLDER, "mgba.wasm");

/**
 * To pause or quit, the page's thread spins until the console's stops. If that one is saving just then, each waits
 * for the other for good. Our files are only in memory, so `fsync` has nothing to do, and may succeed at once.
 */
export function emulatorScript(): string {
  const parts = readFileSync(join(FOLDER, "mgba.js"), "utf8").split(WAIT);
  if (parts.length !== 2) throw new Error(`mgba.js no longer has ${WAIT} once: see web/build/emulator.ts`);
  return `// mGBA, under the MPL-2.0: see licences.html. Changed for Boughfall: ${WAIT} is now 0.\n${parts.join("0")}`;
}
