//! What each visitor asks of a round.

use crate::bough::twist::{BURR_ROWS, Visitor};
use crate::bough::{Prop, RoundLevel};

/// Why a round does not suit its visitor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisitMisfit {
    /// The rows above the view repeat, so long and short ones must pair up.
    OddRows,
    /// The Wasp Queen's combs stay where they are.
    GrowingCombs,
    /// Only the Gale brings wind.
    Wind,
    /// The Wasp Queen needs two, to move between.
    FewCombs,
    /// The tree would soon be bare.
    NoGrowth,
    /// The Gale needs a wind.
    StillGale,
    /// Old Frost is fought with the friends' gifts.
    NoBasket,
    /// Burr walks under the tree.
    NoRoomForBurr,
}

pub(super) fn check(visitor: Visitor, level: &RoundLevel) -> Result<(), VisitMisfit> {
    let (board, growth) = (&level.round.board, level.twists.growth.as_ref());
    let has_wind = !level.twists.winds.is_empty();
    Err(match visitor {
        _ if growth.is_some_and(|growth| growth.rows.len() % 2 == 1) => VisitMisfit::OddRows,
        Visitor::Queen if growth.is_some() => VisitMisfit::GrowingCombs,
        _ if has_wind && visitor != Visitor::Gale => VisitMisfit::Wind,
        Visitor::Queen if board.props(Prop::Comb).len() < 2 => VisitMisfit::FewCombs,
        Visitor::Queen => return Ok(()),
        _ if growth.is_none() => VisitMisfit::NoGrowth,
        Visitor::Gale if !has_wind => VisitMisfit::StillGale,
        Visitor::Frost if !level.has_basket => VisitMisfit::NoBasket,
        Visitor::Burr if board.filled().depth() > BURR_ROWS.start.into() => VisitMisfit::NoRoomForBurr,
        _ => return Ok(()),
    })
}
