//! The twists that are built into the board. Switching one on reshapes the board to suit it, in one step that can be
//! undone, so that the maker is not left to find out by refusals what it needs.

use super::{Change, Editor, FIRST_BRUSH};
use crate::bough::twist::{SEESAW_ROWS, SEESAW_STEPS, Twist, Twists, WHEEL_RADII, Wheel};
use crate::bough::{Board, Cell, MAX_WIDTH, Prop, ROWS, ROWS_ABOVE_GRASS, RoundLevel, Tile};

/// What holds pieces besides the bough. No two of these mix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Frame {
    Twigs,
    Seesaw(u8),
    Wheel(Wheel),
}

/// What the maker has switched on. The round itself has fledglings or twigs only once one is painted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Rig {
    offers_chicks: bool,
    frame: Option<Frame>,
}

impl Rig {
    pub fn of(RoundLevel { round, twists, .. }: &RoundLevel) -> Self {
        let moving = twists
            .wheel
            .filter(|wheel| wheel.fits(&round.board))
            .map(Frame::Wheel)
            .or(twists.seesaw.map(Frame::Seesaw));
        Self {
            offers_chicks: twists.has_fledglings,
            frame: moving.or(twists.has_twigs.then_some(Frame::Twigs)),
        }
    }

    fn seesaw(self) -> Option<u8> {
        if let Some(Frame::Seesaw(step)) = self.frame { Some(step) } else { None }
    }

    fn wheel(self) -> Option<Wheel> {
        if let Some(Frame::Wheel(wheel)) = self.frame { Some(wheel) } else { None }
    }

    pub fn hub(self) -> Option<Cell> {
        self.wheel().map(|wheel| wheel.hub)
    }

    /// Those that can be painted in.
    pub fn rows(self) -> usize {
        if self.seesaw().is_some() { SEESAW_ROWS } else { ROWS_ABOVE_GRASS }
    }

    /// Those in the palette.
    pub fn props(self) -> impl Iterator<Item = Prop> {
        Prop::ON_ONE_SCREEN.into_iter().filter(move |&prop| self.offers(prop.into()))
    }

    pub fn offers(self, tile: Tile) -> bool {
        match tile {
            Tile::Piece(_) => true,
            Tile::Prop(Prop::Chick) => self.offers_chicks,
            Tile::Prop(Prop::Twig) => self.frame == Some(Frame::Twigs),
            Tile::Prop(prop) => prop == Prop::Hub && self.wheel().is_some(),
        }
    }

    /// Only the shape of the board counts.
    pub fn has_place_for(self, tile: Tile, cell: Cell, board: &Board) -> bool {
        let is_between_boughs = self.seesaw().is_some() && board.side(cell).is_eq();
        board.has_cell(cell)
            && cell.row() < self.rows()
            && !is_between_boughs
            && self.offers(tile)
            && (tile == Prop::Hub.into()) == (self.hub() == Some(cell))
    }
}

/// The wheel of that size whose hub is nearest to that place, on a board of this width.
fn nearest_that_fits(Wheel { hub, radius }: Wheel, width: usize) -> Option<Wheel> {
    let (board, reach) = (Board::new(width).ok()?, usize::from(radius));
    let in_row = |row| Cell::new(row, hub.column().min(board.row_len(row) - 1 - reach).max(reach));
    let wheels = (0..ROWS).map(|row| Wheel { hub: in_row(row), radius });
    wheels.filter(|wheel| wheel.fits(&board)).min_by_key(|wheel| wheel.hub.row().abs_diff(hub.row()))
}

impl Editor {
    /// Whether its prop is in the palette, or else whether the round has it.
    pub fn is_on(&self, twist: Twist) -> bool {
        match twist {
            Twist::Fledglings => self.rig.offers(Prop::Chick.into()),
            Twist::Twigs => self.rig.offers(Prop::Twig.into()),
            _ => self.level.twists.has(twist),
        }
    }

    /// Puts a chick in hand, or takes all chicks off the board.
    pub fn set_fledglings(&mut self, is_on: bool) {
        self.rebuild(self.board().width(), Rig { offers_chicks: is_on, ..self.rig });
        if is_on {
            self.brush = Prop::Chick.into();
        }
    }

    /// The same with twigs, which take the place of a seesaw or a wheel.
    pub fn set_twigs(&mut self, is_on: bool) {
        if is_on {
            self.set_frame(self.board().width(), Some(Frame::Twigs));
            self.brush = Prop::Twig.into();
        } else if self.is_on(Twist::Twigs) {
            self.set_frame(self.board().width(), None);
        }
    }

    /// With the pieces that tilt it by a row. An odd width grows by one, and what has no place under the boughs goes.
    pub fn set_seesaw(&mut self, step: Option<u8>) {
        let width = self.board().width();
        match step {
            Some(step) if SEESAW_STEPS.contains(&step) => {
                self.set_frame(width.next_multiple_of(2), Some(Frame::Seesaw(step)));
            }
            None if self.is_on(Twist::Seesaw) => self.set_frame(width, None),
            _ => {}
        }
    }

