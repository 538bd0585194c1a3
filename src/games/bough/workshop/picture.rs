//! The shelf's small picture of a round, on the board canvas.

use gba::draw::{Area, Canvas, Point, vec2};
use logic::bough::{Board, Piece, Prop, Tile};

use crate::art::board as art;
use crate::ui::Colour;

const SMALL_PITCH: Point = vec2(10, 9);
/// In `gfx/board/palette.pix`.
const BARK: u8 = 4;
const PALE_BARK: u8 = 14;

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
        let mark = match board.tile(cell).and_then(Tile::prop) {
            Some(Prop::Chick) => 5,
            Some(Prop::Twig) => 6,
            Some(_) => 7,
            None => match piece {
                Piece::Fruit(_) => continue,
                Piece::Knot => 0,
                Piece::Blossom => 1,
                Piece::Conker => 2,
                Piece::Frosted(_) => 3,
            },
        };
        canvas.image_around(&art::MARK[mark], centre);
    }
}
