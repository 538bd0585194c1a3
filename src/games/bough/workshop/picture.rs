//! Pictures of a round on the board canvas: the editor's tree, and the shelf's small one.

use gba::draw::{Area, Canvas, Image, Point, vec2};
use logic::bough::{Board, Cell, CellSet, Piece};

use crate::art::board as art;
use crate::games::bough::tree::Tree;
use crate::ui::Colour;

/// The badge of a piece that hangs from nothing.
pub static LOOSE: &Image = &art::MARK[4];
const CELLS_A_FRAME: usize = 8;
const SMALL_PITCH: Point = vec2(10, 9);
/// In `gfx/board/palette.pix`.
const BARK: u8 = 4;
const PALE_BARK: u8 = 14;

/// A tree that follows a board as it is edited, a few cells in each frame.
pub struct BoardPainter {
    pub tree: Tree,
    season: usize,
    loose: CellSet,
    /// The cells whose badge is missing, or should be gone.
    stale_marks: CellSet,
    /// The cells that may differ from the board.
    to_check: CellSet,
}

impl BoardPainter {
    pub fn new(board: &Board, season: usize) -> Self {
        let bare = Board::new(board.width()).expect("a board has that width");
        let (tree, loose) = (Tree::standing(bare, season), board.hanging_from_nothing());
        Self { tree, season, loose, stale_marks: loose, to_check: *board.filled() }
    }

    /// Starts from a bare tree.
    pub fn paint(&mut self, canvas: &mut Canvas, board: &Board) {
        *self = Self::new(board, self.season);
        canvas.wipe();
        self.tree.paint_trunks(canvas);
        self.tree.paint(canvas);
    }

    pub fn loose(&self) -> usize {
        self.loose.len()
    }

    pub fn notice_change(&mut self, canvas: &mut Canvas, board: &Board) {
        if board.width() == self.tree.board().width() {
            let loose = board.hanging_from_nothing();
            self.stale_marks = self.stale_marks | (loose - self.loose) | (self.loose - loose);
            self.loose = loose;
            self.to_check = *board.filled() | *self.tree.board().filled();
        } else {
            self.paint(canvas, board);
        }
    }

    pub fn catch_up(&mut self, canvas: &mut Canvas, board: &Board) {
        if canvas.is_backed_up() {
            return;
        }
        let mut cells_left = CELLS_A_FRAME;
        let to_check = core::mem::take(&mut self.to_check);
        for cell in to_check.iter() {
            if cells_left == 0 {
                self.to_check.insert(cell);
            } else if board.get(cell) != self.tree.board().get(cell) || self.stale_marks.contains(cell) {
                self.paint_cell(canvas, board, cell);
                cells_left -= 1;
            }
        }
    }

    /// Out of line, so that the search above keeps its few values in registers.
    #[inline(never)]
    fn paint_cell(&mut self, canvas: &mut Canvas, board: &Board, cell: Cell) {
        self.tree.set(canvas, cell, board.get(cell));
        self.stale_marks.remove(cell);
        if self.loose.contains(cell) {
            canvas.image_around(LOOSE, self.tree.centre(cell));
        }
    }
}

/// Fills `area`, which has room for the widest board, with a small picture of this one.
pub fn paint_small(canvas: &mut Canvas, area: Area, board: &Board) {
    let width = board.width() as i32 * SMALL_PITCH.x;
    let inside = Area::new(area.centre().x - width / 2, area.top, width, area.height());
    canvas.fill(area, BARK);
    canvas.fill(inside, Colour::Cream);
    canvas.fill(Area { bottom: area.top + 3, ..inside }, PALE_BARK);
    for (cell, piece) in board.pieces() {
        let indent = if board.is_short(cell.row()) { SMALL_PITCH.x } else { SMALL_PITCH.x / 2 };
        let along = vec2(cell.column() as i32 * SMALL_PITCH.x, cell.row() as i32 * SMALL_PITCH.y);
        let centre = inside.corner() + vec2(indent, 8) + along;
        if let Some(fruit) = piece.fruit() {
            canvas.image_around(&art::SMALL[fruit as usize], centre);
        }
        let mark = match piece {
            Piece::Fruit(_) => continue,
            Piece::Knot => 0,
            Piece::Blossom => 1,
            Piece::Conker => 2,
            Piece::Frosted(_) => 3,
        };
        canvas.image_around(&art::MARK[mark], centre);
    }
}
