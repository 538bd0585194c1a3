import type { Button, Buttons } from "./buttons";
import { directionOf } from "./direction";

/** By their numbers in the standard layout. B is on either side of A, as people's habits differ. */
// prettier-ignore
const LAYOUT: (Button | undefined)[] = [
  "a", "b", "b", undefined, "l", "r", "l", "r", "select", "start", undefined, undefined, "up", "down", "left", "right",
];
const DEAD_ZONE = 0.5;

export function listenToGamepads(buttons: Buttons, isAtHand: () => boolean): void {
  const sticks = new Map<number, Button | undefined>();
  const poll = (): void => {
    for (const pad of navigator.getGamepads()) {
      if (!pad) continue;
      const [x = 0, y = 0] = pad.axes;
      const stick = directionOf(x, y, DEAD_ZONE, sticks.get(pad.index));
      sticks.set(pad.index, stick);
      const held = [...pad.buttons.map(({ pressed }, at) => (pressed ? LAYOUT[at] : undefined)), stick];
      buttons.hold(`gamepad ${pad.index}`, isAtHand() ? held.filter((button) => button !== undefined) : []);
    }
    requestAnimationFrame(poll);
  };
  addEventListener("gamepaddisconnected", ({ gamepad }) => buttons.hold(`gamepad ${gamepad.index}`, []));
  if ("getGamepads" in navigator) poll();
}
