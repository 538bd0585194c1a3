import { expect } from "@playwright/test";

import { test } from "./support/fixtures";
import { expectCrisp } from "./support/pixels";
import { FIRST_ROUND, proofOf } from "./support/player";

test("a round is won by the keys that the page names", async ({ player, desk }) => {
  await player.photograph("desktop-start");
  await expect(player.page.locator("#keys")).toHaveText(
    /Arrow keys\s*A\s*X Space\s*B\s*Z\s*L\s*A\s*R\s*S\s*START\s*Enter/,
  );
  await player.page.keyboard.press("Space");
  await player.startFirstRound();
  await player.photograph("desktop-round");
  await expectCrisp(player.page, 4);
  await player.win(proofOf(FIRST_ROUND));
  await player.photograph("desktop-won");
  expect(desk.show((await player.download("Download save")).bytes).acorns.seasons).toBe(3);
  await player.photograph("desktop-panels");
});

test("a gamepad aims by its shoulders, pad and stick, and works the menus", async ({ player }) => {
  const hold = async (pressed: number[], axes = [0, 0]) => {
    const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: pressed.includes(at) }));
    await player.page.evaluate(
      async (pad) => {
        navigator.getGamepads = () => [null, pad];
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      },
      { index: 1, buttons, axes },
    );
  };
  const numbers = { a: 0, b: 1, l: 4, r: 5, select: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };
  player.tap = (button) => hold([numbers[button]]).then(() => hold([]));
  await player.tap("a");
  await player.startFirstRound();
  await player.aim(-2);
  await player.aim(1);
  expect((await player.press("up")).values.aim).toBe(0);
  expect((await player.press("left")).values.aim).toBeLessThan(0);
  await hold([], [0.9, -0.6]);
  await player.until("a sweep", ({ values }) => values.aim > 30);
  await hold([]);
  expect((await player.press("start")).screen).toBe("pause");
  expect((await player.press("down")).values.row).toBe(1);
});

test("it pauses when hidden, and the press that wakes it does nothing else", async ({ player }) => {
  await player.switchOn();
  await player.startFirstRound();
  await player.page.keyboard.down("ArrowLeft");
  const setHidden = (hidden) =>
    player.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await setHidden(true);
  await player.expectState("paused");
  const frames = await player.frames();
  await setHidden(false);
  await player.photograph("desktop-paused");
  await player.page.waitForTimeout(500);
  expect(await player.frames()).toBe(frames);

  const { aim, shots } = (await player.press("a")).values;
  await player.wait(30);
  expect((await player.report()).values).toMatchObject({ aim, shots: 0 });
  expect([shots, aim > -40]).toEqual([0, true]);
});

test("mute silences it, also after a reload, and full screen stays crisp", async ({ player }) => {
  const loudest = () =>
    player.page.evaluate(async () => {
      const { audioContext, audio } = window.mgba.SDL2;
      const meter = new AnalyserNode(audioContext, { fftSize: 32768 });
      audio.scriptProcessorNode.connect(meter);
      await new Promise((done) => setTimeout(done, 900));
      const samples = new Float32Array(meter.fftSize);
      meter.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    });
  await player.switchOn();
  await expect.poll(loudest).toBeGreaterThan(0.02);
  await player.button("Mute").click();
  await expect.poll(loudest).toBe(0);
  await player.page.reload();
  await player.switchOn();
  await player.wait(60);
  expect(await loudest()).toBe(0);
  await player.button("Unmute").click();
  await expect.poll(loudest).toBeGreaterThan(0.02);

  await player.button("Full screen").click();
  await expect(player.page.locator("#console:fullscreen")).toBeVisible();
  expect((await player.press("start")).screen).toBe("menu");
  await expectCrisp(player.page, 4);
  await player.button("Full screen").click();
  await expect(player.page.locator(":fullscreen")).toHaveCount(0);
});

test("the game sleeps and wakes by its chord", async ({ player }) => {
  const chord = async () => {
    for (const key of ["a", "s", "Backspace"]) await player.page.keyboard.down(key);
    await player.wait(20);
    for (const key of ["a", "s", "Backspace"]) await player.page.keyboard.up(key);
    await player.wait(60);
  };
  await player.switchOn();
  await chord();
  await player.tap("start");
  await player.wait(60);
  expect((await player.report()).screen).toBe("title");
  await chord();
  expect((await player.press("start")).screen).toBe("menu");
});
