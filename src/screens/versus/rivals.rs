//! The rivals' faces, and what they have to say.

use gba::draw::{Image, Point, Sprites, vec2, wave};
use logic::rivals::Rival;

use crate::art::cast;
use crate::ui::medlar::Mood;

/// In the order of a portrait's frames.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expression {
    Calm,
    Gleeful,
    Dismayed,
}

struct Character {
    portrait: &'static [Image; 3],
    habit: &'static str,
    /// Before a match, after winning a game, and after losing one.
    lines: [&'static str; 3],
}

static CHARACTERS: [Character; 5] = [
    Character {
        portrait: &cast::BURR,
        habit: "Slow, and\ncareful.",
        lines: ["No rush. The fruit will keep.", "Oh! Was that the end?", "Ouch. Right in the prickles."],
    },
    Character {
        portrait: &cast::TANSY,
        habit: "Fast, and\nrather wild.",
        lines: ["Ready? I've started!", "Too slow, too slow!", "I was aiming. Mostly."],
    },
    Character {
        portrait: &cast::SIXPENCE,
        habit: "Loves a\ntrick shot.",
        lines: ["Anyone can do it the plain way.", "Did you see that? Did you?", "Well, mine was prettier."],
    },
    Character {
        portrait: &cast::LOAM,
        habit: "Saves up for\none big blow.",
        lines: ["Good things come all at once.", "And down it all comes.", "Hm. Waited too long."],
    },
    Character {
        portrait: &cast::VESPER,
        habit: "Rarely errs.",
        lines: ["I have watched you all year.", "As I foresaw.", "Whoo. I stand corrected."],
    },
];

pub fn habit(rival: Rival) -> &'static str {
    CHARACTERS[rival as usize].habit
}

pub fn line(rival: Rival, expression: Expression) -> &'static str {
    CHARACTERS[rival as usize].lines[expression as usize]
}

/// A rival, or with none, the dormouse at the other end of the cable. Either looks to the left.
pub fn show_opponent(
    sprites: &mut Sprites,
    rival: Option<Rival>,
    expression: Expression,
    centre: Point,
    frame: u32,
) {
    match rival {
        Some(rival) => {
            let bob = wave(frame * if expression == Expression::Calm { 1 } else { 3 } / 2, 1).max(0);
            sprites.show(&CHARACTERS[rival as usize].portrait[expression as usize], centre + vec2(0, bob));
        }
        None => expression.mood().show_as(logic::Character::Medlar, sprites, centre, frame + 100, true),
    }
}

impl Expression {
    pub fn mood(self) -> Mood {
        [Mood::Watching(0), Mood::Cheering, Mood::Fretting][self as usize]
    }
}
