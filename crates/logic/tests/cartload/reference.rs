//! The rules once more, on a plain map of cells, with no thought for speed.

use std::collections::{BTreeMap, BTreeSet};

use boughfall_logic::cartload::{Cart, Crate, FigureSet, Game, Input, Mode, Settled};
use boughfall_logic::{TOP_SCORE, Verdict};

pub type Cells = BTreeSet<(i32, i32)>;

pub fn moved(cells: &Cells, right: i32, up: i32) -> Cells {
    cells.iter().map(|(x, y)| (x + right, y + up)).collect()
}

/// The same cells, pushed into the bottom left corner.
pub fn outline(cells: &Cells) -> Cells {
    let (left, bottom) = (cells.iter().map(|cell| cell.0).min(), cells.iter().map(|cell| cell.1).min());
    moved(cells, -left.unwrap(), -bottom.unwrap())
}

pub fn falling_cells(game: &Game) -> Option<Cells> {
    game.falling().map(|falling| falling.cells().collect())
}

#[derive(Clone, Debug, PartialEq)]
pub struct Heap {
    columns: i32,
    rows: i32,
    crates: BTreeMap<(i32, i32), Crate>,
}

impl Heap {
    pub fn of(cart: &Cart) -> Self {
        let mut crates = BTreeMap::new();
        for row in 0..cart.rows() {
            for column in 0..cart.columns() {
                assert_eq!(cart.get(column, row).is_some(), cart.filled()[row] >> column & 1 == 1);
                crates.extend(cart.get(column, row).map(|filling| ((column as i32, row as i32), filling)));
            }
        }
        Self { columns: cart.columns() as i32, rows: cart.rows() as i32, crates }
    }

    pub fn has_room(&self, cells: &Cells) -> bool {
        cells.iter().all(|&(x, y)| {
            (0..self.columns).contains(&x)
                && (0..self.rows).contains(&y)
                && !self.crates.contains_key(&(x, y))
        })
    }

    pub fn rows_to_fall(&self, cells: &Cells) -> i32 {
        (1..).find(|&rows| !self.has_room(&moved(cells, 0, -rows))).unwrap() - 1
    }

    pub fn add(&mut self, cells: impl Iterator<Item = (i32, i32)>, filling: Crate) {
        self.crates.extend(cells.map(|cell| (cell, filling)));
    }

    /// Says whether a crate went over the top.
    pub fn push_rubble_row(&mut self, gap: usize) -> bool {
        self.crates = self.crates.iter().map(|(&(x, y), &filling)| ((x, y + 1), filling)).collect();
        self.add((0..self.columns).filter(|&x| x != gap as i32).map(|x| (x, 0)), Crate::Rubble);
        let count = self.crates.len();
        self.crates.retain(|&(_, y), _| y < self.rows);
        self.crates.len() < count
    }

    pub fn cart_off(&mut self) -> Vec<usize> {
        let full: Vec<i32> = (0..self.rows)
            .filter(|&y| (0..self.columns).all(|x| self.crates.contains_key(&(x, y))))
            .collect();
        self.crates = (self.crates.iter())
            .filter(|((_, y), _)| !full.contains(y))
            .map(|(&(x, y), &filling)| ((x, y - full.iter().filter(|&&row| row < y).count() as i32), filling))
            .collect();
        full.into_iter().map(|row| row as usize).collect()
    }
}

/// Follows a game frame by frame, and panics when it breaks a rule.
pub struct Referee<'a> {
    set: &'a FigureSet,
    pub game: Game,
    heap: Heap,
    rows: u32,
    aside: Option<u8>,
    has_set_aside: bool,
    /// Every figure that has left the bag.
    pub dealt: Vec<u8>,
}

impl<'a> Referee<'a> {
    pub fn new(set: &'a FigureSet, mode: Mode, seed: u32) -> Self {
        let heap = Heap { columns: set.columns.into(), rows: set.rows.into(), crates: BTreeMap::new() };
        let game = Game::new(set, mode, seed);
        Self { set, game, heap, rows: 0, aside: None, has_set_aside: false, dealt: Vec::new() }
    }

    /// Where a figure appears, unless it is stuck.
    fn entrance(&self, figure: u8) -> Option<Cells> {
        let blocks = &self.set.figures[usize::from(figure)].blocks;
        let cells: Cells = blocks.iter().map(|&(x, y)| (x.into(), y.into())).collect();
        let top = cells.iter().map(|cell| cell.1).max().unwrap();
        let cells = moved(&cells, self.heap.columns / 2, self.heap.rows - 1 - top);
        (self.heap.has_room(&cells) && self.heap.rows_to_fall(&cells) > 0).then_some(cells)
    }

