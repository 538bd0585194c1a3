// The save, out to a file and in from one.

import { element, offerFile, onClick } from "../dom";
import { onChoice } from "../found-files";
import type { Game } from "../game";
import { readSave, type SaveCard } from "../tool";
import { notify, playWithNotice } from "../view/notice";
import { ask, type Question } from "../view/question";
import { causeOf, counted } from "../words";

/** Just more than any save has, so that a film is refused without being read to its end. */
const MOST_BYTES = 33 << 20;
const NOT_KEPT = "This browser is not keeping your save. Download it before you leave.";

function download(game: Game): void {
  offerFile("boughfall.sav", game.save());
}

function describe({ levelsWon, workshopRounds, waitingGames }: SaveCard): string {
  const games = `${counted(waitingGames, "game")} to continue`;
  return `${counted(levelsWon, "level")} won, ${counted(workshopRounds, "Workshop round")}, ${games}`;
}

async function read(file: File): Promise<SaveCard> {
  const card = readSave(file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
  if (card.isBlank) throw new Error(`${file.name}: it is not a Boughfall save: it is blank`);
  return card;
}

/** Nothing if it is blank. */
function describeOwn(game: Game): string | undefined {
  try {
    const card = readSave("save", game.save());
    return card.isBlank ? undefined : describe(card);
  } catch {
    return "it cannot be read";
  }
}

function questionFor(game: Game, name: string, card: SaveCard): Question {
  const own = describeOwn(game);
  return {
    title: "Replace your save?",
    lines: [
      `In ${name}: ${describe(card)}.`,
      ...(card.isDamaged ? ["That file is damaged or cut short, so a part of it may be missing."] : []),
      own ? `In this browser: ${own}. That will be gone.` : "This browser has saved nothing yet.",
    ],
    yes: "Replace",
    no: "Cancel",
    isRisky: true,
    aside: own ? { label: "Download mine first", action: () => download(game) } : undefined,
  };
}

export async function upload(game: Game, file: File): Promise<void> {
  game.pause();
  try {
    const card = await read(file);
    if (!(await ask(questionFor(game, file.name, card)))) return;
    game.replaceSave(card.sram);
  } catch (thrown) {
    await ask({ title: "Not loaded", lines: [causeOf(thrown), "Your save is as it was."], no: "Close" });
    return;
  }
  playWithNotice(game, `${file.name} is now your save.`);
}

export function addSavePanel(game: Game): void {
  onClick("download-save", () => download(game));
  onChoice("upload-save", "save-file", ([chosen]) => {
    if (chosen) void upload(game, chosen.file);
  });

  const warning = element("not-kept", HTMLElement);
  game.listen({
    keeping(isKeeping) {
      if (!isKeeping && !warning.textContent) notify(NOT_KEPT);
      warning.textContent = isKeeping ? "" : NOT_KEPT;
    },
  });
  // Or the browser may clear the save away when it is short of room. Some ask the player, so not before a click.
  addEventListener("click", () => void navigator.storage.persist().catch(() => false), { once: true });
}
