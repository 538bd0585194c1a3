//! The body of the second version: the maker, the twists, a round as in the first, and whether it has a basket.

use super::coder::Coder;
use super::round::{self, Style};
use super::{Maker, maker, twists};
use crate::bough::{Prop, Round, RoundLevel, Rule};

/// All that a code can hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedRound {
    /// Its twists fit one screen.
    pub level: RoundLevel,
    /// Who has signed it, and the shots to beat.
    pub maker: Maker,
}

/// What a code of the first version holds.
impl From<Round> for SharedRound {
    fn from(round: Round) -> Self {
        Self { level: round.into(), maker: Maker::default() }
    }
}

/// Writes `given`, or reads a shared round.
pub async fn code(coder: &mut impl Coder, style: Style, given: &SharedRound) -> Option<SharedRound> {
    let maker = maker::code(coder, given.maker);
    let given = &given.level;
    let mut twists = twists::code(coder, &given.twists);
    let props = [
        (Prop::Chick, twists.has_fledglings),
        (Prop::Twig, twists.has_twigs),
        (Prop::Hub, twists.wheel.is_some()),
    ];
    let props: heapless::Vec<_, 3> =
        props.into_iter().filter_map(|(prop, is_used)| is_used.then_some(prop)).collect();
    let round = round::code(coder, style, &props, &given.round).await?;
    twists.follow(&round.board);
    let has_basket = matches!(round.rule, Rule::Shots(_)) || coder.ask(248, given.has_basket);
    Some(SharedRound { level: RoundLevel { round, has_basket, twists }, maker })
}
