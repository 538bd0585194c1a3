//! All that format 1 saves: values that write themselves when they change.

use super::kept::{Entry, Kept};
use super::{
    Best, Choices, Contest, Draft, Initials, Journey, Made, Memory, Options, Records, RiddleInHand,
    RoundInHand, Slot, Solo, Store, Suspended, Tallies, Troubles, WORKSHOP_SLOTS,
};
use crate::{bough, cartload, press};

/// What a ROM has, by which it knows a suspended game that it cannot play.
pub trait Levels {
    /// How many Seasons has.
    fn rounds(&self) -> usize;
    /// Whether the ROM has its riddle, and its shots [fit](RiddleInHand::fits) that.
    fn can_continue_riddle(&self, game: &RiddleInHand) -> bool;
    /// Whether the ROM has a figure set with which it can be restored.
    fn can_continue(&self, game: &cartload::Suspended) -> bool;
}

/// A whole save of format 1. Today's is a [`Profile`](crate::profile::Profile).
pub struct SaveData {
    store: Store,
    /// What the Options screen sets.
    pub options: Kept<Options>,
    /// What was last chosen on the way into a game.
    pub choices: Kept<Choices>,
    /// Acorns, lessons seen and rivals beaten.
    pub journey: Kept<Journey>,
    /// The lifetime counts, with the waiting games' moves.
    pub tallies: Kept<Tallies>,
    records: Kept<Records>,
    press_records: Kept<Records>,
    /// The round that waits to be continued.
    pub seasons_game: Kept<Option<Suspended<RoundInHand>>>,
    /// The game of Overgrowth that waits.
    pub overgrowth_game: Kept<Option<Suspended<bough::Overgrowth>>>,
    /// The riddle that waits.
    pub riddle_game: Kept<Option<Suspended<RiddleInHand>>>,
    /// The game of Cartload that waits.
    pub cartload_game: Kept<Option<Suspended<cartload::Suspended>>>,
    /// The vat that waits.
    pub press_game: Kept<Option<Suspended<press::Suspended>>>,
    /// By slot, from 0.
    pub workshop: [Kept<Option<Made>>; WORKSHOP_SLOTS],
    /// The round that was being edited.
    pub draft: Kept<Option<Draft>>,
}

impl Default for SaveData {
    /// As on a new cartridge.
    fn default() -> Self {
        Self {
            store: Store::default(),
            options: Kept::blank(Slot::Options),
            choices: Kept::blank(Slot::Choices),
            journey: Kept::blank(Slot::Journey),
            tallies: Kept::blank(Slot::Tallies),
            records: Kept::blank(Slot::Records),
            press_records: Kept::blank(Slot::PressRecords),
            seasons_game: Kept::blank(Slot::SeasonsGame),
            overgrowth_game: Kept::blank(Slot::OvergrowthGame),
            riddle_game: Kept::blank(Slot::RiddleGame),
            cartload_game: Kept::blank(Slot::CartloadGame),
            press_game: Kept::blank(Slot::PressGame),
            workshop: core::array::from_fn(|number| Kept::blank(Slot::Workshop(number as u8))),
            draft: Kept::blank(Slot::Draft),
        }
    }
}

impl SaveData {
    /// Reads all that there is over the defaults. It writes nothing.
    pub fn load(&mut self, memory: &impl Memory, levels: &impl Levels) {
        let store = &mut self.store;
        store.open(memory);
        self.options.load(store, memory, |_| true);
        self.choices.load(store, memory, |_| true);
        self.journey.load(store, memory, |_| true);
        self.tallies.load(store, memory, |_| true);
        self.records.load(store, memory, |_| true);
        self.press_records.load(store, memory, |_| true);
        self.seasons_game
            .load(store, memory, |kept| kept.iter().all(|it| usize::from(it.game.round) < levels.rounds()));
        self.overgrowth_game.load(store, memory, |_| true);
        self.riddle_game
            .load(store, memory, |kept| kept.iter().all(|it| levels.can_continue_riddle(&it.game)));
        self.cartload_game.load(store, memory, |kept| kept.iter().all(|it| levels.can_continue(&it.game)));
        self.press_game.load(store, memory, |_| true);
        self.workshop.iter_mut().for_each(|made| made.load(store, memory, |_| true));
        self.draft.load(store, memory, |_| true);
    }

