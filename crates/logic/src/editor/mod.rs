//! The Workshop's editor: a round, a cursor, a brush, and the changes that can be taken back.

mod history;
mod rig;
mod settings;
mod shortcuts;

use history::{Change, History};
use rig::Rig;
pub use shortcuts::{Shortcut, Shortcuts};

use crate::Fruit;
use crate::bough::{Board, Cell, MAX_NAME, MIN_WIDTH, Piece, Prop, Round, RoundLevel, Rule, Tile};

const USUAL_SAG: u8 = 6;
const FIRST_BRUSH: Tile = Tile::Piece(Piece::Fruit(Fruit::Apple));

/// A round that is being made. It knows no buttons, and may hold a round that cannot be played.
#[derive(Clone, Debug)]
pub struct Editor {
    level: RoundLevel,
    rig: Rig,
    row: usize,
    /// It may be one past the end of a short row, so that the cursor finds its way back in the next long one.
    column: usize,
    brush: Tile,
    /// The rule of the other kind, so that a look at one does not lose the other.
    spare_rule: Option<Rule>,
    history: History,
    has_changed: bool,
}

/// A moment to which an [`Editor`] can go back, if it has only been painted in since. That leaves no trace, except
/// that painting ends the chance to redo.
#[derive(Clone, Debug)]
pub struct Bookmark {
    round: Round,
    rig: Rig,
    brush: Tile,
    noted: usize,
    has_changed: bool,
}

/// A round with nothing on the bough.
pub fn blank_round(name: &str) -> Round {
    let board = Board::new(MIN_WIDTH).expect("the least width is a width");
    Round { name: shortened(name), board, rule: Rule::Sag(USUAL_SAG), par: None }
}

/// As much of a name as a round can hold.
pub fn shortened(name: &str) -> heapless::String<MAX_NAME> {
    let mut short = heapless::String::new();
    _ = name.chars().try_for_each(|letter| short.push(letter));
    short
}

/// Whether a win of one is a win of the other. Names and pars make no difference.
pub fn plays_the_same(one: &Round, other: &Round) -> bool {
    one.rule == other.rule && one.board == other.board
}

impl Editor {
    /// For a round without twists.
    pub fn new(round: Round) -> Self {
        Self::of_level(round.into())
    }

    /// Its twists must [fit one screen](crate::bough::twist::Twists::fit_one_screen).
    pub fn of_level(level: RoundLevel) -> Self {
        Self {
            rig: Rig::of(&level),
            level,
            row: 0,
            column: 0,
            brush: FIRST_BRUSH,
            spare_rule: None,
            history: History::new(),
            has_changed: false,
        }
    }

    /// It need not pass its [check](RoundLevel::check).
    pub fn level(&self) -> &RoundLevel {
        &self.level
    }

    /// Its level without the twists' settings.
    pub fn round(&self) -> &Round {
        &self.level.round
    }

    fn board(&self) -> &Board {
        &self.level.round.board
    }

    /// Whether the round has changed since this was last asked.
    pub fn take_change(&mut self) -> bool {
        core::mem::take(&mut self.has_changed)
    }

    /// Always a cell of the board.
    pub fn cursor(&self) -> Cell {
        Cell::new(self.row, self.column.min(self.board().row_len(self.row) - 1))
    }

    /// Stops at the edges, and says whether the cursor moved.
    pub fn move_cursor(&mut self, across: i32, down: i32) -> bool {
        let before = self.cursor();
        self.row = self.row.saturating_add_signed(down as isize).min(self.rig.rows() - 1);
        if across != 0 {
            let last = self.board().row_len(self.row) - 1;
            self.column = before.column().saturating_add_signed(across as isize).min(last);
        }
        self.cursor() != before
    }

    /// Puts the cursor on a cell, or as near as it goes.
    pub fn point_at(&mut self, cell: Cell) {
        (self.row, self.column) = (cell.row().min(self.rig.rows() - 1), cell.column());
    }

    /// What is so many steps along the palette from the tile in hand. The palette has the pieces in the order of their
    /// codes, and then the props of the twists that are switched on.
    pub fn brush_tile(&self, steps: i32) -> Tile {
        let props = || self.rig.props().map(Tile::Prop);
        let in_hand = match self.brush {
            Tile::Piece(piece) => usize::from(piece.code()) - 1,
            prop => Piece::COUNT + props().take_while(|&other| other != prop).count(),
        };
        let index = (in_hand as i32 + steps).rem_euclid((Piece::COUNT + props().count()) as i32) as usize;
        let piece = Piece::from_code(index as u8 + 1).map(Tile::Piece);
        piece.or_else(|| props().nth(index - Piece::COUNT)).expect("it is within the palette")
    }

