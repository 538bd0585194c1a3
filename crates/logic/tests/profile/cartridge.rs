//! A profile on a model chip, and all that a player could see of it.

use boughfall_logic::bough::twist::Wheel;
use boughfall_logic::bough::{Cell, Piece, Prop, RoundLevel};
use boughfall_logic::editor::blank_round;
use boughfall_logic::level::LevelId;
use boughfall_logic::level::LevelList;
use boughfall_logic::modes::cartload::Cartload;
use boughfall_logic::modes::overgrowth::Survival;
use boughfall_logic::modes::press::Press;
use boughfall_logic::modes::riddles::Riddles;
use boughfall_logic::modes::seasons::Seasons;
use boughfall_logic::press::Deal;
use boughfall_logic::profile::{
    EmptiedDeals, LevelBest, Matches, Milestones, Preferences, Profile, Replay, Standing, Step, Troubles,
    Waiting, WorkshopDraft, WorkshopRound, round_from_code,
};
use boughfall_logic::rivals::Rival;
use boughfall_logic::save::{Choices, Initials, Options, Tallies, Tally};
use boughfall_logic::session::{Lifecycle, Session};
use boughfall_logic::share::{self, Maker, SharedRound};
use boughfall_logic::{Character, Fruit, Rng};
use save::{Chip, ChipKind, Model};

use crate::levels;
use crate::players::{Played, play_out, prepared};

#[derive(Clone, Debug, PartialEq)]
pub struct Seen {
    pub settings: (Options, Choices, Milestones),
    pub preferences: Preferences,
    pub tallies: Tallies,
    pub matches: Matches,
    pub emptied: EmptiedDeals,
    pub workshop: Vec<Option<WorkshopRound>>,
    pub draft: Option<WorkshopDraft>,
    pub bests: Vec<(LevelId, LevelBest)>,
    pub standings: Vec<Standing>,
    pub waiting: Vec<Waiting>,
    pub replays: Vec<Replay>,
    pub troubles: Troubles,
}

impl Seen {
    pub fn of(profile: &Profile) -> Self {
        let mut replays: Vec<_> =
            profile.modes().flat_map(|it| [it.best_game, it.last_game]).flatten().collect();
        replays.dedup();
        Self {
            settings: (profile.options.clone(), profile.choices.clone(), profile.milestones.clone()),
            preferences: profile.preferences.clone(),
            tallies: profile.lifetime(),
            matches: profile.matches.clone(),
            emptied: profile.emptied.clone(),
            workshop: profile.workshop.iter().map(|made| (**made).clone()).collect(),
            draft: profile.draft.clone(),
            bests: profile.bests().collect(),
            standings: profile.modes().map(|mode| mode.standing.clone()).collect(),
            waiting: profile.modes().filter_map(|mode| mode.waiting.cloned()).collect(),
            replays: replays.into_iter().cloned().collect(),
            troubles: profile.troubles(),
        }
    }
}

pub struct Cartridge {
    pub chip: Model,
    pub profile: Profile,
}

impl Cartridge {
    pub fn switch_on(mut chip: Model) -> Self {
        chip.restart();
        let mut profile = Profile::default();
        profile.load(&mut chip, LevelList::EMPTY);
        Self { chip, profile }
    }

    pub fn holding(kind: ChipKind, image: &[u8]) -> Self {
        Self::switch_on(Model::with_image(kind, image))
    }

    /// With something in every kind of record.
    pub fn well_played(kind: ChipKind) -> Self {
        let mut cartridge = Self::holding(kind, &[]);
        let profile = &mut cartridge.profile;
        profile.options.edit().music = 1;
        profile.choices.edit().pace = 2;
        *profile.milestones.edit() =
            Milestones { lessons_seen: 5, rivals_beaten: [4, 2], ..Default::default() };
        profile.tallies.edit().add(Tally::MatchesWon, 6);
        profile.preferences.edit().character = Character::Tansy;
        profile.matches.edit().add(0, Some(Rival::Loam), true);
        profile.matches.edit().add(1, None, false);
        profile.emptied.edit().add(Deal::default());
        profile.put_round(3, made(3));
        profile.put_round(6, received());
        profile.keep_won_round(6, &twisted_level(), 9);
        *profile.draft.edit() = Some(WorkshopDraft::new(&twisted_level(), 4));
        profile.record_win(
            LevelId(77),
            LevelBest { acorns: 2, moves: Some(14), score: 900, has_gold_leaf: false },
        );
        play::<Seasons>(profile);
        play::<Survival>(profile);
        play::<Riddles>(profile);
        play::<Cartload>(profile);
        play::<Press>(profile);
        cartridge.flush();
        cartridge
    }

