import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** From the top of the repository. */
export function path(...parts: string[]): string {
  return join(fileURLToPath(new URL("../..", import.meta.url)), ...parts);
}

export const PAGE = path("target/web");
/** What scripts/web has made. */
export const PARTS = path("target/web-parts");
