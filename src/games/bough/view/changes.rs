//! The game settles a shot at once. The view shows what followed from it piece by piece, from a queue.

use gba::draw::vec2;
use logic::Fruit;
use logic::bough::{BoughMove, Cell, Game, Landing, MAX_WIDTH, Piece};

use super::View;
use crate::games::bough::piece_images;
use crate::games::bough::tree::Viewport;
use crate::sounds::effects;
use crate::ui::medlar::Mood;
use crate::ui::{Context, particles};

/// This many fates can be shown all at once, to make way for the next shot.
const MOST_HURRIED: usize = 8;
/// A huge group pops outward for this many pieces. The rest goes too fast for its order to be seen.
const MOST_SPREADING: usize = 12;
/// Two whole boards.
const MOST_FATES: usize = 256;
const CREAK_FRAMES: u8 = 12;

/// What is yet to be shown of a harvest, in order.
#[derive(Clone, Copy)]
pub enum Change {
    Pop(Cell),
    Thaw(Cell),
    Fall(Cell),
    /// Thrown by the other side, or shot while much was still to be shown.
    Land(Cell, Fruit),
    Grow([Fruit; MAX_WIDTH]),
}

impl View {
    pub(super) fn landed(&mut self, game: &Game, landing: &Landing, context: &mut Context) {
        // A quick player can land a shot before the last has been shown out.
        self.hanging.put_back(&mut self.tree, &mut context.board);
        while self.changes.len() <= MOST_HURRIED
            && let Some(change) = self.changes.pop_front()
        {
            self.meet(change, context);
        }
        let (piece, centre) = (Piece::Fruit(landing.fruit), self.tree.centre(landing.cell));
        if !self.changes.is_empty() {
            self.changes.push_back(Change::Land(landing.cell, landing.fruit));
        } else if landing.harvest.is_miss() {
            context.sound.play(effects::LAND);
            self.hanging.jolt(&mut self.tree, &mut context.board, landing.cell, piece);
        } else {
            self.tree.set(&mut context.board, landing.cell, Some(piece));
        }
        if landing.harvest.is_miss() {
            self.drop_leaf(game, landing.bough, context);
        } else {
            self.plan_harvest(landing);
            self.particles.add(&particles::SPARKLE, centre + vec2(6, -6));
            if self.viewport == Viewport::Alone {
                self.particles.float_points(landing.points, landing.bounced, centre);
            }
        }
        self.eat(landing.eaten);
    }

    fn drop_leaf(&mut self, game: &Game, bough: BoughMove, context: &mut Context) {
        let leaves = if bough == BoughMove::Sank { 0 } else { game.leaves() };
        if game.leaves() > 0 {
            self.particles.throw(&particles::LEAF, self.tree.leaf_centre(leaves), vec2(5, -4));
            self.tree.set_leaves(&mut context.board, leaves);
            context.sound.play(if leaves <= 1 { effects::CREAK } else { effects::LEAF });
        }
        if leaves == 0 && game.leaves() > 0 {
            self.wait = CREAK_FRAMES;
        }
    }

    /// A group pops outward from the shot, and a windfall lets go from the bottom up.
    fn plan_harvest(&mut self, landing: &Landing) {
        let (harvest, board) = (&landing.harvest, self.tree.board());
        let mut unplanned = harvest.removed();
        let mut spreading = self.changes.len();
        if unplanned.remove(landing.cell) {
            self.changes.push_back(Change::Pop(landing.cell));
        }
        let last_spreading = spreading + MOST_SPREADING;
        while let Some(&Change::Pop(cell)) =
            self.changes.get(spreading).filter(|_| spreading < last_spreading)
        {
            self.changes
                .extend(board.neighbours(cell).filter(|&next| unplanned.remove(next)).map(Change::Pop));
            spreading += 1;
        }
        self.changes.extend(unplanned.iter().map(Change::Pop));
        self.changes.extend(harvest.thawed.iter().map(Change::Thaw));
        let falls = self.changes.len();
        self.changes.extend(harvest.windfall.iter().map(Change::Fall));
        self.changes.make_contiguous()[falls..].reverse();
        (self.popped, self.wait) = (0, 0);
    }

