//! Fruit falling and columns closing up, by sliding what is already painted. It also runs backwards, for undo.

use alloc::vec::Vec;

use gba::draw::{Area, Canvas};

use super::layout::Layout;
use super::staves::Staves;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Down,
    Left,
}

/// Fruit that moves as one: where it is before the move, and how many pixels it goes.
struct Run {
    area: Area,
    distance: i32,
}

pub struct Motion {
    pub direction: Direction,
    /// Those in front come first.
    runs: Vec<Run>,
    is_backwards: bool,
    /// All runs keep abreast, and each stops at its own distance. This is how far they have come on the canvas.
    reached: i32,
    longest: i32,
    age: i32,
}

impl Motion {
    /// `heights` are those of the columns before a press, and `gaps` has a bit for each row that it takes.
    pub fn falling(layout: &Layout, heights: &[u8], gaps: &[u16]) -> Self {
        let mut runs = Vec::new();
        for (column, (&height, &gaps)) in
            heights.iter().zip(gaps).enumerate().filter(|(_, (_, gaps))| **gaps != 0)
        {
            for (row, rows, fall) in stretches(height.into(), |row| gaps >> row & 1 != 0) {
                runs.push(Run { area: layout.block(column, row, 1, rows), distance: fall * layout.cell });
            }
        }
        Self::new(Direction::Down, runs)
    }

    /// `heights` are those of the columns after the fall.
    pub fn closing(layout: &Layout, heights: &[u8]) -> Self {
        let runs = stretches(heights.len(), |column| heights[column] == 0).map(|(column, columns, gap)| {
            let rows = heights[column..column + columns].iter().copied().max().unwrap_or(0);
            Run { area: layout.block(column, 0, columns, rows.into()), distance: gap * layout.cell }
        });
        Self::new(Direction::Left, runs.collect())
    }

    fn new(direction: Direction, runs: Vec<Run>) -> Self {
        let longest = runs.iter().map(|run| run.distance).max().unwrap_or(0);
        Self { direction, runs, is_backwards: false, reached: 0, longest, age: 0 }
    }

    pub fn backwards(mut self) -> Self {
        self.runs.reverse();
        Self { is_backwards: true, reached: self.longest, ..self }
    }

    pub fn is_new(&self) -> bool {
        self.age == 0
    }

    pub fn is_done(&self) -> bool {
        self.reached == if self.is_backwards { 0 } else { self.longest }
    }

    /// Moves on by a frame. A canvas that is behind gets fewer and longer steps, so the pace stays the same.
    pub fn advance(&mut self, staves: &Staves, canvas: &mut Canvas, in_a_hurry: bool) {
        self.age += 1;
        if !canvas.is_at_rest() {
            return;
        }
        let gone = if in_a_hurry { self.longest } else { (self.age * (self.age + 2) / 2).min(self.longest) };
        let reached = if self.is_backwards { self.longest - gone } else { gone };
        for &Run { area, distance } in &self.runs {
            let (from, to) = (self.reached.min(distance), reached.min(distance));
            let (near, far) = (from.min(to), from.max(to));
            match self.direction {
                _ if from == to => {}
                Direction::Down => {
                    let swept = Area { top: area.top + near, bottom: area.bottom + far, ..area };
                    canvas.slide(swept, to - from);
                    let top = if self.is_backwards { area.bottom + near } else { swept.top };
                    staves.rub_out(canvas, Area { top, bottom: top + far - near, ..area });
                }
                Direction::Left => {
                    let swept = Area { left: area.left - far, right: area.right - near, ..area };
                    canvas.slide_across(swept, from - to);
                    let left = if self.is_backwards { swept.left } else { area.right - far };
                    staves.rub_out(canvas, Area { left, right: left + far - near, ..area });
                }
            }
        }
        self.reached = reached;
    }
}

/// The unbroken stretches of a line that come after a gap: the start and length of each, and the gaps before it.
fn stretches(length: usize, is_gap: impl Fn(usize) -> bool) -> impl Iterator<Item = (usize, usize, i32)> {
    let (mut at, mut gaps) = (0, 0);
    core::iter::from_fn(move || {
        while at < length && is_gap(at) {
            (at, gaps) = (at + 1, gaps + 1);
        }
        let start = at;
        while at < length && !is_gap(at) {
            at += 1;
        }
        (at > start).then_some((start, at - start, gaps))
    })
    .filter(|&(_, _, gaps)| gaps > 0)
}
