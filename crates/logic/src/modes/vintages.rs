//! A set vat of Cider Press, played for a medal. It has undo and redo, and no hints.

use super::press::{Event, Input, Press};
use crate::level::{Level, LevelId, LevelKind, Outline};
use crate::press::{Suspended, Vintage};
use crate::profile::{ModeId, Profile, TableId};
use crate::replay::Tape;
use crate::save::Tallies;
use crate::session::{Mode, Outcome, Readiness, Sequel};
use crate::{Rng, Verdict};

/// A game of one vintage.
#[derive(Clone)]
pub struct Vintages {
    /// Its place in its list.
    pub level: Level,
    /// Its name, its note and its medals.
    pub outline: Outline<'static>,
    press: Press,
}

impl Vintages {
    /// One for all the vintages.
    pub const TABLE: TableId = TableId::points(0);

    /// The level must be a vintage.
    pub fn new(level: Level) -> Self {
        Self { level, outline: level.outline(), press: Press::on_vat(level.read::<Vintage>().vat()) }
    }

    /// The game in its vat.
    pub fn press(&self) -> &Press {
        &self.press
    }

    /// What the score so far would earn, from 0 for nothing to 3 for gold.
    pub fn medal(&self) -> u8 {
        self.outline.medals.earned_by(self.press.score())
    }
}

impl Mode for Vintages {
    const ID: ModeId = ModeId { number: 9, name: "vintages" };

    type Input = Input;
    type Event = Event;
    type Snapshot = Suspended;

    /// A hint leads to an empty vat, and may well lead away from a medal.
    fn play(&mut self, input: Input, tape: &mut Tape) -> Event {
        match input {
            Input::Hint | Input::Think => Event::Nothing,
            Input::Press { .. } | Input::Redo => self.press.play(input, tape),
        }
    }

    /// Any medal wins, whatever is left in the vat. The save keeps it as it keeps acorns.
    fn outcome(&self) -> Option<Outcome> {
        let (score, medal) = (self.press.outcome()?.score, self.medal());
        let is_won = medal > 0;
        Some(Outcome {
            table: is_won.then_some(Self::TABLE),
            acorns: is_won.then_some(medal),
            moves: self.press.game()?.moves() as u16,
            ..Outcome::new(if is_won { Verdict::Won } else { Verdict::Lost }, score)
        })
    }

    fn counts(&self) -> Tallies {
        self.press.counts()
    }

    fn has_progress(&self) -> bool {
        self.press.has_progress()
    }

    fn snapshot(&self) -> Suspended {
        self.press.snapshot().game
    }

    fn restore(snapshot: Suspended, level: Option<Level>, _: Tallies) -> Option<Self> {
        let (level, vintage) = level.map(|level| (level, level.read::<Vintage>()))?;
        Some(Self {
            level,
            outline: level.outline(),
            press: Press::restoring_on_vat(vintage.vat(), snapshot)?,
        })
    }

    fn sequel(&self, sequel: Sequel, _: &mut Profile, _: &mut Rng) -> Option<Self> {
        match sequel {
            Sequel::Again => Some(
                self.press.restarted().map_or_else(|| Self::new(self.level), |press| Self { press, ..*self }),
            ),
            Sequel::Next => self.level.next().filter(|next| next.kind() == LevelKind::Vintage).map(Self::new),
        }
    }

    fn level(&self) -> Option<LevelId> {
        Some(self.level.id())
    }

    fn added_level(&self) -> Option<Level> {
        self.level.added_pack().map(|_| self.level)
    }

    fn readiness(&self) -> Readiness {
        self.press.readiness()
    }

    fn prepare(&mut self) {
        self.press.fill();
    }

    /// Only gold ends a game for good. After any other ending there is a better medal to go back for.
    fn offers_undo(&self) -> bool {
        self.outcome().is_none_or(|outcome| outcome.score < self.outline.medals.gold)
    }

    fn undo(&mut self) -> Option<Event> {
        self.press.undo()
    }

    fn finish_tape(&self, tape: &mut Tape) {
        self.press.finish_tape(tape);
    }
}
