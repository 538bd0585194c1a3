//! Whole matches with nobody watching, by which the ladder is measured.

use super::DuelPlayer;
use crate::Rng;
use crate::bough::duel::Duel;
use crate::bough::{Aim, Input, SimplePlayer};
use crate::rivals::Contender;
use crate::versus::Standing;

/// The simple player shoots once in two seconds.
const SIMPLE_PACE: u32 = 120;

/// Best of three, with no handicaps. Gives the standing, and the frames of all its games together.
pub fn play_match(contenders: [Contender; 2], seed: u32) -> (Standing, u32) {
    let mut seeds = Rng::new(seed);
    let (mut standing, mut frames) = (Standing::default(), 0);
    while standing.winner().is_none() {
        let mut duel = Duel::new(seeds.next_u32(), [0, 0]);
        let mut seats = contenders.map(|contender| Seat::new(contender, seeds.next_u32()));
        standing.record(loop {
            for (side, seat) in seats.iter_mut().enumerate() {
                let input = seat.play(&duel, side);
                duel.steer(side, input);
            }
            duel.advance();
            frames += 1;
            if let Some(outcome) = duel.outcome() {
                break outcome;
            }
        });
    }
    (standing, frames)
}

#[allow(clippy::large_enum_variant, reason = "there are only two, and no heap to box one in")]
enum Seat {
    Simple(SimplePlayer, Aim),
    Rival(DuelPlayer),
}

impl Seat {
    fn new(contender: Contender, seed: u32) -> Self {
        match contender {
            Contender::Simple => Self::Simple(SimplePlayer::new(seed), Aim::STRAIGHT_UP),
            Contender::Rival(rival) => Self::Rival(DuelPlayer::new(rival, seed)),
        }
    }

    fn play(&mut self, duel: &Duel, side: usize) -> Input {
        match self {
            Self::Rival(player) => player.play(duel, side),
            // It takes two frames, because a swap comes after the shot of the same frame.
            Self::Simple(player, aim) => match SIMPLE_PACE - duel.frames() % SIMPLE_PACE {
                2 => {
                    let turn = player.choose(duel.side(side).game());
                    *aim = turn.aim;
                    Input { centre: true, swap: turn.swap, ..Input::default() }
                }
                1 => Input { turn: aim.degrees() as i8, shoot: true, ..Input::default() },
                _ => Input::default(),
            },
        }
    }
}
