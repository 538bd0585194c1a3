//! A dealt vat of Cider Press, with undo, redo and hints.

use alloc::boxed::Box;

use serde::{Deserialize, Serialize};

use crate::level::Level;
use crate::press::{Advice, Deal, Dealer, Game, Hint, Pressed, Restorer, Suspended, Vat, Vintage};
use crate::profile::{DealName, Marks, ModeId, Profile, TableId};
use crate::replay::Tape;
use crate::save::{Tallies, Tally};
use crate::session::{self, GameEvent, Mode, Outcome, Playback, Readiness, Sequel};
use crate::{Rng, Verdict};

/// What the player can do, besides undo.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// Takes the group that has this cell.
    Press {
        /// From 0 at the left.
        column: usize,
        /// From 0 at the bottom.
        row: usize,
    },
    /// Makes the move that was undone last.
    Redo,
    /// Starts to look for a hint.
    Hint,
    /// Looks for a frame more.
    Think,
}

/// What came of an [`Input`], or of an undo.
#[derive(Clone, Debug)]
pub enum Event {
    /// The vat is as it was, and no advice has come.
    Nothing,
    /// A move has been made, or made again.
    Pressed(Pressed),
    /// That group is in the vat again.
    Undone(Pressed),
    /// The search for a hint is over.
    Advised(Advice),
}

impl GameEvent for Event {
    fn is_move(&self) -> bool {
        !matches!(self, Self::Nothing | Self::Advised(Advice::NoneKnown))
    }
}

/// A dealt vat as it is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// Its score will be marked so.
    pub is_hinted: bool,
    /// The deal and the moves.
    pub game: Suspended,
}

/// Dealing a vat takes some frames, and so does playing a saved game through again.
#[derive(Clone)]
enum State {
    Dealing(Box<Dealer>),
    Restoring(Box<Restorer>),
    /// With whether it is over, which is too slow to ask for in every frame.
    Ready(Box<Game>, bool),
    Impossible,
}

impl State {
    fn ready(game: Box<Game>) -> Self {
        let is_over = game.is_over();
        Self::Ready(game, is_over)
    }
}

/// A game of Cider Press. It is [ready](Mode::readiness) only when its vat has been dealt.
#[derive(Clone)]
pub struct Press {
    deal: Deal,
    state: State,
    search: Option<Box<Hint>>,
    is_hinted: bool,
}

impl Press {
    /// One for each size of vat and number of kinds.
    pub const fn table(columns: u8, rows: u8, kinds: u8) -> TableId {
        TableId::points((columns as u16) << 8 | (rows as u16) << 4 | kinds as u16)
    }

    /// The deal must be [valid](Deal::is_valid).
    pub fn new(deal: Deal) -> Self {
        Self { deal, state: State::Dealing(Box::new(Dealer::new(deal))), search: None, is_hinted: false }
    }

    fn restoring(suspended: Suspended, is_hinted: bool) -> Option<Self> {
        let deal = suspended.deal;
        let state = State::Restoring(Box::new(Restorer::new(suspended).ok()?));
        Some(Self { deal, state, search: None, is_hinted })
    }

    pub(super) fn on_vat(vat: Vat) -> Self {
        let deal = Deal::standing_for(&vat);
        Self { deal, state: State::ready(Box::new(Game::new(deal, vat))), search: None, is_hinted: false }
    }

    pub(super) fn restoring_on_vat(vat: Vat, suspended: Suspended) -> Option<Self> {
        let deal = suspended.deal;
        let state = State::Restoring(Box::new(Restorer::on_vat(vat, suspended).ok()?));
        Some(Self { deal, state, search: None, is_hinted: false })
    }

    /// With a full vat again, if it is ready.
    pub(super) fn restarted(&self) -> Option<Self> {
        let State::Ready(game, _) = &self.state else { return None };
        let mut game = game.clone();
        game.restart();
        Some(Self { state: State::ready(game), search: None, ..*self })
    }

    /// Does a frame's share of dealing or restoring.
    pub(super) fn fill(&mut self) {
        /// A call of its own, so that a game is on the stack only while it is made.
        #[inline(never)]
        fn boxed(make: impl FnOnce() -> Option<Game>) -> Option<Box<Game>> {
            make().map(Box::new)
        }
        let game = match &mut self.state {
            State::Dealing(dealer) => boxed(|| dealer.step()).map(Some),
            State::Restoring(restorer) => {
                restorer.step_in_place().map(|outcome| boxed(|| outcome.ok().cloned()))
            }
            State::Ready(..) | State::Impossible => None,
        };
        if let Some(game) = game {
            self.state = game.map_or(State::Impossible, State::ready);
        }
    }

    /// It is known before the game is ready.
    pub fn deal(&self) -> Deal {
        self.deal
    }

    /// Once it is ready.
    pub fn game(&self) -> Option<&Game> {
        if let State::Ready(game, _) = &self.state { Some(game) } else { None }
    }

    /// Zero until it is ready.
    pub fn score(&self) -> u32 {
        self.game().map_or(0, Game::score)
    }

    /// A full vat's, until it is ready.
    pub fn fruit_left(&self) -> usize {
        self.game().map_or(self.deal.cells(), |game| game.vat().left())
    }

    /// Whether a hint is being looked for, so that [`Input::Think`] is due.
    pub fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    fn change(&mut self, change: impl FnOnce(&mut Game) -> Option<Pressed>) -> Option<Pressed> {
        let State::Ready(game, is_over) = &mut self.state else { return None };
        let pressed = change(game)?;
        (*is_over, self.search) = (game.is_over(), None);
        Some(pressed)
    }

