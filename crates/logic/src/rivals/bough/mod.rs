//! A rival at Duel: it looks, thinks a little in each frame, turns the sling and lets go.

mod habits;
mod outlook;
mod thought;
mod thumbs;
mod trial;
mod worth;

pub use trial::{play_basket_match, play_character_match, play_match};

use super::Rival;
use crate::Rng;
use crate::bough::basket::{Controls, Turn};
use crate::bough::duel::Duel;
use crate::bough::{Aim, CellSet, Input};
use crate::keys::Keys;
use habits::Habits;
use outlook::Outlook;
use thought::Thought;
use thumbs::Thumbs;

enum Stage {
    /// For this many more frames.
    Looking(u8),
    Thinking(Thought),
    Acting(Turn),
}

/// Plays one side of one game. Ask it once in each frame.
pub struct DuelPlayer {
    habits: &'static Habits,
    /// Whether it uses its gift, and watches the other board.
    knows_baskets: bool,
    whim: Rng,
    thumbs: Thumbs,
    stage: Stage,
    /// The board and the count of shots that the stage is about.
    seen: (CellSet, u16),
}

impl DuelPlayer {
    /// For the Plain rules.
    pub fn new(rival: Rival, seed: u32) -> Self {
        Self { knows_baskets: false, ..Self::with_habits(Habits::plain(rival), seed) }
    }

    /// For [`Duel::with_baskets`]. Ask it with [`Self::control`].
    pub fn with_basket(rival: Rival, seed: u32) -> Self {
        Self::with_habits(Habits::with_baskets(rival), seed)
    }

    /// Nobody in particular: a fair player of any character, who spends gifts with sense.
    pub fn steady(seed: u32) -> Self {
        Self::with_habits(&Habits::STEADY, seed)
    }

    fn with_habits(habits: &'static Habits, seed: u32) -> Self {
        Self {
            habits,
            knows_baskets: true,
            whim: Rng::new(seed),
            thumbs: Thumbs::default(),
            stage: Stage::Looking(habits.pause),
            seen: Default::default(),
        }
    }

    /// Thinks for one frame's share, and gives what its buttons ask for.
    pub fn control(&mut self, duel: &Duel, side: usize) -> Controls {
        let outlook = Outlook::new(duel, side, self.knows_baskets);
        self.notice_changes(outlook);
        let is_ready = !outlook.basket_game().is_flying() && outlook.game().verdict().is_none();
        let wanted = if is_ready { self.decide(outlook) } else { Keys::empty() };
        let controls = self.thumbs.press(wanted);
        if let Stage::Acting(turn) = &mut self.stage {
            turn.swap &= !controls.sling.swap;
        }
        controls
    }

    /// [`Self::control`] without the gift's button, which is all that the Plain rules need.
    pub fn play(&mut self, duel: &Duel, side: usize) -> Input {
        self.control(duel, side).sling
    }

    fn notice_changes(&mut self, outlook: Outlook) {
        let (filled, shots) = (outlook.game().board().filled(), outlook.game().shots());
        if shots != self.seen.1 {
            let pause = i32::from(self.habits.pause) >> u32::from(outlook.is_pressing());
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
    fn decide(&mut self, outlook: Outlook) -> Keys {
        match &mut self.stage {
            Stage::Looking(0) => self.stage = Stage::Thinking(Thought::new(self.habits, &mut self.whim)),
            Stage::Looking(frames) => *frames -= 1,
            Stage::Thinking(_) if outlook.is_distracted() => {}
            Stage::Thinking(thought) => {
                if let Some(turn) = thought.step(outlook) {
                    let aim = Aim::new(
                        turn.aim.degrees() + self.habits.slip(&mut self.whim, outlook.is_pressing()),
                    );
                    self.stage = Stage::Acting(Turn { aim, ..turn });
                }
            }
            Stage::Acting(turn) => {
                return match turn.aim.degrees() - outlook.game().aim().degrees() {
                    _ if turn.swap => Keys::B,
                    _ if turn.gift != outlook.basket_game().is_gift_loaded() => Keys::DOWN,
                    0 => Keys::A,
                    ..0 => Keys::LEFT,
                    1.. => Keys::RIGHT,
                };
            }
        }
        Keys::empty()
    }
}
