import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { path } from "../build/paths";
import { test } from "./support/fixtures";
import type { Player } from "./support/player";

const RELEASED = path("crates/playtest/tests/fixtures/release-1.sav");

async function shootOnce(player: Player) {
  await player.switchOn();
  await player.startFirstRound();
  await player.press("a");
}

test("a game goes on after a reload, and after its tab is closed in the moment of a move", async ({
  player,
  visit,
}) => {
  await shootOnce(player);
  await player.page.reload();
  await player.switchOn();
  expect((await player.carryOn()).shots).toBe(1);

  // The emulator holds a write back for 15 frames, and must not get to hand this one over.
  await player.page.evaluate(() => {
    const { FS } = window.mgba;
    const [read, before] = [FS.readFile, FS.readFile("/game.sav")];
    FS.readFile = (name) => (name === "/game.sav" ? before : read(name));
  });
  await player.press("r");
  await player.press("a");
  await player.page.close({ runBeforeUnload: true });
  const later = await visit();
  await later.switchOn();
  expect((await later.carryOn()).shots).toBe(2);
});

test("a second tab waits or takes over, and the first then writes nothing", async ({
  player: first,
  visit,
}) => {
  await shootOnce(first);
  await first.wait(40);
  const second = await visit();
  await second.expectState("elsewhere");
  await second.photograph("desktop-second-tab");
  await second.page.keyboard.press("x");
  await expect(second.button("Upload a save")).toBeDisabled();
  await second.drop(RELEASED);
  await expect(second.page.locator("#notice")).toContainText("play here first");

  await second.button("Play here instead").click();
  await first.expectState("elsewhere");
  await second.switchOn();
  expect((await second.carryOn()).shots).toBe(1);
  await second.press("r");
  await second.press("a");
  await first.page.keyboard.press("x");
  await first.page.evaluate(() => dispatchEvent(new Event("pagehide")));
  await second.page.close({ runBeforeUnload: true });
  await first.switchOn();
  expect((await first.carryOn()).shots).toBe(2);
});

test("a save moves out and in, and nothing is replaced unasked", async ({ player, desk }) => {
  const { page } = player;
  await shootOnce(player);
  const mine = await player.download("Download save");
  expect([mine.name, mine.bytes.length, desk.show(mine.bytes).waiting]).toEqual([
    "boughfall.sav",
    32768,
    ["seasons"],
  ]);

  for (const [name, contents, cause] of [
    ["<b>other.sav", Buffer.alloc(32768, "another game"), "it holds none of the game's records"],
    ["blank.sav", Buffer.alloc(32768, 0xff), "it is blank"],
  ]) {
    await player.choose("Upload a save", desk.put(name, contents));
    await expect(page.getByRole("dialog")).toContainText(`${name}: it is not a Boughfall save: ${cause}`);
    await player.button("Close").click();
  }
  await player.choose("Upload a save", RELEASED);
  await expect(page.getByRole("dialog")).toContainText(
    "In this browser: 0 levels won, 0 Workshop rounds, 1 game to",
  );
  await expect(page.getByRole("dialog")).toContainText(
    "In release-1.sav: 21 levels won, 3 Workshop rounds, 5 games",
  );
  await player.photograph("desktop-replace");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await player.download("Download save")).bytes.equals(mine.bytes)).toBe(true);

  await player.drop(RELEASED);
  await player.button("Replace").click();
  await player.expect("title");
  await page.reload();
  await player.expectState("off");
  const [theirs, released] = [(await player.download("Download save")).bytes, readFileSync(RELEASED)].map(
    (it) => desk.show(it),
  );
  expect({ ...theirs, format: 1 }).toEqual(released);

  await player.choose("Upload a save", desk.put("mine.sav", mine.bytes));
  await player.button("Replace").click();
  await player.expect("title");
  expect((await player.carryOn()).shots).toBe(1);
});

test("a browser that keeps nothing says so, and the save can still be downloaded", async ({
  context,
  visit,
  desk,
}) => {
  await context.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const player = await visit();
  await shootOnce(player);
  await expect(player.page.locator("#not-kept")).toContainText("not keeping your save");
  expect(desk.show((await player.download("Download save")).bytes).waiting).toEqual(["seasons"]);
});

test("a pause in the moment when the emulator writes its save does not hang the page", async ({ player }) => {
  await player.page.evaluate(() => {
    const { FS } = window.mgba;
    const msync = FS.msync;
    FS.msync = (...parts) => {
      FS.msync = msync;
      queueMicrotask(() => dispatchEvent(new Event("blur")));
      return msync(...parts);
    };
  });
  // The game writes as it looks for its chip.
  await player.page.keyboard.press("Enter");
  await player.expectState("paused");
  await player.button("Go on").click();
  await player.expect("title");
});
