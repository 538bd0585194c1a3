//! How a game of Cider Press is continued and replayed.

use alloc::format;
use alloc::string::String;

use logic::press::Suspended;
use logic::save::Solo;

use super::play::Play;
use super::show;
use crate::screens::mode::SoloMode;
use crate::ui::Nav;

pub static SOLO: SoloMode = SoloMode {
    id: Solo::Press,
    continue_game: || Nav::scene(Play::continued),
    describe: |save| save.press_game.game().map(describe),
    replay: show::of_tape,
};

fn describe(Suspended { deal, .. }: &Suspended) -> String {
    format!("Cider Press\nDeal {}, {} by {}", deal.number, deal.columns, deal.rows)
}
