// Level files, from a drop or a chooser to a packed ROM.

import { element, offerFile, onClick, withText } from "../dom";
import { cannotRead, type FoundFile } from "../found-files";
import type { Game } from "../game";
import { GivenFile, type Packing } from "../tool";
import { playWithNotice } from "../view/notice";
import { ask } from "../view/question";
import { showPart } from "../view/screen";
import { causeOf, counted } from "../words";

const HOW_TO_PLAY = "Press START, then go down to Packs.";
const KEEP_BOTH =
  "To have both, drop all their files together, or give each pack its own name in a pack.txt.";
const MOST_NAMED = 5;

function report(summary: string, lines: string[]): void {
  element("pack-summary", HTMLElement).textContent = summary;
  element("pack-messages", HTMLElement).textContent = lines.join("\n");
}

export async function refuse(game: Game, lines: string[]): Promise<void> {
  game.pause();
  report(
    "Nothing was packed. Mend this and try again. After a file's name comes the number of its line.",
    lines,
  );
  await showPart("pack-report");
}

async function read({ path, file }: FoundFile): Promise<GivenFile> {
  try {
    return new GivenFile(
      path,
      new Uint8Array(await file.slice(0, GivenFile.bytesNeeded(path)).arrayBuffer()),
    );
  } catch (cause) {
    throw cannotRead(path, cause);
  }
}

async function mayDisplace(levels: string[]): Promise<boolean> {
  const others = levels.length > MOST_NAMED ? `, and ${levels.length - MOST_NAMED} more` : "";
  const names = levels.slice(0, MOST_NAMED).join(", ") + others;
  const lines = [
    `You have a pack of the same name, with levels that the new one lacks: ${names}.`,
    KEEP_BOTH,
  ];
  return ask({ title: "Replace that pack?", lines, yes: "Replace", no: "Keep mine", isRisky: true });
}

export async function pack(game: Game, files: FoundFile[]): Promise<void> {
  let packing: Packing;
  try {
    if (files.length === 0) throw new Error("There are no files in that.");
    report(`Reading ${counted(files.length, "file")}...`, []);
    const given = await Promise.all(files.map(read));
    packing = game.cartridge.pack(given);
  } catch (thrown) {
    return refuse(game, [causeOf(thrown)]);
  }
  const { warnings, refusals, listing, packs, displaced } = packing;
  if (!packs) return refuse(game, [...refusals, ...warnings]);
  game.pause();
  if (displaced.length > 0 && !(await mayDisplace(displaced))) return refuse(game, [KEEP_BOTH]);
  if (!game.isOpen) return refuse(game, ["Another tab has taken over the game."]);

  game.cartridge.setPacks(packs);
  game.keepPacks();
  const packed = warnings.length > 0 ? `Packed, with ${counted(warnings.length, "warning")}` : "Packed";
  report(`${packed}. ${HOW_TO_PLAY}`, [...listing, ...warnings]);
  playWithNotice(game, `${packed}${warnings.length > 0 ? " (see below)" : ""}. ${HOW_TO_PLAY}`);
}

async function remove(game: Game, name: string): Promise<void> {
  const lines = [`To have "${name}" back, you will need its files. Your wins in it stay in the save.`];
  if (!(await ask({ title: "Remove this pack?", lines, yes: "Remove", no: "Keep it", isRisky: true })))
    return;
  game.cartridge.remove(name);
  game.keepPacks();
}

function packRow(game: Game, name: string): HTMLLIElement {
  const [row, button] = [withText("li", name), withText("button", "Remove")];
  button.ariaLabel = `Remove ${name}`;
  button.addEventListener("click", () => void remove(game, name));
  row.append(button);
  return row;
}

export function addLevelsPanel(game: Game): void {
  onClick("download-packed", () => offerFile("my-boughfall.gba", game.cartridge.rom()));
  game.listen({
    packs(warnings) {
      const names = game.cartridge.packNames();
      element("packs", HTMLElement).replaceChildren(...names.map((name) => packRow(game, name)));
      element("packed", HTMLElement).hidden = names.length === 0;
      report("", warnings);
    },
  });
}
