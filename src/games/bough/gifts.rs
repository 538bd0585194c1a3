//! How each gift looks and sounds.

use gba::draw::Image;
use gba::sound::Effect;
use logic::bough::basket::Gift;

use crate::art::gifts as art;
use crate::sounds::effects;
use crate::ui::particles::Kind;

pub struct Look {
    pub image: &'static Image,
    flight: &'static [Image; 4],
    /// What it leaves in the air.
    pub trail: Kind,
    /// On each piece that it takes.
    pub impact: Kind,
    pub sound: Effect,
}

static LOOKS: [Look; 6] = [
    Look::new(Gift::Conker, effects::CONKER),
    Look::new(Gift::Thorn, effects::THORN),
    Look::new(Gift::Honey, effects::HONEY),
    Look::new(Gift::Coin, effects::COIN),
    Look::new(Gift::Hoe, effects::HOE),
    Look::new(Gift::Blossom, effects::BLOOM),
];

/// What a gift does, in three short lines.
pub const fn describe(gift: Gift) -> &'static str {
    match gift {
        Gift::Conker => "Bursts with\nall that it\ntouches.",
        Gift::Thorn => "Flies through\nfive pieces in\nits way.",
        Gift::Honey => "Turns fruit\naround it into\none kind.",
        Gift::Coin => "Takes every\nfruit of the\nkind it hits.",
        Gift::Hoe => "Takes the run\nof pieces in\nthe row it hits.",
        Gift::Blossom => "Picks a group\nof each kind\nit touches.",
    }
}

impl Look {
    const fn new(gift: Gift, sound: Effect) -> Self {
        let index = gift as usize;
        Self {
            image: &art::GIFT[index],
            flight: &art::FLIGHT.as_chunks().0[index],
            trail: Kind::in_place(&art::TRAIL.as_chunks().0[index]),
            impact: Kind::in_place(&art::IMPACT.as_chunks().0[index]),
            sound,
        }
    }

    pub fn of(gift: Gift) -> &'static Self {
        &LOOKS[gift as usize]
    }

    pub fn in_flight(&self, frame: u32) -> &'static Image {
        &self.flight[frame as usize / 4 % 4]
    }
}
