//! A sheet of the fruit on each backdrop, as each sight sees them.

use super::art::{self, BACKDROPS, FRAME, Letter, PATCH, SIZES};
use super::sight::Sight;
use crate::{Colour, Picture};

/// The room for the sheet's labels, to the left and above.
const MARGIN: (usize, usize) = (56, 14);
const INK: Colour = [0x29, 0x18, 0x29];
const PAPER: Colour = [0xFF, 0xF7, 0xDE];

/// A column for each place, a row for each sight, and a last row of silhouettes.
pub fn sheet() -> Picture {
    let (backdrops, fruit) = (BACKDROPS.map(art::backdrop), SIZES.map(|(_, file)| art::fruit_drawings(file)));
    let mut page =
        Page::new(MARGIN.0 + BACKDROPS.len() * PATCH.0, MARGIN.1 + (Sight::ALL.len() + 1) * PATCH.1);
    for (column, place) in BACKDROPS.iter().enumerate() {
        let name = place[..1].to_uppercase() + &place[1..].replace('_', " ");
        page.write(&name, MARGIN.0 + column * PATCH.0 + 4, 3);
    }
    for (row, sight) in Sight::ALL.map(Some).into_iter().chain([None]).enumerate() {
        let top = MARGIN.1 + row * PATCH.1;
        page.write(&sight.map_or("Silhouette".to_owned(), |sight| format!("{sight:?}")), 3, top + 24);
        for (column, backdrop) in backdrops.iter().enumerate() {
            let left = MARGIN.0 + column * PATCH.0;
            page.paint((left, top), (PATCH.0 - 1, PATCH.1 - 1), |x, y| {
                Some(sight.unwrap_or(Sight::Plain).see(backdrop.pixel(x, y)))
            });
            for (drawings, (corner, pitch)) in fruit.iter().zip([((3, 4), 16), ((53, 8), 12)]) {
                for (index, drawing) in drawings.iter().enumerate() {
                    let at = (left + corner.0 + index % 3 * pitch, top + corner.1 + index / 3 * pitch);
                    page.paint(at, (FRAME, FRAME), |x, y| {
                        drawing[y * FRAME + x].map(|colour| sight.map_or([0; 3], |sight| sight.see(colour)))
                    });
                }
            }
        }
    }
    Picture::from_fn(page.rows[0].len(), page.rows.len(), |x, y| page.rows[y][x])
}

struct Page {
    rows: Vec<Vec<Colour>>,
    font: Vec<Letter>,
}

impl Page {
    fn new(width: usize, height: usize) -> Self {
        Self { rows: vec![vec![PAPER; width]; height], font: art::body_font() }
    }

    fn paint(
        &mut self,
        (left, top): (usize, usize),
        (width, height): (usize, usize),
        colour_at: impl Fn(usize, usize) -> Option<Colour>,
    ) {
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            if let Some(colour) = colour_at(x, y) {
                self.rows[top + y][left + x] = colour;
            }
        }
    }

    fn write(&mut self, word: &str, mut left: usize, top: usize) {
        for byte in word.bytes() {
            let letter = &self.font[usize::from(byte - b' ')];
            letter.ink.iter().for_each(|(x, y)| self.rows[top + y][left + x] = INK);
            left += letter.width + 1;
        }
    }
}
