//! A round of the campaign.

use alloc::rc::Rc;

use super::bough::{Event, Input};
use crate::bough::{Game, Round};
use crate::level::{Level, LevelId};
use crate::profile::{Marks, ModeId, Profile, TableId};
use crate::replay::Tape;
use crate::save::{Options, Tallies, Tally};
use crate::session::{Mode, Outcome, Sequel};
use crate::{Rng, Verdict};

#[derive(Clone)]
pub struct Seasons {
    pub level: Level,
    pub round: Rc<Round>,
    game: Game,
    counts: Tallies,
}

impl Seasons {
    /// One for all the rounds.
    pub const TABLE: TableId = TableId::points(0);

    pub fn new(level: Level, options: &Options) -> Self {
        let round = Rc::new(level.read());
        let game = if options.gentle { Game::gentle(&round) } else { Game::new(&round) };
        Self { level, round, game, counts: Tallies::default() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }
}

impl Mode for Seasons {
    const ID: ModeId = ModeId { number: 0, name: "seasons" };

    type Input = Input;
    type Event = Event;
    type Snapshot = Game;

    fn play(&mut self, input: Input, tape: &mut Tape) -> Event {
        match input {
            Input::Steer(input) => {
                let steered = self.game.steer(input);
                tape.note_sling(&self.game, steered);
                Event::Steered(steered)
            }
            Input::Advance => Event::advance(&mut self.game).counted(&mut self.counts),
            Input::Hint => Event::Nothing,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let outcome = Outcome::new(self.game.verdict()?, self.game.score());
        let (is_won, moves) = (outcome.verdict == Verdict::Won, self.game.shots());
        Some(Outcome {
            table: is_won.then_some(Self::TABLE),
            marks: if self.game.is_gentle() { Marks::GENTLE } else { Marks::empty() },
            acorns: is_won.then(|| self.round.acorns(moves)),
            moves,
            ..outcome
        })
    }

    fn counts(&self) -> Tallies {
        let mut counts = self.counts.clone();
        if self.game.verdict() == Some(Verdict::Won) {
            counts.add(Tally::RoundsWon, 1).add(Tally::RoundsWonGently, self.game.is_gentle().into());
        }
        counts
    }

    fn has_progress(&self) -> bool {
        self.game.shots() > 0
    }

    fn snapshot(&self) -> Game {
        self.game.clone()
    }

    fn restore(game: Game, level: Option<Level>, counts: Tallies) -> Option<Self> {
        let level = level.filter(|_| game.verdict().is_none())?;
        Some(Self { level, round: Rc::new(level.read()), game, counts })
    }

    fn sequel(&self, sequel: Sequel, profile: &mut Profile, _: &mut Rng) -> Option<Self> {
        let level = if sequel == Sequel::Next { self.level.next()? } else { self.level };
        Some(Self::new(level, &profile.options))
    }

    fn level(&self) -> Option<LevelId> {
        Some(self.level.id())
    }
}
