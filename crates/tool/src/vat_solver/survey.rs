//! What can be counted in a position that tells how its game may end.

use super::mask::Mask;
use super::position::{Bonds, Position, worth};

/// A number for each thing that is counted, or the weight of each. "Others" are all but the saved kind.
#[derive(Clone, Copy, Default)]
pub struct Survey {
    pub points: i32,
    /// What the saved kind would score as one group.
    pub saved_worth: i32,
    pub saved_groups: i32,
    /// Runs of columns that have the saved kind. Two cannot join until the columns between them go.
    pub saved_spans: i32,
    /// What each other kind would score as one group.
    pub other_worth: i32,
    pub other_groups: i32,
    /// For each other kind, the columns that it is in.
    pub other_spread: i32,
    /// Others in the lowest rows, where little falls and so little changes.
    pub low_others: i32,
    /// Others that touch none of their kind.
    pub loners: i32,
    pub low_loners: i32,
    pub floor_loners: i32,
    /// Others with none of their kind in their column or beside it.
    pub stranded: i32,
    /// Kinds with one fruit left, which rules out an empty vat.
    pub last_of_a_kind: i32,
    pub columns: i32,
}

impl Survey {
    pub const LEN: usize = 14;
    const LOW_ROWS: Mask = Mask::lowest_rows(3);

    #[inline]
    pub fn of(position: &Position, bonds: &Bonds, saved_kind: Option<usize>) -> Self {
        let saved = saved_kind.map_or_else(Mask::default, |kind| position.cells()[kind]);
        let (others, loners) = (bonds.fruit - saved, bonds.loners() - saved);
        let mut survey = Self {
            points: position.score(),
            saved_worth: saved_kind.map_or(0, |kind| worth(position.counts()[kind])),
            saved_groups: groups_among(saved, bonds),
            saved_spans: (saved.columns() - saved.columns().left()).len(),
            other_groups: groups_among(others, bonds),
            low_others: (others & Self::LOW_ROWS).len(),
            loners: loners.len(),
            low_loners: (loners & Self::LOW_ROWS).len(),
            floor_loners: (loners & Mask::lowest_rows(1)).len(),
            columns: bonds.fruit.columns().len(),
            ..Self::default()
        };
        // Each kind's marks are moved into a row of their own, so that all are counted at once.
        let (mut spread, mut stranded) = (Mask::default(), Mask::default());
        for (kind, (cells, &count)) in position.cells().iter().zip(position.counts()).enumerate() {
            if Some(kind) != saved_kind {
                let (columns, with_two) = (cells.columns(), cells.without_lowest_of_each_column().columns());
                spread = spread.down() | columns;
                stranded = stranded.down() | (columns - (with_two | columns.left() | columns.right()));
                survey.other_worth += worth(count);
                survey.last_of_a_kind += i32::from(count == 1);
            }
        }
        Self { other_spread: spread.len(), stranded: stranded.len(), ..survey }
    }

    #[inline]
    pub fn numbers(&self) -> [i32; Self::LEN] {
        [
            self.points,
            self.saved_worth,
            self.saved_groups,
            self.saved_spans,
            self.other_worth,
            self.other_groups,
            self.other_spread,
            self.low_others,
            self.loners,
            self.low_loners,
            self.floor_loners,
            self.stranded,
            self.last_of_a_kind,
            self.columns,
        ]
    }
}

/// Upright runs, less the joints between them. It needs no flood fill, and is one short for each ring.
#[inline]
fn groups_among(cells: Mask, bonds: &Bonds) -> i32 {
    let joints = bonds.beside - (bonds.above & bonds.above.left());
    (cells - bonds.above).len() - (cells & joints).len()
}
