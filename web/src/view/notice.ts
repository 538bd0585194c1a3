// A few words over the picture. What is worth reading twice stands in a panel too.

import { element } from "../dom";
import type { Game } from "../game";
import { showConsole } from "./screen";

const SECONDS = 10;
let timer: number | undefined;

export function notify(words: string): void {
  const notice = element("notice", HTMLElement);
  const clear = (): void => notice.replaceChildren();
  notice.textContent = words;
  notice.onclick = clear;
  clearTimeout(timer);
  timer = setTimeout(clear, SECONDS * 1000);
}

/** Brings the player back from a panel that has changed the game. */
export function playWithNotice(game: Game, words: string): void {
  showConsole();
  game.play();
  notify(words);
}
