//! Whole matches with nobody watching, by which the ladder and the characters are measured.
//!
//! Each is best of three, with no handicaps. It gives the standing, and the frames of all its games together.

use super::DuelPlayer;
use crate::bough::basket::Controls;
use crate::bough::duel::Duel;
use crate::bough::{Aim, Input, SimplePlayer};
use crate::rivals::{Contender, Rival};
use crate::versus::Standing;
use crate::{Character, Rng};

/// The simple player shoots once in two seconds.
const SIMPLE_PACE: u32 = 120;

/// By the Plain rules.
pub fn play_match(contenders: [Contender; 2], seed: u32) -> (Standing, u32) {
    play(
        seed,
        |deal| Duel::new(deal, [0, 0]),
        |side, seed| Seat::new(contenders[side], DuelPlayer::new, seed),
    )
}

/// With baskets. A rival plays their own character, and the simple player Medlar.
pub fn play_basket_match(contenders: [Contender; 2], seed: u32) -> (Standing, u32) {
    let characters = contenders.map(|contender| match contender {
        Contender::Simple => Character::Medlar,
        Contender::Rival(rival) => rival.into(),
    });
    let seat = |side: usize, seed| Seat::new(contenders[side], DuelPlayer::with_basket, seed);
    play(seed, |deal| Duel::with_baskets(deal, [0, 0], characters), seat)
}

/// With the [steady player](DuelPlayer::steady) on both sides.
pub fn play_character_match(characters: [Character; 2], seed: u32) -> (Standing, u32) {
    play(
        seed,
        |deal| Duel::with_baskets(deal, [0, 0], characters),
        |_, seed| Seat::Rival(DuelPlayer::steady(seed)),
    )
}

fn play(seed: u32, deal: impl Fn(u32) -> Duel, seat: impl Fn(usize, u32) -> Seat) -> (Standing, u32) {
    let mut seeds = Rng::new(seed);
    let (mut standing, mut frames) = (Standing::default(), 0);
    while standing.winner().is_none() {
        let mut duel = deal(seeds.next_u32());
        let mut seats = [0, 1].map(|side| seat(side, seeds.next_u32()));
        standing.record(loop {
            for (side, seat) in seats.iter_mut().enumerate() {
                let controls = seat.control(&duel, side);
                duel.control(side, controls);
            }
            duel.tick();
            frames += 1;
            if let Some(outcome) = duel.outcome() {
                break outcome;
            }
        });
    }
    (standing, frames)
}

#[allow(clippy::large_enum_variant, reason = "there are only two")]
enum Seat {
    Simple(SimplePlayer, Aim),
    Rival(DuelPlayer),
}

impl Seat {
    fn new(contender: Contender, player: fn(Rival, u32) -> DuelPlayer, seed: u32) -> Self {
        match contender {
            Contender::Simple => Self::Simple(SimplePlayer::new(seed), Aim::STRAIGHT_UP),
            Contender::Rival(rival) => Self::Rival(player(rival, seed)),
        }
    }

    fn control(&mut self, duel: &Duel, side: usize) -> Controls {
        match self {
            Self::Rival(player) => player.control(duel, side),
            // It takes two frames, because a swap comes after the shot of the same frame.
            Self::Simple(player, aim) => match SIMPLE_PACE - duel.frames() % SIMPLE_PACE {
                2 => {
                    let game = duel.side(side).basket_game();
                    let turn = player.choose(game.game());
                    *aim = turn.aim;
                    // It shoots a gift as soon as it has one, where it would have shot its fruit.
                    let sling = Input { centre: true, swap: turn.swap, ..Input::default() };
                    Controls { sling, gift: game.has_gift() && !game.is_gift_loaded() }
                }
                1 => Input { turn: aim.degrees() as i8, shoot: true, ..Input::default() }.into(),
                _ => Controls::default(),
            },
        }
    }
}
