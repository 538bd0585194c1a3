//! The corner of the map in which a rival who has been beaten is chosen for a round that has been won.

use gba::draw::{Area, Canvas, Point, Sprites, vec2};
use logic::Character;
use logic::profile::Profile;

use super::gifts::Look;
use crate::sounds::effects;
use crate::ui::cast::Mood;
use crate::ui::{Context, panels};

const SLATE: Area = Area::new(1, 1, 56, 29);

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

/// `chosen` is nobody where there is no choice.
pub fn paint(canvas: &mut Canvas, chosen: Option<Character>) {
    canvas.clear(SLATE);
    if let Some(character) = chosen {
        panels::slate(canvas, SLATE);
        canvas.text(character.name(), vec2(SLATE.centre().x, SLATE.top + 5), panels::CHALK.centred());
        canvas.text("⏏", SLATE.corner() + vec2(4, 17), panels::CHALK);
    }
}

/// On the slate.
pub fn show_gift(sprites: &mut Sprites, character: Character) {
    sprites.show(Look::of(character.gift()).image, vec2(SLATE.right - 11, SLATE.bottom - 7));
}

/// A character, with their gift.
pub fn sprites_at(sprites: &mut Sprites, character: Character, centre: Point, frame: u32) {
    sprites.show(Look::of(character.gift()).image, centre + vec2(20, -11));
    Mood::Idle.show_as(character, sprites, centre, frame, false);
}
