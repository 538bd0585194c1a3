/// How one game between two sides ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Side 0 or side 1.
    Winner(usize),
    /// Both sides lost in the same frame.
    Draw,
}

impl Outcome {
    /// From which sides have lost, if any has.
    pub fn of(has_lost: [bool; 2]) -> Option<Self> {
        match has_lost {
            [false, false] => None,
            [true, true] => Some(Self::Draw),
            [first, _] => Some(Self::Winner(first.into())),
        }
    }
}

/// A match, best of three. A drawn game counts for nobody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// By side.
    pub wins: [u8; 2],
    /// Those that are over, draws included.
    pub games: u8,
}

impl Standing {
    const WINS_NEEDED: u8 = 2;

    /// Counts a game that is over.
    pub fn record(&mut self, outcome: Outcome) {
        self.games = self.games.wrapping_add(1);
        if let Outcome::Winner(side) = outcome {
            self.wins[side] += 1;
        }
    }

    /// The side that has won two games.
    pub fn winner(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= Self::WINS_NEEDED)
    }
}
