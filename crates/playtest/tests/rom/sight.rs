//! What the player sees: whole pictures, true words, and nothing hidden that matters.

mod changes;
mod covers;
mod duel;
mod lessons;
mod moments;
mod remarks;
mod rewards;
mod story;
mod visits;
mod words;

use std::sync::LazyLock;

use boughfall_playtest::gallery::art;
use boughfall_playtest::{Player, canvas_pixel, project_path};

/// Whether this is written on the overlay, in the body font and one colour.
pub fn says(player: &Player, text: &str) -> bool {
    let (font, canvas) = (art::body_font(), player.signs_canvas());
    let (mut ink, mut width) = (Vec::new(), 0);
    for name in text.chars() {
        let letter = font.iter().find(|letter| letter.name == name).expect("the font has it");
        ink.extend(letter.ink.iter().filter(|(_, y)| *y < 7).map(|(x, y)| (width + x, *y)));
        width += if name == ' ' { 3 } else { letter.width + 1 };
    }
    let mut corners = (0..=153).flat_map(|top| (0..=240 - width).map(move |left| (left, top)));
    corners.any(|(left, top)| {
        let colour = |(x, y): (usize, usize)| canvas_pixel(&canvas, left + x, top + y);
        let mut cells = (0..7).flat_map(|y| (0..width - 1).map(move |x| (x, y)));
        cells.all(|cell| (colour(cell) == colour(ink[0])) == ink.contains(&cell))
    })
}

/// An entry of the console's sprite table that is in use.
struct Sprite {
    corner: (usize, usize),
    size: (usize, usize),
    is_mirrored: bool,
    is_behind_overlay: bool,
    /// Those of its pixels that are on the screen and not clear. They are left out if it is turned.
    pixels: Vec<(usize, usize)>,
}

fn sprites(player: &Player) -> Vec<Sprite> {
    const SIZES: [[(usize, usize); 4]; 3] = [
        [(8, 8), (16, 16), (32, 32), (64, 64)],
        [(16, 8), (32, 8), (32, 16), (64, 32)],
        [(8, 16), (8, 32), (16, 32), (32, 64)],
    ];
    let sprite = |entry: u32| {
        let [first, second, third] =
            [0, 2, 4].map(|at| usize::from(player.emulator.read_u16(0x0700_0000 + entry * 8 + at)));
        let (is_turned, is_hidden) = (first >> 8 & 1 != 0, first >> 8 & 3 == 2);
        if is_hidden {
            return None;
        }
        let is_mirrored = second >> 12 & 1 != 0;
        let (width, height) = SIZES[first >> 14][second >> 14];
        let tiles = player.emulator.read_bytes(0x0601_0000 + (third as u32 & 0x3FF) * 32, width * height / 2);
        let is_solid = |&(x, y): &(usize, usize)| {
            let x = if is_mirrored { width - 1 - x } else { x };
            tiles[(y / 8 * (width / 8) + x / 8) * 32 + y % 8 * 4 + x % 8 / 2] >> (x % 2 * 4) & 15 != 0
        };
        let cells = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let placed = cells.filter(is_solid).map(|(x, y)| ((second + x) % 512, (first + y) % 256));
        let pixels = placed.filter(|&(x, y)| !is_turned && x < 240 && y < 160).collect();
        Some(Sprite {
            corner: (second % 512, first % 256),
            size: (width, height),
            is_mirrored,
            is_behind_overlay: third >> 10 & 3 > 0,
            pixels,
        })
    };
    (0..128).filter_map(sprite).collect()
}

fn shown(player: &Player, outlines: &[Vec<(usize, usize)>]) -> Vec<Sprite> {
    sprites(player).into_iter().filter(|sprite| sprite.is_one_of(outlines)).collect()
}

impl Sprite {
    /// Whether it has one of these [`art::outlines`], facing either way.
    fn is_one_of(&self, outlines: &[Vec<(usize, usize)>]) -> bool {
        let placed = |&(x, y): &(usize, usize)| {
            let x = if self.is_mirrored { self.size.0.wrapping_sub(1 + x) % 512 } else { x };
            ((self.corner.0 + x) % 512, (self.corner.1 + y) % 256)
        };
        !self.pixels.is_empty()
            && outlines.iter().any(|outline| {
                let seen = outline.iter().map(placed).filter(|&(x, y)| x < 240 && y < 160);
                seen.clone().count() == self.pixels.len()
                    && seen.into_iter().all(|it| self.pixels.contains(&it))
            })
    }

    fn is_covered(&self, overlay: &[u8]) -> bool {
        self.is_behind_overlay && self.pixels.iter().any(|&(x, y)| canvas_pixel(overlay, x, y) != 0)
    }
}

/// Medlar and the rivals.
fn faces(player: &Player) -> Vec<Sprite> {
    static OUTLINES: LazyLock<Vec<Vec<(usize, usize)>>> = LazyLock::new(|| {
        let files =
            std::fs::read_dir(project_path("gfx/cast")).unwrap().map(|file| file.unwrap().file_name());
        let sheets = files.filter_map(|name| Some(name.to_str()?.strip_suffix("_32x32.png")?.to_owned()));
        sheets.flat_map(|sheet| art::outlines(&format!("cast/{sheet}_32x32"), 32)).collect()
    });
    shown(player, &OUTLINES)
}

/// On a new cartridge, but for Less motion, which stops the weather.
fn in_calm() -> Player {
    Player::with_profile(|save| save.options.edit().less_motion = true)
}
