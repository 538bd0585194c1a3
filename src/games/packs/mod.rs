//! The packs that have been added to the ROM. Each of their levels is played by its own game.

mod level_list;
mod pack_list;
mod page;
mod progress;
mod words;

use alloc::format;
use alloc::string::String;

use logic::level::{Level, LevelKind};
use logic::profile::{ModeId, Profile};

use super::bough::modes::{added_round, riddles};
use super::cartload::parcels;
use super::press::vintages;
use crate::levels::added;
use crate::screens::mode::SoloMode;
use crate::ui::{Nav, ScreenBuilder, panels};

/// The room for a line about the waiting game, in the main menu.
const WAITING_WIDTH: i32 = 94;

/// It hands its one waiting game to the mode that plays that kind of level.
pub static SOLO: SoloMode = SoloMode {
    id: ModeId::PACKS,
    find_level: added::find,
    resume: |packs| {
        Nav::later(move |context| {
            waiting_level(&context.save).map_or(Nav::Stay, |it| (game_of(it).0.resume)(packs))
        })
    },
    describe: describe_waiting,
    replay: |_| None,
    is_race: false,
};

pub fn are_there() -> bool {
    !added::packs().is_empty()
}

/// A pack's figure sets lead to Cartload.
pub fn open(cartload: fn() -> Nav) -> Nav {
    Nav::scene(move |context| pack_list::PackList::new(cartload, &context.save))
}

pub fn start(level: Level) -> ScreenBuilder {
    game_of(level).1(level)
}

fn game_of(level: Level) -> (&'static SoloMode, fn(Level) -> ScreenBuilder) {
    match level.kind() {
        LevelKind::Round => (&added_round::SOLO, added_round::start),
        LevelKind::Riddle => (&riddles::SOLO, riddles::start),
        LevelKind::Parcel => (&parcels::SOLO, parcels::start),
        LevelKind::Vintage => (&vintages::SOLO, vintages::start),
        LevelKind::Set => unreachable!("a set is played in Cartload's own modes"),
    }
}

fn waiting_level(save: &Profile) -> Option<Level> {
    added::find(SOLO.waiting(save)?.level?)
}

fn describe_waiting(packs: &SoloMode, save: &Profile) -> Option<String> {
    let level = waiting_level(save)?;
    // Only its game can tell whether it can be read.
    (game_of(level).0.describe)(packs, save)?;
    let [pack, name] =
        [level.added_pack()?.name(), level.outline().name].map(|it| panels::shortened(it, WAITING_WIDTH));
    Some(format!("{pack}\n{name}"))
}
