//! The game settles a shot at once. The view shows what followed from it piece by piece, from a queue.

use gba::draw::vec2;
use logic::Verdict;
use logic::bough::basket::{BasketGame, Gift, Impact, Missile};
use logic::bough::{BoughMove, Cell, CellSet, Game, Piece, Prop, RowCodes, Tile};

use super::View;
use super::moments::{self, BREATH_FRAMES};
use crate::games::bough::gifts::Look;
use crate::games::bough::tile_image;
use crate::games::bough::tree::Viewport;
use crate::sounds::effects;
use crate::ui::cast::Mood;
use crate::ui::{Context, particles};

/// This many changes can be shown all at once, to make way for the next shot.
const MOST_HURRIED: usize = 8;
/// A huge group pops outward for this many pieces. The rest goes too fast for its order to be seen.
const MOST_SPREADING: usize = 12;
/// Two whole boards.
const MOST_CHANGES: usize = 256;
const CREAK_FRAMES: u8 = 12;

/// Honey is seen to have turned the fruit for this long, before that is picked.
const HONEY_FRAMES: u8 = 10;

/// What is yet to be shown of a harvest, in order.
#[derive(Clone, Copy)]
pub enum Change {
    Pop(Cell, Option<Gift>),
    Thaw(Cell),
    Fall {
        cell: Cell,
        is_gathered: bool,
    },
    /// Thrown by the other side, or shot while much was still to be shown.
    Land(Cell, Piece),
    /// By honey.
    Turn(Cell, Piece),
    /// By the pieces' codes, which take half the room.
    Grow(RowCodes),
    /// A piece of a glut.
    Glint(Cell),
    /// A cold snap sets in, and then frosts its fruit one by one.
    Chill,
    Freeze(Cell, Piece),
    /// The next of those that the twists have told.
    Happening,
    Celebrate,
    Wait(u8),
}

impl View {
    pub(super) fn landed(&mut self, game: &BasketGame, impact: &Impact, context: &mut Context) {
        // A quick player can land a shot before the last has been shown out.
        self.hanging.put_back(&mut self.tree, &mut context.board);
        while self.changes.len() <= MOST_HURRIED
            && let Some(change) = self.next_change()
        {
            self.meet(change, context);
        }
        let centre = self.tree.centre(impact.cell);
        self.settle(impact, context);
        if let Missile::Gift(gift) = impact.missile {
            self.particles.add(&Look::of(gift).impact, centre);
            context.sound.play(Look::of(gift).sound);
            context.shake(if impact.harvest.is_miss() { 0 } else { 8 });
        }
        if impact.harvest.is_miss() {
            self.drop_leaf(game.game(), impact.bough, context);
        } else {
            let rows_left = game.game().board().filled().depth() as u8;
            self.deed = Some((moments::deed(game, impact), centre, rows_left));
            self.plan_harvest(game, impact, context);
            self.particles.add(&particles::SPARKLE, centre + vec2(6, -6));
        }
        if let Some((view, basket)) = self.basket.as_mut().zip(game.basket()) {
            view.follow_streak(basket, context);
        }
        self.eat(impact.eaten);
    }

    fn settle(&mut self, impact: &Impact, context: &mut Context) {
        let Some(piece) = impact.settled else { return };
        if !self.changes.is_empty() {
            self.changes.push_back(Change::Land(impact.cell, piece));
        } else if impact.harvest.is_miss() && impact.turned.is_empty() && !self.is_behind_twists() {
            self.murmur(effects::LAND, context);
            self.hanging.jolt(&mut self.tree, &mut context.board, impact.cell, piece);
        } else {
            self.tree.set(&mut context.board, impact.cell, Some(piece));
        }
        if !impact.turned.is_empty() {
            self.changes.extend(impact.turned.iter().map(|cell| Change::Turn(cell, piece)));
            self.changes.push_back(Change::Wait(HONEY_FRAMES));
        }
    }

