//! Risk pays in Market Day. Two bots press at a person's pace, and `--nocapture` prints their scores.

use logic::Verdict;
use logic::cartload::bot::Bot;
use logic::cartload::{Cart, Crate, Falling, FigureSet, Goal, Input, Market, Sale, Start};
use logic::modes::cartload::Trip;
use rayon::prelude::*;

use crate::shipped;

const DEALS: u32 = 40;
/// Frames from a figure's arrival to the first press, and from one press to the next: about a figure a second.
const REACTION: u32 = 24;
const PRESS_GAP: u32 = 8;

/// A cart after some figures have been dropped, and what they have earned.
#[derive(Clone)]
struct Prospect {
    cart: Cart,
    run: u32,
    worth: i32,
}

/// It builds for several rows at once, and lays the wanted fruit side by side. It sees one figure ahead.
struct Trader<'a> {
    set: &'a FigureSet,
    wanted: Crate,
}

impl Trader<'_> {
    /// While the load is low, a row is kept back unless it would pay this much.
    const FAIR_PRICE: i32 = 450;

    /// Where a figure comes to rest in each turn and column.
    fn places(&self, figure: u8, cart: &Cart) -> Vec<Falling> {
        let Some(mut turned) = Falling::appear(self.set, figure, cart) else { return Vec::new() };
        let mut places = Vec::<Falling>::new();
        for _ in 0..4 {
            if !places.iter().any(|place| place.shape().looks_like(turned.shape())) {
                let mut moved = turned.clone();
                while moved.shift(cart, -1, 0) {}
                loop {
                    let mut landed = moved.clone();
                    landed.shift(cart, 0, -moved.rows_to_fall(cart));
                    places.push(landed);
                    if !moved.shift(cart, 1, 0) {
                        break;
                    }
                }
            }
            turned.turn(self.set, cart, 1, 4);
        }
        places
    }

    fn is_rich(&self, cart: &Cart, row: usize) -> bool {
        let wanted = (0..cart.columns()).filter(|&column| cart.get(column, row) == Some(self.wanted));
        wanted.count() >= Market::crates_wanted(cart.columns())
    }

    fn after(&self, before: &Prospect, place: &Falling) -> Prospect {
        let (mut cart, kind) = (before.cart.clone(), self.set.figures[usize::from(place.figure())].kind);
        place.cells().for_each(|(column, row)| cart.set(column as usize, row as usize, Crate::Of(kind)));
        let full = (0..cart.rows()).filter(|&row| cart.filled()[row] == cart.full_row());
        let rich_rows = full.filter(|&row| self.is_rich(&cart, row)).count() as u32;
        let rows = cart.cart_off().len() as u32;
        let sale = Sale { rows, rich_rows, run: before.run, has_emptied_cart: cart.height() == 0 };
        let is_low = 2 * before.cart.height() <= cart.rows() + 1;
        let profit = sale.points() as i32 - if is_low { Self::FAIR_PRICE * rows as i32 } else { 0 };
        let worth = before.worth + profit * 15 / 100 - 3 * (2 * place.corner().1 + place.shape().height());
        let run = if rows > 0 { (before.run + 1).min(Market::LONGEST_RUN.into()) } else { 0 };
        Prospect { cart, run, worth }
    }

    /// Gaps and holes cost, and so does a load near the top. A rich row is worth something already.
    fn judge(&self, Prospect { cart, worth, .. }: &Prospect) -> i32 {
        let (mut above, mut covered, mut cost) = (0, 0, 0);
        for (index, &row) in cart.filled()[..cart.height()].iter().enumerate().rev() {
            let empty = !row & cart.full_row();
            let gaps = (empty & (row << 1 | 1)).count_ones() - 1;
            cost +=
                (64 * gaps + 186 * (empty & above).count_ones() + 79 * (empty & covered).count_ones()) as i32;
            cost -= if self.is_rich(cart, index) { 80 } else { 0 };
            (above, covered) = (row, covered | row);
        }
        worth - cost - 15 * (cart.height() as i32 + 1 - cart.rows() as i32 / 2).max(0).pow(2)
    }

    fn choose(trip: &Trip) -> Option<Falling> {
        let (game, market) = (trip.game(), trip.market()?);
        let trader = Trader { set: trip.set(), wanted: Crate::Of(market.customer().kind) };
        let now = Prospect { cart: game.cart().clone(), run: market.run(), worth: 0 };
        trader.places(game.falling()?.figure(), &now.cart).into_iter().max_by_key(|place| {
            let first = trader.after(&now, place);
            let places = trader.places(game.next(), &first.cart);
            places.iter().map(|place| trader.judge(&trader.after(&first, place))).max()
        })
    }
}

fn press_towards(place: &Falling, falling: &Falling, presses: u32) -> Input {
    match (place.quarters().wrapping_sub(falling.quarters()) % 4, place.corner().0 - falling.corner().0) {
        _ if presses > 20 => Input { hard_drop: true, ..Input::default() },
        (0, way) => Input { shift: way.signum() as i8, hard_drop: way == 0, ..Input::default() },
        (quarters, _) => Input { turn: if quarters == 3 { -1 } else { 1 }, ..Input::default() },
    }
}

/// The score, and whether the cart overflowed. The other bot is the tidy one, which takes rows as soon as it can.
fn play(set: &FigureSet, seed: u32, is_trader: bool) -> (u32, bool) {
    let mut trip = Trip::new(set.clone(), Goal::MarketDay, Start::default(), seed);
    let (mut tidy, mut place, mut age) = (Bot::default(), None, 0);
    while trip.game().verdict().is_none() {
        let input = match trip.game().falling() {
            Some(falling) if age >= REACTION && (age - REACTION).is_multiple_of(PRESS_GAP) => {
                if is_trader {
                    place = place.or_else(|| Trader::choose(&trip));
                    press_towards(place.as_ref().unwrap_or(falling), falling, (age - REACTION) / PRESS_GAP)
                } else {
                    tidy.think(trip.set(), trip.game(), u32::MAX);
                    tidy.next_press(trip.game())
                }
            }
            _ => Input::default(),
        };
        age += 1;
        if trip.step(input).events.appeared {
            (tidy, place, age) = (Bot::default(), None, 0);
        }
    }
    (trip.score(), trip.game().verdict() == Some(Verdict::Lost))
}

#[test]
fn a_bot_that_builds_and_serves_scores_half_again_as_much_as_a_tidy_one() {
    let ratios = ["market.xml", "barn-floor.xml", "kindling.xml", "timber.xml"].map(|file| {
        let set = shipped::figure_set(file);
        let [tidy, trader] = [false, true].map(|is_trader| {
            let games: Vec<_> = (0..DEALS).into_par_iter().map(|seed| play(&set, seed, is_trader)).collect();
            (games.iter().map(|game| game.0).sum::<u32>() / DEALS, games.iter().filter(|game| game.1).count())
        });
        println!("{file}: tidy {tidy:?}, trader {trader:?} (mean score, carts that overflowed in {DEALS})");
        trader.0 * 100 / tidy.0
    });
    assert!(ratios.iter().all(|&percent| percent >= 150), "{ratios:?}");
}
