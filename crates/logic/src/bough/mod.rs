//! Bough: aim, match, and cut down.

pub mod basket;
mod board;
mod cell;
mod controls;
pub mod duel;
mod flight;
mod game;
mod growth;
mod harvest;
mod overgrowth;
mod piece;
pub mod riddle;
mod round;
mod simple_player;
mod targets;
mod thicket;

pub use board::{
    Board, BoardError, FRUIT_SIZE, MAX_WIDTH, MIN_WIDTH, Point, ROW_HEIGHT, ROWS, ROWS_ABOVE_GRASS,
};
pub use cell::{Cell, CellSet};
pub use controls::{AimSpeed, Input};
pub use flight::{Aim, Flight, Progress, SLING_DEPTH};
pub use game::{BoughMove, Event, Game, Landing, Move, Steered};
pub use growth::{EMPTIED_BONUS, Grown, LAST_DEAL, Pace};
pub use harvest::Harvest;
pub use overgrowth::Overgrowth;
pub use piece::Piece;
pub use round::{MAX_NAME, MAX_SAG, MAX_SHOTS, Round, RoundError, RoundLevel, Rule};
pub use simple_player::{SimplePlayer, greediest};
pub use targets::{Survey, Target};
pub use thicket::Thicket;
