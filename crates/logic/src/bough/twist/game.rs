//! A round in play, with its twists.

use serde::{Deserialize, Serialize};

use super::goals::Progress;
use super::stored::Stored;
use super::{Happening, Twist, Twists, Visit};
use crate::bough::basket::{BasketGame, Controls, Handling, Impact, ShotEvent, Turn};
use crate::bough::{Game, Input};
use crate::{Fruit, Verdict};

/// Why a round was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// A piece has crossed the grass line.
    TooLow,
    /// The limit is used up.
    OutOfShots,
    /// Sixpence's hoard is full.
    Robbed,
    /// The fruit is gone, and what the round asks is not done.
    Stranded,
}

/// Without twists it plays just as its [`BasketGame`] does.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Stored")]
pub struct TwistGame {
    pub(super) game: BasketGame,
    pub(super) twists: Twists,
    pub(super) progress: Progress,
    pub(super) visit: Option<Visit>,
    /// A harvest fills its frame, so the tree's answer waits for the next.
    pub(super) is_answer_due: bool,
    /// The presses of that frame, which take effect after the answer.
    #[serde(skip)]
    pub(super) deferred: Deferred,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Deferred {
    pub shoot: bool,
    swap: bool,
    gift: bool,
}

impl From<BasketGame> for TwistGame {
    fn from(game: BasketGame) -> Self {
        let (twists, progress, deferred) = Default::default();
        Self { game, twists, progress, visit: None, is_answer_due: false, deferred }
    }
}

impl TwistGame {
    /// The twists must suit the board, as [`RoundLevel::check`](crate::bough::RoundLevel::check) sees to.
    pub fn new(game: BasketGame, twists: Twists) -> Self {
        let mut game = Self { twists, ..game.into() };
        if !game.twists.is_plain() {
            game.set_up();
        }
        game
    }

    /// Its verdict, its wind and its grass line are the twists' own.
    pub fn basket_game(&self) -> &BasketGame {
        &self.game
    }

    /// Its board, its sling and its score.
    pub fn game(&self) -> &Game {
        self.game.game()
    }

    /// As they were at the start.
    pub fn twists(&self) -> &Twists {
        &self.twists
    }

    /// The fight, if the round has a visitor.
    pub fn visit(&self) -> Option<&Visit> {
        self.visit.as_ref()
    }

    /// Nothing while it goes on.
    pub fn verdict(&self) -> Option<Verdict> {
        self.game().verdict()
    }

    /// Nothing unless it is lost.
    pub fn loss(&self) -> Option<Loss> {
        (self.verdict() == Some(Verdict::Lost)).then(|| self.cause_of_loss().unwrap_or(Loss::TooLow))
    }

    /// Whether a shot is in the air, or has yet to be answered.
    pub fn is_busy(&self) -> bool {
        self.game.is_flying() || self.is_answer_due
    }

    /// Whether a harvest has been taken, and the next [`Self::advance`] lets the tree answer it.
    pub fn is_answer_due(&self) -> bool {
        self.is_answer_due
    }

    /// The shots that have been answered.
    pub(super) fn turns(&self) -> u16 {
        self.game().shots().saturating_sub(self.is_busy().into())
    }

    /// The wind of the shot in the air, or else of the next, and that of the one after.
    pub fn winds(&self) -> [i8; 2] {
        [0, 1].map(|later| self.twists.wind_for(self.turns().wrapping_add(later)))
    }

    /// Nothing without a limit, or in a gentle game.
    pub fn shots_left(&self) -> Option<u16> {
        let limit = self.twists.limit.filter(|_| !self.game().is_gentle())?;
        Some((u16::from(limit) + u16::from(self.progress.light)).saturating_sub(self.game().shots()))
    }

    /// Each kind in the order, and how many of it are still wanted.
    pub fn wanted(&self) -> impl Iterator<Item = (Fruit, u8)> + '_ {
        let lines = self.twists.order.iter().zip(self.progress.delivered);
        lines.map(|(&(kind, wanted), delivered)| (kind, wanted.saturating_sub(delivered)))
    }

    /// The rows of a climb that are still above the view.
    pub fn rows_to_climb(&self) -> usize {
        let growth = self.twists.growth.as_ref().filter(|_| self.twists.has(Twist::Climb));
        growth.map_or(0, |growth| growth.rows.len().saturating_sub(self.progress.grown.into()))
    }

    /// As [`BasketGame::steer`].
    pub fn steer(&mut self, Controls { sling, gift }: Controls) -> Handling {
        let earlier = core::mem::take(&mut self.deferred);
        let (shoot, swap, gift) =
            (sling.shoot || earlier.shoot, sling.swap || earlier.swap, gift || earlier.gift);
        if self.is_answer_due {
            self.deferred = Deferred { shoot, swap, gift };
            return self.game.steer(Input { shoot: false, swap: false, ..sling }.into());
        }
        self.game.steer(Controls { sling: Input { shoot, swap, ..sling }, gift })
    }

    /// As [`BasketGame::advance`]. The `listener` hears what the twists do, which follows on what the shot has done.
    pub fn advance(&mut self, listener: &mut dyn FnMut(Happening)) -> Option<ShotEvent> {
        if self.is_answer_due {
            self.answer(listener);
            return None;
        }
        if !self.game.is_flying() || self.twists.is_plain() {
            return self.game.advance();
        }
        self.advance_twisted_shot(listener)
    }

    #[inline(never)] // A plain round's stack is spared the copy of the board.
    fn advance_twisted_shot(&mut self, listener: &mut dyn FnMut(Happening)) -> Option<ShotEvent> {
        let before = self.game().board().clone();
        let event = self.game.advance();
        match event.as_ref().and_then(ShotEvent::impact) {
            Some(impact) => self.take_stock(impact, before, listener),
            None => self.follow_flight(listener),
        }
        event
    }

    /// As [`BasketGame::play`], with the tree's answer.
    pub fn play(&mut self, turn: Turn) -> Option<Impact> {
        self.play_telling(turn, &mut |_| {})
    }

    /// The same with a listener, as for [`Self::advance`].
    pub fn play_telling(&mut self, turn: Turn, listener: &mut dyn FnMut(Happening)) -> Option<Impact> {
        if self.twists.is_plain() {
            return self.game.play(turn);
        }
        if self.verdict().is_some() || self.is_busy() || turn.gift && !self.game.has_gift() {
            return None;
        }
        // Frame by frame, since a visitor may care which way the shot flies.
        let sling = Input { swap: turn.swap, ..Input::default() };
        self.game.steer(Controls { sling, gift: turn.gift != self.game.is_gift_loaded() });
        self.game.game_mut().point(turn.aim);
        self.game.steer(Input { shoot: true, ..Input::default() }.into());
        let mut impact = None;
        while self.is_busy() {
            if let Some(ShotEvent::Landed(landed)) = self.advance(listener) {
                impact = Some(landed);
            }
        }
        impact
    }
}
