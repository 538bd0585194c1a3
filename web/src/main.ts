// Loads the page's parts and joins them. The rules are the ROM's, and the file formats the tool's.

import { addControls, chooseControls } from "./controls";
import { element } from "./dom";
import { Downloads } from "./download";
import { Emulator } from "./emulator";
import { Game } from "./game";
import { addCodePanel } from "./panels/code";
import { addFileTaking, guardDrops } from "./panels/files";
import { addLevelsPanel } from "./panels/levels";
import { addSavePanel } from "./panels/save";
import { requireSupport } from "./support";
import { Cartridge, startTool } from "./tool";
import { coverFor, showFailure, showLoading, showProgress } from "./view/cover";
import { keepCrisp } from "./view/screen";
import { addToolbar } from "./view/toolbar";
import { causeOf } from "./words";

async function load(): Promise<Game> {
  const downloads = new Downloads(showProgress);
  const canvas = element("picture", HTMLCanvasElement);
  const [rom, emulator] = await Promise.all([
    downloads.fetch("boughfall.gba"),
    downloads.fetch("mgba.wasm").then((wasm) => Emulator.load(canvas, wasm)),
    downloads.fetch("tool.wasm").then((wasm) => startTool({ module_or_path: wasm })),
  ]);
  return new Game(emulator, new Cartridge(rom));
}

async function start(): Promise<void> {
  chooseControls();
  keepCrisp();
  guardDrops();
  const game = await load();
  coverFor(game);
  addControls(game);
  addToolbar(game);
  addSavePanel(game);
  addLevelsPanel(game);
  addFileTaking(game);
  addCodePanel(game);
  game.listen({ state: () => (element("panels", HTMLFieldSetElement).disabled = !game.isOpen) });
}

async function main(): Promise<void> {
  showLoading();
  try {
    await requireSupport();
  } catch (thrown) {
    showFailure(`This browser cannot run Boughfall here. ${causeOf(thrown)}`);
    return;
  }
  try {
    await start();
  } catch (thrown) {
    showFailure(`Boughfall could not be loaded: ${causeOf(thrown)}. Reload the page to try again.`);
  }
}

void main();
