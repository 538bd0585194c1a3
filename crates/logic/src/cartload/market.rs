//! Market Day: three minutes in which rows pay for how they are carted off.

use serde::{Deserialize, Serialize};

use super::{Cart, Crate, FigureSet, Game, MAX_ROWS, Settled};
use crate::rivals::Rival;
use crate::{Fruit, Rng, TOP_SCORE, add_points, clock};

/// Who waits at the stall, until a row that is rich in their kind has been carted off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Customer {
    /// The rivals come in turn.
    pub who: Rival,
    /// A row with [enough](Market::crates_wanted) of these pays double.
    pub kind: Fruit,
}

/// What one figure's full rows came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sale {
    /// Those that were carted off together.
    pub rows: u32,
    /// Those among them that are rich in the customer's kind.
    pub rich_rows: u32,
    /// The figures just before this one that filled a row too, up to [`Market::LONGEST_RUN`].
    pub run: u32,
    /// No crate is left, which earns a bonus.
    pub has_emptied_cart: bool,
}

impl Sale {
    /// A row's price, and what is added to it for each other row in the sale, and each figure of the run.
    const ROW: u32 = 100;
    const OTHER_ROW: u32 = 200;
    const RUN: u32 = 100;
    const EMPTY_CART: u32 = 1000;

    /// Each row's price rises with the other rows and with the run, and a rich row is paid twice.
    pub fn points(self) -> u32 {
        let price = Self::ROW + Self::OTHER_ROW * self.rows.saturating_sub(1) + Self::RUN * self.run;
        price * (self.rows + self.rich_rows) + if self.has_emptied_cart { Self::EMPTY_CART } else { 0 }
    }
}

/// The market's side of a game, which is otherwise an Endless one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Market {
    score: u32,
    run: u8,
    served: u16,
    kind: Fruit,
    wishes: Rng,
    /// The crates of `kind` in each row. A full row has left the cart by the time that it is priced.
    wanted: [u8; MAX_ROWS],
}

impl Market {
    /// The length of a game.
    pub const SECONDS: u32 = 180;
    /// The rows to cart off before the figures fall faster.
    pub const ROWS_A_LEVEL: u32 = 8;
    /// A longer run raises the price no further.
    pub const LONGEST_RUN: u8 = 4;

    /// With its first customer. The seed is the game's.
    pub fn new(set: &FigureSet, seed: u32) -> Self {
        let mut wishes = Rng::new(!seed);
        let kind = wish(set, None, &mut wishes);
        Self { score: 0, run: 0, served: 0, kind, wishes, wanted: [0; MAX_ROWS] }
    }

    /// The crates of a kind that make a row rich in it: a quarter, and at least two.
    pub fn crates_wanted(columns: usize) -> usize {
        columns.div_ceil(4).max(2)
    }

    /// At zero the game is won.
    pub fn seconds_left(game: &Game) -> u32 {
        Self::SECONDS.saturating_sub(clock::seconds(game.frames()))
    }

    /// The sum of its sales.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// What the next sale's [`Sale::run`] is, if the next figure makes one.
    pub fn run(&self) -> u32 {
        self.run.into()
    }

    /// What the run adds to the price of a row.
    pub fn run_bonus(&self) -> u32 {
        Sale::RUN * self.run()
    }

    /// The customers who have had their row.
    pub fn served(&self) -> u32 {
        self.served.into()
    }

    /// The one who waits now.
    pub fn customer(&self) -> Customer {
        Customer { who: Rival::ALL[usize::from(self.served) % Rival::ALL.len()], kind: self.kind }
    }

    /// Whether this row of the cart would pay double as it stands.
    pub fn is_rich(&self, cart: &Cart, row: usize) -> bool {
        usize::from(self.wanted[row]) >= Self::crates_wanted(cart.columns())
    }

    /// Follows each step of `game`.
    pub(crate) fn follow(
        &mut self,
        game: &mut Game,
        set: &FigureSet,
        settled: Option<&Settled>,
    ) -> Option<Sale> {
        let sale = settled.and_then(|settled| self.sell(game.cart(), set, settled));
        if Self::seconds_left(game) == 0 {
            game.win();
        }
        sale
    }

    fn sell(
        &mut self,
        cart: &Cart,
        set: &FigureSet,
        Settled { figure, full_rows, .. }: &Settled,
    ) -> Option<Sale> {
        if set.figures[usize::from(figure.figure())].kind == self.kind {
            figure.cells().for_each(|(_, row)| self.wanted[row as usize] += 1);
        }
        if full_rows.is_empty() {
            self.run = 0;
            return None;
        }
        let sale = Sale {
            rows: full_rows.len() as u32,
            rich_rows: full_rows.iter().filter(|&row| self.is_rich(cart, row)).count() as u32,
            run: self.run(),
            has_emptied_cart: cart.height() == 0,
        };
        self.score = add_points(self.score, sale.points());
        self.run = (self.run + 1).min(Self::LONGEST_RUN);
        if sale.rich_rows > 0 {
            self.served = self.served.saturating_add(1);
            self.kind = wish(set, Some(self.kind), &mut self.wishes);
        }
        self.count_wanted(cart);
        Some(sale)
    }

    fn count_wanted(&mut self, cart: &Cart) {
        self.wanted = [0; MAX_ROWS];
        for (row, count) in self.wanted[..cart.height()].iter_mut().enumerate() {
            let is_wanted = |&column: &usize| cart.get(column, row) == Some(Crate::Of(self.kind));
            *count = (0..cart.columns()).filter(is_wanted).count() as u8;
        }
    }

    /// One that comes from a save, unless it cannot belong to this game.
    pub(crate) fn restored(mut self, game: &Game, set: &FigureSet) -> Option<Self> {
        self.count_wanted(game.cart());
        let is_dealt = set.figures.iter().any(|figure| figure.kind == self.kind);
        let is_open = Self::seconds_left(game) > 0;
        (is_dealt && is_open && self.score <= TOP_SCORE && self.run <= Self::LONGEST_RUN).then_some(self)
    }
}

/// A kind other than the `last`, of which one deal of the figures has enough. A set that has none does its best.
fn wish(set: &FigureSet, last: Option<Fruit>, rng: &mut Rng) -> Fruit {
    let mut dealt = [0; Fruit::ALL.len()];
    set.figures.iter().for_each(|figure| dealt[figure.kind as usize] += figure.blocks.len());
    let enough = Market::crates_wanted(set.columns.into()).min(dealt.into_iter().max().unwrap_or(0));
    let kinds = Fruit::ALL.into_iter().filter(|&kind| dealt[kind as usize] >= enough && Some(kind) != last);
    kinds.clone().nth(rng.below(kinds.count())).or(last).unwrap_or(Fruit::Apple)
}
