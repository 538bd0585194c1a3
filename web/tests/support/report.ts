// Reads what the ROM tells of itself. The layout mirrors crates/gba/src/report.rs.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import { path } from "../../build/paths";

export interface Report {
  screen: string;
  atRest: boolean;
  values: Record<string, number>;
}

const ROM = readFileSync(path("target/boughfall.gba"));
const SYMBOLS = execFileSync("nm", [path("target/thumbv4t-none-eabi/release/boughfall")], {
  maxBuffer: 1 << 26,
});
const ADDRESS = parseInt(/(\w+) \w PLAYTEST_REPORT\n/.exec(SYMBOLS.toString())[1], 16);
/** A save state has the fast RAM and then the slow. */
const OFFSET = (ADDRESS >> 24 === 3 ? 0x19000 : 0x21000) + (ADDRESS & 0xffffff);

/** Runs in the page before its own script, and lets a test look at the console between two frames. */
export function spy() {
  window.frameCount = 0;
  window.afterFrame = [];
  let core;
  Object.defineProperty(window, "mgba", {
    get: () => core,
    set(made) {
      core = made;
      const add = core.addCoreCallbacks;
      core.addCoreCallbacks = (callbacks) =>
        add({
          ...callbacks,
          videoFrameEndedCallback() {
            callbacks.videoFrameEndedCallback();
            window.frameCount++;
            window.afterFrame.splice(0).forEach((look) => look());
          },
        });
    },
  });
}

export async function readReport(page: Page): Promise<Report> {
  const words = await page.evaluate(
    (offset) =>
      new Promise<number[]>((resolve) =>
        window.afterFrame.push(() => {
          window.mgba.saveStateSlot(2, 0);
          const state = window.mgba.FS.readFile("/data/states/game.ss2");
          resolve([...new Int32Array(state.slice(offset, offset + 4 * 41).buffer)]);
        }),
      ),
    OFFSET,
  );
  const name = (at) => ROM.subarray(words[at] & 0xffffff).toString("latin1", 0, words[at + 1]);
  const places = Array.from({ length: words[4] }, (_, index) => 5 + 3 * index);
  const values = Object.fromEntries(places.map((at) => [name(at), words[at + 2]]));
  return { screen: name(0), atRest: (words[3] & 0xff) === 1, values };
}
