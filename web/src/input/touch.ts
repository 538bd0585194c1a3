// The pad and buttons on the page. A thumb may slide from one to the next.

import { element } from "../dom";
import { BUTTONS, type Button, type Buttons } from "./buttons";
import { directionOf } from "./direction";

/** Of the way from the pad's middle to its edge. */
const DEAD_ZONE = 0.2;

interface Finger {
  /** It then stays on the pad, however far it drifts. */
  beganOnPad: boolean;
  button?: Button;
}

export function listenToTouch(buttons: Buttons): void {
  const [controls, pad] = [element("touch", HTMLElement), element("pad", HTMLElement)];
  const fingers = new Map<number, Finger>();

  const under = ({ clientX, clientY }: PointerEvent, finger: Finger): Button | undefined => {
    if (!finger.beganOnPad) {
      const name = document.elementFromPoint(clientX, clientY)?.getAttribute("data-button");
      return BUTTONS.find((button) => button === name);
    }
    const { left, top, width, height } = pad.getBoundingClientRect();
    const [x, y] = [(2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / height - 1];
    return directionOf(x, y, DEAD_ZONE, finger.button);
  };
  const follow = (event: PointerEvent): void => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const isLifted = event.type === "pointerup" || event.type === "pointercancel";
    finger.button = isLifted ? undefined : under(event, finger);
    if (isLifted) fingers.delete(event.pointerId);
    buttons.hold(`finger ${event.pointerId}`, finger.button ? [finger.button] : []);
    const held = [...fingers.values()].map(({ button }) => button);
    for (const key of controls.querySelectorAll<HTMLElement>("[data-button]")) {
      key.classList.toggle(
        "held",
        held.some((button) => button === key.dataset.button),
      );
    }
  };

  controls.addEventListener("pointerdown", (event) => {
    fingers.set(event.pointerId, { beganOnPad: event.target instanceof Node && pad.contains(event.target) });
    follow(event);
  });
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) addEventListener(type, follow);
  // A held or doubled tap would open a menu, select, or zoom.
  for (const type of ["contextmenu", "touchstart"])
    controls.addEventListener(type, (event) => event.preventDefault());
}
