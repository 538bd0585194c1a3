//! Format 1's values, as the profile has them.
//!
//! It spells out the modes' numbers, tables and snapshots as they were when format 2 began. Tests hold them
//! against the modes.

use alloc::vec;
use alloc::vec::Vec;

use serde::Serialize;

use super::frozen::{self, MarkedSet};
use crate::level::{Level, LevelId, LevelList};
use crate::profile::bests::{BUCKETS, bucket_of};
use crate::profile::mode_data::ModeData;
use crate::profile::record_id::RecordId;
use crate::profile::{LevelBest, Marks, Milestones, Owner, Profile, Replay, Score, Table, TableId, Waiting};
use crate::progress::MAX_ROUNDS;
use crate::replay::{self, Label};
use crate::save::{
    Best, Choices, Contest, Journey, PLACES, Records, RiddleInHand, RoundInHand, Slot, Solo, Suspended,
};
use crate::{bough, cartload, encode, press};

/// By [`Solo`], which gives their numbers too.
const MODE_NAMES: [&str; 5] = ["seasons", "overgrowth", "riddles", "cartload", "press"];
/// That of the tapes and snapshots that come out of here.
const TAPE_VERSION: u8 = 2;

/// The records that take something from a slot. The first is what the slot is to the player.
pub fn records_from(slot: Slot) -> Vec<RecordId> {
    let standing = |solo: Solo| RecordId::Standing(solo as u8);
    // The standing has the mode's name.
    let game = |solo: Solo| vec![RecordId::Waiting(solo as u8), standing(solo)];
    match slot {
        Slot::Ledger => Vec::new(),
        Slot::Options => vec![RecordId::Options],
        Slot::Choices => vec![RecordId::Choices, standing(Solo::Seasons), standing(Solo::Riddles)],
        Slot::Journey => (0..BUCKETS as u8).map(RecordId::Bests).chain([RecordId::Milestones]).collect(),
        Slot::Tallies => vec![RecordId::Tallies],
        Slot::Records => {
            [Solo::Seasons, Solo::Overgrowth, Solo::Riddles, Solo::Cartload].map(standing).into()
        }
        Slot::PressRecords => vec![standing(Solo::Press)],
        Slot::SeasonsGame => game(Solo::Seasons),
        Slot::OvergrowthGame => game(Solo::Overgrowth),
        Slot::RiddleGame => game(Solo::Riddles),
        Slot::CartloadGame => game(Solo::Cartload),
        Slot::PressGame => game(Solo::Press),
        Slot::Draft => vec![RecordId::Draft],
        Slot::Workshop(slot) => vec![RecordId::Workshop(slot)],
    }
}

/// It marks nothing as dirty: the migration has its own order of writing.
pub struct Converter<'a> {
    pub profile: &'a mut Profile,
    sets: LevelList,
    /// Worked out when the first is needed.
    marked_sets: Vec<MarkedSet>,
}

impl<'a> Converter<'a> {
    pub fn new(profile: &'a mut Profile, sets: LevelList) -> Self {
        Self { profile, sets, marked_sets: Vec::new() }
    }

    fn mode(&mut self, solo: Solo) -> &mut ModeData {
        let data = self.profile.mode_numbered(solo as u8);
        data.standing.value.name = MODE_NAMES[solo as usize].into();
        data
    }

    /// This ROM's come before the release's, since people have built ROMs with their own.
    fn sets_marked(&mut self, mark: u16) -> impl Iterator<Item = &MarkedSet> {
        if self.marked_sets.is_empty() {
            let own = Level::all(self.sets).map(|level| {
                let set: cartload::FigureSet = level.read();
                MarkedSet { mark: set.mark(), fingerprint: replay::fingerprint(&set), id: level.id() }
            });
            self.marked_sets = own.chain(frozen::SETS).collect();
        }
        self.marked_sets.iter().filter(move |set| set.mark == mark)
    }

    fn set(&mut self, mark: u16) -> LevelId {
        self.sets_marked(mark).next().map_or_else(|| frozen::unknown(Solo::Cartload, mark), |set| set.id)
    }

    pub fn choices(&mut self, choices: Choices) {
        self.mode(Solo::Seasons).standing.value.last_level = Some(frozen::round(choices.round));
        self.mode(Solo::Riddles).standing.value.last_level = Some(frozen::riddle(choices.riddle));
        self.profile.choices.value = choices;
    }

    pub fn journey(&mut self, Journey { seasons, riddles, lessons_seen, rivals_beaten }: Journey) {
        self.profile.milestones.value = Milestones {
            lessons_seen: lessons_seen.into(),
            rivals_beaten,
            released_rounds_open: seasons.first_locked().min(MAX_ROUNDS) as u8,
            ..Milestones::default()
        };
        for (progress, level_at) in [(seasons, frozen::round as fn(u8) -> LevelId), (riddles, frozen::riddle)]
        {
            for place in (0..MAX_ROUNDS).filter(|&place| progress.acorns(place) > 0) {
                let (level, acorns) = (level_at(place as u8), progress.acorns(place));
                self.profile.bests[bucket_of(level)]
                    .value
                    .set(level, LevelBest { acorns, ..Default::default() });
            }
        }
    }

