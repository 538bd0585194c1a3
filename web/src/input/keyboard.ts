// The same keys as in mGBA, and the space bar, which everyone tries first.

import type { Button, Buttons } from "./buttons";

const KEYS = new Map<string, Button>([
  ["arrowleft", "left"],
  ["arrowright", "right"],
  ["arrowup", "up"],
  ["arrowdown", "down"],
  ["x", "a"],
  [" ", "a"],
  ["z", "b"],
  ["a", "l"],
  ["s", "r"],
  ["enter", "start"],
  ["backspace", "select"],
]);

/** By the letter on the key, which is what the page names. A keyboard without Latin letters goes by the place. */
function buttonOf({ key, code }: KeyboardEvent): Button | undefined {
  return KEYS.get((/^[ -~]+$/.test(key) ? key : code.replace("Key", "")).toLowerCase());
}

function isForThePage({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const takers = key === "Enter" || key === " " ? "input, button, a" : "input";
  return ctrlKey || metaKey || altKey || (target instanceof Element && target.closest(takers) !== null);
}

export function listenToKeyboard(buttons: Buttons, isAtHand: () => boolean, onUse: () => void): void {
  const held = new Set<string>();
  const release = (code: string): void => {
    held.delete(code);
    buttons.hold(code, []);
  };
  addEventListener("keydown", (event) => {
    const button = buttonOf(event);
    if (!button || isForThePage(event) || !isAtHand()) return;
    event.preventDefault();
    if (event.repeat) return;
    held.add(event.code);
    buttons.hold(event.code, [button]);
    onUse();
  });
  addEventListener("keyup", (event) => release(event.code));
  // Another window gets the key's release.
  addEventListener("blur", () => held.forEach(release));
}
