//! The corner of the map in which a rival who has been beaten is chosen for a round that has been won.

use alloc::format;

use gba::draw::{Area, Canvas, Point, Sprites, vec2};
use logic::Character;
use logic::profile::Profile;

use super::gifts::Look;
use crate::sounds::effects;
use crate::ui::cast::Mood;
use crate::ui::menu::cycled;
use crate::ui::{Context, panels};

const SLATE: Area = Area::new(1, 1, 57, 39);
const FIGURE: Point = vec2(14, 131);

/// Whether there is anybody to choose.
pub fn are_offered(context: &Context) -> bool {
    context.save.characters().len() > 1
}

/// Goes on to the next character, if the round `is_won`.
pub fn choose_next(is_won: bool, context: &mut Context) {
    context.sound.play(if is_won { effects::GIFT_LOAD } else { effects::REFUSE });
    if is_won {
        turn(1, &mut context.save);
    }
}

/// Steps through those who can be played.
pub fn turn(step: i32, save: &mut Profile) {
    let characters = save.characters();
    save.preferences.edit().character = characters[cycled(save.character() as usize, step, characters.len())];
}

/// `chosen` is nobody in a round that only Medlar may play.
pub fn paint(canvas: &mut Canvas, chosen: Option<Character>) {
    canvas.clear(SLATE);
    if let Some(character) = chosen {
        panels::slate(canvas, SLATE);
        panels::lines(
            canvas,
            &format!("Play as\n{}\n⏏", character.name()),
            vec2(SLATE.centre().x, SLATE.top + 4),
            panels::CHALK.centred(),
        );
    }
}

pub fn sprites(sprites: &mut Sprites, character: Character, frame: u32) {
    sprites_at(sprites, character, FIGURE, frame);
}

/// A character, with their gift.
pub fn sprites_at(sprites: &mut Sprites, character: Character, centre: Point, frame: u32) {
    sprites.show(Look::of(character.gift()).image, centre + vec2(20, -11));
    Mood::Idle.show_as(character, sprites, centre, frame, false);
}