    pub fn records(&mut self, records: Records) {
        for (contest, bests) in records.tables() {
            let (solo, id) = self.table_of(contest);
            let tables = &mut self.mode(solo).standing.value.tables;
            // A set that was played under two names has two tables, which become one.
            let earlier = tables.iter().position(|table| table.id == id).map(|at| tables.remove(at).scores);
            let mut table = Table { id, scores: earlier.unwrap_or_default() };
            for &Best { score: value, initials, gentle } in bests {
                let marks = if gentle { Marks::GENTLE } else { Marks::empty() };
                let rank = table.scores.iter().take_while(|old| !id.beats(value, old.value)).count();
                if rank < PLACES {
                    table.scores.truncate(PLACES - 1);
                    _ = table
                        .scores
                        .insert(rank, Score { value, initials, marks, owner: Owner::Unknown, deal: None });
                }
            }
            tables.push(table);
        }
    }

    fn table_of(&mut self, contest: Contest) -> (Solo, TableId) {
        match contest {
            Contest::Seasons => (Solo::Seasons, TableId::points(0)),
            Contest::Overgrowth { pace } => (Solo::Overgrowth, TableId::points(pace.into())),
            Contest::Riddles => (Solo::Riddles, TableId::points(0)),
            Contest::Cartload { mode, set } => {
                let (level, is_timed) = (Some(self.set(set)), contest.is_timed());
                (Solo::Cartload, TableId { variant: mode as u16, level, is_timed })
            }
            Contest::Press { columns, rows, kinds } => {
                let variant = u16::from(columns) << 8 | u16::from(rows) << 4 | u16::from(kinds);
                (Solo::Press, TableId::points(variant))
            }
        }
    }

    fn keep_game(&mut self, solo: Solo, stamp: u32, level: Option<LevelId>, snapshot: &impl Serialize) {
        let waiting = Waiting {
            version: TAPE_VERSION,
            serial: 1,
            stamp,
            level,
            counts: None,
            snapshot: encode(snapshot),
        };
        self.mode(solo).waiting.value = Some(waiting);
    }

    pub fn seasons_game(&mut self, kept: Option<Suspended<RoundInHand>>) {
        if let Some(Suspended { stamp, game: RoundInHand { round, game } }) = kept {
            self.keep_game(Solo::Seasons, stamp, Some(frozen::round(round)), &game);
        }
    }

    pub fn overgrowth_game(&mut self, kept: Option<Suspended<bough::Overgrowth>>) {
        if let Some(Suspended { stamp, game }) = kept {
            let frames_in_the_air = 0u8;
            self.keep_game(Solo::Overgrowth, stamp, None, &(frames_in_the_air, game));
        }
    }

    pub fn riddle_game(&mut self, kept: Option<Suspended<RiddleInHand>>) {
        if let Some(Suspended { stamp, game: RiddleInHand { riddle, aims, hints } }) = kept {
            self.keep_game(Solo::Riddles, stamp, Some(frozen::riddle(riddle)), &(aims, hints));
        }
    }

    pub fn cartload_game(&mut self, kept: Option<Suspended<cartload::Suspended>>) {
        if let Some(Suspended { stamp, game }) = kept {
            let level = self.set(game.set);
            self.keep_game(Solo::Cartload, stamp, Some(level), &game);
        }
    }

    pub fn press_game(&mut self, kept: Option<Suspended<press::Suspended>>) {
        if let Some(Suspended { stamp, game }) = kept {
            let is_hinted = false;
            self.keep_game(Solo::Press, stamp, None, &(is_hinted, game));
        }
    }

    /// Gives the records that take something from it.
    pub fn replay(&mut self, label: Label, tape: Vec<u8>) -> Vec<RecordId> {
        let Label { solo, is_best, sequence, score, frames, .. } = label;
        let converted = (label.version == replay::VERSION).then(|| self.tape(solo, &tape)).flatten();
        // Any other is kept under the version that is refused from now on.
        let (version, (level, tape)) =
            converted.map_or((replay::VERSION, (None, tape)), |it| (TAPE_VERSION, it));
        let (mode, which) = (solo as u8, u8::from(!is_best));
        self.mode(solo).replays[usize::from(which)].value =
            Some(Replay { version, sequence, is_best, score, frames, level, tape });
        vec![RecordId::Replay { mode, which }, RecordId::Standing(mode)]
    }

    /// Its level is no longer part of a tape.
    fn tape(&mut self, solo: Solo, tape: &[u8]) -> Option<(Option<LevelId>, Vec<u8>)> {
        Some(match solo {
            Solo::Seasons => (Some(frozen::round(*tape.first()?)), tape[1..].into()),
            Solo::Overgrowth => (None, [&[0], tape].concat()),
            Solo::Cartload => {
                let (fingerprint, rest) = replay::split::<u32>(tape)?;
                let (mark, _) = replay::split::<u16>(rest)?;
                (
                    self.sets_marked(mark).find(|set| set.fingerprint == fingerprint).map(|set| set.id),
                    rest.into(),
                )
            }
            Solo::Riddles | Solo::Press => (None, tape.into()),
        })
    }
}
