// Files that are dropped anywhere on the page, or chosen, and whose they are.

import { droppedFiles, type FoundFile, onChoice } from "../found-files";
import type { Game } from "../game";
import { notify } from "../view/notice";
import { isAsking } from "../view/question";
import { causeOf } from "../words";
import { pack, refuse } from "./levels";
import { upload } from "./save";

/** As emulators and flash cartridges name them, and not in a folder. */
const SAVE_PATH = /^[^/]+\.(sav|srm|sa1|fla|sra)$/i;

async function take(game: Game, files: FoundFile[]): Promise<void> {
  const [first] = files;
  await (first && files.length === 1 && SAVE_PATH.test(first.path)
    ? upload(game, first.file)
    : pack(game, files));
}

/** From the start, or the browser would leave the page to show a file that comes early. */
export function guardDrops(): void {
  for (const type of ["dragover", "drop", "dragleave"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
    });
  }
}

export function addFileTaking(game: Game): void {
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.types.includes("Files") || isAsking()) return;
    if (!game.isOpen) {
      notify("Choose to play here first, and then drop that again.");
      return;
    }
    droppedFiles(event.dataTransfer).then(
      (files) => take(game, files),
      (thrown: unknown) => refuse(game, [causeOf(thrown)]),
    );
  });
  for (const kind of ["files", "folder"]) {
    onChoice(`choose-${kind}`, `level-${kind}`, (files) => void take(game, files));
  }
}
