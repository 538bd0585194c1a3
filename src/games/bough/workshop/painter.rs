//! The editor's tree, which follows a level as it is edited, a little in each frame.

use core::ops::Range;

use gba::draw::{Canvas, Depth, Image, Point, Sprites};
use logic::bough::twist::{SEESAW_ROWS, Wheel};
use logic::bough::{Board, Cell, CellSet, ROWS_ABOVE_GRASS, RoundLevel};

use crate::art::{board as art, twists};
use crate::games::bough::tree::Tree;

/// The badge of a piece that hangs from nothing, and of a twig that holds nothing.
pub static LOOSE: &Image = &art::MARK[4];
const CELLS_A_FRAME: usize = 8;
/// Each cell has the rim painted behind it.
const CELLS_A_FRAME_WITH_A_RIM: usize = 3;

/// Its cells are the level's. On the tree, those of a seesaw are lower down.
pub struct BoardPainter {
    tree: Tree,
    season: usize,
    has_seesaw: bool,
    wheel: Option<Wheel>,
    /// As it was last noticed.
    board: Board,
    loose: CellSet,
    /// Those whose tile or badge is out of date.
    stale_cells: CellSet,
    /// Those in which the rim may be out of date. They are counted round and round, so that each has its turn even
    /// while the rim keeps moving.
    stale_rows: Range<usize>,
}

/// A draft need not be playable, and one that is too deep would not fit under the boughs.
fn shows_seesaw(level: &RoundLevel) -> bool {
    level.twists.seesaw.is_some() && level.round.board.filled().depth() <= SEESAW_ROWS
}

impl BoardPainter {
    /// It has yet to [paint](Self::paint).
    pub fn new(level: &RoundLevel, season: usize) -> Self {
        let (board, has_seesaw) = (&level.round.board, shows_seesaw(level));
        let bare = if has_seesaw { board.emptied().on_level_seesaw() } else { board.emptied() };
        let mut tree = Tree::standing(bare, season);
        tree.rig_moving_parts(&level.twists);
        Self {
            tree,
            season,
            has_seesaw,
            wheel: level.twists.wheel,
            board: board.clone(),
            loose: CellSet::default(),
            stale_cells: *board.filled(),
            stale_rows: 0..0,
        }
    }

    /// Starts from a bare tree.
    pub fn paint(&mut self, canvas: &mut Canvas, level: &RoundLevel) {
        self.start_afresh(level);
        self.loose = level.loose_cells();
        canvas.wipe();
        self.tree.paint_trunks(canvas);
        self.tree.paint(canvas);
    }

    #[inline(never)] // Its copies of the board must not be on the stack under the flood fill.
    fn start_afresh(&mut self, level: &RoundLevel) {
        *self = Self::new(level, self.season);
    }

    pub fn loose(&self) -> usize {
        self.loose.len()
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.tree.centre(self.on_tree(cell))
    }

    fn on_tree(&self, cell: Cell) -> Cell {
        let lower = if self.has_seesaw { ROWS_ABOVE_GRASS - SEESAW_ROWS } else { 0 };
        Cell::new(cell.row() + lower, cell.column())
    }

    pub fn notice_change(&mut self, canvas: &mut Canvas, level: &RoundLevel) {
        let (board, twists) = (&level.round.board, &level.twists);
        if board.width() != self.tree.board().width() || shows_seesaw(level) != self.has_seesaw {
            return self.paint(canvas, level);
        }
        if core::mem::replace(&mut self.wheel, twists.wheel) != twists.wheel {
            self.tree.rig_moving_parts(twists);
            self.stale_rows.end = self.stale_rows.start + ROWS_ABOVE_GRASS;
        }
        let loose = level.loose_cells();
        self.stale_cells =
            self.stale_cells | board.differences(&self.board) | (loose - self.loose) | (self.loose - loose);
        (self.board, self.loose) = (board.clone(), loose);
    }

    pub fn catch_up(&mut self, canvas: &mut Canvas) {
        if self.stale_cells.is_empty() {
            return self.repaint_stale_row(canvas);
        } else if canvas.is_backed_up() {
            return;
        }
        let most = if self.wheel.is_some() { CELLS_A_FRAME_WITH_A_RIM } else { CELLS_A_FRAME };
        for cell in { self.stale_cells }.iter().take(most) {
            self.tree.set_tile(canvas, self.on_tree(cell), self.board.tile(cell));
            self.paint_badge(canvas, cell);
            self.stale_cells.remove(cell);
        }
    }

    fn repaint_stale_row(&mut self, canvas: &mut Canvas) {
        // Not sooner: the canvas is shown only when it has caught up.
        if canvas.is_painted()
            && let Some(row) = self.stale_rows.next().map(|row| row % ROWS_ABOVE_GRASS)
        {
            self.tree.repaint_row(canvas, row);
            self.tree.board().row(row).for_each(|cell| self.paint_badge(canvas, cell));
        }
    }

    fn paint_badge(&self, canvas: &mut Canvas, cell: Cell) {
        if self.loose.contains(cell) {
            canvas.image_around(LOOSE, self.centre(cell));
        }
    }

    /// The wheel's arrow, or the seesaw's pulley. Pieces hide a rim, so its corners are marked in front of them.
    pub fn sprites(&self, sprites: &mut Sprites) {
        if let Some(wheel) = self.wheel {
            sprites.set_depth(Depth::OverBoard);
            sprites.show(&twists::TURN[0], self.centre(wheel.hub));
            sprites.show_at_each(&art::GUIDE[0], &self.tree.rim_corners(wheel)[1..]);
        } else if self.has_seesaw {
            sprites.set_depth(Depth::BehindBoard);
            sprites.show(&twists::PULLEY[0], self.tree.pulley_centre());
        }
    }
}