    pub fn step(&mut self, input: Input) -> Option<Settled> {
        // With no figure in play the buttons are left alone, so that each arrival is seen by itself.
        let Some(falling) = self.game.falling().cloned() else {
            self.await_figure();
            return None;
        };
        let (mut cells, next): (Cells, _) = (falling.cells().collect(), self.game.next());
        let may_swap = self.entrance(self.aside.unwrap_or(next)).filter(|_| !self.has_set_aside);
        let trial = self.game.clone().step(self.set, Input { set_aside: true, ..input });
        assert_eq!(trial.set_aside, may_swap.is_some());
        let events = self.game.step(self.set, input);

        let swapped = may_swap.filter(|_| input.set_aside);
        assert_eq!(events.set_aside, swapped.is_some());
        let mut figure = falling.figure();
        if let Some(swapped) = swapped {
            self.dealt.extend(self.aside.is_none().then_some(next));
            (cells, figure, self.has_set_aside) = (swapped, self.aside.replace(figure).unwrap_or(next), true);
        }
        assert_eq!(self.game.aside(), self.aside);

        let now = events.settled.as_ref().map(|settled| &settled.figure).or(self.game.falling()).unwrap();
        let now_cells: Cells = now.cells().collect();
        assert_eq!(now.figure(), figure);
        assert!(self.heap.has_room(&now_cells));
        if events.settled.is_none() {
            assert_eq!(now.rows_to_fall(self.game.cart()), self.heap.rows_to_fall(&now_cells), "the shadow");
        }
        if events.turned {
            let way = i32::from(input.turn);
            let turned = cells.iter().map(|&(x, y)| (way * y, -way * x)).collect();
            assert_eq!(outline(&now_cells), outline(&turned));
        } else {
            self.check_move(cells, input, &now_cells, &events.settled);
        }
        if let Some(settled) = &events.settled {
            self.check_settling(settled, &now_cells);
        }
        events.settled
    }

    fn await_figure(&mut self) {
        let next = self.game.next();
        let events = self.game.step(self.set, Input::default());
        assert_eq!(events.appeared, self.game.falling().is_some());
        if events.appeared || self.game.verdict().is_some() {
            self.dealt.push(next);
            assert_eq!(self.game.verdict(), self.entrance(next).is_none().then_some(Verdict::Lost));
            // At the top speed it has already fallen a row.
            let fallen = i32::from(self.game.frames_a_row() == 1);
            assert_eq!(falling_cells(&self.game), self.entrance(next).map(|cells| moved(&cells, 0, -fallen)));
        }
    }

    fn check_move(&self, cells: Cells, input: Input, now: &Cells, settled: &Option<Settled>) {
        let shifted = moved(&cells, input.shift.into(), 0);
        let cells = if self.heap.has_room(&shifted) { shifted } else { cells };
        if input.hard_drop {
            let rows = self.heap.rows_to_fall(&cells);
            assert_eq!((now, settled.as_ref().unwrap().hard_drop), (&moved(&cells, 0, -rows), Some(rows)));
        } else {
            assert!(*now == cells || *now == moved(&cells, 0, -1), "it jumped from {cells:?} to {now:?}");
        }
    }

    fn check_settling(&mut self, settled: &Settled, cells: &Cells) {
        assert_eq!(self.heap.rows_to_fall(cells), 0);
        let filling = Crate::Of(self.set.figures[usize::from(settled.figure.figure())].kind);
        self.heap.crates.extend(cells.iter().map(|&cell| (cell, filling)));
        let full = self.heap.cart_off();
        assert_eq!(settled.full_rows.iter().collect::<Vec<_>>(), full);
        assert_eq!(Heap::of(self.game.cart()), self.heap);

        let level_before = self.level();
        (self.rows, self.has_set_aside) = (self.rows + full.len() as u32, false);
        assert_eq!(settled.points, self.set.points_per_line.saturating_mul(full.len() as u32));
        assert_eq!(settled.level_rose, self.level() > level_before);
        assert_eq!(
            (self.game.rows(), self.game.score(), self.game.level()),
            (self.rows, self.score(), self.level())
        );
        let is_won = match self.game.mode() {
            Mode::Delivery => self.score() >= u32::from(self.set.levels) * self.set.points_per_level,
            Mode::Endless => false,
            Mode::Rush => self.rows >= 30,
        };
        assert_eq!(self.game.verdict(), is_won.then_some(Verdict::Won));
    }

    fn score(&self) -> u32 {
        self.rows.saturating_mul(self.set.points_per_line).min(TOP_SCORE)
    }

    fn level(&self) -> u32 {
        let last = if self.game.mode() == Mode::Delivery { self.set.levels.into() } else { u32::MAX };
        (1 + self.score() / self.set.points_per_level).min(last)
    }
}
