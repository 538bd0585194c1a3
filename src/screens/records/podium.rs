//! A table of best scores, as three steps with medals on them.

use alloc::format;
use alloc::string::ToString;

use gba::draw::{Area, Canvas, Image, Point, Sprites, vec2};
use logic::clock::Time;
use logic::save::{Best, PLACES};

use super::NOTICE;
use crate::art::ui;
use crate::screens::mode::records::Table;
use crate::ui::medlar::Mood;
use crate::ui::panels::{self, CHALK, FAINT, INK, LABEL};
use crate::ui::text::HEADING;

const FLOOR: i32 = 122;
const STEPS: [Area; PLACES] = [step(85, 50), step(16, 42), step(154, 35)];

const fn step(left: i32, height: i32) -> Area {
    Area::new(left, FLOOR - height, 70, height)
}

/// The middle of a 16-pixel picture that stands on a step.
fn on_step(rank: usize, across: i32) -> Point {
    vec2(STEPS[rank].centre().x + across, STEPS[rank].top - 7)
}

pub fn paint(canvas: &mut Canvas, table: &Table, scores: &[Best]) {
    let middle = NOTICE.centre().x;
    canvas.text(&table.caption, vec2(middle, NOTICE.top + 17), INK.centred());
    for (rank, step) in STEPS.into_iter().enumerate() {
        panels::slate(canvas, step);
        let Some(best) = scores.get(rank) else {
            canvas.text("- - -", step.centre() - vec2(0, 4), CHALK.centred());
            continue;
        };
        let score =
            if table.contest.is_timed() { Time(best.score).to_string() } else { best.score.to_string() };
        let name = format!("{}{}", best.initials.as_str(), if best.gentle { " *" } else { "" });
        let large = LABEL.in_font(&HEADING);
        let pen = if large.width(&score) <= step.width() - 8 { large } else { LABEL };
        canvas.text(&score, step.centre() - vec2(0, 11), pen.centred());
        canvas.text(&name, step.centre() + vec2(0, 4), CHALK.centred());
        canvas.image_around(&ui::MEDAL[rank], on_step(rank, if rank == 0 { -23 } else { 0 }));
    }
    let footnote = match scores {
        [] => "No scores yet. The top step is yours to take!",
        _ if scores.iter().any(|best| best.gentle) => "* Played with the Gentle setting",
        _ => return,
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
