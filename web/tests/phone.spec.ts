import { expect } from "@playwright/test";

import { path } from "../build/paths";
import { test } from "./support/fixtures";
import { expectCrisp } from "./support/pixels";
import { FIRST_ROUND, type Player, proofOf } from "./support/player";

const UPRIGHT = { width: 390, height: 664 };
test.use({ viewport: UPRIGHT, deviceScaleFactor: 3, isMobile: true, hasTouch: true });

async function middleOf({ page }: Player, button: string) {
  const { x, y, width, height } = await page.locator(`[data-button=${button}]`).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

function useThumbs(player: Player) {
  player.tap = async (button) => {
    const { x, y } = await middleOf(player, button);
    await player.page.touchscreen.tap(x, y);
  };
}

/** All is in view, large enough for a thumb, and clear of the rest. */
async function expectRoomForAll({ page }: Player) {
  const { width, height } = page.viewportSize();
  const parts = await page.locator("[data-button], #tools button, #picture").all();
  const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
  expect(boxes).toHaveLength(14);
  boxes.forEach((box, index) => {
    expect(Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height)).toBeGreaterThan(
      -0.1,
    );
    expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(36);
    for (const other of boxes.slice(index + 1)) {
      const across = Math.min(box.x + box.width, other.x + other.width) - Math.max(box.x, other.x);
      const down = Math.min(box.y + box.height, other.y + other.height) - Math.max(box.y, other.y);
      // The corners of the round A and B may share a little.
      expect(Math.min(across, down), JSON.stringify([box, other])).toBeLessThan(9);
    }
  });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
}

test("a round is won by touch, with the phone turned on the way", async ({ player }) => {
  useThumbs(player);
  await player.photograph("phone-start");
  await player.button("Play").tap();
  await player.startFirstRound();
  const [first, ...rest] = proofOf(FIRST_ROUND);
  await player.photograph("phone-upright");
  await expectCrisp(player.page, 4);
  await player.shoot(first);

  await player.page.setViewportSize({ width: 844, height: 340 });
  await player.wait(10);
  await player.photograph("phone-sideways");
  await expectCrisp(player.page, 6);
  await player.win(rest);

  await player.page.setViewportSize(UPRIGHT);
  await player.button("Save & levels").tap();
  await player.expectState("paused");
  await player.photograph("phone-panels");
});

test("one thumb slides across the pad while the other shoots", async ({ player }) => {
  useThumbs(player);
  await player.tap("a");
  await player.startFirstRound();
  const browser = await player.page.context().newCDPSession(player.page);
  const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [left, right, a] = await Promise.all(["left", "right", "a"].map((it) => middleOf(player, it)));

  await touch("touchStart", { ...left, id: 1 });
  await player.until("a sweep to the left", ({ values }) => values.aim < -20);
  const strayed = { x: right.x + 45, y: right.y - 40, id: 1 };
  await touch("touchMove", strayed);
  await player.until("a sweep to the right", ({ values }) => values.aim > 0);
  await touch("touchStart", strayed, { ...a, id: 2 });
  await player.until("a shot on the way", ({ values }) => values.shots === 1 && values.aim > 40);
  await touch("touchCancel");
  await expect(player.page.locator(".held")).toHaveCount(0);
  expect(await player.page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
});

test("a question and a notice leave the controls in reach", async ({ player }) => {
  await player.page.setViewportSize({ width: 664, height: 340 });
  await player.choose("Upload a save", path("crates/playtest/tests/fixtures/release-1.sav"));
  await expect(player.page.getByRole("heading", { name: "Replace your save?" })).toBeInViewport({ ratio: 1 });
  await player.photograph("phone-question");
  await player.button("Replace").tap();
  await player.page.setViewportSize(UPRIGHT);
  await player.expect("title");
  await expect(player.page.locator("#notice")).toBeVisible();
  await player.photograph("phone-notice");
  await player.button("Mute").tap({ timeout: 3000 });
  await expect(player.button("Unmute")).toBeVisible();
});

test("the controls fit small phones and tablets, either way", async ({ player }) => {
  await player.switchOn();
  for (const [width, height] of [
    [320, 520],
    [360, 640],
    [390, 844],
    [820, 1180],
    [568, 300],
    [667, 331],
    [844, 390],
    [1180, 820],
  ]) {
    await player.page.setViewportSize({ width, height });
    await player.wait(6);
    await player.photograph(`size-${width}x${height}`);
    await expectRoomForAll(player);
  }
});
