//! A cart as bare bits, which is quick to copy and to compare.

use logic::cartload::parcel::ROWS;
use logic::cartload::{Cart, Crate, Falling, Figure, Shape};

const MOST_ROWS: usize = *ROWS.end() as usize;

/// Some cells of a cart: a bit for each column of each row, from the floor up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells([u16; MOST_ROWS]);

impl Cells {
    pub fn of(falling: &Falling) -> Self {
        falling.cells().collect()
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |shared, (ours, its)| shared | ours & its) != 0
    }

    fn lowered(mut self) -> Self {
        self.0.copy_within(1.., 0);
        self.0[MOST_ROWS - 1] = 0;
        self
    }

    fn iter(self) -> impl Iterator<Item = (usize, usize)> {
        let columns = move |row: usize| (0..u16::BITS as usize).filter(move |it| self.0[row] >> it & 1 != 0);
        (0..MOST_ROWS).flat_map(move |row| columns(row).map(move |column| (column, row)))
    }

    fn height(&self) -> usize {
        self.0.iter().rposition(|&row| row != 0).map_or(0, |row| row + 1)
    }
}

impl FromIterator<(i32, i32)> for Cells {
    fn from_iter<I: IntoIterator<Item = (i32, i32)>>(cells: I) -> Self {
        let mut all = Self::default();
        cells.into_iter().for_each(|(column, row)| all.0[row as usize] |= 1 << column);
        all
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Load {
    crates: Cells,
    columns: u8,
    rows: u8,
}

impl Load {
    pub fn of(cart: &Cart) -> Self {
        let crates = Cells(std::array::from_fn(|row| cart.filled().get(row).map_or(0, |&bits| bits as u16)));
        Self { crates, columns: cart.columns() as u8, rows: cart.rows() as u8 }
    }

    /// For the game's own rules to move a figure in.
    pub fn cart(&self) -> Cart {
        let mut cart = Cart::new(self.columns, self.rows);
        self.crates.iter().for_each(|(column, row)| cart.set(column, row, Crate::Rubble));
        cart
    }

    pub fn height(&self) -> usize {
        self.crates.height()
    }

    pub fn crates(&self) -> usize {
        self.crates.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Once a figure has settled in these cells, and full rows have gone.
    pub fn with(&self, figure: &Cells) -> Self {
        let rows = self.crates.0.iter().zip(figure.0).map(|(load, figure)| load | figure);
        let mut kept = rows.filter(|&row| row != self.full_row());
        Self { crates: Cells(std::array::from_fn(|_| kept.next().unwrap_or(0))), ..*self }
    }

    /// Every way in which a figure lies inside the empty cart, each once, and those that reach least high first.
    pub fn places_for(&self, figure: &Figure) -> Vec<Place> {
        let mut places = Vec::new();
        for shape in (0..4).map(|quarters| Shape::new(figure, quarters)) {
            for row in 0..=i32::from(self.rows) - shape.height() {
                for column in 0..=i32::from(self.columns) - shape.width() {
                    let cells: Cells = shape.blocks().map(|(x, y)| (column + x, row + y)).collect();
                    places.push(Place {
                        cells,
                        below: (row > 0).then(|| cells.lowered()),
                        height: cells.height(),
                    });
                }
            }
        }
        places.sort_by_key(|place| (place.height, place.cells.0));
        places.dedup_by_key(|place| place.cells);
        places
    }

    /// Those of `places` where a figure would rest, and that are not walled in. The buttons may not reach them all.
    pub fn resting<'a>(&'a self, places: &'a [Place], height: usize) -> impl Iterator<Item = Cells> {
        let closed = Cells(self.open_cells().0.map(|row| !row));
        let low_enough = places.iter().take_while(move |place| place.height <= height);
        let rests = move |place: &&Place| {
            !place.cells.overlaps(&closed) && place.below.is_none_or(|below| below.overlaps(&self.crates))
        };
        low_enough.filter(rests).map(|place| place.cells)
    }

    /// The sides of a figure's blocks that touch a crate, a wall or the floor.
    pub fn contacts(&self, figure: &Cells) -> usize {
        let is_solid = |column: Option<usize>, row: Option<usize>| match (column, row) {
            (Some(column), Some(row)) if column < self.columns.into() => {
                self.crates.0.get(row).is_some_and(|bits| bits >> column & 1 != 0)
            }
            _ => true,
        };
        let sides = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        let touches = |(column, row): (usize, usize)| {
            sides.map(|(x, y)| is_solid(column.checked_add_signed(x), row.checked_add_signed(y)))
        };
        figure.iter().flat_map(touches).filter(|&touches| touches).count()
    }

    /// The empty cells that join the top row. Not even a turn takes a figure through a wall of crates.
    fn open_cells(&self) -> Cells {
        let empty = self.crates.0.map(|row| !row & self.full_row());
        let top = self.height().min(usize::from(self.rows) - 1);
        let mut open = Cells(std::array::from_fn(|row| if row >= top { empty[row] } else { 0 }));
        loop {
            let before = open;
            for row in (0..top).rev() {
                let (here, above, below) = (open.0[row], open.0[row + 1], open.0[row.saturating_sub(1)]);
                open.0[row] = (here | here << 1 | here >> 1 | above | below) & empty[row];
            }
            if open == before {
                return open;
            }
        }
    }

    fn full_row(&self) -> u16 {
        (1 << self.columns) - 1
    }
}

pub struct Place {
    cells: Cells,
    /// The same a row lower, unless it is on the floor.
    below: Option<Cells>,
    height: usize,
}
