// Joins the keyboard, the gamepads and the touch pad into the console's ten buttons.

export const BUTTONS = ["a", "b", "select", "start", "right", "left", "up", "down", "r", "l"] as const;
export type Button = (typeof BUTTONS)[number];

/** In frame ends, so that the game reads a press at least once, and a release twice: once, it takes for a bounce. */
const SHORTEST = { press: 2, release: 3 };
/** Changes that come faster than the game can take them must not pile up into lag. */
const MOST_WAITING = 6;

interface Console {
  isRunning(): boolean;
  wake(): void;
  set(button: Button, isDown: boolean): void;
}

export class Buttons {
  readonly #sources = new Map<string, readonly Button[]>();
  /** Held since before the game ran, like the press that woke it. */
  readonly #unheard = new Set<Button>();
  readonly #waiting: Set<Button>[] = [];
  readonly #settlesAt = new Map<Button, number>();
  #down = new Set<Button>();
  #frame = 0;

  constructor(private readonly console: Console) {}

  /** Tells all that one key, finger or gamepad now holds. */
  hold(source: string, buttons: readonly Button[]): void {
    const before = this.#sources.get(source) ?? [];
    if (before.join() === buttons.join()) return;
    if (buttons.length > 0) this.#sources.set(source, buttons);
    else this.#sources.delete(source);

    const held = this.#held();
    for (const button of this.#unheard) if (!held.includes(button)) this.#unheard.delete(button);
    if (this.console.isRunning()) {
      this.#waiting.splice(MOST_WAITING - 1, 1, new Set(held.filter((button) => !this.#unheard.has(button))));
      this.#pass();
    } else if (buttons.some((button) => !before.includes(button))) {
      this.console.wake();
    }
  }

  /** Whatever is held has to be pressed anew. */
  letGo(): void {
    for (const button of this.#held()) this.#unheard.add(button);
    this.#waiting.length = 0;
    this.#change(new Set());
  }

  frame(): void {
    this.#frame++;
    this.#pass();
  }

  #held(): Button[] {
    return [...this.#sources.values()].flat();
  }

  #changesTo(next: Set<Button>): Button[] {
    return BUTTONS.filter((button) => next.has(button) !== this.#down.has(button));
  }

  #pass(): void {
    const hasSettled = (button: Button): boolean => this.#frame >= (this.#settlesAt.get(button) ?? 0);
    for (
      let next = this.#waiting[0];
      next && this.#changesTo(next).every(hasSettled);
      next = this.#waiting[0]
    ) {
      this.#waiting.shift();
      this.#change(next);
    }
  }

  #change(next: Set<Button>): void {
    for (const button of this.#changesTo(next)) {
      this.console.set(button, next.has(button));
      this.#settlesAt.set(button, this.#frame + (next.has(button) ? SHORTEST.press : SHORTEST.release));
    }
    this.#down = next;
  }
}
