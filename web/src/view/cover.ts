// What is shown in place of the picture while the game does not run.

import { element } from "../dom";
import type { Game, State } from "../game";
import { showConsole } from "./screen";

const COVERS: Record<State, [words: string, button?: string]> = {
  opening: ["Opening your save..."],
  off: ["", "Play"],
  playing: [""],
  paused: ["Paused", "Go on"],
  elsewhere: ["Boughfall is open in another tab. Only one can have the save.", "Play here instead"],
  crashed: ["The emulator has stopped. Your save is safe.", "Start again"],
};

function show(state: string, words: string, button?: string): void {
  document.body.dataset.state = state;
  element("cover-words", HTMLElement).textContent = words;
  Object.assign(element("cover-button", HTMLButtonElement), { textContent: button, hidden: !button });
}

export function showLoading(): void {
  show("loading", "Loading...");
}

export function showProgress(fraction: number): void {
  element("progress", HTMLProgressElement).value = fraction;
}

/** With the ROM to download. */
export function showFailure(words: string): void {
  show("failed", words);
}

export function coverFor(game: Game): void {
  const follow = (state: State): void => show(state, ...COVERS[state]);
  game.listen({ state: follow });
  follow(game.state);
  element("cover", HTMLElement).addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) game.takeOver();
    game.play();
    showConsole();
  });
}
