//! Bough: boards that are made to measure, and how a [`Player`] aims and shoots.

use std::path::PathBuf;

use formats::round::{self, RoundFile};
use logic::bough::{Aim, Board, Cell, Game, Move, Piece, ROWS_ABOVE_GRASS, Round};
use logic::{Fruit, Verdict};

use super::Entry;
pub use crate::deprecated::bough::*;
use crate::tour::Album;
use crate::{Keys, Player, project_path};

/// Spring's plain rounds, of which the first opens the year.
pub fn season_rounds() -> Vec<RoundFile> {
    round_files("levels/seasons/spring")
}

/// By path. The folder is named from the top of the project, and its rounds must be plain.
pub fn round_files(folder: &str) -> Vec<RoundFile> {
    round_paths(folder).iter().map(|path| round::read(path).expect("the build read it too")).collect()
}

fn round_paths(folder: &str) -> Vec<PathBuf> {
    round::files_in(project_path(folder)).expect("the levels are there")
}

/// The widest and deepest board, with each cell as `piece` says.
pub fn full_board(piece: impl Fn(Cell) -> Option<Piece>) -> Board {
    let mut board = Board::new(12).expect("12 is a width");
    for cell in (0..ROWS_ABOVE_GRASS).flat_map(|row| board.row(row)).collect::<Vec<_>>() {
        board.set(cell, piece(cell));
    }
    board
}

/// A full board that one shot straight up cuts down: 100 pieces hang from a string of apples.
pub fn great_windfall() -> Board {
    full_board(|cell| match (cell.row(), cell.column()) {
        (_, 5) => Some(Piece::Fruit(Fruit::Apple)),
        (0, _) => Some(Piece::Fruit(Fruit::Apple)),
        (row, column) => {
            Some(if (row + column) % 2 == 0 { Piece::Knot } else { Piece::Frosted(Fruit::Apple) })
        }
    })
}

/// Turns that lose a round: each time, the one that leaves the most hanging and the least room.
pub fn losing_turns(round: &Round) -> Vec<Move> {
    worst_turns(round, |after| (-after.rows_to_spare(), after.board().filled().len()))
}

/// Until the round is lost, the turn after which `badness` is greatest.
pub fn worst_turns<Badness: Ord>(round: &Round, badness: impl Fn(&Game) -> Badness) -> Vec<Move> {
    let (mut game, mut turns) = (Game::new(round), Vec::new());
    while game.verdict().is_none() {
        let worst = Aim::all().map(|aim| Move { swap: false, aim }).max_by_key(|&turn| {
            let mut after = game.clone();
            after.play(turn);
            badness(&after)
        });
        let worst = worst.expect("there are aims");
        game.play(worst);
        turns.push(worst);
    }
    assert_eq!(game.verdict(), Some(Verdict::Lost));
    turns
}

impl Player {
    /// In the first round of Seasons, with its lessons put away.
    pub fn in_first_round() -> Self {
        let mut player = Self::new();
        player.start_seasons();
        player
    }

    /// The same, on a ROM whose first round has been given another board. Gives that round too.
    pub fn on_board(board: Board) -> (Self, Round) {
        let first = season_rounds().remove(0).round;
        let stored = |round: &Round| postcard::to_allocvec(round).expect("a round can be stored");
        let round = Round { board, ..first.clone() };
        let mut player = Self::with_patch(&stored(&first), &stored(&round));
        player.start_seasons();
        (player, round)
    }

    /// From the title or the main menu to the round that the map opens on, with its lessons put away.
    pub fn start_seasons(&mut self) -> &mut Self {
        self.enter(Entry::Seasons).expect("map").press(Keys::A).skip_lessons().expect("bough")
    }

    /// The ROM reports the aim, the shots and the score of this game.
    #[track_caller]
    pub fn assert_shows_round(&self, game: &Game) {
        let report = self.report();
        assert_eq!(
            [report.value("aim"), report.value("shots"), report.value("score")],
            [game.aim().degrees(), game.shots().into(), game.score() as i32]
        );
    }

    /// Whether a shot is in the air, or what it did is still being shown.
    pub fn is_shot_showing(&self) -> bool {
        self.is("busy")
    }

    /// Sweeps most of the way, and nudges the rest.
    pub fn aim(&mut self, aim: Aim) -> &mut Self {
        loop {
            let to_go = aim.degrees() - self.value("aim");
            match to_go {
                0 => return self,
                -12..0 => self.tap(Keys::L),
                1..=12 => self.tap(Keys::R),
                _ => self
                    .hold(if to_go < 0 { Keys::LEFT } else { Keys::RIGHT }, 10 + to_go.unsigned_abs() / 3)
                    .wait(2),
            };
            assert_eq!(self.screen(), "bough");
        }
    }

    /// Lets go of a shot, and does not wait for it.
    pub fn shoot(&mut self, turn: Move) -> &mut Self {
        if turn.swap {
            self.tap(Keys::B);
        }
        self.aim(turn.aim).tap(Keys::A)
    }

    /// Plays turns, each when the last has been shown out.
    pub fn play_turns(&mut self, turns: &[Move]) -> &mut Self {
        for &turn in turns {
            self.shoot(turn).wait_until("the shot", |report| report.screen != "bough" || !report.is("busy"));
        }
        self
    }
}

/// Pictures from the title to a round that is won, and to one that is lost.
pub fn walk(album: &mut Album) {
    let (player, rounds) = (&mut Player::new(), season_rounds());
    album.take("title", player);
    album.take("menu", player.press(Keys::START));
    album.take("lesson", player.enter(Entry::Seasons).press(Keys::A).skip_scenes().expect("lesson").wait(36));
    album.take("round-start", player.press(Keys::B));
    album.take("pause", player.press(Keys::START));
    player.press(Keys::B);
    album.take("won", player.play_turns(&rounds[0].proof).expect("won").wait(80));
    let (mut player, file) = Player::in_round("seasons/spring/07-wind-chimes.round");
    let player = &mut player;
    album.take("aiming", player.aim(Aim::new(52)).wait(2));
    let turns = losing_turns(&file.round);
    let (last, others) = turns.split_last().expect("a loss takes a shot");
    album.take("near-the-line", player.play_turns(others));
    album.take("lost", player.shoot(*last).expect("lost"));
    album.take("map", player.press(Keys::B).expect("map"));
    let player = &mut Player::new();
    album.take("let-go", player.enter(Entry::Seasons).tap_times(Keys::A, 30));
}

/// Pictures of [`great_windfall`] as it comes down.
pub fn windfall_walk(album: &mut Album) {
    let (mut player, _) = Player::on_board(great_windfall());
    album.take("full-board", player.tap(Keys::L).tap(Keys::R).wait(4));
    album.take("popping", player.shoot(Move::STRAIGHT_UP).wait(12));
    album.take("windfall", player.wait(70));
}
