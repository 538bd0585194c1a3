//! Whether a level's twists fit its board and each other. Round files, share codes, saves and the editor all ask here.

mod parts;
mod tree;
mod visit;

use core::ops::RangeInclusive;

pub use parts::Part;
use tree::Tree;
pub use visit::VisitMisfit;

use super::turn::bare_twigs;
use super::{MAX_LIMIT, MAX_WIND, SEESAW_ROWS, Twist, Twists, Wheel, seesaw};
use crate::Fruit;
use crate::bough::census::Census;
use crate::bough::{Board, Cell, CellSet, Prop, RoundError, RoundLevel, Rule};

/// Of one kind in an order.
pub const ORDER_COUNTS: RangeInclusive<u8> = 1..=99;
/// The shots that a round may allow.
pub const LIMITS: RangeInclusive<u8> = 1..=MAX_LIMIT;
/// From the strongest to the left to the strongest to the right.
pub const WINDS: RangeInclusive<i8> = -MAX_WIND..=MAX_WIND;
/// The pieces of difference that tilt a seesaw by a row.
pub const SEESAW_STEPS: RangeInclusive<u8> = 1..=12;
/// The steps from a hub to its rim.
pub const WHEEL_RADII: RangeInclusive<u8> = 2..=5;
/// Fewer rows in view leave nothing to aim at, and more no room for the bough to sink.
pub const VIEWS: RangeInclusive<u8> = 3..=8;
/// What a visitor may come with.
pub const STAMINAS: RangeInclusive<u8> = 2..=48;

/// Why a level cannot be played. A `row` counts from the top of the tree, and a [`Cell`] from the top of the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// It could not be played without its twists either.
    Round(RoundError),
    /// A riddle has no twists.
    Riddle,
    /// The two cannot be in one round.
    Clash(Part, Part),
    /// The part needs one of these.
    Lacks(Part, &'static [Part]),
    /// The part's number is outside its range, such as [`LIMITS`].
    OutOfRange(Part),
    /// Every wind is 0.
    StillAir,
    /// Two lines of the order ask for this kind.
    OrderedTwice(Fruit),
    /// The order asks for more than the tree has.
    TooFewToOrder {
        /// Of the first such line.
        kind: Fruit,
        /// The count in the order.
        wanted: u8,
        /// The count on the tree, frosted or not.
        there: usize,
    },
    /// The twig starts with nothing beside it.
    BareTwig(Cell),
    /// A seesaw needs two equal boughs.
    OddWidth,
    /// The first piece below a seesaw's [`SEESAW_ROWS`].
    TooDeepForSeesaw(Cell),
    /// The piece is in the very middle, under neither bough of a seesaw.
    BetweenBoughs(Cell),
    /// The piece hangs only by way of the other bough.
    OffItsBough(Cell),
    /// The heavier bough would start there.
    SeesawInGrass,
    /// A round has only one wheel.
    SecondHub(Cell),
    /// The hub is too near a trunk, the bough or the last row for this radius.
    RimOffBoard(Wheel),
    /// One above the view.
    FruitlessRow {
        /// The highest that has no fruit.
        row: usize,
    },
    /// A climb has only one top.
    SecondCrown {
        /// That of the later one in reading order.
        row: usize,
    },
    /// It belongs in the top row.
    LowCrown,
    /// The piece has no way to the top of a climb.
    LooseInTree {
        /// Of the first such piece.
        row: usize,
        /// From 0 at the left trunk.
        column: usize,
    },
    /// The round does not suit its visitor.
    Visit(VisitMisfit),
    /// Nothing that a maker can write or paint: twists that do not [follow](Twists::follow) the board's props, a prop
    /// that only the game puts in, or rows that make no tree.
    Malformed,
}

impl Misfit {
    /// The cell of the board that is at fault, if it is one.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Round(RoundError::HangsFromNothing(cell))
            | Self::BareTwig(cell)
            | Self::TooDeepForSeesaw(cell)
            | Self::BetweenBoughs(cell)
            | Self::OffItsBough(cell)
            | Self::SecondHub(cell)
            | Self::RimOffBoard(Wheel { hub: cell, .. }) => Some(cell),
            _ => None,
        }
    }
}

impl Twists {
    /// Takes from a board what its props say: whether there are fledglings and twigs, and where the wheel is.
    pub fn follow(&mut self, board: &Board) {
        let census = board.census();
        (self.has_fledglings, self.has_twigs) = (census.count(Prop::Chick) > 0, census.count(Prop::Twig) > 0);
        if let Some((wheel, hub)) = self.wheel.as_mut().zip(board.props(Prop::Hub).iter().next()) {
            wheel.hub = hub;
        }
    }

    /// All do but a climb and a visit. Only these can be made in the Workshop, and shared.
    pub fn fit_one_screen(&self) -> bool {
        self.growth.is_none() && self.visitor.is_none()
    }

