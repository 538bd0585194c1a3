//! How a game of Cartload is continued and replayed.

use alloc::format;
use alloc::string::String;

use logic::cartload::Suspended;
use logic::save::Solo;

use super::choices::mode_name;
use super::play::Play;
use super::show;
use crate::screens::mode::SoloMode;
use crate::ui::Nav;

pub static SOLO: SoloMode = SoloMode {
    id: Solo::Cartload,
    continue_game: || Nav::scene(Play::continued),
    describe: |save| save.cartload_game.game().map(describe),
    replay: show::of_tape,
};

fn describe(kept: &Suspended) -> String {
    format!("Cartload, {}\nScore {}", mode_name(kept.mode), kept.score)
}
