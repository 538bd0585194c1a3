// mGBA's WebAssembly build, as a console that is handed a ROM and its SRAM.

import type mGBA from "@thenick775/mgba-wasm";
import type { mGBAEmulator } from "@thenick775/mgba-wasm";

import type { Button } from "./input/buttons";

const [ROM, SAVE, STATE] = ["/game.gba", "/game.sav", "/data/states/game.ss1"];
/** Asks for a save state with the SRAM. The first entry after the machine's own state says where that lies. */
const WITH_SRAM = 2;
const FIRST_ENTRY = 0x61000;

export interface Listener {
  /** The console waits until this returns. */
  frame(): void;
  /** A quarter of a second after the game's last write. */
  saved(sram: Uint8Array): void;
  crashed(): void;
}

export class Emulator {
  #isMuted = false;

  private constructor(private readonly core: mGBAEmulator) {}

  static async load(canvas: HTMLCanvasElement, wasm: BufferSource): Promise<Emulator> {
    // It stays a file of its own, since its threads start from it.
    const script = new URL("mgba.js", location.href).href;
    const { default: create } = (await import(script)) as { default: typeof mGBA };
    const module = await WebAssembly.compile(wasm);
    const core = await new Promise<mGBAEmulator>((resolve, reject) => {
      const instantiateWasm = (imports: WebAssembly.Imports, done: (...made: unknown[]) => void): void => {
        WebAssembly.instantiate(module, imports).then((instance) => done(instance, module), reject);
      };
      const options = { canvas, instantiateWasm };
      create(options).then(resolve, reject);
    });
    core.setCoreSettings({
      rewindEnable: false,
      autoSaveStateEnable: false,
      restoreAutoSaveStateOnLoad: false,
    });
    core.toggleInput(false);
    // Not `FSInit`: its folders are stored for the whole site, and any tab may write them back.
    for (const folder of ["/data", "/data/saves", "/data/states"]) core.FS.mkdir(folder);
    // The page's tests read the ROM's report through it.
    Object.assign(window, { mgba: core });
    return new Emulator(core);
  }

  switchOn(rom: Uint8Array, sram: Uint8Array, listener: Listener): void {
    // At any other size mGBA makes a copy and never frees the first, and is out of memory after 30 starts.
    const padded = new Uint8Array(2 ** Math.ceil(Math.log2(rom.length))).fill(0xff);
    padded.set(rom);
    this.core.FS.writeFile(ROM, padded);
    this.core.FS.writeFile(SAVE, sram);
    if (!this.core.loadGame(ROM, SAVE)) throw new Error("the emulator has refused the ROM");
    this.core.addCoreCallbacks({
      videoFrameEndedCallback: () => listener.frame(),
      saveDataUpdatedCallback: () => listener.saved(this.core.FS.readFile(SAVE)),
      coreCrashedCallback: () => listener.crashed(),
    });
    this.mute(this.#isMuted);
  }

  switchOff(): void {
    // SDL leaves its handler in place, and one more call would run it on freed memory.
    const { audio } = this.#sound();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- it is what SDL plays through
    if (audio) audio.scriptProcessorNode.onaudioprocess = null;
    this.core.quitGame();
  }

  /** Gives the SRAM as it is now. The file may lack the last move, so it is taken from a save state. */
  pause(): Uint8Array {
    this.core.pauseGame();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- `saveState` would hide the SRAM in a PNG
    if (!this.core.saveStateSlot(1, WITH_SRAM)) return this.core.FS.readFile(SAVE);
    const state = this.core.FS.readFile(STATE);
    const [, length = 0, start = 0] = new Uint32Array(state.slice(FIRST_ENTRY, FIRST_ENTRY + 12).buffer);
    // mGBA provides SRAM only once the game has looked for it.
    return length > 0 ? state.slice(start, start + length) : this.core.FS.readFile(SAVE);
  }

  resume(): void {
    this.core.resumeGame();
  }

  set(button: Button, isDown: boolean): void {
    if (isDown) this.core.buttonPress(button);
    else this.core.buttonUnpress(button);
  }

  get isMuted(): boolean {
    return this.#isMuted;
  }

  mute(isMuted: boolean): void {
    this.#isMuted = isMuted;
    this.core.setVolume(isMuted ? 0 : 1);
  }

  /** Call this in answer to a key or a touch. Some browsers start sound at no other time. */
  wakeSound(): void {
    this.#sound()
      .audioContext?.resume()
      .catch(() => undefined);
  }

  /** SDL has these only from a game's first frame to its last. */
  #sound(): Partial<mGBAEmulator["SDL2"]> {
    return (this.core as Partial<mGBAEmulator>).SDL2 ?? {};
  }
}
