//! A board's cells in reading order, each guessed from its mirror image and the neighbours that came before it.

use super::coder::Coder;
use super::round::Style;
use crate::bough::{Board, Cell, Piece, Prop, Tile};
use crate::job::breathe;

/// A bit for the code of each piece without frost.
const EVERY_PIECE: u32 = 0b111 << 19 | 0b1_1111_1111 << 1;

/// Writes the top `depth` rows of `given`, or reads them. Either way they are put on the empty `board`. Any prop
/// but these becomes a knot.
pub async fn code(
    coder: &mut impl Coder,
    style: Style,
    props: &[Prop],
    depth: usize,
    given: &Board,
    board: &mut Board,
) {
    let kinds = props.iter().fold(EVERY_PIECE, |kinds, &prop| kinds | 1 << Tile::Prop(prop).code());
    let mut model = Model::new(kinds);
    for row in 0..depth {
        for cell in board.row(row) {
            let given = given.tile(cell).map(|tile| match tile {
                Tile::Prop(prop) if !props.contains(&prop) => Piece::Knot.into(),
                _ => tile,
            });
            let tile = match style {
                Style::Guessed => model.cell(coder, &Around::new(board, cell), given),
                Style::Plain => Tile::from_code(coder.number(
                    0,
                    kinds.ilog2() as usize,
                    given.map_or(0, Tile::code).into(),
                ) as u8),
            };
            board.set_tile(cell, tile);
            breathe().await;
        }
    }
}

/// What is known when a cell's turn comes.
struct Around {
    /// Left, and the two above.
    neighbours: [Option<Tile>; 3],
    mirror: Option<Tile>,
    is_in_right_half: bool,
    is_in_top_row: bool,
}

impl Around {
    fn new(board: &Board, cell: Cell) -> Self {
        let (row, column) = (cell.row(), cell.column());
        // A step off the top or the left wraps to 15, where no board has a piece.
        let at = |row: usize, column: usize| board.tile(Cell::new(row & 15, column & 15));
        let (above, right) = (row.wrapping_sub(1), column + usize::from(board.is_short(row)));
        let opposite = board.row_len(row) - 1 - column;
        Self {
            neighbours: [at(row, column.wrapping_sub(1)), at(above, right.wrapping_sub(1)), at(above, right)],
            mirror: at(row, opposite),
            is_in_right_half: opposite < column,
            is_in_top_row: row == 0,
        }
    }
}

/// The chance of a yes to each question, which learns from the board so far.
struct Model {
    /// By the mirror image (to come, empty, filled), and by how many neighbours are filled.
    filled: [[u8; 4]; 3],
    /// Whether the last four cells of the right half had the shape of their mirror images, as a bit for each.
    mirrored_shapes: u8,
    /// While they all did.
    keeps_shape: u8,
    /// By whether the last such guess was right.
    like_mirror: [u8; 2],
    was_like_mirror: bool,
    /// By the neighbour, and by whether a later one is of its kind too.
    like_neighbour: [[u8; 2]; 3],
    new_kind: u8,
    /// A bit for the code of each kind that the board may hold.
    kinds: u32,
    seen_kinds: u32,
    /// By the mirror image (none, plain, frosted).
    frosted: [u8; 3],
}

impl Model {
    fn new(kinds: u32) -> Self {
        Self {
            filled: [[40, 128, 180, 216], [24, 64, 110, 150], [100, 180, 216, 236]],
            mirrored_shapes: 0b1111,
            keeps_shape: 224,
            like_mirror: [56, 190],
            was_like_mirror: true,
            like_neighbour: [[100, 120], [64, 90], [64, 64]],
            new_kind: 160,
            kinds,
            seen_kinds: 0,
            frosted: [16, 8, 180],
        }
    }

    fn cell(&mut self, coder: &mut impl Coder, around: &Around, given: Option<Tile>) -> Option<Tile> {
        if !self.is_filled(coder, around, given.is_some()) {
            return None;
        }
        let tile = Tile::from_code(self.kind(coder, around, kind_of(given)))?;
        let Tile::Piece(Piece::Fruit(fruit)) = tile else { return Some(tile) };
        let mirror = usize::from(around.mirror.is_some()) + usize::from(is_frosted(around.mirror));
        Some(if coder.learn(&mut self.frosted[mirror], is_frosted(given)) {
            Piece::Frosted(fruit).into()
        } else {
            tile
        })
    }

    fn is_filled(&mut self, coder: &mut impl Coder, around: &Around, given: bool) -> bool {
        let has_mirror = around.mirror.is_some();
        let is_filled = if around.is_in_right_half && self.mirrored_shapes == 0b1111 {
            coder.learn(&mut self.keeps_shape, given == has_mirror) == has_mirror
        } else {
            let holds = around.neighbours.iter().flatten().count() + 2 * usize::from(around.is_in_top_row);
            let mirror = usize::from(around.is_in_right_half) + usize::from(has_mirror);
            coder.learn(&mut self.filled[mirror][holds], given)
        };
        if around.is_in_right_half {
            self.mirrored_shapes = (self.mirrored_shapes << 1 | u8::from(is_filled == has_mirror)) & 0b1111;
        }
        is_filled
    }

    /// Tries the mirror image, then each neighbour, then the other kinds. No kind is asked about twice.
    fn kind(&mut self, coder: &mut impl Coder, around: &Around, given: u8) -> u8 {
        let mut untried = self.seen_kinds;
        let mirror = kind_of(around.mirror);
        if take(&mut untried, mirror) {
            let chance = &mut self.like_mirror[usize::from(self.was_like_mirror)];
            self.was_like_mirror = coder.learn(chance, given == mirror);
            if self.was_like_mirror {
                return mirror;
            }
        }
        let kinds = around.neighbours.map(kind_of);
        for (place, &kind) in kinds.iter().enumerate() {
            if take(&mut untried, kind) {
                let is_seconded = kinds[place + 1..].contains(&kind);
                if coder.learn(&mut self.like_neighbour[place][usize::from(is_seconded)], given == kind) {
                    return kind;
                }
            }
        }
        let unseen = self.kinds & !self.seen_kinds;
        let is_new = untried == 0 || coder.learn(&mut self.new_kind, unseen >> given & 1 != 0);
        let kind = one_of(coder, if is_new { unseen } else { untried }, given);
        self.seen_kinds |= 1 << kind & self.kinds;
        kind
    }
}

/// The code of a tile without its frost, or zero.
fn kind_of(tile: Option<Tile>) -> u8 {
    tile.map_or(0, |tile| tile.piece().fruit().map_or(tile.code(), |fruit| Piece::Fruit(fruit).code()))
}

fn is_frosted(tile: Option<Tile>) -> bool {
    matches!(tile, Some(Tile::Piece(Piece::Frosted(_))))
}

/// Takes a kind out of a set, and says whether it was there.
fn take(kinds: &mut u32, kind: u8) -> bool {
    let was_there = *kinds >> kind & 1 != 0;
    *kinds &= !(1 << kind);
    was_there
}

/// One of a set of kinds. Only a made-up code chooses from an empty set, and gets what is no piece.
fn one_of(coder: &mut impl Coder, kinds: u32, given: u8) -> u8 {
    let Some(last) = (kinds.count_ones() as usize).checked_sub(1) else { return 0 };
    let place = coder.number(0, last, (kinds & ((1 << given) - 1)).count_ones() as usize);
    (0..place).fold(kinds, |rest, _| rest & (rest - 1)).trailing_zeros() as u8
}
