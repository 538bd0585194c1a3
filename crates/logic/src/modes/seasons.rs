//! A round of the campaign.

use alloc::rc::Rc;

use super::bough::{Event, Input};
use crate::bough::basket::BasketGame;
use crate::bough::twist::TwistGame;
use crate::bough::{Game, Round, RoundLevel};
use crate::level::{Level, LevelId};
use crate::profile::{Marks, ModeId, Profile, TableId};
use crate::replay::Tape;
use crate::save::{Options, Tallies, Tally};
use crate::session::{Mode, Outcome, Sequel};
use crate::{Character, Rng, Verdict};

#[derive(Clone)]
pub struct Seasons {
    pub level: Level,
    pub round: Rc<Round>,
    game: TwistGame,
    counts: Tallies,
}

impl Seasons {
    /// One for all the rounds.
    pub const TABLE: TableId = TableId::points(1);
    /// For games without a basket, whose points are far fewer.
    pub const PLAIN_TABLE: TableId = TableId::points(0);

    /// As Medlar.
    pub fn new(level: Level, options: &Options) -> Self {
        Self::played_by(Character::Medlar, level, options)
    }

    /// As the player's chosen character, if the round has been won.
    pub fn for_player(level: Level, profile: &Profile) -> Self {
        Self::played_by(Self::character_for(level, profile), level, &profile.options)
    }

    pub fn character_for(level: Level, profile: &Profile) -> Character {
        profile.best(level.id()).map_or(Character::Medlar, |_| profile.character())
    }

    fn played_by(character: Character, level: Level, options: &Options) -> Self {
        let stored: RoundLevel = level.read();
        let game = stored.begin(character, options.gentle);
        Self { level, round: Rc::new(stored.round), game, counts: Tallies::default() }
    }

    pub fn twist_game(&self) -> &TwistGame {
        &self.game
    }

    pub fn basket_game(&self) -> &BasketGame {
        self.game.basket_game()
    }

    pub fn game(&self) -> &Game {
        self.game.game()
    }
}

impl Mode for Seasons {
    const ID: ModeId = ModeId { number: 0, name: "seasons" };

    type Input = Input;
    type Event = Event;
    type Snapshot = TwistGame;

    fn play(&mut self, input: Input, tape: &mut Tape) -> Event {
        match input {
            Input::Steer(input) => {
                let steered = self.game.steer(input);
                tape.note_basket_game(self.game.basket_game(), steered);
                Event::Steered(steered)
            }
            Input::Advance => Event::advance_twists(&mut self.game).counted(&mut self.counts),
            Input::Hint => Event::Nothing,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let outcome = Outcome::new(self.game().verdict()?, self.game().score());
        let (is_won, moves) = (outcome.verdict == Verdict::Won, self.game().shots());
        Some(Outcome {
            table: is_won.then_some(if self.basket_game().basket().is_some() {
                Self::TABLE
            } else {
                Self::PLAIN_TABLE
            }),
            marks: if self.game().is_gentle() { Marks::GENTLE } else { Marks::empty() },
            acorns: is_won.then(|| self.round.acorns(moves)),
            moves,
            ..outcome
        })
    }

    fn counts(&self) -> Tallies {
        let mut counts = self.counts.clone();
        if self.game().verdict() == Some(Verdict::Won) {
            counts.add(Tally::RoundsWon, 1).add(Tally::RoundsWonGently, self.game().is_gentle().into());
        }
        counts
    }

    fn has_progress(&self) -> bool {
        self.game().shots() > 0
    }

    fn snapshot(&self) -> TwistGame {
        self.game.clone()
    }

    fn restore(game: TwistGame, level: Option<Level>, counts: Tallies) -> Option<Self> {
        let level = level.filter(|_| game.game().verdict().is_none())?;
        Some(Self { level, round: Rc::new(level.read::<RoundLevel>().round), game, counts })
    }

    fn sequel(&self, sequel: Sequel, profile: &mut Profile, _: &mut Rng) -> Option<Self> {
        let level = if sequel == Sequel::Next { self.level.next()? } else { self.level };
        Some(Self::for_player(level, profile))
    }

    fn level(&self) -> Option<LevelId> {
        Some(self.level.id())
    }
}
