//! Finds every way to empty a parcel's cart.
//!
//! The crates make a known number of rows, and each row that holds a crate must be one of them. So no figure may reach
//! higher than the rows that are still to be carted off, which keeps the search small. Steering costs far more than
//! fitting, so it is tried only from positions that could be won if a figure went wherever it fits.

mod load;
mod reach;

use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;

use logic::cartload::FigureSet;
use logic::cartload::parcel::{Parcel, Press};

use load::{Cells, Load, Place};
use reach::{Landing, awkwardness, landings};

/// Each side of a block that touches something makes a place this many times as likely to tempt the snug player.
const SNUGNESS: f64 = 3.0;
/// Steering a figure to all its places takes about as long as looking at this many positions.
const EFFORT_OF_STEERING: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Solutions {
    /// Two differ if some figure comes to rest in other cells.
    pub count: u64,
    /// The chance that the snug player, who never looks ahead, plays one of them.
    pub chance: f64,
    /// The one with the fewest turns after Down, and then the fewest presses.
    pub plainest: Vec<Press>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// This many crates are left over from whole rows.
    Remainder(usize),
    /// The crates make only this many rows, and the load is higher.
    TooHigh(usize),
    NoWay,
    /// The search is not complete.
    TooLarge,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const NONE: &str = "there is no way to empty the cart";
        match self {
            Self::Remainder(crates) => {
                write!(
                    f,
                    "{NONE}: the load and the figures must add up to whole rows, and they make {crates} too many"
                )
            }
            Self::TooHigh(rows) => write!(f, "{NONE}: the figures can fill only {rows} of the load's rows"),
            Self::NoWay => write!(f, "{NONE}: every place that the buttons reach has been tried"),
            Self::TooLarge => {
                f.write_str("the search gave up, and proves nothing: raise --effort, or load the cart more")
            }
        }
    }
}

/// Gives up after looking at `effort` positions.
pub fn solve(parcel: &Parcel, effort: usize) -> Result<Solutions, Failure> {
    let (load, columns) = (Load::of(&parcel.cart()), usize::from(parcel.columns));
    let (rows, remainder) = (parcel.crates() / columns, parcel.crates() % columns);
    if remainder > 0 {
        return Err(Failure::Remainder(remainder));
    }
    if load.height() > rows {
        return Err(Failure::TooHigh(rows));
    }
    let places = parcel.figures.iter().map(|figure| load.places_for(figure)).collect::<Vec<_>>();
    let mut search = Search { set: parcel.set(), places: &places, known: HashMap::new(), effort };
    search.solutions(&Position { load, placed: 0 })?.map(Rc::unwrap_or_clone).ok_or(Failure::NoWay)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    load: Load,
    placed: u8,
}

struct Search<'a> {
    set: FigureSet,
    /// For each figure.
    places: &'a [Vec<Place>],
    known: HashMap<Position, Option<Rc<Solutions>>>,
    /// What is left of it.
    effort: usize,
}

impl Search<'_> {
    fn solutions(&mut self, position: &Position) -> Result<Option<Rc<Solutions>>, Failure> {
        if usize::from(position.placed) == self.places.len() {
            let won = Solutions { count: 1, chance: 1.0, plainest: Vec::new() };
            return Ok((position.load.height() == 0).then(|| Rc::new(won)));
        }
        if let Some(known) = self.known.get(position) {
            return Ok(known.clone());
        }
        self.spend(1)?;
        let mut wins = HashMap::new();
        for cells in
            position.load.resting(&self.places[usize::from(position.placed)], self.rows_left(position))
        {
            let next = Position { load: position.load.with(&cells), placed: position.placed + 1 };
            wins.extend(self.solutions(&next)?.map(|rest| (cells, rest)));
        }
        let solutions = if wins.is_empty() { None } else { self.steer(position, &wins)?.map(Rc::new) };
        self.known.insert(*position, solutions.clone());
        Ok(solutions)
    }

    /// Sums up those of the winning places that the buttons reach.
    fn steer(
        &mut self,
        position: &Position,
        wins: &HashMap<Cells, Rc<Solutions>>,
    ) -> Result<Option<Solutions>, Failure> {
        self.spend(EFFORT_OF_STEERING)?;
        let landings = landings(&self.set, position.placed.into(), &position.load.cart());
        let appeal = |landing: &Landing| SNUGNESS.powi(position.load.contacts(&landing.cells) as i32);
        let all_appeal: f64 = landings.iter().map(appeal).sum();
        let by_way_of = |landing: &Landing| {
            wins.get(&landing.cells).map(|rest| Solutions {
                count: rest.count,
                chance: rest.chance * appeal(landing) / all_appeal,
                plainest: [&landing.route[..], &rest.plainest].concat(),
            })
        };
        Ok(landings.iter().filter_map(by_way_of).reduce(Solutions::or))
    }

    /// The rows that the load and the figures to come make up.
    fn rows_left(&self, Position { load, placed }: &Position) -> usize {
        let to_come = self.set.figures[usize::from(*placed)..].iter().map(|figure| figure.blocks.len());
        (load.crates() + to_come.sum::<usize>()) / usize::from(self.set.columns)
    }

    fn spend(&mut self, effort: usize) -> Result<(), Failure> {
        self.effort = self.effort.checked_sub(effort).ok_or(Failure::TooLarge)?;
        Ok(())
    }
}

impl Solutions {
    /// How many games the snug player takes for one win, on average.
    pub fn tries(&self) -> f64 {
        self.chance.recip()
    }

    fn or(self, other: Self) -> Self {
        Self {
            count: self.count.saturating_add(other.count),
            chance: self.chance + other.chance,
            plainest: std::cmp::min_by_key(self.plainest, other.plainest, |presses| awkwardness(presses)),
        }
    }
}
