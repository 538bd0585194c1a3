//! A rival at Side by side. It looks at its own cart and figures, and at nothing else.

mod habits;
mod trial;

pub use trial::play_match;

use super::Rival;
use crate::Rng;
use crate::cartload::bot::{Bot, Style, Weights};
use crate::cartload::side_by_side::SideBySide;
use crate::cartload::{Falling, FigureSet, Game, Input};
use habits::Habits;

/// The places that a player tries in one frame.
const PLACES_A_FRAME: u32 = 6;

/// What a player means to do with the falling figure.
struct Plan {
    bot: Bot,
    /// The figure that setting aside would bring in, and the thoughts on that.
    other: Option<(Falling, Bot)>,
    /// Turns for fun that are still to come.
    twirls: u8,
    /// The way in which it will go astray, or 0.
    slip: i8,
    is_in_place: bool,
}

/// Plays one side of one game. Ask it once in each frame.
pub struct CartPlayer {
    habits: Habits,
    whim: Rng,
    plan: Option<Plan>,
    /// Frames until its next press.
    wait: u8,
}

impl CartPlayer {
    /// The seed is for its slips and its timing.
    pub fn new(rival: Rival, seed: u32) -> Self {
        Self::with_habits(Habits::of(rival), seed)
    }

    fn with_habits(habits: Habits, seed: u32) -> Self {
        Self { habits, whim: Rng::new(seed.rotate_left(16) ^ 0xCA27), plan: None, wait: 0 }
    }

    /// Thinks for one frame's share, and gives what its buttons ask for.
    pub fn play(&mut self, set: &FigureSet, both: &SideBySide, side: usize) -> Input {
        let game = both.side(side).game();
        self.wait = self.wait.saturating_sub(1);
        match &mut self.plan {
            _ if game.falling().is_none() => self.plan = None,
            None => self.begin(set, game),
            Some(plan) if plan.bot.cost().is_none() => _ = plan.bot.think(set, game, PLACES_A_FRAME),
            Some(Plan { other: Some((figure, bot)), .. }) if bot.cost().is_none() => {
                bot.think_about(set, game, figure, PLACES_A_FRAME);
            }
            Some(_) if self.wait == 0 => return self.press(game),
            Some(_) => {}
        }
        Input::default()
    }

    fn begin(&mut self, set: &FigureSet, game: &Game) {
        let Self { habits, whim, .. } = self;
        let lone_row = if game.cart().height() * 2 < game.cart().rows() { habits.greed } else { 0 };
        let bot = || Bot::new(Style { looks_ahead: false, weights: Weights { lone_row, ..Weights::TIDY } });
        let other = habits
            .aside_margin
            .and_then(|_| Falling::appear(set, game.aside().unwrap_or(game.next()), game.cart()));
        let has_time = game.frames_a_row() > 2 * habits.press_gap;
        self.plan = Some(Plan {
            bot: bot(),
            other: other.map(|figure| (figure, bot())),
            twirls: if has_time && whim.below(100) < habits.twirls.into() { 2 } else { 0 },
            slip: if whim.below(1000) < habits.slips.into() { [-1, 1][whim.below(2)] } else { 0 },
            is_in_place: false,
        });
        let reaction = i32::from(habits.reaction);
        self.wait = whim.between(reaction - reaction / 4, reaction + reaction / 4).min(255) as u8;
    }

    fn press(&mut self, game: &Game) -> Input {
        let (idle, Some(plan)) = (Input::default(), &mut self.plan) else { return Input::default() };
        self.wait = self.habits.press_gap;
        if let (Some((_, other)), Some(margin)) = (plan.other.take(), self.habits.aside_margin)
            && other.cost().map(|cost| cost.saturating_add(margin.into())) < plan.bot.cost()
        {
            plan.bot = other;
            return Input { set_aside: true, ..idle };
        }
        if plan.twirls > 0 {
            plan.twirls -= 1;
            return Input { turn: [-1, 1][usize::from(plan.twirls)], ..idle };
        }
        if plan.is_in_place {
            return Input { hard_drop: true, ..idle };
        }
        let input = plan.bot.next_press(game);
        if !input.hard_drop {
            return input;
        }
        (plan.is_in_place, self.wait) = (true, self.habits.hesitation);
        Input { shift: plan.slip, ..idle }
    }
}
