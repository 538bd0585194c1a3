//! A table of best scores, as three steps with medals on them.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use gba::draw::{Area, Canvas, Image, Point, Sprites, vec2};
use logic::clock::Time;
use logic::level::Level;
use logic::profile::{Marks, Owner, Score};
use logic::save::PLACES;

use super::NOTICE;
use crate::art::ui;
use crate::screens::mode::records::Table;
use crate::ui::cast::Mood;
use crate::ui::panels::{self, CHALK, FAINT, INK, LABEL};
use crate::ui::text::HEADING;

const FLOOR: i32 = 124;
const STEPS: [Area; PLACES] = [step(84, 53), step(13, 47), step(155, 41)];
/// Each with its sign, and what that means: alone, and beside another.
const MARKS: [(Marks, &str, [&str; 2]); 3] = [
    (Marks::GENTLE, "*", ["Played with the Gentle setting", "Gentle"]),
    (Marks::HINTED, "?", ["Played with hints", "Hints"]),
    (Marks::HEAD_START, "+", ["Began at a higher level", "Higher level"]),
];

const fn step(left: i32, height: i32) -> Area {
    Area::new(left, FLOOR - height, 72, height)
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
        let signs = signs_of(best.marks).flat_map(|(sign, _)| [" ", sign]);
        let name: String = [best.initials.as_str()].into_iter().chain(signs).collect();
        let large = LABEL.in_font(&HEADING);
        let pen = if large.width(&score) <= step.width() - 8 { large } else { LABEL };
        let origin = origin(best, table);
        let top = step.centre() - vec2(0, if origin.is_some() { 16 } else { 11 });
        canvas.text(&score, top, pen.centred());
        canvas.text(&name, top + vec2(0, 14), CHALK.centred());
        if let Some(origin) = origin {
            canvas.text(&origin, top + vec2(0, 24), LABEL.centred());
        }
        canvas.image_around(&ui::MEDAL[rank], on_step(rank, if rank == 0 { -23 } else { 0 }));
    }
    let footnote = match scores.iter().map(|best| best.marks).reduce(Marks::union) {
        None => "No scores yet. The top step is yours to take!".into(),
        Some(marks) => {
            let length = usize::from(signs_of(marks).count() > 1);
            let notes = signs_of(marks).map(|(sign, meanings)| [sign, meanings[length]].join(" "));
            notes.collect::<Vec<_>>().join("    ")
        }
    };
    canvas.text(&footnote, vec2(middle, FLOOR + 3), FAINT.centred());
}

/// The deal or the level in which a score was made.
fn origin(score: &Score, table: &Table) -> Option<String> {
    match score.owner {
        Owner::Level(id) => Level::find(table.numbered, id).map(|level| format!("No. {}", level.index() + 1)),
        Owner::Game(_) | Owner::Unknown => score.deal.map(|deal| deal.to_string()),
    }
}

fn signs_of(marks: Marks) -> impl Iterator<Item = (&'static str, [&'static str; 2])> {
    MARKS
        .into_iter()
        .filter(move |&(mark, ..)| marks.contains(mark))
        .map(|(_, sign, meanings)| (sign, meanings))
}

pub fn sprites(sprites: &mut Sprites, produce: &[Image], has_scores: bool, frame: u32) {
    let mood = if has_scores { Mood::Eating } else { Mood::Asleep };
    mood.show(sprites, on_step(0, 0) - vec2(0, 8), frame / 2);
    for (image, (rank, across)) in produce.iter().zip([(0, 24), (1, -21), (1, 21), (2, -21), (2, 21)]) {
        sprites.show(image, on_step(rank, across) - vec2(0, 1));
    }
}
