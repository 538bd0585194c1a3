// A few words over the picture. What is worth reading twice stands in a panel too.

import { element } from "../dom";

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
