import { expect, type Page } from "@playwright/test";
import { PNG } from "pngjs";

/** Each of the console's pixels is a plain square of so many of the display's, and all of them are in view. */
export async function expectCrisp(page: Page, scale: number) {
  const ratio = await page.evaluate(() => devicePixelRatio);
  const box = await page.locator("#picture").boundingBox();
  expect([box.width, box.height].map((side) => Math.round(side * ratio))).toEqual([240 * scale, 160 * scale]);
  await expect(page.locator("#picture")).toBeInViewport({ ratio: 1 });

  const { data, width } = PNG.sync.read(await page.screenshot());
  const colour = (x, y) => data.readUInt32BE(4 * (y * width + x));
  const blurredFrom = (left, top) => {
    let blurred = 0;
    for (let y = 0; y < 160 * scale; y++) {
      for (let x = 0; x < 240 * scale; x++) {
        blurred += Number(
          colour(left + x, top + y) !== colour(left + x - (x % scale), top + y - (y % scale)),
        );
      }
    }
    return blurred;
  };
  const [left, top] = [Math.round(box.x * ratio), Math.round(box.y * ratio)];
  // The browser moves the picture onto its own grid. An empty picture would be crisp from every one of these corners.
  const corners = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => blurredFrom(left + x, top + y)));
  expect(
    corners.filter((blurred) => blurred === 0),
    corners.join(),
  ).toHaveLength(1);
}
