//! The six who play on the bandstand, and the visitor who dances to a tune of their own.

use gba::draw::{Point, Sprites, vec2, wave};
use gba::report;
use logic::Character;

use crate::art::story;
use crate::games::bough::rewards::{Occasion, Tune};
use crate::games::bough::visitors::{self, Pose};
use crate::ui::Context;
use crate::ui::cast::Mood;

const FLOOR: i32 = 109;
const MIDDLE: i32 = 120;
/// By [`Character`]: where each stands, and holds the instrument when looking to the right.
const SEATS: [(i32, Point); 6] = [
    (84, vec2(14, 4)),
    (156, vec2(10, 6)),
    (56, vec2(10, 11)),
    (188, vec2(19, -5)),
    (26, vec2(8, 8)),
    (216, vec2(14, 7)),
];
const NOTE_FRAMES: u32 = 64;

pub fn show(tune: &Tune, sprites: &mut Sprites, context: &Context) {
    let (frame, is_calm) = (context.frame, context.save.options.less_motion);
    let rows = if is_calm || report::is_decoration_frozen() { 0 } else { context.sound.rows_played() };
    let beat = rows / tune.rows_a_beat;
    let soloist = match tune.heard_in {
        Occasion::Visit(visitor) => Some(visitor),
        Occasion::Place(_) => None,
    };
    for (character, turn) in Character::ALL.into_iter().zip(0..) {
        if soloist.and_then(|visitor| visitor.character()) != Some(character) {
            // Half of the band is up while the other half is down.
            show_player(character, (beat + turn / 2).is_multiple_of(2), sprites, frame + turn * 37);
        }
    }
    if let Some(visitor) = soloist {
        let pose = if beat % 4 == 3 { Pose::Gloating } else { Pose::Idle };
        pose.show(visitor, sprites, vec2(MIDDLE, FLOOR - visitors::SIZE / 2), frame, beat / 4 % 2 == 1);
    }
    if !is_calm {
        show_notes(sprites, frame);
    }
}

fn show_player(character: Character, is_up: bool, sprites: &mut Sprites, frame: u32) {
    let (x, hold) = SEATS[character as usize];
    let (centre, looks_left) = (vec2(x, FLOOR - 16 - 2 * i32::from(is_up)), x > MIDDLE);
    let hold = vec2(if looks_left { -hold.x } else { hold.x }, hold.y - i32::from(is_up));
    sprites.show_facing(&story::INSTRUMENT[character as usize], centre + hold, looks_left);
    Mood::Idle.show_as(character, sprites, centre, frame, looks_left);
}

/// Three at a time, each from another player than the last.
fn show_notes(sprites: &mut Sprites, frame: u32) {
    for note in 0..3 {
        let time = frame + note * NOTE_FRAMES / 3;
        let (age, (x, _)) =
            (time % NOTE_FRAMES, SEATS[(time / NOTE_FRAMES * 3 + note) as usize % SEATS.len()]);
        if sprites.has_room_for_decoration() {
            let centre = vec2(x + wave(age, 4), FLOOR - 38 - age as i32 / 3);
            sprites.show(&story::NOTE[note as usize % 2], centre);
        }
    }
}
