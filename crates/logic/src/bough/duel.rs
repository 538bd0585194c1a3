//! Two boards that grow as in Overgrowth, and throw their windfall at each other.

use heapless::Vec;

use super::basket::{BasketGame, ShotEvent};
use super::{
    Board, Cell, Event, Game, Grown, Input, MIN_WIDTH, Overgrowth, Pace, Piece, ROWS, Steered, Thicket,
};
use crate::versus::{MAX_HANDICAP, Outcome, fingerprint};
use crate::{Fruit, Rng};

/// The frames that a side has for each shot, before the sling goes off by itself.
pub const SHOT_CLOCK: u16 = 420;
/// The thrown fruit that lands after one shot.
pub const MOST_LANDING: usize = 8;
const MOST_WAITING: usize = 48;
const PACE: Pace = Pace::Rampant;

/// What happened on one side in a frame, in the order in which it happened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct News {
    pub event: Option<Event>,
    pub grown: Option<Grown>,
    /// Fruit from the other side that has landed.
    pub pelted: Vec<(Cell, Fruit), MOST_LANDING>,
    /// What had to be eaten after that.
    pub eaten: [Option<Fruit>; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    growth: Thicket,
    /// As it was when the last shot left, for the kinds of what that brings down.
    board_at_shot: Board,
    /// In the order in which they will land.
    waiting: Vec<Fruit, MOST_WAITING>,
    scatter: Rng,
    clock: u16,
}

impl Side {
    fn new(number: u16, handicap: u8) -> Self {
        let mut growth = Overgrowth::with_width(MIN_WIDTH, PACE, number);
        growth.handicap(handicap.min(MAX_HANDICAP));
        let board_at_shot = growth.game().board().clone();
        Self {
            growth: growth.into(),
            board_at_shot,
            waiting: Vec::new(),
            scatter: Rng::new(number.into()),
            clock: SHOT_CLOCK,
        }
    }

    pub fn game(&self) -> &Game {
        self.growth.game()
    }

    pub fn basket_game(&self) -> &BasketGame {
        self.growth.basket_game()
    }

    pub fn frames_to_row(&self) -> u16 {
        self.growth.frames_to_row()
    }

    /// Thrown fruit that lands after this side's next shots, unless it is cancelled.
    pub fn waiting(&self) -> &[Fruit] {
        &self.waiting
    }

    pub fn clock(&self) -> u16 {
        self.clock
    }

    /// Gives the windfall that is left to throw, after it has cancelled what it can.
    fn advance(&mut self, news: &mut News) -> Vec<Fruit, MOST_WAITING> {
        let (event, grown) = self.growth.advance();
        (news.event, news.grown) = (event.and_then(ShotEvent::into_plain), grown);
        self.clock = self.clock.saturating_sub(1);
        let Some(Event::Landed(landing)) = &news.event else { return Vec::new() };
        let mut windfall = landing
            .harvest
            .windfall
            .iter()
            .filter_map(|cell| self.board_at_shot.get(cell).and_then(Piece::fruit));
        while !self.waiting.is_empty() && windfall.next().is_some() {
            self.waiting.pop();
        }
        let thrown = windfall.take(MOST_WAITING).collect();
        if !self.waiting.is_empty() && !self.growth.is_over() {
            self.pelt(news);
        }
        thrown
    }

    fn pelt(&mut self, news: &mut News) {
        let game = self.growth.basket_game_mut().game_mut();
        for fruit in self.waiting.drain(..self.waiting.len().min(MOST_LANDING)) {
            if let Some(cell) = perch(game.board(), &mut self.scatter) {
                game.hang(cell, fruit);
                news.pelted.extend([(cell, fruit)]);
            }
        }
        news.eaten = game.refresh_hand();
    }
}

/// An empty cell that hangs from the bough or from a piece. It is below the grass line only if no other is.
pub fn perch(board: &Board, scatter: &mut Rng) -> Option<Cell> {
    let perches_in = |row: usize| {
        let above = row.checked_sub(1).map_or(u16::MAX, |above| board.filled().row_bits(above));
        let held = above | if board.is_short(row) { above >> 1 } else { above << 1 };
        held & !board.filled().row_bits(row) & ((1 << board.row_len(row)) - 1)
    };
    let rows: [u16; ROWS] = core::array::from_fn(perches_in);
    let usable = if rows[..ROWS - 1].iter().any(|&bits| bits != 0) { ROWS - 1 } else { ROWS };
    let mut pick = scatter.below(rows[..usable].iter().map(|bits| bits.count_ones() as usize).sum());
    rows[..usable].iter().enumerate().find_map(|(row, bits)| {
        let column = (0..board.width()).filter(|column| bits >> column & 1 != 0).nth(pick);
        pick = pick.wrapping_sub(bits.count_ones() as usize);
        column.map(|column| Cell::new(row, column))
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    sides: [Side; 2],
}

impl Duel {
    /// Both sides get the same deal.
    pub fn new(seed: u32, handicaps: [u8; 2]) -> Self {
        let number = Rng::new(seed).next_u32() as u16;
        Self { sides: handicaps.map(|handicap| Side::new(number, handicap)) }
    }

    pub fn side(&self, side: usize) -> &Side {
        &self.sides[side]
    }

    pub fn frames(&self) -> u32 {
        self.sides[0].growth.frames()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::of(self.sides.each_ref().map(|side| side.growth.is_over()))
    }

    /// The first half of a frame, for one side.
    pub fn steer(&mut self, side: usize, input: Input) -> Steered {
        if self.outcome().is_some() {
            return Steered::default();
        }
        let side = &mut self.sides[side];
        let steered =
            side.growth.steer(Input { shoot: input.shoot || side.clock == 0, ..input }.into()).sling;
        if steered.shot {
            side.clock = SHOT_CLOCK;
            side.board_at_shot.clone_from(side.growth.game().board());
        }
        steered
    }

    /// The second half, for both. Neither side's throw can land in the frame in which it is made.
    pub fn advance(&mut self) -> [News; 2] {
        let mut news = [News::default(), News::default()];
        if self.outcome().is_none() {
            let [first, second] = &mut self.sides;
            let thrown = [first.advance(&mut news[0]), second.advance(&mut news[1])];
            for (side, thrown) in [second, first].into_iter().zip(&thrown) {
                thrown.iter().for_each(|&fruit| _ = side.waiting.push(fruit));
            }
        }
        news
    }

    pub fn fingerprint(&self) -> u32 {
        fingerprint(self.sides.iter().flat_map(|side| {
            let game = side.game();
            let rows = (0..ROWS).map(|row| u32::from(game.board().filled().row_bits(row)));
            let hand = [game.loaded(), game.next()].map(|fruit| fruit.map_or(9, |fruit| fruit as u32));
            rows.chain(hand).chain([
                game.score(),
                game.aim().degrees() as u32,
                side.clock.into(),
                side.waiting.len() as u32,
            ])
        }))
    }
}
