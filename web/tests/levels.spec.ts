import { readFileSync } from "node:fs";
import { join } from "node:path";

import { expect } from "@playwright/test";
import { unzipSync } from "fflate";

import { path } from "../build/paths";
import { test } from "./support/fixtures";
import { MENU, proofOf } from "./support/player";

const ROM = path("target/boughfall.gba");
const ROUND = "name: Low Branch\nauthor: Jo Ash\nwidth: 8\nsag: 6\nproof: 0\n\n. . . A A . . .\n";

test("the example, dropped as a folder, is the tool's ROM, plays, and is there after a reload", async ({
  player,
  desk,
  address,
}) => {
  const { page } = player;
  const example = await (await page.request.get(`${address}example-pack.zip`)).body();
  for (const [name, bytes] of Object.entries(unzipSync(example))) desk.put(name, bytes);
  desk.put("example-pack/.git/0.round", "rubbish");
  await player.drop(join(desk.folder, "example-pack"));
  await player.expect("title");
  await player.photograph("desktop-packed");
  await player.enter(MENU.packs);
  await player.press("a");
  await player.press("a");
  await player.skipStoryAndLessons();
  const [first, ...rest] = proofOf("example-pack/1-three-buns.round");
  await player.shoot(first);

  const { printed } = desk.tool("pack", ROM, "example-pack", "-o", "tool.gba");
  await expect(page.locator("#pack-messages")).toHaveText(printed);
  const { bytes } = await player.download("Download the .gba with these packs");
  expect(bytes.equals(readFileSync(join(desk.folder, "tool.gba")))).toBe(true);

  await page.reload();
  await player.switchOn();
  await player.carryOn();
  await player.win(rest);
  await player.button("Remove Tea in the Orchard").click();
  await player.button("Remove").click();
  await expect(page.locator("#packed")).toBeHidden();
  await page.reload();
  await player.expectState("off");
  await expect(page.locator("#packed")).toBeHidden();
});

test("a bad pack gets the tool's messages, as text, and changes nothing", async ({ player, desk }) => {
  const { page } = player;
  await player.choose("Choose files", [
    desk.put("pack.txt", "name: <i>Mine</i>"),
    desk.put("a.round", ROUND),
  ]);
  await expect(page.locator("#packs")).toContainText("<i>Mine</i>");
  await player.expect("title");

  desk.put("bad/<img src=x onerror=alert(1)>.round", ROUND.replace(". A", "A A A"));
  desk.put("bad/zoë.round", ROUND.replace("proof: 0\n", ""));
  desk.put("bad/deep/set.xml", "<figures><b>");
  desk.put("bad/late.round.txt", ROUND);
  const lines = desk.tool("pack", ROM, "bad", "-o", "tool.gba").messages.split("\n");
  expect(lines).toHaveLength(4);
  const shown = async () => (await page.locator("#pack-messages").textContent()).split("\n").sort();
  await player.drop(join(desk.folder, "bad"));
  await expect.poll(shown).toEqual(lines.sort());
  await expect(page.locator("#pack-messages")).toBeInViewport();
  await expect(page.locator("#pack-report img, #packs i")).toHaveCount(0);
  await expect(page.locator("#packs li")).toHaveCount(1);
  await player.photograph("desktop-refused");

  for (let count = 0; count < 120; count++) desk.put(`many/what ${count}?.round`, ROUND);
  await player.drop(join(desk.folder, "many"));
  await expect(page.locator("#pack-messages")).toContainText("many: rounds=120");

  desk.put("good/a.round", Buffer.from(`\uFEFF${ROUND.replaceAll("\n", "\r\n")}`, "utf16le"));
  await player.choose("Choose a folder", join(desk.folder, "good"));
  await expect(page.locator("#packs li")).toHaveCount(3);
});

test("a pack is changed without a question, and displaced only after one", async ({ player, desk }) => {
  const messages = player.page.locator("#pack-messages");
  const changed = ROUND.replace("sag: 6", "sag: 5");
  for (const [text, ending] of [
    [ROUND, /vats=0$/],
    [changed, /replaced/],
  ]) {
    await player.drop(desk.put("a.round", text));
    await expect(messages).toHaveText(ending);
  }
  const packed = async () => (await player.download("Download the .gba with these packs")).bytes;
  const mine = await packed();
  for (const answer of ["Keep mine", "Replace"]) {
    await player.drop(desk.put("b.round", ROUND.replace("Low", "High")));
    await expect(player.page.getByRole("dialog")).toContainText("the new one lacks: Low Branch.");
    await player.button(answer).click();
    expect((await packed()).equals(mine)).toBe(answer === "Keep mine");
  }
});

test("a maker can pack forty times over without a reload", async ({ player, desk }) => {
  for (let count = 1; count <= 40; count++) {
    await player.drop(desk.put("a.round", ROUND), desk.put("pack.txt", `name: Try ${count}`));
    await expect(player.page.locator("#packs li")).toHaveCount(count);
    await player.wait(2);
  }
  await player.expect("title");
});

test("a code in the address is offered once, and its round is won in the Workshop", async ({
  visit,
  desk,
}) => {
  const player = await visit(`#${desk.tool("code", "encode", desk.put("a.round", ROUND)).printed}`);
  await expect(player.page.getByRole("dialog")).toContainText(
    '"Low Branch", by JA. Can you match their 1 shot?',
  );
  await player.photograph("desktop-code");
  await player.button("Add it").click();
  await expect(player.page.locator("#notice")).toContainText('"Low Branch" is in slot 1.');
  await player.enter(MENU.workshop);
  await player.skipStoryAndLessons();
  await player.press("a");
  await player.press("a");
  await player.skipStoryAndLessons();
  await player.until("the round", (report) => report.screen === "bough" && report.atRest);
  await player.press("a");
  await player.until("the results", (report) => report.screen !== "bough" && report.atRest);

  await player.page.reload();
  await player.expectState("off");
  await expect(player.page.getByRole("dialog")).toBeHidden();
  expect(desk.show((await player.download("Download save")).bytes).workshop).toMatchObject([
    { slot: 1, state: "cleared", name: "Low Branch", maker: "JA" },
  ]);
});

test("a code can be typed, or pasted as a link, and a wrong one is refused", async ({
  player,
  desk,
  address,
}) => {
  const { page } = player;
  const code = desk.tool("code", "encode", desk.put("a.round", ROUND)).printed;
  await page.getByLabel("Share code").pressSequentially(`${code.toLowerCase().replaceAll("-", " ")}xzas`);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("A letter is wrong or missing.");
  await page.keyboard.press("Escape");
  for (let letter = 0; letter < 4; letter++) await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  await player.button("Not now").click();
  expect(desk.show((await player.download("Download save")).bytes).format).toBe(null);

  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate((link) => navigator.clipboard.writeText(link), `${address}#${code}\n`);
  for (const where of ["is in slot 1", "is already in slot 1"]) {
    await page.keyboard.press("ControlOrMeta+V");
    await player.button("Add it").click();
    await expect(page.locator("#notice")).toContainText(where);
    await player.expect("title");
  }
  await page.evaluate(() => (location.hash = "%E0%A4"));
  await expect(page.getByRole("dialog")).toContainText("No code has '%' in it.");
});
