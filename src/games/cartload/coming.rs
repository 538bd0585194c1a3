//! The window of the figures to come, with the next at the top and the largest.

use gba::draw::{Area, Canvas};
use logic::cartload::{FigureSet, Game};

use super::crates::{paint_figure, pitch_for};
use super::window::Window;

/// In a window less high than this, the later figures stand side by side.
const HEIGHT_TO_STACK: i32 = 44;
const FIRST_HEIGHT: i32 = 27;
const LARGEST_LATER_PITCH: i32 = 7;

pub struct Coming {
    pub window: Window,
    count: usize,
}

impl Coming {
    pub fn new(slate: Area, count: usize) -> Self {
        Self { window: Window::new(slate, 13), count }
    }

    fn place(&self, index: usize) -> Area {
        let (hole, later) = (self.window.hole, self.count as i32 - 1);
        let is_stacked = hole.height() >= HEIGHT_TO_STACK;
        let split = hole.top + if is_stacked || later == 0 { FIRST_HEIGHT } else { hole.height() * 4 / 7 };
        match index as i32 - 1 {
            -1 => Area { bottom: split, ..hole },
            at if is_stacked => {
                let height = (hole.bottom - split) / later;
                Area::new(hole.left, split + at * height, hole.width(), height)
            }
            at => {
                let width = hole.width() / later;
                Area::new(hole.left + at * width, split, width, hole.bottom - split)
            }
        }
    }

    pub fn show(&self, game: &Game, set: &FigureSet, board: &mut Canvas) {
        self.window.darken(board);
        for (index, figure) in game.coming(set).into_iter().take(self.count).enumerate() {
            let (figure, place) = (&set.figures[usize::from(figure)], self.place(index));
            let pitch = match index {
                0 => pitch_for(figure, place.inset(1)),
                _ => pitch_for(figure, Area { top: place.top + 1, left: place.left + 4, ..place })
                    .min(LARGEST_LATER_PITCH),
            };
            paint_figure(board, figure, place, pitch);
        }
    }
}