    /// Whether each number is in its range.
    ///
    /// # Errors
    /// [`Misfit::OutOfRange`].
    pub fn check_ranges(&self) -> Result<(), Misfit> {
        let within =
            |range: RangeInclusive<u8>, number: Option<u8>| number.is_none_or(|it| range.contains(&it));
        let growth = if self.visitor.is_some() { Part::Grow } else { Part::Climb };
        let parts = [
            (Part::Order, self.order.iter().all(|(_, count)| ORDER_COUNTS.contains(count))),
            (Part::Limit, within(LIMITS, self.limit)),
            (Part::Wind, self.winds.iter().all(|wind| WINDS.contains(wind))),
            (Part::Seesaw, within(SEESAW_STEPS, self.seesaw)),
            (Part::Wheel, within(WHEEL_RADII, self.wheel.map(|wheel| wheel.radius))),
            (growth, within(VIEWS, self.growth.as_ref().map(|growth| growth.view))),
            (Part::Stamina, within(STAMINAS, self.visitor.map(|(_, stamina)| stamina))),
        ];
        parts.into_iter().find(|(_, fits)| !fits).map_or(Ok(()), |(part, _)| Err(Misfit::OutOfRange(part)))
    }
}

impl RoundLevel {
    /// A level that passes can be played, wherever it has come from. It may still be one that cannot be won.
    pub fn check(&self) -> Result<(), Misfit> {
        let (board, twists) = (&self.round.board, &self.twists);
        let tree = Tree::new(board, twists.growth.as_ref());
        let census = tree.census();
        self.check_parts(&census)?;
        twists.check_ranges()?;
        tree.check_rows()?;
        self.round.check().map_err(Misfit::Round)?;
        if twists
            .growth
            .as_ref()
            .is_some_and(|it| it.rows.is_empty() || board.filled().depth() != it.view.into())
        {
            return Err(Misfit::Malformed);
        }
        if twists.winds.iter().all(|&wind| wind == 0) && !twists.winds.is_empty() {
            return Err(Misfit::StillAir);
        }
        check_order(&twists.order, &census)?;
        twists.seesaw.map_or(Ok(()), |step| check_seesaw(step, board))?;
        twists.wheel.map_or(Ok(()), |wheel| check_wheel(wheel, board))?;
        if twists.has(Twist::Climb) {
            tree.check_climb()?;
        }
        twists.visitor().map_or(Ok(()), |visitor| visit::check(visitor, self).map_err(Misfit::Visit))?;
        bare_twigs(board).iter().next().map_or(Ok(()), |twig| Err(Misfit::BareTwig(twig)))
    }

    /// All the pieces in view that hang from nothing, and the twigs that hold nothing. The check names only the first.
    pub fn loose_cells(&self) -> CellSet {
        let board = &self.round.board;
        match self.twists {
            Twists { seesaw: Some(_), .. } => board.off_the_seesaw(),
            Twists { has_twigs: true, .. } => board.hanging_from_nothing() | bare_twigs(board),
            _ => board.hanging_from_nothing(),
        }
    }

    fn check_parts(&self, census: &Census) -> Result<(), Misfit> {
        let twists = &self.twists;
        let has_prop = |prop: Prop| census.count(prop) > 0;
        if [has_prop(Prop::Chick), has_prop(Prop::Twig)] != [twists.has_fledglings, twists.has_twigs]
            || has_prop(Prop::Beam)
            || has_prop(Prop::Body)
        {
            return Err(Misfit::Malformed);
        }
        if matches!(self.round.rule, Rule::Shots(_))
            && (Prop::ALL.into_iter().any(has_prop) || !twists.is_plain())
        {
            return Err(Misfit::Riddle);
        }
        Part::check_mix(&|part| match part {
            Part::Order => !twists.order.is_empty(),
            Part::Limit => twists.limit.is_some(),
            Part::Climb => twists.has(Twist::Climb),
            Part::Wind => !twists.winds.is_empty(),
            Part::Seesaw => twists.seesaw.is_some(),
            Part::Wheel => twists.wheel.is_some(),
            Part::Visitor | Part::Stamina => twists.visitor.is_some(),
            Part::Guest(visitor) => twists.visitor() == Some(visitor),
            Part::Grow => twists.visitor.is_some() && twists.growth.is_some(),
            Part::Prop(prop) => has_prop(prop),
        })
    }
}

fn check_order(order: &[(Fruit, u8)], census: &Census) -> Result<(), Misfit> {
    for (index, &(kind, wanted)) in order.iter().enumerate() {
        if order[..index].iter().any(|&(earlier, _)| earlier == kind) {
            return Err(Misfit::OrderedTwice(kind));
        }
        let there = census.count_fruit(kind);
        if there < wanted.into() {
            return Err(Misfit::TooFewToOrder { kind, wanted, there });
        }
    }
    Ok(())
}

fn check_seesaw(step: u8, board: &Board) -> Result<(), Misfit> {
    if !board.width().is_multiple_of(2) {
        return Err(Misfit::OddWidth);
    }
    if let Some(cell) = board.filled().iter().find(|cell| cell.row() >= SEESAW_ROWS) {
        return Err(Misfit::TooDeepForSeesaw(cell));
    }
    match board.off_the_seesaw().iter().next() {
        Some(cell) if board.side(cell).is_eq() => Err(Misfit::BetweenBoughs(cell)),
        Some(cell) => Err(Misfit::OffItsBough(cell)),
        None if seesaw::starts_in_the_grass(step, board) => Err(Misfit::SeesawInGrass),
        None => Ok(()),
    }
}

fn check_wheel(wheel: Wheel, board: &Board) -> Result<(), Misfit> {
    let hubs = board.props(Prop::Hub);
    match hubs.iter().nth(1) {
        Some(second) => Err(Misfit::SecondHub(second)),
        None if !hubs.contains(wheel.hub) => Err(Misfit::Malformed),
        None if !wheel.fits(board) => Err(Misfit::RimOffBoard(wheel)),
        None => Ok(()),
    }
}
