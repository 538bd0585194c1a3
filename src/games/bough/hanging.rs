//! Pieces that leave the canvas for a moment to move as sprites: a shot squashes, and its neighbours sway.

use gba::draw::{Canvas, Fence, Point, Sprites, Transform, vec2};
use logic::bough::{Cell, Piece, Tile};

use super::tree::Tree;
use super::{show_piece, tile_image};

/// Frame by frame: which squash the shot has, and how far its neighbours are pushed.
const SQUASH: [usize; 10] = [0, 1, 1, 0, 3, 2, 2, 3, 3, 3];
const PUSH: [i32; 10] = [1, 2, 2, 2, 1, 0, -1, -1, 0, 0];

struct Swaying {
    cell: Cell,
    piece: Tile,
    /// Away from the shot, or nothing for the shot itself.
    push: Option<Point>,
}

pub struct Hanging {
    pieces: heapless::Vec<Swaying, 7>,
    age: usize,
    /// The sprites move once the canvas has let go of the pieces, and stay until it has them back.
    waits_for: Option<Fence>,
    squashes: [Transform; 4],
}

impl Hanging {
    pub fn new() -> Self {
        Self {
            pieces: heapless::Vec::new(),
            age: 0,
            waits_for: None,
            squashes: [50, 90, -30, 0].map(Transform::squashed),
        }
    }

    /// A shot has come to rest in `cell`, and stays.
    pub fn jolt(&mut self, tree: &mut Tree, canvas: &mut Canvas, cell: Cell, piece: Piece) {
        self.put_back(tree, canvas);
        self.pieces = heapless::Vec::from_iter([Swaying { cell, piece: piece.into(), push: None }]);
        let neighbours: heapless::Vec<Cell, 6> =
            tree.board().neighbours(cell).filter(|&next| !tree.board().fixed().contains(next)).collect();
        for other in neighbours {
            let away = tree.centre(other) - tree.centre(cell);
            let push = Some(vec2(away.x.signum(), away.y.signum()));
            self.pieces.extend(tree.set(canvas, other, None).map(|piece| Swaying {
                cell: other,
                piece,
                push,
            }));
        }
        (self.age, self.waits_for) = (0, Some(canvas.fence()));
    }

    /// Ends the motion now, so that the tree is whole again.
    pub fn put_back(&mut self, tree: &mut Tree, canvas: &mut Canvas) {
        if self.is_moving() {
            for swaying in &self.pieces {
                tree.set_tile(canvas, swaying.cell, Some(swaying.piece));
            }
            (self.age, self.waits_for) = (SQUASH.len(), Some(canvas.fence()));
        }
    }

    /// A new row has pushed in above them.
    pub fn move_down_a_row(&mut self) {
        self.pieces
            .iter_mut()
            .for_each(|piece| piece.cell = Cell::new(piece.cell.row() + 1, piece.cell.column()));
    }

    pub fn is_moving(&self) -> bool {
        !self.pieces.is_empty() && self.age < SQUASH.len()
    }

    pub fn is_at_rest(&self) -> bool {
        self.pieces.is_empty()
    }

    pub fn update(&mut self, tree: &mut Tree, canvas: &mut Canvas) {
        if self.waits_for.is_some_and(|fence| !canvas.has_shown(fence)) {
            return;
        }
        match self.age + 1 {
            next if next < SQUASH.len() => self.age = next,
            _ if self.is_moving() => self.put_back(tree, canvas),
            _ => self.pieces.clear(),
        }
    }

    pub fn sprites(&self, sprites: &mut Sprites, tree: &Tree) {
        let age = self.age.min(SQUASH.len() - 1);
        for Swaying { cell, piece, push } in &self.pieces {
            let centre = tree.centre(*cell);
            match push {
                Some(push) => show_piece(sprites, *piece, centre + *push * PUSH[age]),
                None => sprites.show_transformed(tile_image(*piece), centre, &self.squashes[SQUASH[age]]),
            }
        }
    }
}