    /// A thorn's pieces go as it passes, although the game keeps them until it is spent.
    pub(super) fn follow_gift(&mut self, game: &BasketGame, context: &mut Context) {
        let Some(flying) = game.gift_in_the_air() else { return };
        if context.frame.is_multiple_of(2) {
            let centre = self.tree.on_screen(flying.flight().position(), game.game().sunk());
            self.particles.add(&Look::of(flying.gift()).trail, centre);
        }
        if *flying.pierced() != self.pierced {
            self.hanging.put_back(&mut self.tree, &mut context.board);
            let pierced = *flying.pierced() - core::mem::replace(&mut self.pierced, *flying.pierced());
            self.changes.extend(pierced.iter().map(|cell| Change::Pop(cell, Some(flying.gift()))));
        }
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

    /// A group pops outward from the shot, and then the windfall lets go.
    fn plan_harvest(&mut self, game: &BasketGame, impact: &Impact, context: &mut Context) {
        if game.game().verdict() == Some(Verdict::Won) && self.viewport == Viewport::Alone {
            context.sound.play(effects::BREATH);
            self.mood_timer.feel(Mood::Watching(0), BREATH_FRAMES);
            self.changes.push_back(Change::Wait(BREATH_FRAMES));
        }
        let has_word = self.deed.is_some_and(|(deed, ..)| deed.word.is_some());
        if !has_word {
            self.changes.push_back(Change::Celebrate);
        }
        let gift = if let Missile::Gift(gift) = impact.missile { Some(gift) } else { None };
        let (harvest, board, pop) = (&impact.harvest, self.tree.board(), |cell| Change::Pop(cell, gift));
        let mut unplanned = harvest.removed() - core::mem::take(&mut self.pierced);
        let mut spreading = self.changes.len();
        if unplanned.remove(impact.cell) {
            self.changes.push_back(pop(impact.cell));
        }
        let last_spreading = spreading + MOST_SPREADING;
        while let Some(&Change::Pop(cell, _)) =
            self.changes.get(spreading).filter(|_| spreading < last_spreading)
        {
            self.changes.extend(board.neighbours(cell).filter(|&next| unplanned.remove(next)).map(pop));
            spreading += 1;
        }
        self.changes.extend(unplanned.iter().map(pop));
        self.changes.extend(harvest.thawed.iter().map(Change::Thaw));
        if has_word {
            self.changes.push_back(Change::Celebrate);
        }
        // What does not count towards a gift is seen to miss the basket.
        let fills_basket = !impact.is_gift() && (impact.has_earned_gift || !game.has_gift());
        self.plan_fall(&harvest.windfall, fills_basket);
        (self.popped, self.wait) = (0, 0);
    }

    /// From the bottom up.
    pub(super) fn plan_fall(&mut self, cells: &CellSet, is_gathered: bool) {
        let falls = self.changes.len();
        self.changes.extend(cells.iter().map(|cell| Change::Fall { cell, is_gathered }));
        self.changes.make_contiguous()[falls..].reverse();
    }

    /// A happening needs its layers, and waits for [`Self::animate_twists`].
    fn next_change(&mut self) -> Option<Change> {
        self.changes.pop_front_if(|change| !matches!(change, Change::Happening))
    }

    /// Tells the layers of a tile that leaves the tree, and says whether one of them shows it going.
    fn is_taken(&mut self, tile: Tile, cell: Cell, context: &mut Context) -> bool {
        // Nothing that falls with a broken bough is gathered, but chicks get away.
        let can_be_taken = self.breaking.is_none() || tile == Prop::Chick.into();
        let Some(twisting) = self.twisting.as_mut().filter(|_| can_be_taken) else { return false };
        let centre = self.tree.centre(cell);
        twisting.layers.iter_mut().any(|layer| layer.take(tile, centre, &mut self.particles, context))
    }

    /// Shows one change, and gives the frames to wait before the next.
    fn meet(&mut self, change: Change, context: &mut Context) -> u8 {
        let canvas = &mut context.board;
        match change {
            Change::Wait(frames) => frames,
            Change::Happening => 0,
            Change::Celebrate => {
                self.celebrate(context);
                0
            }
            Change::Turn(cell, piece) => {
                self.tree.set(canvas, cell, Some(piece));
                self.particles.add(&Look::of(Gift::Honey).impact, self.tree.centre(cell));
                1
            }
            Change::Glint(cell) => {
                self.particles.add(&particles::SPARKLE, self.tree.centre(cell));
                if cell.column().is_multiple_of(2) {
                    context.sound.play_note(effects::ACORN, cell.column() / 2);
                }
                1
            }
            Change::Chill => {
                context.sound.play(effects::FREEZE);
                0
            }
            Change::Freeze(cell, piece) => {
                self.tree.set(canvas, cell, Some(piece));
                self.particles.add(&particles::SPARKLE, self.tree.centre(cell));
                3
            }
            Change::Grow(codes) => {
                self.hanging.put_back(&mut self.tree, canvas);
                self.hanging.move_down_a_row();
                self.tree.push_row(&codes);
                context.sound.play(effects::GROW);
                0
            }
            Change::Land(cell, piece) => {
                self.tree.set(canvas, cell, Some(piece));
                self.particles.add(&particles::SPARKLE, self.tree.centre(cell));
                self.murmur(effects::LAND, context);
                1
            }
            Change::Pop(cell, gift) => {
                let centre = self.tree.centre(cell);
                let tile = self.tree.set(canvas, cell, None);
                tile.inspect(|&tile| _ = self.is_taken(tile, cell, context));
                match tile.map(Tile::piece) {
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
                    _ => self
                        .particles
                        .add(gift.map_or(&particles::POP, |gift| &Look::of(gift).impact), centre),
                }
                let is_leisurely = self.popped < 8;
                if self.is_all_heard() && (is_leisurely || self.popped.is_multiple_of(8)) {
                    let sound = if gift == Some(Gift::Thorn) { effects::THORN } else { effects::POP };
                    context.sound.play_note(sound, self.popped);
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
            Change::Fall { cell, is_gathered } => {
                if core::mem::take(&mut self.popped) > 0 && self.breaking.is_none() {
                    context.sound.play(effects::WINDFALL);
                    self.mood_timer.feel(Mood::Cheering, 32);
                }
                if let Some(tile) = self.tree.set(canvas, cell, None)
                    && !self.is_taken(tile, cell, context)
                {
                    // Of a huge windfall every other piece is enough, and leaves sprites for the last.
                    if self.changes.len() < 32 || self.changes.len().is_multiple_of(2) {
                        self.windfall.drop(
                            tile_image(tile),
                            self.tree.centre(cell),
                            is_gathered,
                            &mut context.rng,
                        );
                    }
                }
                0
            }
        }
    }

    /// A view that falls too far behind skips ahead, so that its queue cannot outgrow the heap.
    pub(super) fn limit_changes(&mut self, context: &mut Context) {
        while self.changes.len() > MOST_CHANGES {
            if self.tree.is_growing() {
                self.tree.grow(&mut context.board);
            } else if let Some(change) = self.next_change() {
                self.meet(change, context);
            } else {
                return;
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
                    && let Some(change) = self.next_change()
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
        } else if self.tree.is_at(game.sunk()) && self.breaking.is_none() {
            self.tree.set_leaves(&mut context.board, leaves);
        }
    }
}
