// The picture's size, and where the page is scrolled to.

import { element } from "../dom";

const [WIDTH, HEIGHT] = [240, 160];

/** Each of the console's pixels becomes a whole number of the display's. */
export function keepCrisp(): void {
  const stage = element("stage", HTMLElement);
  const fit = (): void => {
    const { width, height } = stage.getBoundingClientRect();
    const room = Math.min(width / WIDTH, height / HEIGHT) * devicePixelRatio;
    // Sizes come rounded to a 64th of a pixel, which must not cost a whole step.
    const scale = Math.max(1, Math.floor(room + 0.001));
    stage.style.setProperty("--scale", String(scale / devicePixelRatio));
  };
  const followRatio = (): void => {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, {
      once: true,
    });
  };
  new ResizeObserver(fit).observe(stage);
  followRatio();
}

export function focusScreen(): void {
  element("screen", HTMLElement).focus({ preventScroll: true });
}

export function showConsole(): void {
  element("console", HTMLElement).scrollIntoView();
  focusScreen();
}

/** For the parts of the page below the console. */
export async function showPart(id: string): Promise<void> {
  if (document.fullscreenElement) await document.exitFullscreen();
  const part = element(id, HTMLElement);
  part.scrollIntoView();
  part.focus({ preventScroll: true });
}
