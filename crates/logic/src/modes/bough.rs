//! What Bough's solo modes share.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::bough::basket::{BasketGame, Controls, Handling, Impact, ShotEvent, Turn};
use crate::bough::riddle::Line;
use crate::bough::twist::{Happening, TwistGame};
use crate::bough::{self, Game, Grown};
use crate::level::Level;
use crate::profile::Replay;
use crate::save::{Tallies, Tally};
use crate::session::{GameEvent, History, Playback, Snapshot};
use crate::{Verdict, replay};

/// A frame has two halves, as [`Game::step`] has.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// The first half, in the vertical blank.
    Steer(Controls),
    /// The second half, in which the shot flies.
    Advance,
    /// Only a riddle has hints.
    Hint,
}

/// What came of an [`Input`], or of an undo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A hint was asked for, and there is none.
    Nothing,
    /// The answer to [`Input::Steer`].
    Steered(Handling),
    /// The answer to [`Input::Advance`].
    Advanced {
        /// What the shot in the air did. A landing is large, and most frames would copy the room for it.
        shot: Option<Box<ShotEvent>>,
        /// The rows that Overgrowth's clock has brought.
        grown: Option<Grown>,
        /// For emptying a board that grows again.
        bonus: Option<u32>,
        /// What the twists did, after that.
        happenings: Vec<Happening>,
    },
    /// A riddle's last shot has been taken back.
    Undone,
    /// The sling points along the answer's next shot.
    Hinted {
        /// It has taken back shots that left the answer.
        has_undone: bool,
    },
}

impl Event {
    pub(super) fn advance(game: &mut BasketGame) -> Self {
        Self::Advanced {
            shot: game.advance().map(Box::new),
            grown: None,
            bonus: None,
            happenings: Vec::new(),
        }
    }

    pub(super) fn advance_twists(game: &mut TwistGame) -> Self {
        let mut happenings = Vec::new();
        let shot = game.advance(&mut |happening| happenings.push(happening)).map(Box::new);
        Self::Advanced { shot, grown: None, bonus: None, happenings }
    }

    /// What the twists did, in order.
    pub fn happenings(&self) -> &[Happening] {
        if let Self::Advanced { happenings, .. } = self { happenings } else { &[] }
    }

    /// The shot that came to rest in this frame.
    pub fn landing(&self) -> Option<&Impact> {
        let Self::Advanced { shot: Some(shot), .. } = self else { return None };
        shot.impact()
    }

    /// Adds a shot that has landed to the counts.
    pub(super) fn counted(self, counts: &mut Tallies) -> Self {
        self.landing().inspect(|landing| count_landing(landing, counts));
        self
    }
}

impl GameEvent for Event {
    fn is_move(&self) -> bool {
        let has_moved_gift = matches!(self, Self::Steered(Handling { moved_gift: true, .. }));
        self.landing().is_some()
            || has_moved_gift
            || matches!(self, Self::Advanced { grown: Some(_), .. } | Self::Undone | Self::Hinted { .. })
    }
}

fn count_landing(Impact { harvest, .. }: &Impact, counts: &mut Tallies) {
    counts.add(Tally::Shots, 1).add(Tally::Picked, harvest.removed().len());
    counts.add(Tally::Windfall, harvest.windfall.len()).raise(Tally::LargestWindfall, harvest.windfall.len());
}

impl Snapshot for TwistGame {
    /// Version 2 had the game alone, which goes on by its own rules, and version 3 had it with its basket.
    #[inline(never)] // Its copies of the game must not be on the stack while today's version is read.
    fn upgrade(version: u8, bytes: &[u8]) -> Option<(Self, &[u8])> {
        let (game, rest) = match version {
            2 => replay::split(bytes).map(|(game, rest)| (BasketGame::plain(game), rest))?,
            3 => replay::split(bytes)?,
            _ => return Self::read(Replay::VERSION, bytes),
        };
        Some((game.into(), rest))
    }
}

#[derive(Clone)]
pub(super) struct Position {
    pub game: BasketGame,
    pub counts: Tallies,
    /// The shots that have landed, in a round with undo.
    pub played: Line,
}

/// A round in play. Its shots can be taken back if it is a riddle, which has only a few.
#[derive(Clone)]
pub(super) struct Attempt(pub History<Position>);

impl Attempt {
    pub fn new(game: BasketGame) -> Self {
        Self(History::new(Position { game, counts: Tallies::default(), played: Line::new() }))
    }

    pub fn basket_game(&self) -> &BasketGame {
        &self.0.now.game
    }

    pub fn game(&self) -> &Game {
        self.basket_game().game()
    }

    pub fn offers_undo(&self) -> bool {
        !self.game().can_swap() && self.game().verdict() != Some(Verdict::Won)
    }

    pub fn steer(&mut self, controls: Controls) -> Handling {
        if self.game().can_swap() {
            return self.0.now.game.steer(controls);
        }
        // No shot waits for the last to land, so the game is copied only as one leaves.
        let shoot =
            controls.sling.shoot && self.game().in_the_air().is_none() && self.game().verdict().is_none();
        let position = if shoot { self.0.begin_move() } else { &mut self.0.now };
        position.game.steer(bough::Input { shoot, ..controls.sling }.into())
    }

    pub fn advance(&mut self) -> Event {
        let Position { game, counts, played } = &mut self.0.now;
        let aim = game.flight_in_the_air().map(|flight| flight.aim()).filter(|_| !game.game().can_swap());
        let event = Event::advance(game).counted(counts);
        played.extend(aim.zip(event.landing().map(|landing| landing.cell)));
        event
    }

    /// A riddle's whole shot at once. Says whether it could be played.
    pub fn shoot(&mut self, aim: bough::Aim) -> bool {
        let Position { game, counts, played } = self.0.begin_move();
        let Some(landing) = game.play(Turn { swap: false, gift: false, aim }) else { return false };
        played.extend([(aim, landing.cell)]);
        count_landing(&landing, counts);
        true
    }
}

/// The replay of a round or a riddle.
pub struct RoundPlayback {
    game: TwistGame,
    moves: Vec<u8>,
    cursor: replay::bough::Playback,
    /// Nothing if this ROM lacks it. The tape has the whole game, so it plays even so.
    pub level: Option<Level>,
}

impl RoundPlayback {
    /// From the moves of a tape, such as [`replay::bough::moves_of`] makes of a proof.
    pub fn of(game: impl Into<TwistGame>, moves: &[u8], level: Option<Level>) -> Self {
        Self { game: game.into(), moves: moves.into(), cursor: replay::bough::Playback::default(), level }
    }

    /// As it stands in the replay.
    pub fn twist_game(&self) -> &TwistGame {
        &self.game
    }

    /// The game inside [`Self::twist_game`].
    pub fn basket_game(&self) -> &BasketGame {
        self.game.basket_game()
    }
}

impl Playback for RoundPlayback {
    type Start = TwistGame;
    /// The two halves of a frame.
    type Event = [Event; 2];

    fn new(start: TwistGame, moves: &[u8], level: Option<Level>) -> Option<Self> {
        Some(Self::of(start, moves, level))
    }

    fn step(&mut self, is_ready: bool) -> [Event; 2] {
        let steered = self.cursor.steer_twist_game(&self.moves, &mut self.game, is_ready);
        [Event::Steered(steered), Event::advance_twists(&mut self.game)]
    }

    fn score(&self) -> u32 {
        self.game.game().score()
    }

    fn is_over(&self) -> bool {
        !self.game.is_busy() && self.cursor.is_over(&self.moves, self.game.game())
    }
}
