//! The matches won and lost against each rival and over the cable, with a line for each game.

use alloc::format;

use gba::draw::{Area, Canvas, Sprites, vec2};
use logic::Character;
use logic::profile::Matches;
use logic::rivals::Rival;

use crate::screens::versus::VersusGame;
use crate::ui::Colour;
use crate::ui::cast::Mood;
use crate::ui::panels::{FAINT, INK};

const TABLE: Area = Area::new(14, 79, 212, 56);
/// The longest name has the widest.
const COLUMNS: [i32; 6] = [31, 66, 105, 141, 175, 209];
const GAME_HEIGHT: i32 = 28;
const FIGURES_Y: i32 = 45;

/// Each opponent, and the middle of their column. The last is whoever was at the end of the cable.
fn columns() -> impl Iterator<Item = (Option<Rival>, i32)> {
    Rival::ALL.into_iter().map(Some).chain([None]).zip(COLUMNS)
}

pub fn paint(canvas: &mut Canvas, games: &[&VersusGame], matches: &Matches) {
    for (rival, x) in columns() {
        canvas.text(rival.map_or("Cable", Rival::name), vec2(x, FIGURES_Y + 19), INK.centred());
    }
    for (index, game) in games.iter().enumerate() {
        let (top, heading) = (TABLE.top + index as i32 * GAME_HEIGHT, format!("{}: won - lost", game.name));
        let rule = (TABLE.width() - FAINT.width(&heading)) / 2 - 5;
        for left in [TABLE.left, TABLE.right - rule] {
            canvas.fill(Area::new(left, top + 3, rule, 1), Colour::Dim);
        }
        canvas.text(&heading, vec2(TABLE.centre().x, top), FAINT.centred());
        for (rival, x) in columns() {
            let count = matches.get(index, rival);
            let pen = if count.played == 0 { FAINT } else { INK };
            let gap = if count.played < 100 { " " } else { "" };
            let text = format!("{}{gap}-{gap}{}", count.won, count.played - count.won);
            canvas.text(&text, vec2(x, top + 13), pen.centred());
        }
    }
}

pub fn sprites(sprites: &mut Sprites, frame: u32) {
    for (rival, x) in columns() {
        // Each breathes and blinks in their own time.
        let (character, frame) = (rival.map_or(Character::Medlar, Character::from), frame + x as u32);
        Mood::Idle.show_as(character, sprites, vec2(x, FIGURES_Y), frame, x > TABLE.centre().x);
    }
}
