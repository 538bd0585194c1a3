import { copyFileSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

import { build } from "esbuild";

import { writeArt } from "./art";
import { zip } from "./files";
import { licencesPage, RUST_NOTICES } from "./licences";
import { PAGE, PARTS, path } from "./paths";

const EMULATOR = path("web/node_modules/@thenick775/mgba-wasm/dist");
const LARGE = {
  "boughfall.gba": path("target/boughfall.gba"),
  "mgba.wasm": join(EMULATOR, "mgba.wasm"),
  "tool.wasm": join(PARTS, "tool_bg.wasm"),
};
const SMALL = [path("web/index.html"), join(EMULATOR, "mgba.js"), ...RUST_NOTICES];

export async function buildPage(): Promise<void> {
  rmSync(PAGE, { recursive: true, force: true });
  mkdirSync(PAGE, { recursive: true });
  for (const [name, file] of Object.entries(LARGE)) copyFileSync(file, join(PAGE, name));
  for (const file of SMALL) copyFileSync(file, join(PAGE, basename(file)));
  writeArt(join(PAGE, "art"));
  writeFileSync(join(PAGE, "licences.html"), licencesPage());
  writeFileSync(join(PAGE, "example-pack.zip"), zip(path("example-pack"), "example-pack/"));
  // A host may name no encoding for a text, and the mark does.
  writeFileSync(join(PAGE, "formats.txt"), `\uFEFF${readFileSync(join(PARTS, "formats.txt"), "utf8")}`);

  const sizes = Object.entries(LARGE).map(([name, file]) => [name, statSync(file).size] as const);
  await build({
    absWorkingDir: path("web"),
    entryPoints: [
      { in: "src/main.ts", out: "page" },
      { in: "style/page.css", out: "page" },
      { in: "worker/isolate.ts", out: "isolate" },
    ],
    outdir: PAGE,
    bundle: true,
    minify: true,
    // Not a module, which a page that is opened as a file may not load, even to say what is wrong.
    format: "iife",
    target: "es2020",
    external: ["art/*"],
    define: { FILE_BYTES: JSON.stringify(Object.fromEntries(sizes)) },
  });
}
