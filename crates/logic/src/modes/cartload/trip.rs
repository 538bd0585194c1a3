//! One game of falling figures, with the rules that its goal wraps around it.

use alloc::boxed::Box;
use alloc::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::cartload::side_by_side::Rubble;
use crate::cartload::{DigOut, Events, FigureSet, Game, Goal, Input, Market, Mode, Sale, Start, Suspended};
use crate::replay::split;
use crate::session::{self, GameEvent};

/// What happened in a frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// A settled figure's points are the trip's own.
    pub events: Events,
    /// On Market Day, what the full rows were sold for.
    pub sale: Option<Sale>,
    /// In Dig Out, the row that has come up.
    pub rubble: Option<Rubble>,
}

impl GameEvent for Events {
    fn is_move(&self) -> bool {
        self.settled.is_some()
    }
}

impl GameEvent for Step {
    fn is_move(&self) -> bool {
        self.events.is_move()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Wrapper {
    None,
    Market(Market),
    DigOut(DigOut),
}

impl Wrapper {
    fn goal(&self, mode: Mode) -> Goal {
        match self {
            Self::None => Goal::Plain(mode),
            Self::Market(_) => Goal::MarketDay,
            Self::DigOut(dig) => Goal::DigOut(dig.depth()),
        }
    }
}

/// A [`Trip`] as it is saved, without its set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// The game inside, whose score is not a wrapper's.
    pub game: Suspended,
    start: Start,
    wrapper: Wrapper,
}

impl session::Snapshot for Snapshot {
    /// Up to version 4 it was the game alone.
    fn upgrade(_: u8, bytes: &[u8]) -> Option<(Self, &[u8])> {
        split(bytes)
            .map(|(game, rest)| (Self { game, start: Start::default(), wrapper: Wrapper::None }, rest))
    }
}

/// A game with its set and its goal. It needs no session, so a replay is one too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trip {
    set: Rc<FigureSet>,
    start: Start,
    /// On the heap like the set, since the console has little stack.
    game: Box<Game>,
    wrapper: Wrapper,
}

/// A wrapper keeps its own score. That of the game inside then only counts rows towards the next level.
fn set_for(goal: Goal, mut set: Box<FigureSet>) -> Rc<FigureSet> {
    (set.points_per_line, set.points_per_level) = match goal {
        Goal::Plain(_) => (set.points_per_line, set.points_per_level),
        Goal::MarketDay => (1, Market::ROWS_A_LEVEL),
        Goal::DigOut(_) => (0, 1),
    };
    set.into()
}

impl Trip {
    /// The seed deals the figures, and the customers or the rubble.
    pub fn new(set: impl Into<Box<FigureSet>>, goal: Goal, start: Start, seed: u32) -> Self {
        let set = set_for(goal, set.into());
        let mut game = Box::new(Game::new(&set, goal.mode(), seed));
        start.apply(&mut game, &set);
        let wrapper = match goal {
            Goal::Plain(_) => Wrapper::None,
            Goal::MarketDay => Wrapper::Market(Market::new(&set, seed)),
            Goal::DigOut(depth) => Wrapper::DigOut(DigOut::new(&mut game, depth, seed)),
        };
        Self { set, start, game, wrapper }
    }

    /// The trip again, unless no play with this set leads to it.
    pub fn restore(
        Snapshot { game: mut saved, start, wrapper }: Snapshot,
        set: impl Into<Box<FigureSet>>,
    ) -> Option<Self> {
        let goal = wrapper.goal(saved.mode);
        let set = set_for(goal, set.into());
        // The set was found by its identity, so it may have another name by now.
        saved.set = set.mark();
        let mut game = saved
            .restore(&set)
            .map(Box::new)
            .filter(|game| game.mode() == goal.mode() && start.is_valid())?;
        start.apply(&mut game, &set);
        let wrapper = match wrapper {
            Wrapper::None => Wrapper::None,
            Wrapper::Market(market) => Wrapper::Market(market.restored(&game, &set)?),
            Wrapper::DigOut(dig) => Wrapper::DigOut(dig.restored(&game)?),
        };
        Some(Self { set, start, game, wrapper })
    }

    /// For [`Self::restore`].
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { game: self.game.suspended(&self.set), start: self.start, wrapper: self.wrapper.clone() }
    }

    /// Market Day and Dig Out have changed its points.
    pub fn set(&self) -> &FigureSet {
        &self.set
    }

    /// What the player chose.
    pub fn start(&self) -> Start {
        self.start
    }

    /// What it is played for.
    pub fn goal(&self) -> Goal {
        self.wrapper.goal(self.game.mode())
    }

    /// Its score is [`Self::score`], and not the game's own.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Only on Market Day.
    pub fn market(&self) -> Option<&Market> {
        if let Wrapper::Market(market) = &self.wrapper { Some(market) } else { None }
    }

    /// Only in Dig Out.
    pub fn dig_out(&self) -> Option<&DigOut> {
        if let Wrapper::DigOut(dig) = &self.wrapper { Some(dig) } else { None }
    }

    /// By its goal's own rules.
    pub fn score(&self) -> u32 {
        match &self.wrapper {
            Wrapper::None => self.game.score(),
            Wrapper::Market(market) => market.score(),
            Wrapper::DigOut(dig) => dig.score(),
        }
    }

    /// Plays one frame.
    pub fn step(&mut self, input: Input) -> Step {
        let before = self.score();
        let mut step = Step { events: self.game.step(&self.set, input), sale: None, rubble: None };
        let settled = step.events.settled.as_ref();
        match &mut self.wrapper {
            Wrapper::None => return step,
            Wrapper::Market(market) => step.sale = market.follow(&mut self.game, &self.set, settled),
            Wrapper::DigOut(dig) => step.rubble = dig.follow(&mut self.game, settled),
        }
        if let Some(settled) = &mut step.events.settled {
            settled.points = self.score() - before;
        }
        step
    }
}
