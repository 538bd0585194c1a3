//! Games played to their end, and watched from the records.

use logic::bough::{Game, Pace};
use logic::cartload::Mode;
use logic::press::Deal;
use logic::replay::{Ending, Shelf, Tape, Which};
use logic::save::Solo;

use super::{Entry, bough, cartload, riddles, saves};
pub use crate::deprecated::replays::*;
use crate::tour::Album;
use crate::{Keys, Player};

impl Player {
    /// Has just been refused a replay of this round, whose moves do not come to its score.
    pub fn at_unfit_replay(round: u8) -> Self {
        let (mut sram, mut tape, mut shelf) = (saves::BLANK, Tape::default(), Shelf::default());
        tape.begin(Solo::Seasons, &(round, &Game::new(&bough::season_rounds()[0].round)), 0);
        shelf.load(&sram);
        shelf.keep(&mut tape, Ending { score: 10, frames: 0, can_be_best: true });
        while shelf.step(&mut sram) {}
        let mut player = Self::with_save(&sram);
        player.open_page(Solo::Seasons).press(Keys::A).press(Keys::A).expect("unfit replay");
        player
    }

    /// At the results of a game on a new cartridge, with its score.
    pub fn after_game(solo: Solo) -> (Self, u32) {
        let (mut player, score) = match solo {
            Solo::Seasons => Self::in_first_round().after_proof(&bough::season_rounds()[0].proof),
            Solo::Riddles => {
                let (index, riddle) = riddles::longest();
                let mut player = Self::before_riddle(index);
                player.start_riddle();
                player.after_proof(&riddle.proof)
            }
            Solo::Overgrowth => {
                let mut player = Self::new();
                let mut mirror = player.start_overgrowth(Pace::Rampant);
                while !mirror.rules.is_over() {
                    mirror.play(&mut player, mirror.rules.frames() < 1200);
                }
                (player, mirror.rules.game().score())
            }
            Solo::Cartload => {
                let mut player = Self::in_delivery();
                let mut mirror =
                    cartload::Mirror::new(&player, cartload::figure_set("market"), Mode::Delivery);
                mirror.play_well(&mut player, |game| game.rows() >= 6);
                let score = player.drop_until_full();
                (player, score)
            }
            Solo::Press => Self::at_dead_end(Deal::default()),
        };
        player.wait_until("the results", |report| ["won", "lost"].contains(&&*report.screen)).wait(30);
        (player, score)
    }

    fn after_proof(mut self, proof: &[logic::bough::Move]) -> (Self, u32) {
        let (last, others) = proof.split_last().expect("a proof has turns");
        self.play_turns(others).shoot(*last);
        let score = self.score_at_end("bough", Keys::empty());
        (self, score)
    }

    /// Loses a game of Cartload, and gives its score.
    pub fn drop_until_full(&mut self) -> u32 {
        self.score_at_end("cartload", Keys::UP)
    }

    fn score_at_end(&mut self, screen: &str, keys: Keys) -> u32 {
        let mut score = 0;
        while self.screen() == screen {
            score = self.value("score") as u32;
            self.tap(keys).wait(6);
        }
        score
    }

    /// From the title or the main menu.
    pub fn open_page(&mut self, solo: Solo) -> &mut Self {
        self.enter(Entry::Records).expect("records").turn_to(solo.into())
    }

    /// From a page of the records.
    pub fn start_replay(&mut self, which: Which) -> &mut Self {
        self.press(Keys::A).expect("replays").choose(which as usize).expect("replay")
    }

    /// Gives the score that the replay came to and the frames that it took, and ends on the sign after it.
    pub fn watch_to_the_end(&mut self) -> (u32, u32) {
        let frames = (0..30_000).find(|_| self.wait(1).is("over")).expect("it ends");
        let score = self.value("score") as u32;
        // Opening a replay has a whole game on the stack.
        let (_, fast_ram) = self.expect("replay over").emulator.stack_and_fast_ram();
        assert!(fast_ram.percent() <= 75, "{fast_ram:?}");
        (score, frames)
    }
}

/// Pictures of five modes' replays, their dialogs, and the title's demonstration.
pub fn walk(album: &mut Album) {
    let names = ["replay-seasons", "replay-overgrowth", "replay-riddle", "replay-cartload", "replay-press"];
    for (solo, name) in Solo::ALL.into_iter().zip(names) {
        let (mut player, _) = Player::after_game(solo);
        player.cut_power().open_page(solo);
        if solo == Solo::Cartload {
            album.take("replay-page", &mut player);
            album.take("replay-choice", player.press(Keys::A));
            album.take("replay-card", player.tap(Keys::A).wait(60));
            player.expect("replay");
        } else {
            player.start_replay(Which::Last);
        }
        album.take(name, player.wait(170));
        if solo == Solo::Press {
            player.tap(Keys::R).watch_to_the_end();
            album.take("replay-end", &mut player);
        }
    }
    album.take("demonstration", Player::new().wait(1300));
}
