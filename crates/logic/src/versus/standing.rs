/// How one game between two sides ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Winner(usize),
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
    pub wins: [u8; 2],
    pub games: u8,
}

impl Standing {
    const WINS_NEEDED: u8 = 2;

    pub fn record(&mut self, outcome: Outcome) {
        self.games = self.games.wrapping_add(1);
        if let Outcome::Winner(side) = outcome {
            self.wins[side] += 1;
        }
    }

    pub fn winner(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= Self::WINS_NEEDED)
    }
}