    /// A new wheel is in the middle, with the cursor on its hub. A larger one moves, or widens the board, until it fits.
    pub fn set_wheel(&mut self, radius: Option<u8>) {
        let width = self.board().width();
        match radius {
            Some(radius) if WHEEL_RADII.contains(&radius) => {
                // Only a row with an odd number of cells has one in the middle.
                let middle = Cell::new(3 + width % 2, (width - 1) / 2);
                let wanted = Wheel { hub: self.rig.hub().unwrap_or(middle), radius };
                let on_board = |width| Some((width, nearest_that_fits(wanted, width)?));
                let (width, wheel) =
                    (width..=MAX_WIDTH).find_map(on_board).expect("the widest board holds any");
                self.set_frame(width, Some(Frame::Wheel(wheel)));
                self.point_at(wheel.hub);
            }
            None if self.is_on(Twist::Wheel) => self.set_frame(width, None),
            _ => {}
        }
    }

    /// It is a step of its own, and has no need to look at the rest of the board.
    pub(super) fn move_hub(&mut self) -> bool {
        let Some(old) = self.rig.wheel() else { return false };
        let new = nearest_that_fits(Wheel { hub: self.cursor(), ..old }, self.board().width());
        let Some(new) = new.filter(|&new| new != old) else { return false };
        self.start_step();
        self.set(old.hub, self.board().tile(new.hub));
        self.take_rig(Rig { frame: Some(Frame::Wheel(new)), ..self.rig });
        true
    }

    /// Moves the right trunk, if the board can be that wide. A wheel moves or shrinks to stay on it. Undo brings back
    /// what is cut off.
    pub fn set_width(&mut self, width: usize) {
        let Ok(shape) = Board::new(width) else { return };
        if self.is_on(Twist::Seesaw) {
            return self.move_both_trunks(&shape);
        }
        let refitted = self.rig.wheel().and_then(|Wheel { hub, radius }| {
            (*WHEEL_RADII.start()..=radius)
                .rev()
                .find_map(|radius| nearest_that_fits(Wheel { hub, radius }, width))
        });
        self.set_frame(width, refitted.map(Frame::Wheel).or(self.rig.frame));
    }

    /// So that each piece stays under its own bough.
    fn move_both_trunks(&mut self, shape: &Board) {
        let old = self.board().clone();
        let growth = shape.width() as isize - old.width() as isize;
        if growth == 0 || growth % 2 != 0 {
            return;
        }
        self.start_step();
        old.filled().iter().for_each(|cell| _ = self.set(cell, None));
        self.make(Change::Width(shape.width() as u8));
        for cell in old.filled().iter() {
            if let Some(column) = cell.column().checked_add_signed(growth / 2) {
                self.paint(Cell::new(cell.row(), column), old.tile(cell));
            }
        }
        self.take_rig(self.rig);
    }

    /// By so many of the widths that the round can have.
    pub fn adjust_width(&mut self, by: i32) {
        let cells = if self.is_on(Twist::Seesaw) { 2 * by } else { by };
        self.set_width(self.board().width().saturating_add_signed(cells as isize));
    }

    /// Whether any twist is switched on, or there is a limit.
    pub fn has_twists(&self) -> bool {
        self.rig != Rig::default() || self.level.twists != Twists::default()
    }

    /// Switches all of them off, and takes their props off the board.
    pub fn drop_twists(&mut self) {
        self.rebuild(self.board().width(), Rig::default());
        if self.has_twists() {
            self.edit().twists = Twists::default();
        }
    }

    fn set_frame(&mut self, width: usize, frame: Option<Frame>) {
        self.rebuild(width, Rig { frame, ..self.rig });
    }

    fn rebuild(&mut self, width: usize, rig: Rig) {
        let shape = Board::new(width).expect("it is a width");
        self.start_step();
        if let Some((old, new)) = self.rig.hub().zip(rig.hub()) {
            // They change places, so that no piece is lost.
            self.set(old, self.board().tile(new));
        }
        for cell in { *self.board().filled() }.iter() {
            if self.board().tile(cell).is_some_and(|tile| !rig.has_place_for(tile, cell, &shape)) {
                self.set(cell, None);
            }
        }
        if width != self.board().width() {
            self.make(Change::Width(width as u8));
        }
        self.take_rig(rig);
    }

    /// Ends the step in which the board has been made ready for it.
    fn take_rig(&mut self, rig: Rig) {
        if let Some(hub) = rig.hub() {
            self.set(hub, Some(Prop::Hub.into()));
        }
        if rig != self.rig {
            self.make(Change::Rig(rig));
        }
        self.start_step();
        self.follow_rig();
    }

    /// Brings the level's twists, the cursor and the brush in line with the board and the rig.
    pub(super) fn follow_rig(&mut self) {
        let (rig, twists) = (self.rig, &mut self.level.twists);
        let has = |prop: Prop| rig.offers(prop.into()) && !self.level.round.board.props(prop).is_empty();
        (twists.has_fledglings, twists.has_twigs) = (has(Prop::Chick), has(Prop::Twig));
        (twists.seesaw, twists.wheel) = (rig.seesaw(), rig.wheel());
        self.row = self.row.min(rig.rows() - 1);
        if !rig.offers(self.brush) {
            self.brush = FIRST_BRUSH;
        }
    }
}
