// Level files, from a drop or a chooser to a packed ROM.

import { element, offerFile, onClick, withText } from "../dom";
import type { FoundFile } from "../found-files";
import type { Game } from "../game";
import { GivenFile, type Packing } from "../tool";
import { notify } from "../view/notice";
import { showConsole, showPart } from "../view/screen";
import { causeOf, counted } from "../words";

const HOW_TO_PLAY = "Press START, then go down the signpost to Packs.";

function report(summary: string, lines: string[]): void {
  element("pack-summary", HTMLElement).textContent = summary;
  element("pack-messages", HTMLElement).textContent = lines.join("\n");
}

export async function refuse(game: Game, lines: string[]): Promise<void> {
  game.pause();
  report("Nothing was packed. Mend this, and try again:", lines);
  await showPart("pack-report");
}

async function read({ path, file }: FoundFile): Promise<GivenFile> {
  try {
    return new GivenFile(
      path,
      new Uint8Array(await file.slice(0, GivenFile.bytesNeeded(path)).arrayBuffer()),
    );
  } catch (cause) {
    throw new Error(`${path}:1: cannot read it: ${causeOf(cause)}`, { cause });
  }
}

export async function pack(game: Game, files: FoundFile[]): Promise<void> {
  let packing: Packing;
  try {
    if (files.length === 0) throw new Error("There are no files in that.");
    report(`Reading ${counted(files.length, "file")}...`, []);
    const given = await Promise.all(files.map(read));
    if (!game.isOpen) throw new Error("Another tab has taken over the game.");
    packing = game.cartridge.add(given);
  } catch (thrown) {
    return refuse(game, [causeOf(thrown)]);
  }
  const { warnings, refusals, listing } = packing;
  if (refusals.length > 0) return refuse(game, [...refusals, ...warnings]);

  game.keepPacks();
  const packed = warnings.length > 0 ? `Packed, with ${counted(warnings.length, "warning")}` : "Packed";
  report(`${packed}. ${HOW_TO_PLAY}`, [...listing, ...warnings]);
  showConsole();
  game.play();
  notify(`${packed}${warnings.length > 0 ? " (see below)" : ""}. ${HOW_TO_PLAY}`);
}

function packRow(game: Game, name: string): HTMLLIElement {
  const [row, remove] = [withText("li", name), withText("button", "Remove")];
  remove.ariaLabel = `Remove ${name}`;
  remove.addEventListener("click", () => {
    game.cartridge.remove(name);
    game.keepPacks();
    report(`${name} is removed. Your wins in it stay in the save.`, []);
  });
  row.append(remove);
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
