// One page of all that scripts/credits has gathered, since a static host may list no folders.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { filesIn } from "./files";
import { PARTS, path } from "./paths";
import { plainPage } from "./plain-page";

const FOLDER = join(PARTS, "licences");
const INDEX = "README.txt";
/** A page itself, so it is shipped beside ours. */
export const RUST_NOTICES = filesIn(FOLDER)
  .filter((name) => name.endsWith(".html"))
  .map((name) => join(FOLDER, name));

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

function quoted(file: string): string {
  return `<pre>${escaped(readFileSync(file, "utf8"))}</pre>`;
}

/** It begins by pointing at a file that this page has above it. */
function index(): string {
  return readFileSync(join(FOLDER, INDEX), "utf8").replace("in ../LICENSE", "above");
}

export function licencesPage(): string {
  const text = (name: string): string =>
    name.endsWith(".html")
      ? `<p><a href="${name.replace(/.*\//, "")}">${escaped(name)}</a></p>`
      : `<details><summary>${escaped(name)}</summary>${quoted(join(FOLDER, name))}</details>`;
  const parts = [
    `<h1>Licences</h1><h2>Boughfall</h2>${quoted(path("LICENSE"))}`,
    `<h2>What it is made with</h2><pre>${escaped(index())}</pre>`,
    "<h2>The texts</h2>",
    ...filesIn(FOLDER)
      .filter((name) => name !== INDEX)
      .map(text),
  ];
  return plainPage("licences", parts.join("\n"));
}