    fn think(&mut self) -> Option<Advice> {
        let State::Ready(game, _) = &mut self.state else { return None };
        let advice = self.search.as_mut()?.step(game)?;
        self.search = None;
        self.is_hinted |= advice != Advice::NoneKnown;
        Some(advice)
    }
}

impl session::Snapshot for Snapshot {}

impl session::Snapshot for Suspended {}

impl Mode for Press {
    const ID: ModeId = ModeId { number: 4, name: "press" };

    type Input = Input;
    type Event = Event;
    type Snapshot = Snapshot;

    fn play(&mut self, input: Input, _: &mut Tape) -> Event {
        let event = match input {
            Input::Press { column, row } => self.change(|game| game.press(column, row)).map(Event::Pressed),
            Input::Redo => self.change(Game::redo).map(Event::Pressed),
            Input::Think => self.think().map(Event::Advised),
            Input::Hint => {
                self.search = self.search.take().or_else(|| Some(Box::new(Hint::new(self.game()?))));
                None
            }
        };
        event.unwrap_or(Event::Nothing)
    }

    fn outcome(&self) -> Option<Outcome> {
        let State::Ready(game, true) = &self.state else { return None };
        let name = if self.deal.clearable { DealName::Clearable } else { DealName::Random };
        Some(Outcome {
            deal: Some(name(self.deal.number)),
            table: Some(Self::table(self.deal.columns, self.deal.rows, self.deal.kinds)),
            marks: if self.is_hinted { Marks::HINTED } else { Marks::empty() },
            ..Outcome::new(if game.vat().left() == 0 { Verdict::Won } else { Verdict::Lost }, game.score())
        })
    }

    fn counts(&self) -> Tallies {
        let mut counts = Tallies::default();
        counts.add(Tally::Pressed, self.deal.cells() - self.fruit_left());
        counts.raise(Tally::LargestGroup, self.game().map_or(0, Game::largest_group));
        counts.add(Tally::VatsEmptied, (self.fruit_left() == 0).into());
        counts
    }

    /// A game that is still being restored has moves that cannot be seen yet.
    fn has_progress(&self) -> bool {
        self.game().map_or(matches!(self.state, State::Restoring(_)), |game| game.moves() + game.undone() > 0)
    }

    fn snapshot(&self) -> Snapshot {
        let game = self.game().map_or_else(|| Suspended::unplayed(self.deal), Game::suspended);
        Snapshot { is_hinted: self.is_hinted, game }
    }

    fn restore(snapshot: Snapshot, _: Option<Level>, _: Tallies) -> Option<Self> {
        Self::restoring(snapshot.game, snapshot.is_hinted)
    }

    /// Trying again forgets no hint, and need not wait for the dealer.
    fn sequel(&self, sequel: Sequel, profile: &mut Profile, _: &mut Rng) -> Option<Self> {
        if sequel == Sequel::Next {
            profile.choices.edit().deal = self.deal.renumbered(1);
            return Some(Self::new(profile.choices.deal));
        }
        self.restarted().or_else(|| Some(Self { is_hinted: self.is_hinted, ..Self::new(self.deal) }))
    }

    fn readiness(&self) -> Readiness {
        match self.state {
            State::Dealing(_) | State::Restoring(_) => Readiness::Preparing,
            State::Ready(..) => Readiness::Ready,
            State::Impossible => Readiness::Impossible,
        }
    }

    /// An emptied vat is never saved.
    fn prepare(&mut self) {
        if self.readiness() == Readiness::Preparing {
            self.fill();
            if self.fruit_left() == 0 {
                self.state = State::Impossible;
            }
        }
    }

    fn offers_undo(&self) -> bool {
        self.fruit_left() > 0
    }

    fn undo(&mut self) -> Option<Event> {
        self.change(Game::undo).map(Event::Undone)
    }

    fn reward(&self, profile: &mut Profile) {
        if !profile.emptied.contains(self.deal) {
            profile.emptied.edit().add(self.deal);
        }
    }

    /// The tape is a suspended game with every move undone.
    fn finish_tape(&self, tape: &mut Tape) {
        tape.start(&self.snapshot().game.rewound(), 0);
    }
}

/// It plays a vintage too.
pub struct PressPlayback(Press);

impl PressPlayback {
    /// Plays for a vintage's gold.
    pub fn of_proof(vintage: Level) -> Option<Self> {
        Self::new(postcard::from_bytes(vintage.proof()).ok()?, &[], Some(vintage))
    }

    /// As it stands in the replay.
    pub fn press(&self) -> &Press {
        &self.0
    }
}

impl Playback for PressPlayback {
    type Start = Suspended;
    type Event = Option<Pressed>;

    fn new(start: Suspended, _: &[u8], level: Option<Level>) -> Option<Self> {
        match level {
            Some(level) => Press::restoring_on_vat(level.read::<Vintage>().vat(), start).map(Self),
            None => Press::restoring(start, false).map(Self),
        }
    }

    /// The first steps deal the vat.
    fn step(&mut self, is_ready: bool) -> Option<Pressed> {
        if self.0.readiness() == Readiness::Preparing {
            self.0.fill();
            return None;
        }
        self.0.change(|game| is_ready.then(|| game.redo())?)
    }

    fn score(&self) -> u32 {
        self.0.score()
    }

    fn is_over(&self) -> bool {
        self.0.game().map_or(self.0.readiness() == Readiness::Impossible, |game| game.undone() == 0)
    }
}
