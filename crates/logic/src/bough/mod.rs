//! Bough: aim, match, and cut down.

mod adjacency;
pub mod basket;
mod board;
mod calendar;
mod cell;
mod census;
mod controls;
pub mod duel;
mod endurance;
mod flight;
mod game;
mod gift_player;
mod growth;
mod harvest;
mod overgrowth;
mod piece;
pub mod riddle;
mod round;
mod simple_player;
mod targets;
mod thicket;
mod tile;
pub mod twist;
mod year;

pub use board::{
    Board, BoardError, FRUIT_SIZE, MAX_WIDTH, MIN_WIDTH, Point, ROW_HEIGHT, ROWS, ROWS_ABOVE_GRASS, RowCodes,
};
pub use calendar::{Calendar, LEVELS_A_SEASON, Omen, ROWS_A_LEVEL, Season};
pub use cell::{Cell, CellSet};
pub use controls::{AimSpeed, Input};
pub use endurance::Endurance;
pub use flight::{Aim, Flight, Progress, SLING_DEPTH};
pub use game::{BoughMove, Event, Game, Landing, Move, Steered};
pub use gift_player::{GiftPlayer, Spending};
pub use growth::{EMPTIED_BONUS, Grown, LAST_DEAL, Pace};
pub use harvest::Harvest;
pub use overgrowth::Overgrowth;
pub use piece::Piece;
pub use round::{MAX_NAME, MAX_SAG, MAX_SHOTS, Round, RoundError, RoundLevel, Rule};
pub use simple_player::{SimplePlayer, greediest};
pub use targets::{Survey, Target};
pub use thicket::Thicket;
pub use tile::{Prop, Tile};
pub use year::{MOST_ROWS_HELD, ROWS_HELD_BY_PRUNING};
