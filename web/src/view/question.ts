import { element, withText } from "../dom";

export interface Question {
  title: string;
  lines: string[];
  /** Without one, it only tells. */
  yes?: string;
  no: string;
  /** Whether yes loses something, so that a stray Enter must not choose it. */
  isRisky?: boolean;
  /** A button that leaves the question open. */
  aside?: { label: string; action: () => void };
}

let answerLast: ((isYes: boolean) => void) | undefined;

export function isAsking(): boolean {
  return element("question", HTMLDialogElement).open;
}

/** Escape says no, and so does a later question. */
export async function ask({ title, lines, yes, no, isRisky, aside }: Question): Promise<boolean> {
  answerLast?.(false);
  const dialog = element("question", HTMLDialogElement);
  const button = (label: string, action: () => void): HTMLButtonElement =>
    Object.assign(withText("button", label), { onclick: action });
  return new Promise((resolve) => {
    const answer = (isYes: boolean): void => {
      answerLast = undefined;
      dialog.close();
      resolve(isYes);
    };
    answerLast = answer;
    const refuse = Object.assign(
      button(no, () => answer(false)),
      { autofocus: isRisky },
    );
    element("question-title", HTMLElement).textContent = title;
    element("question-lines", HTMLElement).replaceChildren(...lines.map((line) => withText("p", line)));
    element("question-answers", HTMLElement).replaceChildren(
      ...(yes ? [button(yes, () => answer(true))] : []),
      ...(aside ? [button(aside.label, aside.action)] : []),
      refuse,
    );
    dialog.oncancel = () => answer(false);
    dialog.showModal();
    // On a low screen, the focus has scrolled the title away.
    dialog.scrollTop = 0;
  });
}
