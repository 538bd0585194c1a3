import { element, onClick } from "../dom";
import type { Game } from "../game";
import * as storage from "../storage";
import { showConsole, showPart } from "./screen";

/** The keys then go to the game again, and Enter does not press the same button twice. */
function tool(id: string, action: () => void): HTMLButtonElement {
  onClick(id, () => {
    action();
    showConsole();
  });
  return element(id, HTMLButtonElement);
}

function addMute(game: Game): void {
  const mute = (muted: boolean): void => {
    game.emulator.mute(muted);
    button.textContent = muted ? "Unmute" : "Mute";
  };
  // Without storage it is only forgotten, and the save's panel says so.
  const button = tool("mute", () => {
    mute(!game.emulator.isMuted);
    storage.write("muted", game.emulator.isMuted).catch(() => undefined);
  });
  storage.read("muted").then(
    (muted) => mute(muted ?? false),
    () => undefined,
  );
}

function addFullScreen(): void {
  const button = tool("full-screen", () => {
    if (document.fullscreenElement) void document.exitFullscreen();
    else void element("console", HTMLElement).requestFullscreen();
  });
  // An iPhone has none.
  button.hidden = !document.fullscreenEnabled;
  document.addEventListener("fullscreenchange", () => {
    button.ariaPressed = String(document.fullscreenElement !== null);
  });
}

export function addToolbar(game: Game): void {
  addMute(game);
  addFullScreen();
  onClick("more", () => void showPart("panels"));
  tool("back", () => game.play());
}
