//! The Workshop's editor: a round, a cursor, a brush, and the changes that can be taken back.

use heapless::{Deque, Vec};

use crate::Fruit;
use crate::bough::{Board, Cell, MAX_NAME, MAX_SAG, MIN_WIDTH, Piece, ROWS_ABOVE_GRASS, Round, Rule};

const USUAL_SAG: u8 = 6;
/// Enough for four steps that change every cell, or 256 that change one.
const HISTORY: usize = 512;

/// One entry of the history, with what was there before.
#[derive(Clone, Copy, Debug)]
enum Was {
    /// Undo stops here.
    StartOfStep,
    Cell(Cell, Option<Piece>),
    Width(u8),
}

#[derive(Clone, Debug)]
pub struct Editor {
    round: Round,
    row: usize,
    /// It may be one past the end of a short row, so that the cursor finds its way back in the next long one.
    column: usize,
    /// Counts through the pieces' codes: the plain fruit come first, and the odd pieces one step before them.
    brush: usize,
    /// The rule of the other kind, so that a look at one does not lose the other.
    spare_rule: Option<Rule>,
    history: Deque<Was, HISTORY>,
    /// How many entries have ever gone into the history.
    noted: usize,
    is_in_step: bool,
    has_changed: bool,
}

/// A moment to which an [`Editor`] can go back without a trace, if nothing has been undone since.
#[derive(Clone, Debug)]
pub struct Bookmark {
    round: Round,
    brush: usize,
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
    pub fn new(round: Round) -> Self {
        let history = Deque::new();
        Self {
            round,
            row: 0,
            column: 0,
            brush: 0,
            spare_rule: None,
            history,
            noted: 0,
            is_in_step: false,
            has_changed: false,
        }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Whether the round has changed since this was last asked.
    pub fn take_change(&mut self) -> bool {
        core::mem::take(&mut self.has_changed)
    }

    pub fn cursor(&self) -> Cell {
        Cell::new(self.row, self.column.min(self.round.board.row_len(self.row) - 1))
    }

    /// Stops at the edges, and says whether the cursor moved.
    pub fn move_cursor(&mut self, across: i32, down: i32) -> bool {
        let before = self.cursor();
        self.row = self.row.saturating_add_signed(down as isize).min(ROWS_ABOVE_GRASS - 1);
        if across != 0 {
            let last = self.round.board.row_len(self.row) - 1;
            self.column = before.column().saturating_add_signed(across as isize).min(last);
        }
        self.cursor() != before
    }

    /// The piece so many steps along the palette from the one in hand.
    pub fn brush(&self, steps: i32) -> Piece {
        Piece::from_code(self.brush_index(steps) as u8 + 1).expect("every brush has a code")
    }

    pub fn turn_palette(&mut self, steps: i32) {
        self.brush = self.brush_index(steps);
    }

    fn brush_index(&self, steps: i32) -> usize {
        (self.brush as i32 + steps).rem_euclid(Piece::COUNT as i32) as usize
    }

    /// What is painted from now on is undone apart from what came before.
    pub fn start_step(&mut self) {
        self.is_in_step = false;
    }

    /// Fills or empties the cell under the cursor, and says whether that was a change.
    pub fn put(&mut self, piece: Option<Piece>) -> bool {
        self.set(self.cursor(), piece)
    }

    /// Copies the cursor's half of the board onto the other.
    pub fn mirror(&mut self) {
        self.start_step();
        let keeps_left = 2 * self.cursor().column() < self.round.board.row_len(self.row);
        for row in 0..ROWS_ABOVE_GRASS {
            let length = self.round.board.row_len(row);
            for column in 0..length / 2 {
                let (left, right) = (Cell::new(row, column), Cell::new(row, length - 1 - column));
                let (from, to) = if keeps_left { (left, right) } else { (right, left) };
                self.set(to, self.round.board.get(from));
            }
        }
    }

    /// Paints every empty cell from the bough down to the cursor's row.
    pub fn fill(&mut self) {
        self.start_step();
        let brush = self.brush(0);
        for row in 0..=self.row {
            for cell in self.round.board.row(row) {
                self.set(cell, self.round.board.get(cell).or(Some(brush)));
            }
        }
    }

    pub fn clear(&mut self) {
        self.start_step();
        for cell in { *self.round.board.filled() }.iter() {
            self.set(cell, None);
        }
    }

    /// Moves the right trunk, if a board can be that wide. Undo brings back what it cuts off.
    pub fn set_width(&mut self, width: usize) {
        let Some(board) = Board::new(width).ok().filter(|_| width != self.round.board.width()) else {
            return;
        };
        self.start_step();
        for cell in { *self.round.board.filled() }.iter().filter(|&cell| !board.has_cell(cell)) {
            self.set(cell, None);
        }
        self.note(Was::Width(self.round.board.width() as u8));
        self.move_onto(board);
    }

    /// Takes back the last step on the board, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.start_step();
        let can_undo = !self.history.is_empty();
        loop {
            match self.history.pop_back() {
                Some(Was::Cell(cell, piece)) => self.edit().board.set(cell, piece),
                Some(Was::Width(width)) => {
                    self.move_onto(Board::new(width.into()).expect("it was the width"))
                }
                Some(Was::StartOfStep) | None => return can_undo,
            }
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        let Self { brush, noted, has_changed, .. } = *self;
        Bookmark { round: self.round.clone(), brush, noted, has_changed }
    }

    /// The cursor stays where it is.
    pub fn go_back_to(&mut self, bookmark: Bookmark) {
        for _ in 0..self.noted.wrapping_sub(bookmark.noted) {
            self.history.pop_back();
        }
        Bookmark { round: self.round, brush: self.brush, noted: self.noted, has_changed: self.has_changed } =
            bookmark;
        self.start_step();
    }

    pub fn rename(&mut self, name: &str) {
        (self.round.name, self.has_changed) = (shortened(name), true);
    }

    /// Makes a riddle of a round that sags, or the other way round.
    pub fn switch_rule(&mut self) {
        let rule = self.spare_rule.take().unwrap_or_else(|| match self.round.rule {
            Rule::Sag(_) => Rule::Shots(self.first_shots()),
            Rule::Shots(_) => Rule::Sag(USUAL_SAG),
        });
        self.spare_rule = Some(core::mem::replace(&mut self.edit().rule, rule));
    }

    /// One of each kind that hangs on the bough.
    fn first_shots<const N: usize>(&self) -> Vec<Fruit, N> {
        let kinds = self.round.board.kinds();
        kinds.iter().chain(kinds.is_empty().then_some(Fruit::Apple)).collect()
    }

    pub fn adjust_sag(&mut self, by: i32) {
        if let Rule::Sag(misses) = &mut self.edit().rule {
            *misses = (i32::from(*misses) + by).clamp(1, MAX_SAG.into()) as u8;
        }
    }

    /// Those of a riddle. A round that sags has none.
    pub fn shots(&self) -> &[Fruit] {
        match &self.round.rule {
            Rule::Shots(shots) => shots,
            Rule::Sag(_) => &[],
        }
    }

    /// Makes a shot the kind that is so many steps on.
    pub fn turn_shot(&mut self, index: usize, steps: i32) {
        if let Rule::Shots(shots) = &mut self.edit().rule
            && let Some(shot) = shots.get_mut(index)
        {
            *shot = Fruit::ALL[(*shot as i32 + steps).rem_euclid(Fruit::ALL.len() as i32) as usize];
        }
    }

    /// Puts a copy of a shot after it, and says whether there was room.
    pub fn repeat_shot(&mut self, index: usize) -> bool {
        let Rule::Shots(shots) = &mut self.edit().rule else { return false };
        let shot = shots.get(index).copied().unwrap_or(Fruit::Apple);
        shots.insert(index.min(shots.len()), shot).is_ok()
    }

    /// Takes a shot away unless it is the only one, and says whether it did.
    pub fn remove_shot(&mut self, index: usize) -> bool {
        let Rule::Shots(shots) = &mut self.edit().rule else { return false };
        (shots.len() > 1 && index < shots.len()).then(|| shots.remove(index)).is_some()
    }

    /// The round, about to be changed. Its par was for the round as it was.
    fn edit(&mut self) -> &mut Round {
        (self.round.par, self.has_changed) = (None, true);
        &mut self.round
    }

    fn move_onto(&mut self, mut board: Board) {
        self.round.board.pieces().for_each(|(cell, piece)| board.set(cell, Some(piece)));
        self.edit().board = board;
    }

    fn set(&mut self, cell: Cell, piece: Option<Piece>) -> bool {
        let old = self.round.board.get(cell);
        if old != piece {
            self.note(Was::Cell(cell, old));
            self.edit().board.set(cell, piece);
        }
        old != piece
    }

    fn note(&mut self, was: Was) {
        if !core::mem::replace(&mut self.is_in_step, true) {
            self.note(Was::StartOfStep);
        }
        if self.history.is_full() {
            // The whole of the oldest step goes, so that undo never stops in the middle of one.
            self.history.pop_front();
            while !matches!(self.history.front(), Some(Was::StartOfStep) | None) {
                self.history.pop_front();
            }
        }
        self.history.push_back(was).expect("room has been made");
        self.noted = self.noted.wrapping_add(1);
    }
}