    /// The same as it plays: a prop is a knot to this.
    pub fn brush(&self, steps: i32) -> Piece {
        self.brush_tile(steps).piece()
    }

    /// Takes in hand what [`Self::brush_tile`] gives.
    pub fn turn_palette(&mut self, steps: i32) {
        self.brush = self.brush_tile(steps);
    }

    /// Takes what is under the cursor in hand, and says whether there was anything.
    pub fn pick_up(&mut self) -> bool {
        let tile = self.board().tile(self.cursor()).filter(|&tile| self.rig.offers(tile));
        tile.inspect(|&tile| self.brush = tile).is_some()
    }

    /// What is painted from now on is undone apart from what came before.
    pub fn start_step(&mut self) {
        self.history.start_step();
    }

    /// Fills or empties the cell under the cursor, and says whether that was a change.
    pub fn put(&mut self, piece: Option<Piece>) -> bool {
        self.put_tile(piece.map(Tile::Piece))
    }

    /// The same with anything in the palette. There is one hub, so that is moved, as near as its rim lets it come.
    pub fn put_tile(&mut self, tile: Option<Tile>) -> bool {
        if tile == Some(Prop::Hub.into()) {
            return self.move_hub();
        }
        let old = self.board().tile(self.cursor());
        let is_change = self.paint(self.cursor(), tile);
        if is_change && [old, tile].iter().flatten().any(|tile| tile.prop().is_some()) {
            self.follow_rig();
        }
        is_change
    }

    /// Copies the cursor's half of the board onto the other.
    pub fn mirror(&mut self) {
        self.start_step();
        let keeps_left = 2 * self.cursor().column() < self.board().row_len(self.row);
        for row in 0..self.rig.rows() {
            let length = self.board().row_len(row);
            for column in 0..length / 2 {
                let (left, right) = (Cell::new(row, column), Cell::new(row, length - 1 - column));
                let (from, to) = if keeps_left { (left, right) } else { (right, left) };
                self.paint(to, self.board().tile(from));
            }
        }
        self.follow_rig();
    }

    /// Paints every empty cell from the bough down to the cursor's row.
    pub fn fill(&mut self) {
        self.start_step();
        for row in 0..=self.row {
            for cell in self.board().row(row) {
                if !self.board().filled().contains(cell) {
                    self.paint(cell, Some(self.brush));
                }
            }
        }
        self.follow_rig();
    }

    /// A wheel keeps its hub.
    pub fn clear(&mut self) {
        self.start_step();
        for cell in { *self.board().filled() }.iter() {
            self.paint(cell, None);
        }
        self.follow_rig();
    }

    /// Takes back the last step on the board, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.retrace(History::undo)
    }

    /// Does again what was last undone, unless the board has been changed since. Says whether it did.
    pub fn redo(&mut self) -> bool {
        self.retrace(History::redo)
    }

    fn retrace(&mut self, step: fn(&mut History, &mut dyn FnMut(Change) -> Change) -> bool) -> bool {
        let Self { history, level, rig, .. } = self;
        let has_stepped = step(history, &mut |change| change.make(&mut level.round.board, rig));
        if has_stepped {
            self.edit();
            self.follow_rig();
        }
        has_stepped
    }

    /// For [`Self::go_back_to`].
    pub fn bookmark(&self) -> Bookmark {
        let Self { rig, brush, has_changed, .. } = *self;
        Bookmark { round: self.round().clone(), rig, brush, noted: self.history.noted(), has_changed }
    }

    /// The cursor stays where it is.
    pub fn go_back_to(&mut self, Bookmark { round, rig, brush, noted, has_changed }: Bookmark) {
        self.history.forget_since(noted);
        (self.level.round, self.rig, self.brush, self.has_changed) = (round, rig, brush, has_changed);
        self.follow_rig();
    }

    /// The level, about to be changed. Its par was for the round as it was.
    fn edit(&mut self) -> &mut RoundLevel {
        (self.level.round.par, self.has_changed) = (None, true);
        &mut self.level
    }

    /// As a brush does: it leaves the hub alone, and puts nothing where the rig has no place for it.
    fn paint(&mut self, cell: Cell, tile: Option<Tile>) -> bool {
        let fits = |tile| self.rig.has_place_for(tile, cell, self.board());
        self.rig.hub() != Some(cell) && tile.is_none_or(fits) && self.set(cell, tile)
    }

    fn set(&mut self, cell: Cell, tile: Option<Tile>) -> bool {
        let is_change = self.board().tile(cell) != tile;
        if is_change {
            self.make(Change::Cell(cell, tile));
        }
        is_change
    }

    fn make(&mut self, change: Change) {
        self.edit();
        let way_back = change.make(&mut self.level.round.board, &mut self.rig);
        self.history.note(way_back);
    }
}
