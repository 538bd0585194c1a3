use heapless::Vec;

use super::{Figure, MAX_BLOCKS};

/// A figure in one of its four turns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    /// Columns and rows from the bottom left corner of the box around it.
    blocks: Vec<(u8, u8), MAX_BLOCKS>,
    /// That corner, from the figure's centre.
    left: i16,
    bottom: i16,
    width: i16,
    height: i16,
}

impl Shape {
    /// Turned clockwise about its centre by this many quarters.
    pub fn new(figure: &Figure, quarters: u8) -> Self {
        let turned = figure.blocks.iter().map(|&(x, y)| {
            let (x, y) = (i16::from(x), i16::from(y));
            match quarters % 4 {
                0 => (x, y),
                1 => (y, -x),
                2 => (-x, -y),
                _ => (-y, x),
            }
        });
        let first = turned.clone().next().unwrap_or_default();
        let ((left, bottom), (right, top)) = turned.clone().fold((first, first), |(low, high), (x, y)| {
            ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)))
        });
        let blocks = turned.map(|(x, y)| ((x - left) as u8, (y - bottom) as u8)).collect();
        Self { blocks, left, bottom, width: right - left + 1, height: top - bottom + 1 }
    }

    /// Columns and rows from the bottom left corner of the box around it.
    pub fn blocks(&self) -> impl Iterator<Item = (i32, i32)> + '_ {
        self.blocks.iter().map(|&(x, y)| (x.into(), y.into()))
    }

    /// Whether the two cover the same cells, wherever their centres are.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.blocks.len() == other.blocks.len()
            && self.blocks.iter().all(|block| other.blocks.contains(block))
    }

    /// The cell of its box that it turns about: its centre, or the nearest to a centre that lies outside.
    pub fn pivot(&self) -> (i32, i32) {
        ((-self.left()).min(self.width() - 1).max(0), (-self.bottom()).min(self.height() - 1).max(0))
    }

    /// The columns from the figure's centre to the left edge of its box. It is negative if the edge is further left.
    pub fn left(&self) -> i32 {
        self.left.into()
    }

    fn bottom(&self) -> i32 {
        self.bottom.into()
    }

    /// Of its box, in columns.
    pub fn width(&self) -> i32 {
        self.width.into()
    }

    /// Of its box, in rows.
    pub fn height(&self) -> i32 {
        self.height.into()
    }
}
