//! Saves in format 2, read and made on the desktop. They are made for SRAM, and open on flash too.

use logic::campaign::YearProgress;
use logic::level::LevelList;
use logic::level::{Level, LevelId};
use logic::modes::press::{self, Press};
use logic::modes::riddles::Riddles;
use logic::modes::seasons::Seasons;
use logic::profile::{LevelBest, Milestones, Profile, Replay, Standing, Step, Troubles, Waiting};
use logic::profile::{WorkshopDraft, WorkshopRound};
use logic::save::{Choices, Options, Tallies};
use logic::session::{Lifecycle, Mode, Readiness, Session, Snapshot};
use save::{ChipKind, Model};

use super::levels::{self, RIDDLES, SEASONS, YEAR};
use super::saves::{BLANK, Sram};
use super::seasons;
use crate::Player;

pub(super) fn chip_with(save: &[u8]) -> Model {
    let kind = ChipKind::ALL.into_iter().find(|kind| kind.bytes() == save.len());
    Model::with_image(kind.expect("a save has the size of its chip"), save)
}

pub(super) fn sram_of(chip: &Model) -> Sram {
    chip.image().try_into().expect("the chip is SRAM")
}

/// Of either format, and from any chip.
pub fn read(save: &[u8]) -> Profile {
    let mut profile = Profile::default();
    profile.load(&mut chip_with(save), LevelList::EMPTY);
    profile
}

/// The save after this change has been written to it.
pub fn edited(sram: &Sram, change: impl FnOnce(&mut Profile)) -> Sram {
    let (mut chip, mut profile) = (chip_with(sram), read(sram));
    change(&mut profile);
    while profile.step(&mut chip) != Step::Idle {}
    sram_of(&chip)
}

/// A blank save after this change has been written to it.
pub fn made(fill: impl FnOnce(&mut Profile)) -> Sram {
    edited(&BLANK, fill)
}

/// Whether its level is in the ROM or not.
pub fn waiting<M: Mode>(profile: &Profile) -> Option<&Waiting> {
    profile.modes().find(|mode| mode.number == M::ID.number)?.waiting
}

/// The mode's waiting game.
pub fn snapshot<M: Mode>(profile: &Profile) -> Option<M::Snapshot> {
    let waiting = waiting::<M>(profile)?;
    Some(M::Snapshot::read(waiting.version, &waiting.snapshot).expect("a game has its mode's form").0)
}

/// Makes this the mode's waiting game.
pub fn keep<M: Mode>(profile: &mut Profile, snapshot: M::Snapshot, level: Option<Level>) {
    let game = M::restore(snapshot, level, Tallies::default()).expect("play can lead to this game");
    let mut session = Session::start(game, profile);
    while session.prepare() == Readiness::Preparing {}
    session.suspend(profile);
}

/// Makes this Cider Press's waiting game, with no hint taken.
pub fn keep_vat(profile: &mut Profile, game: &logic::press::Game) {
    keep::<Press>(profile, press::Snapshot { is_hinted: false, game: game.suspended() }, None);
}

/// Wins the rounds that come before the one at `index` in [`seasons::in_order`], each with its `acorns`, and has the
/// map open at that one, with no byway to announce. An index past the end wins them all.
pub fn reach_round(profile: &mut Profile, index: usize, acorns: fn(usize) -> u8) {
    let earlier = seasons::in_order().take_while(|round| round.index() != index);
    for (count, round) in earlier.enumerate() {
        profile.record_win(round.id(), LevelBest { acorns: acorns(count), ..LevelBest::default() });
    }
    YearProgress::of(&YEAR, profile).note_byways_told(profile);
    let level = levels::at(*SEASONS, index.min(SEASONS.len() - 1));
    Session::start(Seasons::new(level, &Options::default()), profile);
}

/// The same for the riddles.
pub fn reach_riddle(profile: &mut Profile, index: usize, acorns: fn(usize) -> u8) {
    for (count, level) in RIDDLES.ids().take(index).enumerate() {
        profile.record_win(level, LevelBest { acorns: acorns(count), ..LevelBest::default() });
    }
    Session::start(Riddles::new(levels::at(*RIDDLES, index)), profile);
}

/// All that a save holds, in a form that can be compared.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contents {
    /// As the Options screen has set them.
    pub options: Options,
    /// What the menus were last set to.
    pub choices: Choices,
    /// The lessons and scenes that were seen, and the rivals who were beaten.
    pub milestones: Milestones,
    /// The counts of all games together.
    pub lifetime: Tallies,
    /// By slot.
    pub workshop: Vec<Option<WorkshopRound>>,
    /// The round that was being edited.
    pub draft: Option<WorkshopDraft>,
    /// One for each level that has been won.
    pub bests: Vec<(LevelId, LevelBest)>,
    /// The score tables of each mode.
    pub standings: Vec<Standing>,
    /// The games that can be continued.
    pub waiting: Vec<Waiting>,
    /// Each mode's best and then its last, where it has them.
    pub replays: Vec<Replay>,
    /// What loading found damaged, or could not read.
    pub troubles: Troubles,
}

impl Contents {
    /// From a save of either format, and any chip.
    pub fn of(save: &[u8]) -> Self {
        let profile = read(save);
        let replays = profile.modes().flat_map(|mode| [mode.best_game, mode.last_game]);
        Self {
            options: profile.options.clone(),
            choices: profile.choices.clone(),
            milestones: profile.milestones.clone(),
            lifetime: profile.lifetime(),
            workshop: profile.workshop.iter().map(|made| (**made).clone()).collect(),
            draft: profile.draft.clone(),
            bests: profile.bests().collect(),
            standings: profile.modes().map(|mode| mode.standing.clone()).collect(),
            waiting: profile.modes().filter_map(|mode| mode.waiting.cloned()).collect(),
            replays: replays.flatten().cloned().collect(),
            troubles: profile.troubles(),
        }
    }
}

impl Player {
    /// At the first screen, with a save that has been [`made`] like this.
    pub fn with_profile(fill: impl FnOnce(&mut Profile)) -> Self {
        Self::with_save(&made(fill))
    }

    /// What a power cut would leave now.
    pub fn profile(&self) -> Profile {
        read(&self.emulator.save())
    }

    /// Waits until the chip has been left alone for a third of a second.
    #[track_caller]
    pub fn finish_saving(&mut self) -> &mut Self {
        const QUIET_FRAMES: u32 = 20;
        for _ in 0..600 {
            let (before, was_erasing) = (self.emulator.save(), self.emulator.is_erasing());
            if self.wait(QUIET_FRAMES).emulator.save() == before
                && !was_erasing
                && !self.emulator.is_erasing()
            {
                return self;
            }
        }
        panic!("the saving never ends");
    }
}