    pub fn restarted(&self) -> Self {
        Self::switch_on(self.chip.clone())
    }

    pub fn seen(&self) -> Seen {
        Seen::of(&self.profile)
    }

    pub fn flush(&mut self) {
        assert!(
            (0..200_000).any(|_| self.profile.step(&mut self.chip) == Step::Idle),
            "the writing never ends"
        );
        assert!(!self.profile.has_unwritten_changes());
    }

    /// Does all the writing that is due, and shows `check` what a cut at each byte and erase of it would leave.
    pub fn flush_with_every_cut(&mut self, check: impl FnMut(Self)) {
        let mut chip = Branching { chip: &mut self.chip, check };
        while self.profile.step(&mut chip) != Step::Idle {}
    }
}

pub fn made(seed: u16) -> WorkshopRound {
    WorkshopRound::new(&levels::round(seed).into(), true)
}

/// With a prop, and every setting but a seesaw.
pub fn twisted_level() -> RoundLevel {
    let (mut level, hub) = (RoundLevel::from(blank_round("Mill")), Cell::new(2, 3));
    level.round.board.set_tile(hub, Some(Prop::Hub.into()));
    level.round.board.set_tile(Cell::new(2, 2), Some(Prop::Chick.into()));
    level.round.board.set(Cell::new(2, 4), Some(Piece::Fruit(Fruit::Pear)));
    (level.twists.order, level.twists.limit) = ([(Fruit::Pear, 1)].into(), Some(20));
    (level.twists.winds, level.twists.wheel) = ([-3, 0, 1].into(), Some(Wheel { hub, radius: 2 }));
    level.twists.follow(&level.round.board);
    level.has_basket = false;
    level
}

pub const JO: Maker = Maker { initials: Some(Initials(*b"JO ")), shots: Some(12) };

/// That level, as it arrives from Jo.
pub fn received() -> WorkshopRound {
    round_from_code(&share::encode_shared(&SharedRound { level: twisted_level(), maker: JO })).unwrap()
}

/// Finishes two games, and leaves a third waiting.
pub fn play<M: Played>(profile: &mut Profile) {
    let rng = &mut Rng::new(4);
    for seed in 1..=3 {
        let (game, levels) = M::sample(seed);
        let mut session = prepared(Session::start(game, profile), profile);
        if seed < 3 {
            play_out(&mut session, profile, rng);
        }
        while seed == 3 && !(session.game().has_progress() && profile.waiting(M::ID, levels).is_some()) {
            M::fidget(&mut session, profile, rng);
            session.update(profile);
        }
    }
}

struct Branching<'a, F> {
    chip: &'a mut Model,
    check: F,
}

impl<F: FnMut(Cartridge)> Branching<'_, F> {
    fn branch(&mut self, operations: usize, work: impl Fn(&mut Model)) {
        for operations in 0..operations {
            let mut chip = self.chip.clone();
            chip.cut_power_after(operations as u64);
            work(&mut chip);
            (self.check)(Cartridge::switch_on(chip));
        }
        work(self.chip);
    }
}

impl<F: FnMut(Cartridge)> Chip for Branching<'_, F> {
    fn kind(&self) -> ChipKind {
        self.chip.kind()
    }

    fn read(&mut self, address: usize, bytes: &mut [u8]) {
        self.chip.read(address, bytes);
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        self.branch(bytes.len(), |chip| chip.write(address, bytes));
    }

    fn begin_erase(&mut self, sector: usize) {
        self.branch(1, |chip| chip.begin_erase(sector));
    }

    fn is_busy(&mut self) -> bool {
        self.chip.is_busy()
    }
}
