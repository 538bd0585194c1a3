//! When the store is full, replays give way.

use save::NoRoom;

use super::{Change, Storage};
use crate::profile::encoding::Fault;
use crate::profile::record_id::RecordId;
use crate::profile::{Profile, RecordKind, Replay};

/// The least gives way first. Of two replays of a kind, that is the older.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    /// It is about to be replaced or removed anyway.
    Outdated,
    LastGame {
        sequence: u32,
    },
    BestGame {
        sequence: u32,
    },
    NoReplay,
}

impl Worth {
    fn of(&Replay { is_best, sequence, .. }: &Replay) -> Self {
        if is_best { Self::BestGame { sequence } } else { Self::LastGame { sequence } }
    }
}

impl Storage {
    /// Starts to remove one replay that is worth less than `wanted`, unless even all of those are too little.
    pub(super) fn make_room(
        &mut self,
        profile: &mut Profile,
        wanted: Option<RecordId>,
        lack: NoRoom,
    ) -> bool {
        let limit = match wanted {
            Some(RecordId::Replay { mode, which }) => {
                profile.mode_numbered(mode).replays[usize::from(which)].as_ref().map(Worth::of)
            }
            _ => None,
        };
        let all = profile.modes.iter().flat_map(|data| (0..2).map(move |which| (data, which)));
        let candidates = all.filter_map(|(data, which)| {
            let (id, saved) =
                (RecordId::Replay { mode: data.number, which }, &data.replays[usize::from(which)]);
            let worth = saved.as_ref().filter(|_| !saved.is_dirty).map_or(Worth::Outdated, Worth::of);
            let pages = self.store.pages_of(id.key());
            let can_go = pages > 0 && self.fault(id) != Some(Fault::Newer);
            (can_go && worth < limit.unwrap_or(Worth::NoReplay)).then_some((worth, data.number, which, pages))
        });
        let is_enough = candidates.clone().map(|(.., pages)| pages).sum::<usize>() >= lack.pages_short;
        let Some((worth, mode, which, _)) = candidates.min().filter(|_| is_enough) else { return false };
        if worth != Worth::Outdated {
            profile.mode_numbered(mode).replays[usize::from(which)].value = None;
            self.tell_not_kept(RecordKind::Replay);
        }
        self.store.remove(RecordId::Replay { mode, which }.key());
        self.change = Some(Change::Eviction);
        true
    }

    /// It stays in RAM, and is tried again when it changes or something is removed.
    pub(super) fn note_no_room(&mut self, id: RecordId) {
        if !self.without_room.contains(&id) {
            self.without_room.push(id);
            self.tell_not_kept(id.kind());
        }
    }

    fn tell_not_kept(&mut self, kind: RecordKind) {
        if !self.not_kept.contains(&kind) {
            self.not_kept.push(kind);
        }
    }
}
