//! One game in play. The figure set is handed to each call, so that the game itself stays small.

mod suspended;

use heapless::Vec;
use serde::{Deserialize, Serialize};

pub use suspended::Suspended;

use super::timers::Timers;
use super::{Cart, Crate, Falling, FigureSet, Input, MAX_FIGURES, RowSet};
use crate::{Rng, Verdict, add_points};

/// The rows that win a Rush.
pub const RUSH_ROWS: u32 = 30;

/// The most figures to come that a player is shown.
pub const MOST_NEXT: usize = 3;

/// Frames for each row of a fall, by level. Later levels keep the last.
const FRAMES_A_ROW: [u8; 20] = [56, 48, 41, 34, 28, 23, 19, 15, 12, 10, 8, 7, 6, 5, 4, 4, 3, 3, 2, 1];
const SOFT_FRAMES_A_ROW: u8 = 2;
/// The wait for the next figure while full rows are carted off.
pub(super) const CARTING_FRAMES: u8 = 24;
/// What rubble adds to that wait, while it slides in.
const RUBBLE_FRAMES: u8 = 10;

/// How a game can be won. Any is lost when a figure has no room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mode {
    /// Won by passing the set's last level.
    #[default]
    Delivery,
    /// It cannot be won.
    Endless,
    /// Won by [`RUSH_ROWS`] rows, against the clock.
    Rush,
}

/// What happened in a frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Events {
    /// A new figure has come in at the top.
    pub appeared: bool,
    /// The figure has moved a column.
    pub shifted: bool,
    /// The figure had room for the turn that was asked for.
    pub turned: bool,
    /// The figure has been changed for another.
    pub set_aside: bool,
    /// The figure has become part of the load.
    pub settled: Option<Settled>,
}

/// What came of a figure's landing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settled {
    /// Where it came to rest, before any row was carted off.
    pub figure: Falling,
    /// The rows that it was dropped, if it was.
    pub hard_drop: Option<i32>,
    /// Where they were. They have left the cart.
    pub full_rows: RowSet,
    /// For those rows.
    pub points: u32,
    /// Those points have reached a new level.
    pub level_rose: bool,
}

/// A cart, the deal and the falling figure. [`Self::step`] plays it, always with the same set.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    mode: Mode,
    cart: Cart,
    deal: Rng,
    /// What is left of this shuffle of the figures. The last is the next, and it is never empty.
    bag: Vec<u8, MAX_FIGURES>,
    falling: Option<Falling>,
    timers: Timers,
    /// Frames until the next figure, while there is none.
    wait: u8,
    aside: Option<u8>,
    /// Once for each figure that settles.
    may_set_aside: bool,
    score: u32,
    rows: u32,
    frames: u32,
    level: u32,
    verdict: Option<Verdict>,
}

impl Game {
    /// The first figure appears in the first step.
    pub fn new(set: &FigureSet, mode: Mode, seed: u32) -> Self {
        let mut game = Self {
            mode,
            cart: Cart::new(set.columns, set.rows),
            deal: Rng::new(seed),
            bag: Vec::new(),
            falling: None,
            timers: Timers::default(),
            wait: 0,
            aside: None,
            may_set_aside: true,
            score: 0,
            rows: 0,
            frames: 0,
            level: 1,
            verdict: None,
        };
        game.refill_bag(set);
        game
    }

    /// The one that it began with.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Without the falling figure.
    pub fn cart(&self) -> &Cart {
        &self.cart
    }

    /// Nothing between two figures.
    pub fn falling(&self) -> Option<&Falling> {
        self.falling.as_ref()
    }

    /// Whether the next step has no figure to steer, because rows or rubble are still moving.
    pub fn is_waiting(&self) -> bool {
        self.falling.is_none() && self.wait > 1
    }

    /// The next figure's index in the set.
    pub fn next(&self) -> u8 {
        self.bag.last().copied().unwrap_or(0)
    }

    /// The next figure and those after it. Looking ahead does not change the deal.
    pub fn coming(&self, set: &FigureSet) -> [u8; MOST_NEXT] {
        let (mut bag, mut deal) = (self.bag.clone(), self.deal);
        [(); MOST_NEXT].map(|()| {
            if bag.is_empty() {
                bag = shuffled(set, &mut deal);
            }
            bag.pop().unwrap_or(0)
        })
    }

    /// The index in the set of the figure that has been set aside.
    pub fn aside(&self) -> Option<u8> {
        self.aside
    }

    /// It stops at [`TOP_SCORE`](crate::TOP_SCORE).
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The rows carted off so far.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// Those that have been played.
    pub fn frames(&self) -> u32 {
        self.frames
    }

    /// From 1.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// Nothing while it goes on.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// How long a figure takes to fall a row at this level: from 56 down to 1.
    pub fn frames_a_row(&self) -> u8 {
        FRAMES_A_ROW[(self.level as usize).min(FRAMES_A_ROW.len()) - 1]
    }

    /// Plays one frame.
    pub fn step(&mut self, set: &FigureSet, input: Input) -> Events {
        let mut events = Events::default();
        if self.verdict.is_some() {
            return events;
        }
        self.frames = self.frames.saturating_add(1);
        if self.falling.is_none() {
            self.wait = self.wait.saturating_sub(1);
            if self.wait > 0 {
                return events;
            }
            let next = self.take_next(set);
            self.bring_in(set, next);
            events.appeared = self.falling.is_some();
        }
        if input.set_aside && self.may_set_aside {
            events.set_aside = self.set_aside(set);
        }
        self.steer(set, input, &mut events);
        events
    }

