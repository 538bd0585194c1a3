//! A round from the Workshop. It is never gentle, never suspended, and counts towards no record.

use alloc::boxed::Box;
use alloc::rc::Rc;

use super::bough::{Attempt, Event, Input};
use crate::bough::basket::BasketGame;
use crate::bough::twist::TwistGame;
use crate::bough::{Game, RoundLevel, Rule};
use crate::level::Level;
use crate::profile::{ModeId, Profile};
use crate::replay::Tape;
use crate::save::Tallies;
use crate::session::{Mode, Outcome, Sequel};
use crate::share::Maker;
use crate::{Character, Rng};

/// Always the same, so that whoever is sent a cleared round can clear it too.
const PLAYER: Character = Character::Medlar;

/// A game of a round or a riddle that has been made or received.
#[derive(Clone)]
pub struct TryOut {
    /// As it is before the first shot.
    pub level: Rc<RoundLevel>,
    /// Where a win keeps the round.
    pub slot: usize,
    /// Whose shots are to be beaten, if they are known.
    pub maker: Maker,
    play: Play,
}

/// Only a round has twists, and only a riddle has undo.
#[derive(Clone)]
enum Play {
    Round(Box<TwistGame>),
    Riddle(Box<Attempt>),
}

impl TryOut {
    /// The level must pass its [check](RoundLevel::check).
    pub fn new(level: Rc<RoundLevel>, slot: usize) -> Self {
        let play = match level.round.rule {
            Rule::Sag(_) => Play::Round(Box::new(level.begin(PLAYER, false))),
            Rule::Shots(_) => Play::Riddle(Box::new(Attempt::new(level.start(PLAYER, false)))),
        };
        Self { level, slot, maker: Maker::default(), play }
    }

    /// Against the maker of the round in the slot, unless the level has been changed from that.
    pub fn against_maker(level: Rc<RoundLevel>, slot: usize, profile: &Profile) -> Self {
        let maker = profile.as_successor(slot, &level).maker.unwrap_or_default();
        Self { maker, ..Self::new(level, slot) }
    }

    /// Nothing for a riddle.
    pub fn twist_game(&self) -> Option<&TwistGame> {
        if let Play::Round(game) = &self.play { Some(game) } else { None }
    }

    /// A riddle's has no basket.
    pub fn basket_game(&self) -> &BasketGame {
        match &self.play {
            Play::Round(game) => game.basket_game(),
            Play::Riddle(attempt) => attempt.basket_game(),
        }
    }

    /// Its board, its sling and its score.
    pub fn game(&self) -> &Game {
        self.basket_game().game()
    }
}

impl Mode for TryOut {
    const ID: ModeId = ModeId { number: 5, name: "workshop" };
    const IS_KEPT: bool = false;

    type Input = Input;
    type Event = Event;
    type Snapshot = ();

    fn play(&mut self, input: Input, _: &mut Tape) -> Event {
        match (input, &mut self.play) {
            (Input::Steer(input), Play::Round(game)) => Event::Steered(game.steer(input)),
            (Input::Steer(input), Play::Riddle(attempt)) => Event::Steered(attempt.steer(input)),
            (Input::Advance, Play::Round(game)) => Event::advance_twists(game),
            (Input::Advance, Play::Riddle(attempt)) => attempt.advance(),
            (Input::Hint, _) => Event::Nothing,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(Outcome::new(self.game().verdict()?, self.game().score()))
    }

    fn counts(&self) -> Tallies {
        Tallies::default()
    }

    fn has_progress(&self) -> bool {
        self.game().shots() > 0
    }

    fn snapshot(&self) {}

    fn restore((): (), _: Option<Level>, _: Tallies) -> Option<Self> {
        None
    }

    fn sequel(&self, sequel: Sequel, _: &mut Profile, _: &mut Rng) -> Option<Self> {
        (sequel == Sequel::Again)
            .then(|| Self { maker: self.maker, ..Self::new(self.level.clone(), self.slot) })
    }

    fn offers_undo(&self) -> bool {
        matches!(&self.play, Play::Riddle(attempt) if attempt.offers_undo())
    }

    fn undo(&mut self) -> Option<Event> {
        let Play::Riddle(attempt) = &mut self.play else { return None };
        attempt.0.undo().then_some(Event::Undone)
    }

    fn reward(&self, profile: &mut Profile) {
        profile.keep_won_round(self.slot, &self.level, self.game().shots());
    }
}
