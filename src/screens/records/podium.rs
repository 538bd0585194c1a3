//! A table of best scores, as three steps with medals on them.

use alloc::string::{String, ToString};

use gba::draw::{Area, Canvas, Image, Point, Sprites, vec2};
use logic::clock::Time;
use logic::profile::{Marks, Score};
use logic::save::PLACES;

use super::NOTICE;
use crate::art::ui;
use crate::screens::mode::records::Table;
use crate::ui::cast::Mood;
use crate::ui::panels::{self, CHALK, FAINT, INK, LABEL};
use crate::ui::text::HEADING;

const FLOOR: i32 = 122;
const STEPS: [Area; PLACES] = [step(85, 50), step(16, 42), step(154, 35)];
const MARKS: [(Marks, &str); 2] = [(Marks::GENTLE, "*"), (Marks::HINTED, "?")];

const fn step(left: i32, height: i32) -> Area {
    Area::new(left, FLOOR - height, 70, height)
}

/// The middle of a 16-pixel picture that stands on a step.
fn on_step(rank: usize, across: i32) -> Point {
    vec2(STEPS[rank].centre().x + across, STEPS[rank].top - 7)
}

pub fn paint(canvas: &mut Canvas, table: &Table, scores: &[Score]) {
    let middle = NOTICE.centre().x;
    canvas.text(&table.caption, vec2(middle, NOTICE.top + 17), INK.centred());
    for (rank, step) in STEPS.into_iter().enumerate() {
        panels::slate(canvas, step);
        let Some(best) = scores.get(rank) else {
            canvas.text("- - -", step.centre() - vec2(0, 4), CHALK.centred());
            continue;
        };
        let score = if table.id.is_timed { Time(best.value).to_string() } else { best.value.to_string() };
        let signs =
            MARKS.iter().filter(|(mark, _)| best.marks.contains(*mark)).flat_map(|&(_, sign)| [" ", sign]);
        let name: String = [best.initials.as_str()].into_iter().chain(signs).collect();
        let large = LABEL.in_font(&HEADING);
        let pen = if large.width(&score) <= step.width() - 8 { large } else { LABEL };
        canvas.text(&score, step.centre() - vec2(0, 11), pen.centred());
        canvas.text(&name, step.centre() + vec2(0, 4), CHALK.centred());
        canvas.image_around(&ui::MEDAL[rank], on_step(rank, if rank == 0 { -23 } else { 0 }));
    }
    let footnote = match scores.iter().map(|best| best.marks).reduce(Marks::union) {
        None => "No scores yet. The top step is yours to take!",
        Some(Marks::GENTLE) => "* Played with the Gentle setting",
        Some(Marks::HINTED) => "? Played with hints",
        Some(marks) if marks.is_empty() => return,
        Some(_) => "* Gentle setting    ? Hints",
    };
    canvas.text(footnote, vec2(middle, FLOOR + 4), FAINT.centred());
}

pub fn sprites(sprites: &mut Sprites, produce: &[Image], has_scores: bool, frame: u32) {
    let mood = if has_scores { Mood::Eating } else { Mood::Asleep };
    mood.show(sprites, on_step(0, 0) - vec2(0, 8), frame / 2);
    for (image, (rank, across)) in produce.iter().zip([(0, 24), (1, -21), (1, 21), (2, -21), (2, 21)]) {
        sprites.show(image, on_step(rank, across) - vec2(0, 1));
    }
}
