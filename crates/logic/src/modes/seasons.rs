//! A round of the campaign, or of an added pack.

use alloc::boxed::Box;
use alloc::rc::Rc;
use core::cell::LazyCell;

use super::bough::{Event, Input};
use crate::bough::basket::BasketGame;
use crate::bough::twist::TwistGame;
use crate::bough::{Game, Round, RoundLevel};
use crate::level::{Level, LevelId};
use crate::profile::{Marks, ModeId, Profile, TableId};
use crate::replay::Tape;
use crate::save::{Guide, Options, Tallies, Tally};
use crate::session::{Mode, Outcome, Sequel};
use crate::{Character, Rng, Verdict};

type LazyRound = LazyCell<Round, Box<dyn FnOnce() -> Round>>;

/// A round of the year, in which a win over a rival wins them over.
pub type Seasons = Rounds<false>;
/// It plays as one of Seasons does, but has no place in the year.
pub type AddedRound = Rounds<true>;

/// A game of one round. Use it as [`Seasons`] or [`AddedRound`].
#[derive(Clone)]
pub struct Rounds<const IS_ADDED: bool> {
    /// Its place in its list.
    pub level: Level,
    /// Unpacked when it is first asked for: a look at a waiting game has no time for that.
    pub round: Rc<LazyRound>,
    game: TwistGame,
    counts: Tallies,
    has_full_guide: bool,
}

impl<const IS_ADDED: bool> Rounds<IS_ADDED> {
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

    /// Medlar until the round has been won, and then the player's choice.
    pub fn character_for(level: Level, profile: &Profile) -> Character {
        profile.best(level.id()).map_or(Character::Medlar, |_| profile.character())
    }

    fn played_by(character: Character, level: Level, options: &Options) -> Self {
        let stored: RoundLevel = level.read();
        let game = stored.begin(character, options.gentle);
        let round = Rc::new(LazyRound::new(Box::new(move || stored.round)));
        Self { level, round, game, counts: Tallies::default(), has_full_guide: false }
    }

    /// A plain round's has no twists.
    pub fn twist_game(&self) -> &TwistGame {
        &self.game
    }

    /// The game inside [`Self::twist_game`].
    pub fn basket_game(&self) -> &BasketGame {
        self.game.basket_game()
    }

    /// Its board, its sling and its score.
    pub fn game(&self) -> &Game {
        self.game.game()
    }

    /// The guide's mark is among the counts, which a waiting game keeps. A game from format 1 has no counts for its
    /// earlier shots, so nobody knows how those were aimed.
    fn deserves_gold_leaf(&self) -> bool {
        let shots = self.game().shots();
        let is_unguided = !self.counts.is_guided() && self.counts.get(Tally::Shots) >= shots.into();
        is_unguided && !self.game().is_gentle() && self.round.par.is_none_or(|par| shots <= par.into())
    }
}

impl<const IS_ADDED: bool> Mode for Rounds<IS_ADDED> {
    const ID: ModeId = if IS_ADDED { ModeId::PACKS } else { ModeId { number: 0, name: "seasons" } };

    type Input = Input;
    type Event = Event;
    type Snapshot = TwistGame;

    fn play(&mut self, input: Input, tape: &mut Tape) -> Event {
        match input {
            Input::Steer(input) => {
                let steered = self.game.steer(input);
                tape.note_basket_game(self.game.basket_game(), steered);
                if self.has_full_guide && (steered.sling.turned || steered.sling.shot) {
                    self.counts.note_guided();
                }
                Event::Steered(steered)
            }
            Input::Advance => Event::advance_twists(&mut self.game).counted(&mut self.counts),
            Input::Hint => Event::Nothing,
        }
    }

    fn follow_options(&mut self, options: &Options) {
        self.has_full_guide = options.guide == Guide::Full;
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
            has_gold_leaf: is_won && self.deserves_gold_leaf(),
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
        let round = Rc::new(LazyRound::new(Box::new(move || level.read::<RoundLevel>().round)));
        Some(Self { level, round, game, counts, has_full_guide: false })
    }

    /// Which round is next is for the [`Campaign`](crate::campaign::Campaign) to say.
    fn sequel(&self, sequel: Sequel, profile: &mut Profile, _: &mut Rng) -> Option<Self> {
        (sequel == Sequel::Again).then(|| Self::for_player(self.level, profile))
    }

    /// A rival is won over only in the year, where they are at full strength.
    fn reward(&self, profile: &mut Profile) {
        if !IS_ADDED && let Some(rival) = self.game.visit().and_then(|visit| visit.visitor().character()) {
            profile.note_visitor_beaten(rival);
        }
    }

    fn level(&self) -> Option<LevelId> {
        Some(self.level.id())
    }

    fn added_level(&self) -> Option<Level> {
        self.level.added_pack().map(|_| self.level)
    }
}
