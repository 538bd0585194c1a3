//! Cartload against a rival.

use logic::cartload::side_by_side::SideBySide;
use logic::cartload::{FigureSet, Guard, Input};
use logic::rivals::Rival;
use logic::rivals::cartload::CartPlayer;

use super::Entry;
use super::cartload::SetupRow;
use super::cartload::{buttons_for, figure_set};
use super::rivals::GAME_ROW;
use crate::tour::Album;
use crate::trials::Trial;
use crate::{Keys, Player};

/// A row of Cartload's setup screen.
const SIDE_BY_SIDE_ROW: usize = SetupRow::SideBySide as usize;

/// A first game against Burr, played along on the desktop, with Vesper's habits at our buttons.
pub struct Mirror {
    set: FigureSet,
    /// The two carts, as of the latest step.
    pub both: SideBySide,
    players: [CartPlayer; 2],
    inputs: [Input; 2],
    guard: Guard,
}

impl Mirror {
    /// Waits for the game to begin.
    pub fn new(player: &mut Player, set: FigureSet) -> Self {
        let seed = player.wait_until("the start", |report| report.value("steps") == 0).value("seed") as u32;
        let players = [Rival::Vesper, Rival::Burr].map(|rival| CartPlayer::new(rival, seed));
        Self {
            both: SideBySide::new(&set, seed, [0, 0]),
            set,
            players,
            inputs: Default::default(),
            guard: Guard::default(),
        }
    }

    /// Presses the buttons until the game `is_done` or over.
    pub fn play(&mut self, player: &mut Player, is_done: impl Fn(&SideBySide) -> bool) {
        while self.both.outcome().is_none() && !is_done(&self.both) {
            player.hold(buttons_for(self.inputs[0]), 1);
            while player.value("steps") > self.both.frames().cast_signed() {
                let ours = self.guard.filter(self.inputs[0], self.both.side(0).game());
                self.both.step(&self.set, [ours, self.inputs[1]]);
                self.inputs = [0, 1].map(|side| self.players[side].play(&self.set, &self.both, side));
            }
        }
    }
}

impl Player {
    /// To the lesson before a first game, with the set at this place among those that fit.
    pub fn choose_side_by_side(&mut self, set: usize) -> &mut Self {
        self.enter(Entry::Cartload).choose(SIDE_BY_SIDE_ROW).expect("hall");
        self.step_right(GAME_ROW, set).choose(0).expect("lesson")
    }

    /// Against Burr, on a new cartridge, with the lesson put away.
    pub fn in_side_by_side(set: usize) -> Self {
        let mut player = Self::new();
        player.choose_side_by_side(set).skip_lessons().expect("bout");
        player
    }
}

/// One whole game.
pub const TRIALS: &[Trial] = &[Trial {
    name: "Side by side, against Burr",
    start: || Player::in_side_by_side(0),
    lag_key: None,
    play: |player| Mirror::new(player, figure_set("market")).play(player, |_| false),
}];

/// Pictures from the lesson to a game that is won, and of another set.
pub fn walk(album: &mut Album) {
    let player = &mut Player::new();
    album.take("side-by-side-lesson", player.choose_side_by_side(0).wait(50));
    album.take("side-by-side-ready", player.tap(Keys::A).wait(20));
    let mut mirror = Mirror::new(player, figure_set("market"));
    mirror.play(player, |both| both.side(1).waiting() > 0 && both.frames() > 1200);
    album.take("side-by-side", player);
    mirror.play(player, |_| false);
    album.take("side-by-side-end", player.wait(40));
    album.take("side-by-side-won", player.expect("game won"));

    let player = &mut Player::in_side_by_side(2);
    Mirror::new(player, figure_set("timber")).play(player, |both| both.frames() > 1200);
    album.take("side-by-side-timber", player);
    album.take("side-by-side-menu", Player::new().enter(Entry::Cartload));
}
