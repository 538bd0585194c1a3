import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { expect, type Page } from "@playwright/test";

import { PAGE, path } from "../build/paths";
import { test } from "./support/fixtures";
import { Player } from "./support/player";

async function expectFallback(page: Page, words: string) {
  await expect(page.locator("#cover-words")).toContainText(words);
  await expect(page.getByRole("link", { name: "Download the game" })).toBeInViewport();
}

test("the bar fills while the game loads", async ({ context, visit }) => {
  await context.addInitScript(() => {
    window.shown = [];
    new MutationObserver(
      ([{ target }]) => target.checkVisibility() && window.shown.push(target.value),
    ).observe(document, {
      subtree: true,
      attributeFilter: ["value"],
    });
  });
  const player = await visit();
  await player.expectState("off");
  const shown = await player.page.evaluate(() => window.shown);
  expect([shown[0] < 0.5, shown.at(-1)]).toEqual([true, 1]);
  expect(shown).toEqual(shown.toSorted((one, other) => one - other));
});

test("it starts again after a reload that goes round the service worker", async ({ player, context }) => {
  await player.switchOn();
  await (await context.newCDPSession(player.page)).send("Page.reload", { ignoreCache: true });
  await player.switchOn();
});

test("a ROM that does not arrive is named", async ({ context, visit }) => {
  await context.addInitScript(() => {
    const fetchReally = window.fetch;
    window.fetch = (name) => fetchReally(name === "boughfall.gba" ? "lost.gba" : name);
  });
  await expectFallback((await visit()).page, "could not be loaded: boughfall.gba is missing (404)");
});

test("without WebAssembly there is a plain message, and the ROM", async ({ context, visit }) => {
  await context.addInitScript(() => delete window.WebAssembly);
  const player = await visit();
  await expectFallback(player.page, "This browser cannot run Boughfall here. WebAssembly is missing");
  await player.photograph("desktop-fallback");
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.page.getByText("Download the game").click(),
  ]);
  expect(readFileSync(await download.path()).equals(readFileSync(path("target/boughfall.gba")))).toBe(true);
});

test("so there is without WebGL", async ({ context, visit }) => {
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await expectFallback((await visit()).page, "WebGL 2 is missing");
});

test("so there is without service workers", async ({ context, visit }) => {
  await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await expectFallback((await visit()).page, "It needs a service worker");
});

test("so there is for a page that is opened as a file", async ({ page }) => {
  await page.goto(pathToFileURL(join(PAGE, "index.html")).href);
  await expectFallback(page, "must come from a web server");
});

test.describe(() => {
  test.use({ javaScriptEnabled: false, viewport: { width: 390, height: 664 } });

  test("so there is without JavaScript", async ({ page, address }) => {
    await page.goto(address);
    await expectFallback(page, "have JavaScript turned off");
    await new Player(page).photograph("phone-fallback");
  });
});

test("the licences name all that is shipped, and no file names the builder's folders", async ({
  page,
  address,
}) => {
  await page.goto(`${address}licences.html`);
  const { dependencies } = JSON.parse(readFileSync(path("web/package.json"), "utf8"));
  const packages = Object.entries(dependencies).map(([name, version]) => `${name} ${version}`);
  for (const words of [
    ...packages,
    "agb 0.",
    "wasm-bindgen 0.",
    "quick-xml 0.",
    "Mozilla Public License Version 2.0",
  ]) {
    await expect(page.locator("body")).toContainText(words);
  }
  for (const file of ["tool.wasm", "page.js", "licences.html"]) {
    const text = readFileSync(join(PAGE, file), "latin1");
    expect([file, text.includes(path("crates")), text.includes("/registry/src/")]).toEqual([
      file,
      false,
      false,
    ]);
  }
});
