//! How Bough's solo games are continued and replayed.

use logic::save::Solo;

use super::modes::{OvergrowthMode, RiddleMode, SeasonsMode};
use super::show;
use crate::screens::mode::SoloMode;

pub static SEASONS: SoloMode = SoloMode {
    id: Solo::Seasons,
    continue_game: SeasonsMode::continue_game,
    describe: |save| save.seasons_game.game().map(SeasonsMode::describe),
    replay: show::of_round,
};

pub static OVERGROWTH: SoloMode = SoloMode {
    id: Solo::Overgrowth,
    continue_game: OvergrowthMode::continue_game,
    describe: |save| save.overgrowth_game.game().map(OvergrowthMode::describe),
    replay: show::of_overgrowth,
};

pub static RIDDLES: SoloMode = SoloMode {
    id: Solo::Riddles,
    continue_game: RiddleMode::continue_game,
    describe: |save| save.riddle_game.game().map(RiddleMode::describe),
    replay: show::of_riddle,
};
