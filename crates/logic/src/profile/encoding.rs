//! Each record as bytes: its version, and then its contents in postcard.

use alloc::vec::Vec;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::bests::Bucket;
use super::{
    EmptiedDeals, LevelBest, Matches, Milestones, Preferences, Replay, Saved, Score, Standing, Table,
    TableId, Waiting, WorkshopDraft, WorkshopRound,
};
use crate::TOP_SCORE;
use crate::level::LevelId;
use crate::rivals::Rival;
use crate::save::{Choices, Draft, Made, Options, PLACES, Record as _, Tallies};

/// Most records fit, so that their bytes need not be moved as they grow.
const USUAL_BYTES: usize = 192;

trait Record: Sized {
    /// postcard does not describe its fields, so any change to them takes a new version.
    const VERSION: u8 = 1;

    /// Nothing if there is nothing to keep.
    fn encode(&self) -> Option<Vec<u8>>;

    /// Nothing unless the game could have written it. A good checksum does not prove that.
    fn decode(contents: &[u8]) -> Option<Self>;

    /// Reads the contents as an earlier version wrote them.
    fn upgrade(_version: u8, _contents: &[u8]) -> Option<Self> {
        None
    }
}

/// Bytes at the end are copied as they are, which is far quicker than serde's way with them.
fn encode(version: u8, fields: &impl Serialize, tail: &[u8]) -> Option<Vec<u8>> {
    let room = Vec::with_capacity(USUAL_BYTES + tail.len());
    let mut bytes = postcard::to_extend(&(version, fields), room).expect("a type with a known length");
    bytes.extend_from_slice(tail);
    Some(bytes)
}

fn decode<T: DeserializeOwned>(contents: &[u8], is_valid: impl FnOnce(&T) -> bool) -> Option<T> {
    postcard::from_bytes(contents).ok().filter(is_valid)
}

/// For a record that is all postcard. It is removed while it has its default value.
macro_rules! plain_record {
    ($type:ty, $version:literal, $is_valid:expr $(, $upgrade:expr)?) => {
        impl Record for $type {
            const VERSION: u8 = $version;

            fn encode(&self) -> Option<Vec<u8>> {
                (*self != Self::default()).then(|| encode($version, self, &[]))?
            }

            fn decode(contents: &[u8]) -> Option<Self> {
                decode(contents, $is_valid)
            }

            $(fn upgrade(_: u8, contents: &[u8]) -> Option<Self> {
                $upgrade(contents).filter($is_valid)
            })?
        }
    };
}

plain_record!(Options, 1, Options::is_possible);
plain_record!(Choices, 1, Choices::is_possible);
plain_record!(Preferences, 2, |it: &Self| it.cartload.is_valid(), preferences_of_version_1);
plain_record!(Matches, 1, Matches::is_valid);
plain_record!(EmptiedDeals, 1, EmptiedDeals::is_valid);
plain_record!(Tallies, 1, Tallies::is_possible);
plain_record!(
    Option<WorkshopRound>,
    2,
    |it: &Self| it.iter().all(WorkshopRound::is_possible),
    round_of_version_1
);
plain_record!(
    Option<WorkshopDraft>,
    2,
    |it: &Self| it.iter().all(WorkshopDraft::is_possible),
    draft_of_version_1
);
plain_record!(Milestones, 2, are_valid_milestones, milestones_of_version_1);
plain_record!(Bucket, 2, Bucket::is_valid, bests_of_version_1);
plain_record!(Standing, 2, |it: &Self| it.tables.iter().all(is_valid_table), standing_of_version_1);

fn are_valid_milestones(milestones: &Milestones) -> bool {
    milestones.rivals_beaten.iter().all(|&count| usize::from(count) <= Rival::ALL.len())
}

fn milestones_of_version_1(contents: &[u8]) -> Option<Milestones> {
    let (lessons_seen, rivals_beaten) = postcard::from_bytes(contents).ok()?;
    Some(Milestones { lessons_seen, rivals_beaten, ..Milestones::default() })
}

fn round_of_version_1(contents: &[u8]) -> Option<Option<WorkshopRound>> {
    Some(postcard::from_bytes::<Option<Made>>(contents).ok()?.map(Into::into))
}

