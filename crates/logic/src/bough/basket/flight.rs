//! A gift in the air. All but the thorn fly as a fruit does.

use serde::{Serialize, Serializer};

use super::{Gift, Strike};
use crate::Fruit;
use crate::bough::{Board, Cell, CellSet, Flight, Progress};

/// A shot whose missile is a [`Gift`]. It leaves the board alone: [`Self::strike`] says what it will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GiftFlight {
    gift: Gift,
    kind: Fruit,
    flight: Flight,
    pierced: CellSet,
}

impl GiftFlight {
    /// `kind` is the fruit that the gift lies on in the sling.
    pub fn new(gift: Gift, kind: Fruit, flight: Flight) -> Self {
        Self { gift, kind, flight, pierced: CellSet::default() }
    }

    /// The one that was shot.
    pub fn gift(&self) -> Gift {
        self.gift
    }

    /// What honey turns fruit into.
    pub fn kind(&self) -> Fruit {
        self.kind
    }

    /// Where it is, and which way it is going.
    pub fn flight(&self) -> &Flight {
        &self.flight
    }

    /// The pieces that a thorn has flown through. They stay on the board until it is spent.
    pub fn pierced(&self) -> &CellSet {
        &self.pierced
    }

    /// As [`Flight::fly`]. A thorn ends in the last piece that it takes, or at the bough.
    pub fn fly(&mut self, board: &Board, sub_steps: u32) -> Progress {
        match self.gift {
            Gift::Thorn => self.flight.pierce(board, &mut self.pierced, Gift::THORN_PIECES, sub_steps),
            _ => self.flight.fly(board, sub_steps),
        }
    }

    /// Flies to the end.
    pub fn finish(&mut self, board: &Board) -> Cell {
        loop {
            if let Progress::Settled(cell) = self.fly(board, u32::MAX) {
                return cell;
            }
        }
    }

    /// For a flight that has ended in `cell`.
    pub fn strike(&self, board: &Board, cell: Cell) -> Strike {
        match self.gift {
            Gift::Conker => Strike::Conker(cell),
            Gift::Thorn => Strike::Thorn(self.pierced),
            Gift::Honey => Strike::Honey(cell, self.kind),
            Gift::Coin => Strike::Coin(self.flight.piece_in_reach(board, board.filled())),
            Gift::Hoe => Strike::Hoe(self.flight.piece_in_reach(board, board.filled())),
            Gift::Blossom => Strike::Blossom(cell),
        }
    }
}

/// It is kept as it left the sling, and shot again.
impl Serialize for GiftFlight {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.kind, self.flight.aim()).serialize(serializer)
    }
}
