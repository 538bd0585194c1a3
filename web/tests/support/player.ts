// Plays the page as a person would, with real keys or touches, and watches the ROM's report.

import { readFileSync } from "node:fs";

import { expect, type Page } from "@playwright/test";

import { path } from "../../build/paths";
import { readReport, type Report } from "./report";

const KEYS = {
  a: "x",
  b: "z",
  l: "a",
  r: "s",
  start: "Enter",
  select: "Backspace",
  left: "ArrowLeft",
  right: "ArrowRight",
  up: "ArrowUp",
  down: "ArrowDown",
};
export const FIRST_ROUND = "levels/seasons/spring/01-first-pick.round";
/** Rows of the main menu, after Continue. */
export const MENU = { seasons: 0, workshop: 6, packs: 7 };

export class Player {
  /** Presses a button and lets go at once, within one frame. */
  tap = (button: string) => this.page.keyboard.press(KEYS[button]);

  constructor(readonly page: Page) {}

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async expectState(state: string) {
    await expect(this.page.locator("body")).toHaveAttribute("data-state", state);
  }

  async switchOn() {
    await this.button("Play").click();
    await this.expect("title");
  }

  report() {
    return readReport(this.page);
  }

  frames(): Promise<number> {
    return this.page.evaluate(() => window.frameCount);
  }

  async wait(frames: number) {
    await this.page.waitForFunction((end) => window.frameCount >= end, (await this.frames()) + frames);
  }

  async until(what: string, isThere: (report: Report) => boolean): Promise<Report> {
    const end = (await this.frames()) + 900;
    for (;;) {
      const report = await this.report();
      if (isThere(report)) return report;
      if ((await this.frames()) > end)
        throw new Error(`waited in vain for ${what}: ${JSON.stringify(report)}`);
      await this.wait(3);
    }
  }

  async expect(screen: string) {
    return (await this.until(screen, (report) => report.screen === screen && report.atRest)).values;
  }

  async press(button: string) {
    await this.tap(button);
    await this.wait(8);
    return this.until("rest", (report) => report.atRest && !report.values.busy);
  }

  async enter(row: number) {
    await this.expect("title");
    await this.press("start");
    const wanted = row + (await this.expect("menu"))["has continue"];
    while ((await this.report()).values.row !== wanted) await this.press("down");
    await this.press("a");
  }

  async skipStoryAndLessons() {
    for (let report = await this.report(); ;) {
      if ("scene" in report.values) report = await this.press("start");
      else if (report.screen === "lesson") report = await this.press("b");
      else return;
    }
  }

  async startFirstRound() {
    await this.enter(MENU.seasons);
    await this.skipStoryAndLessons();
    await this.expect("map");
    await this.press("a");
    await this.skipStoryAndLessons();
    await this.expect("bough");
  }

  async carryOn() {
    await this.press("start");
    expect(await this.expect("menu")).toMatchObject({ "has continue": 1, row: 0 });
    await this.press("a");
    return this.expect("bough");
  }

  /** Every nudge has to count, or the aim is off. */
  async aim(degrees: number) {
    const toGo = degrees - (await this.report()).values.aim;
    for (let nudge = 0; nudge < Math.abs(toGo); nudge++) {
      await this.tap(toGo < 0 ? "l" : "r");
      await this.wait(5);
    }
    await this.wait(5);
    expect((await this.report()).values.aim).toBe(degrees);
  }

  async shoot(turn: string) {
    if (turn.startsWith("s")) await this.press("b");
    await this.aim(Number(turn.replace("s", "")));
    await this.press("a");
  }

  async win(turns: string[]) {
    for (const turn of turns) await this.shoot(turn);
    await this.expect("won");
  }

  async download(button: string): Promise<{ name: string; bytes: Buffer }> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(button).click()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async choose(button: string, files) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.button(button).click()]);
    await chooser.setFiles(files);
  }

  /** Real files and folders, as from a file manager. */
  async drop(...files: string[]) {
    const browser = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await browser.send("Input.dispatchDragEvent", { type, x: 150, y: 150, data });
    }
  }

  async photograph(name: string) {
    await this.page.screenshot({ path: path("target/web-shots", `${name}.png`) });
  }
}

export function proofOf(file: string): string[] {
  return /^proof: (.*)/m.exec(readFileSync(path(file), "utf8"))[1].split(" ");
}
