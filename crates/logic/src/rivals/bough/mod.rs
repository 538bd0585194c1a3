//! A rival at Duel: it looks, thinks a little in each frame, turns the sling and lets go.

mod habits;
mod thought;
mod thumbs;
mod trial;

pub use trial::play_match;

use super::Rival;
use crate::Rng;
use crate::bough::duel::Duel;
use crate::bough::{Aim, CellSet, Game, Input, Move};
use crate::keys::Keys;
use habits::Habits;
use thought::Thought;
use thumbs::Thumbs;

enum Stage {
    /// For this many more frames.
    Looking(u8),
    Thinking(Thought),
    Acting(Move),
}

pub struct DuelPlayer {
    habits: &'static Habits,
    whim: Rng,
    thumbs: Thumbs,
    stage: Stage,
    /// The board and the count of shots that the stage is about.
    seen: (CellSet, u16),
}

impl DuelPlayer {
    pub fn new(rival: Rival, seed: u32) -> Self {
        let habits = Habits::of(rival);
        Self {
            habits,
            whim: Rng::new(seed),
            thumbs: Thumbs::default(),
            stage: Stage::Looking(habits.pause),
            seen: Default::default(),
        }
    }

    /// Thinks for one frame's share, and gives what its buttons ask for.
    pub fn play(&mut self, duel: &Duel, side: usize) -> Input {
        let side = duel.side(side);
        let game = side.game();
        self.notice_changes(game);
        let is_ready = game.in_the_air().is_none() && game.verdict().is_none();
        let wanted = if is_ready { self.decide(game, side.waiting().len()) } else { Keys::empty() };
        let input = self.thumbs.press(wanted);
        if let Stage::Acting(turn) = &mut self.stage {
            turn.swap &= !input.swap;
        }
        input
    }

    fn notice_changes(&mut self, game: &Game) {
        let (filled, shots) = (game.board().filled(), game.shots());
        if shots != self.seen.1 {
            let pause = i32::from(self.habits.pause);
            self.stage = Stage::Looking(self.whim.between(pause / 2, pause + pause / 2) as u8);
        } else if *filled == self.seen.0 {
            return;
        } else if !matches!(self.stage, Stage::Looking(_)) {
            // A new row has spoilt the plan.
            self.stage = Stage::Looking(0);
        }
        self.seen = (*filled, shots);
    }

    /// The button that it wants down.
    fn decide(&mut self, game: &Game, waiting: usize) -> Keys {
        match &mut self.stage {
            Stage::Looking(0) => self.stage = Stage::Thinking(Thought::new(self.habits, &mut self.whim)),
            Stage::Looking(frames) => *frames -= 1,
            Stage::Thinking(thought) => {
                if let Some(turn) = thought.step(game, waiting) {
                    let aim = Aim::new(turn.aim.degrees() + self.habits.slip(&mut self.whim));
                    self.stage = Stage::Acting(Move { aim, ..turn });
                }
            }
            Stage::Acting(turn) => {
                return match turn.aim.degrees() - game.aim().degrees() {
                    _ if turn.swap => Keys::B,
                    0 => Keys::A,
                    ..0 => Keys::LEFT,
                    1.. => Keys::RIGHT,
                };
            }
        }
        Keys::empty()
    }
}
