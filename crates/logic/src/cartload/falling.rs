use super::{Cart, FigureSet, Shape};

/// The figure that the player steers. It is always inside the cart and clear of every crate.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Falling {
    figure: u8,
    quarters: u8,
    shape: Shape,
    /// Of the bottom left corner of its box.
    column: i32,
    row: i32,
}

impl Falling {
    /// With its centre in the middle column and its highest block in the top row, if there is room.
    pub fn appear(set: &FigureSet, figure: u8, cart: &Cart) -> Option<Self> {
        let shape = Shape::new(set.figures.get(usize::from(figure))?, 0);
        let (column, row) = (set.middle_column() + shape.left(), cart.rows() as i32 - shape.height());
        cart.has_room(&shape, column, row).then_some(Self { figure, quarters: 0, shape, column, row })
    }

    /// In this turn, with the corner of its box in this cell, if there is room.
    pub(super) fn at(
        set: &FigureSet,
        figure: u8,
        quarters: u8,
        (column, row): (i32, i32),
        cart: &Cart,
    ) -> Option<Self> {
        let shape = Shape::new(set.figures.get(usize::from(figure))?, quarters);
        cart.has_room(&shape, column, row).then_some(Self {
            figure,
            quarters: quarters % 4,
            shape,
            column,
            row,
        })
    }

    /// Its index in the set.
    pub fn figure(&self) -> u8 {
        self.figure
    }

    /// How often it has been turned clockwise, from 0 to 3.
    pub fn quarters(&self) -> u8 {
        self.quarters
    }

    /// As it is turned now.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The column and row of the bottom left corner of its box.
    pub fn corner(&self) -> (i32, i32) {
        (self.column, self.row)
    }

    /// The column and row of each block.
    pub fn cells(&self) -> impl Iterator<Item = (i32, i32)> + '_ {
        self.shape.blocks().map(|(x, y)| (self.column + x, self.row + y))
    }

    /// Moves if there is room, and says whether there was.
    pub fn shift(&mut self, cart: &Cart, right: i32, up: i32) -> bool {
        let has_room = cart.has_room(&self.shape, self.column + right, self.row + up);
        if has_room {
            (self.column, self.row) = (self.column + right, self.row + up);
        }
        has_room
    }

    /// Whether the floor or a crate is right under it.
    pub fn is_grounded(&self, cart: &Cart) -> bool {
        !cart.has_room(&self.shape, self.column, self.row - 1)
    }

    /// How far it would fall.
    pub fn rows_to_fall(&self, cart: &Cart) -> i32 {
        let open_air = (self.row - cart.height() as i32).max(0);
        (open_air + 1..).take_while(|rows| cart.has_room(&self.shape, self.column, self.row - rows)).count()
            as i32
            + open_air
    }

    /// Turns a quarter clockwise, or against for -1. If it could, gives the rows that it was nudged up.
    ///
    /// It is nudged inside the cart first, and then by one more cell if a crate is in the way, but never up by
    /// more than `headroom`.
    pub fn turn(&mut self, set: &FigureSet, cart: &Cart, way: i8, headroom: i32) -> Option<i32> {
        let quarters = self.quarters.wrapping_add_signed(way) % 4;
        let shape = Shape::new(&set.figures[usize::from(self.figure)], quarters);
        let (free_column, free_row) = if shape.looks_like(&self.shape) {
            (self.column, self.row) // A square would otherwise wobble about its corner.
        } else {
            let (old, new) = (self.shape.pivot(), shape.pivot());
            (self.column + old.0 - new.0, self.row + old.1 - new.1)
        };
        let column = free_column.min(cart.columns() as i32 - shape.width()).max(0);
        let row = free_row.min(cart.rows() as i32 - shape.height()).max(0);
        let way = i32::from(way);
        let (column, row) = [(0, 0), (way, 0), (-way, 0), (0, 1), (0, -1)]
            .into_iter()
            .map(|(x, y)| (column + x, row + y))
            .filter(|&(_, row)| row - free_row <= headroom)
            .find(|&(column, row)| {
                cart.has_room(&shape, column, row) && self.is_beside(&shape, column, row)
            })?;
        *self = Self { figure: self.figure, quarters, shape, column, row };
        Some(row - free_row)
    }

    /// Whether a shape there overlaps or touches this figure. If not, a turn would jump through a wall of crates.
    fn is_beside(&self, shape: &Shape, column: i32, row: i32) -> bool {
        self.cells()
            .any(|(x, y)| shape.blocks().any(|(u, v)| (column + u - x).abs() + (row + v - y).abs() <= 1))
    }
}
