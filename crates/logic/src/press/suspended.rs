//! A game as it is saved, and the way back from there.

use serde::{Deserialize, Serialize};

use super::position::Line;
use super::{Deal, Dealer, Game, Vat};

const MOVES_PER_STEP: usize = 10;

/// The deal and the moves: two bytes for each move, and at most ten more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suspended {
    /// It can be read without restoring the game.
    pub deal: Deal,
    pub(super) moves: Line,
    /// How many of the last moves were undone.
    pub(super) undone: u8,
}

impl Suspended {
    pub(crate) fn unplayed(deal: Deal) -> Self {
        Self { deal, moves: Line::new(), undone: 0 }
    }

    /// With every move undone, as a replay starts.
    pub fn rewound(self) -> Self {
        Self { undone: self.moves.len() as u8, ..self }
    }
}

/// No game on the console could have been saved like this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impossible;

/// Deals a suspended game again and replays it, a frame's worth at a time.
#[derive(Clone)]
pub struct Restorer {
    suspended: Suspended,
    stage: Stage,
}

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "whoever holds a restorer boxes all of it")]
enum Stage {
    Dealing(Dealer),
    Given(Vat),
    Replaying(Game),
}

impl Restorer {
    /// For a dealt vat. The moves are checked only as they are played.
    pub fn new(suspended: Suspended) -> Result<Self, Impossible> {
        if !suspended.deal.is_offered() || usize::from(suspended.undone) > suspended.moves.len() {
            return Err(Impossible);
        }
        Ok(Self { stage: Stage::Dealing(Dealer::new(suspended.deal)), suspended })
    }

    /// For a game that was played on a set vat, which its deal does not name.
    pub fn on_vat(vat: Vat, suspended: Suspended) -> Result<Self, Impossible> {
        if suspended.deal != Deal::standing_for(&vat) || usize::from(suspended.undone) > suspended.moves.len()
        {
            return Err(Impossible);
        }
        Ok(Self { stage: Stage::Given(vat), suspended })
    }

    /// Call it once a frame until it answers.
    pub fn step(&mut self) -> Option<Result<Game, Impossible>> {
        self.step_in_place().map(|outcome| outcome.cloned())
    }

    /// The same without a copy of the game, which is large for the console's stack.
    pub(crate) fn step_in_place(&mut self) -> Option<Result<&Game, Impossible>> {
        if !matches!(self.stage, Stage::Replaying(_)) {
            self.deal_a_step();
            return None;
        }
        let Stage::Replaying(game) = &mut self.stage else { return None };
        let Suspended { moves, undone, .. } = &self.suspended;
        if game.history.len() == moves.len() {
            game.rewind(moves.len() - usize::from(*undone));
            return Some(Ok(game));
        }
        let mut next = moves[game.moves()..].iter().take(MOVES_PER_STEP);
        (!next.all(|&fruit| game.press_fruit(fruit).is_some())).then_some(Err(Impossible))
    }

    #[inline(never)]
    fn deal_a_step(&mut self) {
        let game = match &mut self.stage {
            Stage::Dealing(dealer) => dealer.step(),
            Stage::Given(vat) => Some(Game::new(self.suspended.deal, *vat)),
            Stage::Replaying(_) => None,
        };
        if let Some(game) = game {
            self.stage = Stage::Replaying(game);
        }
    }

    /// Does all the steps at once.
    pub fn finish(mut self) -> Result<Game, Impossible> {
        loop {
            if let Some(outcome) = self.step() {
                return outcome;
            }
        }
    }
}
