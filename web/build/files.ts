import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";

import { zipSync } from "fflate";

/** All below a folder that are not hidden, in order, by their paths from it. */
export function filesIn(folder: string): string[] {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const shown = entries.filter((entry) => entry.isFile() && !entry.name.startsWith("."));
  return shown.map((entry) => relative(folder, join(entry.parentPath, entry.name))).sort();
}

/** With `prefix` before each name. */
export function zip(folder: string, prefix = ""): Uint8Array {
  const files = filesIn(folder).map((name) => [prefix + name, readFileSync(join(folder, name))] as const);
  return zipSync(Object.fromEntries(files), { level: 9, mtime: new Date(2000, 0) });
}
