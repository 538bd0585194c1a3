//! The lifetime counts, in two columns with a picture over each group.

use alloc::format;
use alloc::string::{String, ToString};

use gba::draw::{Area, Canvas, Sprites, vec2};
use logic::save::Tallies;

use crate::screens::mode::records::{Column, Group};
use crate::ui::Colour;
use crate::ui::cast::Mood;
use crate::ui::panels::{FAINT, INK};

const LINE: i32 = 11;
const HEAD: i32 = 17;
const WIDTH: i32 = 100;

/// Each group, and where it goes.
fn laid_out(columns: &'static [Column]) -> impl Iterator<Item = (&'static Group, Area)> {
    columns.iter().zip([14, 126]).flat_map(|(groups, left)| {
        groups.iter().scan(30, move |top, &group| {
            let area = Area::new(left, *top, WIDTH, HEAD + group.counts.len() as i32 * LINE);
            *top = area.bottom + 1;
            Some((group, area))
        })
    })
}

/// At most six characters, which is what the longest name leaves.
fn shortened(count: u32) -> String {
    match count {
        ..1_000_000 => count.to_string(),
        1_000_000..100_000_000 => format!("{}k", count / 1000),
        _ => format!("{}M", count / 1_000_000),
    }
}

pub fn paint(canvas: &mut Canvas, columns: &'static [Column], tallies: &Tallies) {
    for (group, area) in laid_out(columns) {
        for left in [area.left, area.centre().x + 12] {
            canvas.fill(Area::new(left, area.top + 8, WIDTH / 2 - 12, 1), Colour::Dim);
        }
        for (&(name, tally), y) in group.counts.iter().zip((area.top + HEAD..).step_by(LINE as usize)) {
            let count = shortened(tallies.get(tally));
            canvas.text(&count, vec2(area.right, y), INK.right_aligned());
            canvas.text(name, vec2(area.left, y), FAINT);
        }
    }
}

pub fn sprites(sprites: &mut Sprites, columns: &'static [Column], frame: u32) {
    Mood::Idle.show(sprites, vec2(64, 127), frame);
    for (group, area) in laid_out(columns) {
        sprites.show(group.picture, vec2(area.centre().x, area.top + 8));
    }
}
