//! Two carts with the same deal. Rows that are carted off together push rubble under the other's load.

use super::{Events, FigureSet, Game, Input, MAX_ROWS, Mode};
use crate::Rng;
use crate::versus::{Outcome, fingerprint};

/// The level rises at least this often, so that every game ends.
pub const FRAMES_A_LEVEL: u32 = 720;

/// Rows of rubble that came in together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rubble {
    /// The load has risen by this many.
    pub rows: usize,
    /// The column that is empty in all of them.
    pub gap: usize,
}

/// What happened on one side in a frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct News {
    /// Those of its own game.
    pub events: Events,
    /// Rows that have begun to wait at the other cart.
    pub sent: usize,
    /// It came in after the full rows had gone.
    pub rubble: Option<Rubble>,
}

/// One player's cart, and the rubble that waits for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    game: Game,
    waiting: usize,
    gaps: Rng,
}

impl Side {
    fn new(set: &FigureSet, seed: u32, handicap: u8) -> Self {
        let mut side = Self { game: Game::new(set, Mode::Endless, seed), waiting: 0, gaps: Rng::new(!seed) };
        for _ in 0..handicap {
            side.push_rubble(1);
        }
        side
    }

    /// It is an Endless one.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Rows of rubble that come in when this side's figure settles, unless it cancels them.
    pub fn waiting(&self) -> usize {
        self.waiting
    }

    fn step(&mut self, set: &FigureSet, input: Input) -> News {
        self.game.raise_level_to(1 + self.game.frames() / FRAMES_A_LEVEL);
        let events = self.game.step(set, input);
        let Some(settled) = &events.settled else { return News { events, ..News::default() } };
        let (carted, waiting) = (settled.full_rows.len(), core::mem::take(&mut self.waiting));
        // Each row cancels one, and only those that are left over count towards an attack.
        let rubble = (waiting > carted).then(|| self.push_rubble(waiting - carted));
        News { events, sent: carted.saturating_sub(waiting + 1), rubble }
    }

    fn push_rubble(&mut self, rows: usize) -> Rubble {
        let (rows, gap) = (rows.min(self.game.cart().rows()), self.gaps.below(self.game.cart().columns()));
        self.game.push_rubble(rows, gap);
        Rubble { rows, gap }
    }
}

/// One game of two carts. The first to have no room loses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideBySide {
    sides: [Side; 2],
}

impl SideBySide {
    /// A handicap is the rows of rubble that a side starts with.
    pub fn new(set: &FigureSet, seed: u32, handicaps: [u8; 2]) -> Self {
        Self { sides: [Side::new(set, seed, handicaps[0]), Side::new(set, seed, handicaps[1])] }
    }

    /// Side 0 or side 1.
    pub fn side(&self, side: usize) -> &Side {
        &self.sides[side]
    }

    /// Those that have been played.
    pub fn frames(&self) -> u32 {
        self.sides[0].game.frames()
    }

    /// Nothing until a side has lost.
    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::of(self.sides.each_ref().map(|side| side.game.verdict().is_some()))
    }

    /// Plays one frame. Neither side's rubble can come in during the frame in which it is sent.
    pub fn step(&mut self, set: &FigureSet, inputs: [Input; 2]) -> [News; 2] {
        if self.outcome().is_some() {
            return Default::default();
        }
        let [first, second] = &mut self.sides;
        let news = [first.step(set, inputs[0]), second.step(set, inputs[1])];
        for (side, news) in [second, first].into_iter().zip(&news) {
            side.waiting = (side.waiting + news.sent).min(MAX_ROWS);
        }
        news
    }

    /// A hash for [`Link::check`](crate::link::Link::check).
    pub fn fingerprint(&self) -> u32 {
        fingerprint(self.sides.iter().flat_map(|Side { game, waiting, .. }| {
            let falling = game.falling().map_or(u32::MAX, |falling| {
                let (column, row) = falling.corner();
                u32::from_le_bytes([falling.figure(), falling.quarters(), column as u8, row as u8])
            });
            let hand = u32::from_le_bytes([game.next(), game.aside().unwrap_or(u8::MAX), *waiting as u8, 0]);
            game.cart().filled().iter().copied().chain([falling, hand, game.rows(), game.frames()])
        }))
    }
}
