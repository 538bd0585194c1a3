import { copyFileSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

import { build } from "esbuild";
import { marked } from "marked";

import { writeArt } from "./art";
import { EMULATOR_WASM, emulatorScript } from "./emulator";
import { zip } from "./files";
import { licencesPage, RUST_NOTICES } from "./licences";
import { PAGE, PARTS, path } from "./paths";
import { plainPage } from "./plain-page";

const LARGE = {
  "boughfall.gba": path("target/boughfall.gba"),
  "mgba.wasm": EMULATOR_WASM,
  "tool.wasm": join(PARTS, "tool_bg.wasm"),
};
const SMALL = [path("web/index.html"), ...RUST_NOTICES];

/** The release archive's, which begins by pointing at a page that is only there. */
function formatsPage(): string {
  const text = readFileSync(join(PARTS, "formats.md"), "utf8").replace("MAKING-A-PACK.md and ", "");
  return plainPage("level files", marked(text, { async: false }));
}

export async function buildPage(): Promise<void> {
  rmSync(PAGE, { recursive: true, force: true });
  mkdirSync(PAGE, { recursive: true });
  for (const [name, file] of Object.entries(LARGE)) copyFileSync(file, join(PAGE, name));
  for (const file of SMALL) copyFileSync(file, join(PAGE, basename(file)));
  writeFileSync(join(PAGE, "mgba.js"), emulatorScript());
  writeArt(join(PAGE, "art"));
  writeFileSync(join(PAGE, "licences.html"), licencesPage());
  writeFileSync(join(PAGE, "example-pack.zip"), zip(path("example-pack"), "example-pack/"));
  writeFileSync(join(PAGE, "formats.html"), formatsPage());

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
