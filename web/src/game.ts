// The console with its cartridge and its save: when it runs, and what is kept.

import type { Emulator } from "./emulator";
import { Buttons } from "./input/buttons";
import * as storage from "./storage";
import { TabLock } from "./tab-lock";
import type { Cartridge } from "./tool";

const BLANK_SRAM = new Uint8Array(32 * 1024).fill(0xff);

/** It is `elsewhere` while another tab has the save. */
export type State = "opening" | "elsewhere" | "off" | "playing" | "paused" | "crashed";

interface Events {
  state(state: State): void;
  /** The packs have been read or changed, with these warnings. */
  packs(warnings: string[]): void;
  /** Whether the browser keeps what it is given. */
  keeping(isKeeping: boolean): void;
}

export class Game {
  readonly buttons = new Buttons({
    isRunning: () => this.#state === "playing",
    wake: () => this.play(),
    set: (button, isDown) => this.emulator.set(button, isDown),
  });
  readonly #listeners: Partial<Events>[] = [];
  readonly #lock = new TabLock({ gained: () => void this.#open(), lost: () => this.#switchOff("elsewhere") });
  #state: State = "opening";
  #sram: Uint8Array = BLANK_SRAM;
  /** What could not be read may still be there, and must not be written over. */
  #wasRead = false;
  #isStored = true;

  constructor(
    readonly emulator: Emulator,
    readonly cartridge: Cartridge,
  ) {}

  get state(): State {
    return this.#state;
  }

  /** Whether this tab has the save, and may change it and the packs. */
  get isOpen(): boolean {
    return this.#state !== "opening" && this.#state !== "elsewhere";
  }

  listen(listener: Partial<Events>): void {
    this.#listeners.push(listener);
  }

  takeOver(): void {
    if (this.#state !== "elsewhere") return;
    this.#enter("opening");
    this.#lock.takeOver();
  }

  play(): void {
    if (!this.isOpen || this.#state === "playing" || document.hidden) return;
    if (this.#state === "paused") {
      this.emulator.resume();
    } else {
      this.emulator.switchOn(this.cartridge.rom(), this.#sram, {
        frame: () => this.buttons.frame(),
        saved: (sram) => this.#keep(sram),
        // Not at once: the console is waiting for this call to return.
        crashed: () => setTimeout(() => this.#switchOff("crashed")),
      });
    }
    this.#enter("playing");
  }

  pause(): void {
    if (this.#state !== "playing") return;
    this.#keep(this.emulator.pause());
    this.#enter("paused");
  }

  /** It pauses, so that this is still the save when the caller has made something of it. */
  save(): Uint8Array {
    this.pause();
    return this.#sram;
  }

  /** The console is left switched off. */
  replaceSave(sram: Uint8Array): void {
    if (!this.isOpen) throw new Error("another tab has taken over the game");
    this.#switchOff("off");
    this.#keep(sram);
  }

  /** Call this after changing the cartridge. The console is left switched off. */
  keepPacks(): void {
    if (!this.isOpen) return;
    this.pause();
    this.#switchOff("off");
    void this.#write("packs", this.cartridge.packs());
    for (const listener of this.#listeners) listener.packs?.([]);
  }

  async #open(): Promise<void> {
    this.#enter("opening");
    const stored = await Promise.all([storage.read("sram"), storage.read("packs")]).catch(() => undefined);
    if (this.#state !== "opening") return;
    const [sram = this.#sram, packs = this.cartridge.packs()] = stored ?? [];
    [this.#sram, this.#wasRead, this.#isStored] = [sram, stored !== undefined, true];
    const warnings = this.cartridge.setPacks(packs);
    this.#enter("off");
    for (const listener of this.#listeners) {
      listener.packs?.(warnings);
      listener.keeping?.(this.#wasRead);
    }
  }

  #switchOff(next: State): void {
    const wasOn = this.#state === "playing" || this.#state === "paused";
    // First, since a last write may come in while the emulator stops.
    this.#enter(next);
    if (wasOn) this.emulator.switchOff();
  }

  #enter(state: State): void {
    this.#state = state;
    this.buttons.letGo();
    for (const listener of this.#listeners) listener.state?.(state);
  }

  #keep(sram: Uint8Array): void {
    const isSame = sram.length === this.#sram.length && sram.every((byte, at) => byte === this.#sram[at]);
    if (!this.isOpen || (isSame && this.#isStored)) return;
    this.#sram = sram;
    void this.#write("sram", sram).then((isStored) => (this.#isStored = isStored));
  }

  async #write(key: "sram" | "packs", bytes: Uint8Array): Promise<boolean> {
    const isStored =
      this.#wasRead &&
      (await storage.write(key, bytes).then(
        () => true,
        () => false,
      ));
    for (const listener of this.#listeners) listener.keeping?.(isStored);
    return isStored;
  }
}
