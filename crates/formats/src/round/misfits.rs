//! Why a level cannot be played, in a file's own terms: a line and a cause.

use logic::Fruit;
use logic::bough::twist::{BURR_ROWS, Misfit, Part, SEESAW_ROWS, VisitMisfit};
use logic::bough::{Cell, Prop, RoundError};

use super::asked::{Asked, lack, named};
use super::tree::{Refusal, Row};
use crate::error::counted;

pub const STILL_AIR: &str = "no wind blows: give one for each shot, such as `2 0 -1`";

pub fn ordered_twice(kind: Fruit) -> String {
    format!("the order names {} twice", kind.name().to_lowercase())
}

/// Where a file says what.
pub struct Lines<'a> {
    pub asked: &'a Asked,
    pub rule: usize,
    pub rows: &'a [Row],
    /// How many of the rows are above the view.
    pub hidden: usize,
}

impl Lines<'_> {
    pub fn refusal(&self, misfit: Misfit) -> Refusal {
        let at = |part, cause: &str| (self.asked.line(part), cause.into());
        let in_row = |row: usize, cause: &str| (self.rows[row].line, cause.into());
        let piece =
            |row, column, fault| in_row(row, &format!("the piece in row {row}, column {column} {fault}"));
        let in_view = |cell: Cell, fault| piece(self.hidden + cell.row(), cell.column(), fault);
        match misfit {
            Misfit::Round(RoundError::HangsFromNothing(cell)) if self.hidden > 0 => {
                in_view(cell, "does not hang from the top row in view")
            }
            Misfit::Round(RoundError::NoFruit) if self.hidden > 0 => {
                in_row(self.hidden, "the rows in view have no fruit")
            }
            Misfit::Round(fault) => (self.line_of(fault), fault.to_string()),
            Misfit::Riddle => (
                self.asked.first_line().unwrap_or(self.rule),
                format!("a riddle has no twists, and `shots` on line {} makes this round one", self.rule),
            ),
            Misfit::Clash(one, other) => self.asked.clash(one, other),
            Misfit::Lacks(part, needed) => at(part, &lack(part, needed)),
            Misfit::OutOfRange(part) => at(part, &format!("{} is out of range", named(part))),
            Misfit::StillAir => at(Part::Wind, STILL_AIR),
            Misfit::OrderedTwice(kind) => at(Part::Order, &ordered_twice(kind)),
            Misfit::TooFewToOrder { kind, wanted, there } => at(
                Part::Order,
                &format!("the order wants {wanted} {}, and the board has {there}", kind.letter()),
            ),
            Misfit::BareTwig(twig) => {
                in_row(twig.row(), &format!("the twig in column {} holds nothing", twig.column()))
            }
            Misfit::OddWidth => at(Part::Seesaw, "a seesaw needs an even width, for two equal boughs"),
            Misfit::TooDeepForSeesaw(cell) => {
                in_row(cell.row(), &format!("a seesaw holds at most {SEESAW_ROWS} rows"))
            }
            Misfit::BetweenBoughs(cell) => in_view(cell, "lies between the boughs"),
            Misfit::OffItsBough(cell) => in_view(cell, "does not hang from its own bough"),
            Misfit::SeesawInGrass => at(Part::Seesaw, "the heavier bough starts in the grass"),
            Misfit::SecondHub(hub) => in_row(hub.row(), "a round has only one hub"),
            Misfit::RimOffBoard(wheel) => {
                let radius = counted(wheel.radius.into(), "cell");
                at(Part::Wheel, &format!("a rim {radius} from the hub would leave the board"))
            }
            Misfit::FruitlessRow { row } => in_row(row, "a row above the view needs at least one fruit"),
            Misfit::SecondCrown { row } => in_row(row, "a round has only one crown"),
            Misfit::LowCrown => at(Part::Prop(Prop::Crown), "the crown belongs in the top row"),
            Misfit::LooseInTree { row, column } => piece(row, column, "hangs from nothing"),
            Misfit::Visit(misfit) => {
                let (part, cause) = of_visit(misfit);
                at(part, &cause)
            }
            Misfit::Malformed => (1, "the rows make no tree".into()),
        }
    }

    fn line_of(&self, fault: RoundError) -> usize {
        let row = match fault {
            RoundError::Sag | RoundError::NoShots => return self.rule,
            RoundError::HangsFromNothing(cell) => self.rows.get(cell.row()),
            RoundError::TooDeep => self.rows.last(),
            RoundError::NoFruit => self.rows.first(),
        };
        row.map_or(1, |row| row.line)
    }
}

fn of_visit(misfit: VisitMisfit) -> (Part, String) {
    let (part, cause) = match misfit {
        VisitMisfit::OddRows => {
            (Part::Grow, "the rows above the view repeat, so there must be an even number of them")
        }
        VisitMisfit::GrowingCombs => {
            (Part::Grow, "the Wasp Queen's combs stay where they are, so her tree cannot grow")
        }
        VisitMisfit::Wind => (Part::Wind, "of the visitors, only the Gale brings wind"),
        VisitMisfit::FewCombs => (Part::Visitor, "the Wasp Queen needs two combs (=) or more"),
        VisitMisfit::NoGrowth => {
            (Part::Visitor, "this visitor needs `grow:`, so that the tree is never bare")
        }
        VisitMisfit::StillGale => (Part::Visitor, "the Gale needs `wind:`"),
        VisitMisfit::NoBasket => (Part::Visitor, "Old Frost needs the basket, for the friends' gifts"),
        VisitMisfit::NoRoomForBurr => {
            let most = BURR_ROWS.start;
            return (Part::Visitor, format!("Burr walks under row {}: `grow:` is at most {most}", most - 1));
        }
    };
    (part, cause.into())
}
