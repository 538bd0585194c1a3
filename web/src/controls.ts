// Who has the buttons, and when the game stops for a player who has looked away.

import { element } from "./dom";
import type { Game } from "./game";
import { listenToGamepads } from "./input/gamepad";
import { listenToKeyboard } from "./input/keyboard";
import { listenToTouch } from "./input/touch";
import { isAsking } from "./view/question";
import { focusScreen } from "./view/screen";

function useTouch(isTouch: boolean): void {
  document.body.classList.toggle("touch", isTouch);
}

/** Before the game has loaded, so that the page does not jump when it has. */
export function chooseControls(): void {
  useTouch(matchMedia("(pointer: coarse)").matches);
  // Once the tap is over, or the page would move under it.
  addEventListener("touchend", () => setTimeout(() => useTouch(true), 100));
}

export function addControls(game: Game): void {
  let isInView = true;
  const watcher = new IntersectionObserver(
    (entries) => {
      isInView = (entries.at(-1)?.intersectionRatio ?? 1) >= 0.5;
      if (!isInView) game.pause();
    },
    { threshold: 0.5 },
  );
  watcher.observe(element("screen", HTMLElement));
  for (const type of ["blur", "pagehide"]) addEventListener(type, () => game.pause());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) game.pause();
  });

  for (const type of ["pointerup", "keydown"]) addEventListener(type, () => game.emulator.wakeSound());

  const isAtHand = (): boolean => isInView && !isAsking();
  listenToKeyboard(game.buttons, isAtHand, () => {
    useTouch(false);
    // Or Enter would go on pressing a button of the page.
    focusScreen();
  });
  listenToGamepads(game.buttons, isAtHand);
  listenToTouch(game.buttons);
}
