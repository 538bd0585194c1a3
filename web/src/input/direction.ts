import type { Button } from "./buttons";

/** How much a direction that is held is favoured, so that a thumb on the border does not flutter. */
const LOYALTY = 1.3;

/** One of four, and never two: a thumb that strays upwards would centre the sling, or drop a figure. */
export function directionOf(x: number, y: number, deadZone: number, held?: Button): Button | undefined {
  let [best, farthest]: [Button | undefined, number] = [undefined, deadZone];
  for (const [button, push] of [
    ["left", -x],
    ["right", x],
    ["up", -y],
    ["down", y],
  ] as const) {
    const reach = button === held ? push * LOYALTY : push;
    if (reach > farthest) [best, farthest] = [button, reach];
  }
  return best;
}
