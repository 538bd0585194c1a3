//! The shelf's small picture of a round, on the board canvas.

use gba::draw::{Area, Canvas, Point, vec2};
use logic::bough::{Board, Piece, Prop, Tile};

use crate::art::board as art;

const SMALL_PITCH: Point = vec2(10, 9);
/// In `gfx/board/palette.pix`.
const PALE_GREEN: u8 = 11;
const ICE: u8 = 15;
const BOUGH: i32 = 4;
const TRUNK: i32 = 16;
const MEADOW: i32 = 10;

/// Fills `area` with a bare tree in spring, with so many pixels between its trunks. Gives the room there.
pub fn paint_tree(canvas: &mut Canvas, area: Area, width: i32) -> Area {
    let inside = Area::new(area.centre().x - width / 2, area.top, width, area.height());
    let band = |height: i32| Area { top: area.bottom - height, ..area };
    let hills = Area { bottom: area.bottom - MEADOW, ..band(MEADOW + art::FAR_HILLS.size().y) };
    canvas.fill(Area { bottom: hills.top, ..area }, ICE);
    canvas.pattern(&art::FAR_HILLS, hills);
    canvas.fill(band(MEADOW), PALE_GREEN);
    canvas.pattern(&art::GRASS_LINES[0], band(6));
    let bough = Area { bottom: area.top + BOUGH, ..inside };
    canvas.pattern_from(&art::BOUGH, vec2(bough.left, bough.bottom - art::BOUGH.size().y), bough);
    for side in 0..2 {
        let outward = |width: i32| if side == 0 { inside.left - width } else { inside.right };
        let (trunk, crown) = (Area::new(outward(TRUNK), area.top, TRUNK, area.height()), &art::CROWN[side]);
        canvas.pattern_from(&art::TRUNK[side], trunk.corner(), trunk.within(area));
        canvas.image_within(crown, vec2(outward(crown.size().x), area.top - 8), area);
    }
    inside
}

/// Fills `area`, which has room for the widest board, with a small picture of this one.
pub fn paint_small(canvas: &mut Canvas, area: Area, board: &Board) {
    let inside = paint_tree(canvas, area, board.width() as i32 * SMALL_PITCH.x);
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
