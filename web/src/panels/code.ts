// A share code, from the address or pasted in, to a round in the Workshop.

import { element } from "../dom";
import type { Game } from "../game";
import { readCode, receiveRound, type RoundCard } from "../tool";
import { playWithNotice } from "../view/notice";
import { ask, isAsking } from "../view/question";
import { causeOf, counted } from "../words";

/** The text may be a whole link, in which a space is `%20`, or begin as `Try this:` does. */
function codeIn(text: string): string {
  return text
    .replace(/.*[#:]/s, "")
    .replaceAll("%20", " ")
    .trim();
}

function describe({ name, maker, shots }: RoundCard): string[] {
  const round = `"${name || "Untitled"}"${maker ? `, by ${maker}` : ""}.`;
  const challenge = shots
    ? ` Can you ${shots === 1 ? "match" : "beat"} their ${counted(shots, "shot")}?`
    : "";
  return [
    round + challenge,
    "It joins the rounds in your Workshop, which is in the main menu. The game goes to its title, and your progress stays.",
  ];
}

async function offer(game: Game, code: string): Promise<void> {
  const card = readCode(code);
  if (!(await ask({ title: "A round for you", lines: describe(card), yes: "Add it", no: "Not now" }))) return;
  const { slot, name, sram, hasLostAReplay } = receiveRound(game.save(), code);
  // A round that was there already starts the game again too, so that the way to it is the same.
  game.replaceSave(sram ?? game.save());
  const words = [
    `"${name}" is ${sram ? "" : "already "}in slot ${slot}.`,
    "Press START, then go down to Workshop.",
    ...(hasLostAReplay ? ["The save was full, so a replay has given way."] : []),
  ].join(" ");
  element("code-report", HTMLElement).textContent = words;
  playWithNotice(game, words);
}

export function addCodePanel(game: Game): void {
  const field = element("code", HTMLInputElement);
  // The code stays in the field, for another try.
  const take = async (text: string): Promise<void> => {
    field.value = codeIn(text);
    game.pause();
    try {
      await offer(game, field.value);
    } catch (thrown) {
      const cause = causeOf(thrown).replace(/^./, (first) => first.toUpperCase());
      await ask({
        title: "No round added",
        lines: [`${cause}.`, `The code was: ${field.value}`],
        no: "Close",
      });
    }
  };
  const takeFromAddress = (): void => {
    const { hash, pathname, search } = location;
    if (!hash || !game.isOpen) return;
    // Or every reload would offer it again.
    history.replaceState(null, "", pathname + search);
    queueMicrotask(() => void take(hash));
  };

  element("code-form", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    void take(field.value);
  });
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text").trim();
    if (text && target !== field && game.isOpen && !isAsking()) void take(text);
  });
  addEventListener("hashchange", takeFromAddress);
  game.listen({ state: takeFromAddress });
}
