//! A round from the Workshop. It is never gentle, never suspended, and counts towards no record.

use alloc::rc::Rc;

use super::bough::{Attempt, Event, Input};
use crate::bough::basket::{Basket, BasketGame};
use crate::bough::{Game, Round};
use crate::level::Level;
use crate::profile::{ModeId, Profile};
use crate::replay::Tape;
use crate::save::Tallies;
use crate::session::{Mode, Outcome, Sequel};
use crate::{Character, Rng};

#[derive(Clone)]
pub struct TryOut {
    pub round: Rc<Round>,
    /// Where a win keeps the round.
    pub slot: usize,
    attempt: Attempt,
}

impl TryOut {
    pub fn new(round: Rc<Round>, slot: usize) -> Self {
        // Always Medlar, so that whoever is sent a cleared round can clear it too.
        let game = BasketGame::new(Game::new(&round), Basket::new(Character::Medlar), round.par);
        Self { attempt: Attempt::new(game), round, slot }
    }

    pub fn basket_game(&self) -> &BasketGame {
        self.attempt.basket_game()
    }

    pub fn game(&self) -> &Game {
        self.attempt.game()
    }
}

impl Mode for TryOut {
    const ID: ModeId = ModeId { number: 5, name: "workshop" };
    const IS_KEPT: bool = false;

    type Input = Input;
    type Event = Event;
    type Snapshot = ();

    fn play(&mut self, input: Input, _: &mut Tape) -> Event {
        match input {
            Input::Steer(input) => Event::Steered(self.attempt.steer(input)),
            Input::Advance => self.attempt.advance(),
            Input::Hint => Event::Nothing,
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
        (sequel == Sequel::Again).then(|| Self::new(self.round.clone(), self.slot))
    }

    fn offers_undo(&self) -> bool {
        self.attempt.offers_undo()
    }

    fn undo(&mut self) -> Option<Event> {
        self.attempt.0.undo().then_some(Event::Undone)
    }

    fn reward(&self, profile: &mut Profile) {
        profile.keep_won_round(self.slot, &(*self.round).clone().into(), self.game().shots());
    }
}