    /// In the order in which they are written. What a game earned comes before the game is forgotten, and a
    /// made round before its draft is.
    fn entries(&mut self) -> (&mut Store, impl Iterator<Item = &mut dyn Entry>) {
        let entries: [&mut dyn Entry; _] = [
            &mut self.journey,
            &mut self.records,
            &mut self.press_records,
            &mut self.seasons_game,
            &mut self.overgrowth_game,
            &mut self.riddle_game,
            &mut self.cartload_game,
            &mut self.press_game,
            &mut self.draft,
            &mut self.options,
            &mut self.choices,
            &mut self.tallies,
        ];
        let made = self.workshop.iter_mut().map(|made| made as &mut dyn Entry);
        (&mut self.store, made.chain(entries))
    }

    /// Does a small share of the writing that is due, and says whether there was any.
    pub fn step(&mut self, memory: &mut impl Memory) -> bool {
        let (store, mut entries) = self.entries();
        if store.is_busy() {
            store.step(memory);
        } else if let Some(entry) = entries.find(|entry| entry.is_unwritten()) {
            entry.begin_write(store);
        } else {
            return false;
        }
        true
    }

    /// From loading, and from the writes since.
    pub fn troubles(&self) -> Troubles {
        self.store.troubles
    }

    /// The player has been told what was lost. Its slots start afresh, so that it is not said again.
    pub fn accept_losses(&mut self) {
        let (store, entries) = self.entries();
        let lost = core::mem::take(&mut store.troubles.lost);
        entries.filter(|entry| lost.contains(entry.slot())).for_each(Entry::mark_unwritten);
    }

    /// The player has agreed to lose what a later version wrote.
    pub fn overwrite_newer(&mut self) {
        let (store, entries) = self.entries();
        let newer = store.release_newer();
        entries.filter(|entry| newer.contains(entry.slot())).for_each(Entry::mark_unwritten);
    }

    /// Sets every record to its default, also one from a later version.
    pub fn erase(&mut self) {
        self.overwrite_newer();
        self.entries().1.for_each(Entry::erase);
    }

    fn stamps(&self) -> [(Option<u32>, Solo); 5] {
        [
            (self.seasons_game.stamp(), Solo::Seasons),
            (self.overgrowth_game.stamp(), Solo::Overgrowth),
            (self.riddle_game.stamp(), Solo::Riddles),
            (self.cartload_game.stamp(), Solo::Cartload),
            (self.press_game.stamp(), Solo::Press),
        ]
    }

    /// Whether the mode has a game to continue.
    pub fn is_waiting(&self, solo: Solo) -> bool {
        self.stamps().iter().any(|&(stamp, mode)| stamp.is_some() && mode == solo)
    }

    /// The mode of the waiting game that was played last.
    pub fn latest_game(&self) -> Option<Solo> {
        let (stamp, solo) = self.stamps().into_iter().max_by_key(|&(stamp, _)| stamp)?;
        stamp.map(|_| solo)
    }

    /// Higher than that of any waiting game.
    pub fn next_stamp(&self) -> u32 {
        self.stamps()
            .into_iter()
            .filter_map(|(stamp, _)| stamp)
            .max()
            .map_or(0, |stamp| stamp.saturating_add(1))
    }

    /// Costs no write if none is waiting.
    pub fn forget_game(&mut self, solo: Solo) {
        match solo {
            Solo::Seasons => self.seasons_game.forget(),
            Solo::Overgrowth => self.overgrowth_game.forget(),
            Solo::Riddles => self.riddle_game.forget(),
            Solo::Cartload => self.cartload_game.forget(),
            Solo::Press => self.press_game.forget(),
        }
    }

    /// The best first.
    pub fn table(&self, contest: Contest) -> &[Best] {
        if matches!(contest, Contest::Press { .. }) { &self.press_records } else { &self.records }
            .table(contest)
    }

    fn records_of(&mut self, contest: Contest) -> &mut Kept<Records> {
        if matches!(contest, Contest::Press { .. }) { &mut self.press_records } else { &mut self.records }
    }

    /// Enters a score under the initials that were last used, and gives the place that it took, if any.
    pub fn enter_score(&mut self, contest: Contest, score: u32, gentle: bool) -> Option<usize> {
        let best = Best { score, initials: self.choices.initials, gentle };
        let records = self.records_of(contest);
        records.place_for(contest, score)?;
        records.edit().enter(contest, best)
    }

    /// Gives the score in this place, from 0, these initials. Later scores get them too.
    pub fn sign(&mut self, contest: Contest, place: usize, initials: Initials) {
        self.choices.edit().initials = initials;
        self.records_of(contest).edit().sign(contest, place, initials);
    }
}