    /// Shows one fate, and gives the frames to wait before the next.
    fn meet(&mut self, change: Change, context: &mut Context) -> u8 {
        let canvas = &mut context.board;
        match change {
            Change::Grow(fruit) => {
                self.hanging.put_back(&mut self.tree, canvas);
                self.hanging.move_down_a_row();
                self.tree.push_row(&fruit);
                context.sound.play(effects::GROW);
                0
            }
            Change::Land(cell, fruit) => {
                self.tree.set(canvas, cell, Some(Piece::Fruit(fruit)));
                self.particles.add(&particles::SPARKLE, self.tree.centre(cell));
                context.sound.play(effects::LAND);
                1
            }
            Change::Pop(cell) => {
                let centre = self.tree.centre(cell);
                match self.tree.set(canvas, cell, None) {
                    Some(Piece::Conker) => {
                        self.particles.add(&particles::BURST, centre);
                        context.sound.play(effects::BURST);
                        context.shake(8);
                    }
                    Some(Piece::Blossom) => {
                        [-12, 12]
                            .into_iter()
                            .for_each(|x| self.particles.throw(&particles::PETAL, centre, vec2(x, -10)));
                        context.sound.play(effects::BLOSSOM);
                    }
                    _ => self.particles.add(&particles::POP, centre),
                }
                let is_leisurely = self.popped < 8;
                if is_leisurely || self.popped.is_multiple_of(8) {
                    context.sound.play_note(effects::POP, self.popped);
                }
                self.popped += 1;
                if is_leisurely { 2 } else { 0 }
            }
            Change::Thaw(cell) => {
                let thawed = self.tree.board().get(cell).and_then(Piece::fruit).map(Piece::Fruit);
                self.tree.set(canvas, cell, thawed);
                self.particles.add(&particles::SHARDS, self.tree.centre(cell));
                if !matches!(self.changes.front(), Some(Change::Thaw(_))) {
                    context.sound.play(effects::THAW);
                }
                0
            }
            Change::Fall(cell) => {
                if core::mem::take(&mut self.popped) > 0 {
                    context.sound.play(effects::WINDFALL);
                    self.mood_timer.feel(Mood::Cheering, 32);
                }
                if let Some(piece) = self.tree.set(canvas, cell, None) {
                    // Of a huge windfall every other piece is enough, and leaves sprites for the last.
                    if self.changes.len() < 32 || self.changes.len().is_multiple_of(2) {
                        self.windfall.drop(piece_images(piece).0, self.tree.centre(cell), &mut context.rng);
                    }
                }
                0
            }
        }
    }

    /// A view that falls too far behind skips ahead, so that its queue cannot outgrow the heap.
    pub(super) fn limit_changes(&mut self, context: &mut Context) {
        while self.changes.len() > MOST_FATES {
            if self.tree.is_growing() {
                self.tree.grow(&mut context.board);
            } else if let Some(change) = self.changes.pop_front() {
                self.meet(change, context);
            }
        }
    }

    /// Brings the tree a step nearer to the game.
    pub(super) fn catch_up(&mut self, game: &Game, leaves: u8, context: &mut Context) {
        if self.tree.is_growing() {
            self.tree.grow(&mut context.board);
        } else if !self.changes.is_empty() {
            // The longer the queue, the more go at once, so that even a whole board is soon down.
            for _ in 0..(1 + self.changes.len() / 12).min(3) {
                if self.wait == 0
                    && let Some(change) = self.changes.pop_front()
                {
                    self.wait = self.meet(change, context);
                }
            }
        } else if !self.tree.is_at(game.sunk()) && !self.hanging.is_moving() {
            let was = self.tree.leaf_centre(0).y;
            self.tree.slide_towards(&mut context.board, game.sunk());
            if self.tree.is_at(game.sunk()) {
                let sank = self.tree.leaf_centre(0).y > was;
                context.sound.play(if sank { effects::SAG } else { effects::SPRING });
                context.shake(if sank { 12 } else { 0 });
            }
        } else if self.tree.is_at(game.sunk()) {
            self.tree.set_leaves(&mut context.board, leaves);
        }
    }
}