    fn steer(&mut self, set: &FigureSet, input: Input, events: &mut Events) {
        let frames_a_row = self.frames_a_row().min(if input.soft_drop { SOFT_FRAMES_A_ROW } else { u8::MAX });
        let Some(falling) = &mut self.falling else { return };
        if input.turn != 0 {
            let headroom = self.timers.headroom(falling.shape());
            let lift = falling.turn(set, &self.cart, input.turn.signum(), headroom);
            self.timers.lift(lift.unwrap_or(0));
            events.turned = lift.is_some();
        }
        events.shifted = input.shift != 0 && falling.shift(&self.cart, input.shift.signum().into(), 0);
        let hard_drop = input.hard_drop.then(|| falling.rows_to_fall(&self.cart));
        if let Some(rows) = hard_drop {
            falling.shift(&self.cart, 0, -rows);
        } else if self.timers.is_time_to_fall(frames_a_row) && falling.shift(&self.cart, 0, -1) {
            self.timers.fall();
        }
        let is_grounded = falling.is_grounded(&self.cart);
        if self.timers.runs_out(is_grounded, events.turned || events.shifted) || hard_drop.is_some() {
            events.settled = self.settle(set, hard_drop);
        }
    }

    fn settle(&mut self, set: &FigureSet, hard_drop: Option<i32>) -> Option<Settled> {
        let figure = self.falling.take()?;
        let filling = Crate::Of(set.figures[usize::from(figure.figure())].kind);
        figure.cells().for_each(|(column, row)| self.cart.set(column as usize, row as usize, filling));
        let full_rows = self.cart.cart_off();
        let points = set.points_per_line.saturating_mul(full_rows.len() as u32);
        let level_rose = !full_rows.is_empty() && self.count(set, full_rows.len() as u32, points);
        self.wait = if full_rows.is_empty() { 1 } else { CARTING_FRAMES };
        self.may_set_aside = true;
        Some(Settled { figure, hard_drop, full_rows, points, level_rose })
    }

    /// Adds full rows to the score, and says whether the level rose.
    fn count(&mut self, set: &FigureSet, rows: u32, points: u32) -> bool {
        self.rows = self.rows.saturating_add(rows);
        self.score = add_points(self.score, points);
        let level = self.score / set.points_per_level + 1;
        let is_won = match self.mode {
            Mode::Delivery => level > set.levels.into(),
            Mode::Endless => false,
            Mode::Rush => self.rows >= RUSH_ROWS,
        };
        self.verdict = is_won.then_some(Verdict::Won);
        let level = if self.mode == Mode::Delivery { level.min(set.levels.into()) } else { level };
        self.raise_level_to(level)
    }

    /// Says whether it was lower.
    pub(super) fn raise_level_to(&mut self, level: u32) -> bool {
        let was_lower = self.level < level;
        self.level = self.level.max(level);
        was_lower
    }

    /// For rules that wrap these, and have an end of their own.
    pub(super) fn win(&mut self) {
        self.verdict.get_or_insert(Verdict::Won);
    }

    /// Only between figures. A crate that is pushed over the top loses the game.
    pub(super) fn push_rubble(&mut self, rows: usize, gap: usize) {
        if !self.cart.push_rubble(rows, gap) {
            self.verdict = Some(Verdict::Lost);
        }
        // A handicap is there from the start, and does not delay the first figure.
        if self.frames > 0 {
            self.wait += RUBBLE_FRAMES;
        }
    }

    /// Changes the falling figure for the one set aside, or for the next, unless that would be stuck at once.
    fn set_aside(&mut self, set: &FigureSet) -> bool {
        let Some(figure) = self.falling.as_ref().map(Falling::figure) else { return false };
        let other = self.aside.unwrap_or(self.next());
        if self.entrance(set, other).is_none() {
            return false;
        }
        if self.aside.replace(figure).is_none() {
            self.take_next(set);
        }
        self.may_set_aside = false;
        self.bring_in(set, other);
        true
    }

    /// A figure as it appears, if it can, and can then move down.
    fn entrance(&self, set: &FigureSet, figure: u8) -> Option<Falling> {
        Falling::appear(set, figure, &self.cart).filter(|falling| !falling.is_grounded(&self.cart))
    }

    fn bring_in(&mut self, set: &FigureSet, figure: u8) {
        self.falling = self.entrance(set, figure);
        self.timers = Timers::default();
        self.verdict = self.falling.is_none().then_some(Verdict::Lost);
    }

    fn take_next(&mut self, set: &FigureSet) -> u8 {
        let next = self.bag.pop().unwrap_or(0);
        if self.bag.is_empty() {
            self.refill_bag(set);
        }
        next
    }

    fn refill_bag(&mut self, set: &FigureSet) {
        self.bag = shuffled(set, &mut self.deal);
    }
}

fn shuffled(set: &FigureSet, deal: &mut Rng) -> Vec<u8, MAX_FIGURES> {
    let mut bag: Vec<u8, MAX_FIGURES> = (0..set.figures.len() as u8).collect();
    deal.shuffle(&mut bag);
    bag
}
