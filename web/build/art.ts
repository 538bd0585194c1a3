// The page's pictures and letters, from the game's own.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import opentype from "opentype.js";
import { PNG } from "pngjs";

import { path } from "./paths";

/** A font's units in one of the game's pixels. */
const UNIT = 100;
const FIRST_LETTER = 32;

function read(name: string): PNG {
  return PNG.sync.read(readFileSync(path("gfx", name)));
}

/** The first square frames of a strip, as a grid. Nine make a picture for `border-image`. */
function grid(strip: PNG, side: number): Buffer {
  const size = strip.height;
  const made = new PNG({ width: side * size, height: side * size });
  for (let frame = 0; frame < side * side; frame++) {
    PNG.bitblt(
      strip,
      made,
      frame * size,
      0,
      size,
      size,
      (frame % side) * size,
      Math.floor(frame / side) * size,
    );
  }
  return PNG.sync.write(made);
}

/** As in the game, a letter is as wide as its ink, and a pixel more. */
function letter(strip: PNG, index: number, cell: number, baseline: number): opentype.Glyph | undefined {
  const outline = new opentype.Path();
  let width = index === 0 ? Math.floor(cell / 4) : 0;
  for (let y = 0; y < strip.height; y++) {
    for (let x = 0; x < cell; x++) {
      if (strip.data[4 * (y * strip.width + index * cell + x) + 3] === 0) continue;
      const [left, top] = [x * UNIT, (baseline - y) * UNIT];
      outline.moveTo(left, top);
      outline.lineTo(left, top - UNIT);
      outline.lineTo(left + UNIT, top - UNIT);
      outline.lineTo(left + UNIT, top);
      outline.close();
      width = Math.max(width, x + 1);
    }
  }
  const unicode = FIRST_LETTER + index;
  const glyph = { name: `letter${unicode}`, unicode, advanceWidth: (width + 1) * UNIT, path: outline };
  return width > 0 ? new opentype.Glyph(glyph) : undefined;
}

function font(familyName: string, strip: PNG, cell: number, baseline: number): Buffer {
  const letters = Array.from({ length: strip.width / cell }, (_, index) =>
    letter(strip, index, cell, baseline),
  );
  const missing = new opentype.Glyph({
    name: ".notdef",
    advanceWidth: cell * UNIT,
    path: new opentype.Path(),
  });
  const made = new opentype.Font({
    familyName,
    styleName: "Regular",
    unitsPerEm: strip.height * UNIT,
    ascender: (baseline + 1) * UNIT,
    descender: (baseline + 1 - strip.height) * UNIT,
    glyphs: [missing, ...letters.filter((glyph) => glyph !== undefined)],
  });
  return Buffer.from(made.toArrayBuffer());
}

export function writeArt(folder: string): void {
  mkdirSync(folder);
  copyFileSync(path("gfx/logo/logo.png"), join(folder, "logo.png"));
  for (const name of ["land.png", "sky.png"])
    copyFileSync(path("gfx/places/title", name), join(folder, name));
  const made = {
    "icon.png": grid(read("board/piece_16x16.png"), 1),
    "panel.png": grid(read("ui/panel_16x16.png"), 3),
    "slate.png": grid(read("ui/slate_8x8.png"), 3),
    "body.otf": font("Boughfall", read("fonts/body_8x10.png"), 8, 7),
    "heading.otf": font("Boughfall Heading", read("fonts/heading_16x16.png"), 16, 11),
  };
  for (const [name, bytes] of Object.entries(made)) writeFileSync(join(folder, name), bytes);
}
