//! What each thing in a [`Survey`] is worth to a plan. Only the ratios within a set matter.

use super::survey::Survey;

/// Points must always weigh something: that is how the better of two ways to one position is told.
pub struct Temper {
    /// For a full vat. They slide towards `gathered` as the other kinds go.
    pub opening: Survey,
    pub gathered: Survey,
    /// Once the saved kind has been pressed.
    pub clearing: Survey,
}

pub const TEMPERS: [Temper; 2] = [TIDY, GRASPING];

/// For vats that are hard to empty. Fitted to the games that won beam searches on random 15×15 vats of five kinds.
const TIDY: Temper = Temper {
    opening: Survey {
        points: 600,
        saved_worth: 80,
        saved_groups: -650,
        saved_spans: -7100,
        other_worth: 25,
        other_groups: -700,
        other_spread: -3400,
        low_others: -1700,
        loners: -550,
        low_loners: -5600,
        floor_loners: -2100,
        stranded: -6200,
        last_of_a_kind: -2600,
        columns: 7400,
    },
    gathered: Survey {
        points: 40,
        saved_worth: 35,
        saved_groups: -6800,
        saved_spans: -4800,
        other_worth: 0,
        other_groups: 1300,
        other_spread: -400,
        low_others: 1900,
        loners: -6600,
        low_loners: 1100,
        floor_loners: -400,
        stranded: -400,
        last_of_a_kind: -4300,
        columns: -800,
    },
    clearing: Survey {
        points: 90,
        saved_worth: 0,
        saved_groups: 0,
        saved_spans: 0,
        other_worth: 15,
        other_groups: -600,
        other_spread: -800,
        low_others: 0,
        loners: -1600,
        low_loners: -100,
        floor_loners: -750,
        stranded: -1100,
        last_of_a_kind: -3900,
        columns: -200,
    },
};

/// For vats in which several kinds can be gathered. It gives up no fruit lightly.
const GRASPING: Temper = Temper {
    opening: Survey {
        points: 100,
        saved_worth: 100,
        saved_groups: -1000,
        saved_spans: -5000,
        other_worth: 50,
        other_groups: -500,
        other_spread: -1500,
        low_others: -500,
        loners: -1000,
        low_loners: -3000,
        floor_loners: -1000,
        stranded: -3000,
        last_of_a_kind: -30000,
        columns: 0,
    },
    gathered: Survey {
        points: 100,
        saved_worth: 100,
        saved_groups: -6000,
        saved_spans: -8000,
        other_worth: 40,
        other_groups: -500,
        other_spread: -1000,
        low_others: 0,
        loners: -5000,
        low_loners: -1000,
        floor_loners: -500,
        stranded: -1500,
        last_of_a_kind: -30000,
        columns: 0,
    },
    clearing: Survey {
        points: 100,
        saved_worth: 0,
        saved_groups: 0,
        saved_spans: 0,
        other_worth: 50,
        other_groups: -600,
        other_spread: -800,
        low_others: 0,
        loners: -2500,
        low_loners: -500,
        floor_loners: -750,
        stranded: -1500,
        last_of_a_kind: -30000,
        columns: 0,
    },
};
