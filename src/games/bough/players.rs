//! Choosing whom to play, among Medlar and the rivals who have been beaten.

use gba::draw::{Point, Sprites, vec2};
use logic::Character;
use logic::profile::Profile;

use super::gifts::Look;
use crate::sounds::effects;
use crate::ui::Context;
use crate::ui::cast::Mood;

/// Whether there is anybody to choose.
pub fn are_offered(context: &Context) -> bool {
    context.save.characters().has_rivals()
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
    save.preferences.edit().character = save.characters().after(save.character(), step);
}

/// A character, with their gift.
pub fn sprites_at(sprites: &mut Sprites, character: Character, centre: Point, frame: u32) {
    sprites.show(Look::of(character.gift()).image, centre + vec2(20, -11));
    Mood::Idle.show_as(character, sprites, centre, frame, false);
}