fn draft_of_version_1(contents: &[u8]) -> Option<Option<WorkshopDraft>> {
    Some(postcard::from_bytes::<Option<Draft>>(contents).ok()?.map(Into::into))
}

fn bests_of_version_1(contents: &[u8]) -> Option<Bucket> {
    let bests: Vec<(LevelId, u8, Option<u16>, u32)> = postcard::from_bytes(contents).ok()?;
    let upgrade = |(id, acorns, moves, score)| (id, LevelBest { acorns, moves, score, has_gold_leaf: false });
    Some(bests.into_iter().map(upgrade).collect::<Vec<_>>().into())
}

fn preferences_of_version_1(contents: &[u8]) -> Option<Preferences> {
    let (character, plain_overgrowth, rumble, plain_duel) = postcard::from_bytes(contents).ok()?;
    Some(Preferences { character, plain_overgrowth, rumble, plain_duel, ..Preferences::default() })
}

/// Its scores named no deal.
fn standing_of_version_1(contents: &[u8]) -> Option<Standing> {
    type OldTable<S> = (TableId, heapless::Vec<S, PLACES>);
    let (name, games, counts, last_level, tables): (_, _, _, _, Vec<OldTable<_>>) =
        postcard::from_bytes(contents).ok()?;
    let score = |(value, initials, marks, owner)| Score { value, initials, marks, owner, deal: None };
    let table = |(id, scores): OldTable<_>| Table { id, scores: scores.into_iter().map(score).collect() };
    Some(Standing { name, games, counts, last_level, tables: tables.into_iter().map(table).collect() })
}

fn is_valid_table(Table { id, scores }: &Table) -> bool {
    scores.is_sorted_by(|ahead, behind| !id.beats(behind.value, ahead.value))
        && scores.iter().all(|score| score.value <= TOP_SCORE && score.initials.is_possible())
}

/// The session checks the snapshot, when the game is continued.
impl Record for Option<Waiting> {
    const VERSION: u8 = 2;

    fn encode(&self) -> Option<Vec<u8>> {
        let Waiting { version, serial, stamp, level, counts, snapshot } = self.as_ref()?;
        encode(Self::VERSION, &(version, serial, stamp, level, counts), snapshot)
    }

    fn decode(contents: &[u8]) -> Option<Self> {
        let ((version, serial, stamp, level, counts), snapshot) = postcard::take_from_bytes(contents).ok()?;
        Some(Some(Waiting { version, serial, stamp, level, counts, snapshot: snapshot.into() }))
    }

    /// Version 1 did not name its snapshot's version.
    fn upgrade(_: u8, contents: &[u8]) -> Option<Self> {
        Self::decode(&[&[Replay::OLDEST_VERSION], contents].concat())
    }
}

/// The tape has a version of its own, and is checked when it is played.
impl Record for Option<Replay> {
    fn encode(&self) -> Option<Vec<u8>> {
        let Replay { version, sequence, is_best, score, frames, level, tape } = self.as_ref()?;
        encode(Self::VERSION, &(version, sequence, is_best, score, frames, level), tape)
    }

    fn decode(contents: &[u8]) -> Option<Self> {
        let ((version, sequence, is_best, score, frames, level), tape) =
            postcard::take_from_bytes(contents).ok()?;
        Some(Some(Replay { version, sequence, is_best, score, frames, level, tape: tape.into() }))
    }
}

/// Why a record cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Lost,
    Newer,
}

/// A [`Saved`] of any type.
pub(super) trait Entry {
    fn set_dirty(&mut self, is_dirty: bool);
    fn to_bytes(&self) -> Option<Vec<u8>>;
    fn load(&mut self, bytes: &[u8]) -> Result<(), Fault>;
}

impl<T: Record> Entry for Saved<T> {
    fn set_dirty(&mut self, is_dirty: bool) {
        self.is_dirty = is_dirty;
    }

    fn to_bytes(&self) -> Option<Vec<u8>> {
        self.value.encode()
    }

    fn load(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let value = match bytes.split_first().ok_or(Fault::Lost)? {
            (&version, _) if version > T::VERSION => return Err(Fault::Newer),
            (&version, contents) if version < T::VERSION => T::upgrade(version, contents),
            (_, contents) => T::decode(contents),
        };
        self.value = value.ok_or(Fault::Lost)?;
        Ok(())
    }
}
