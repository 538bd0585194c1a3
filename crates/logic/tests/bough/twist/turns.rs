//! The random rounds, played well and badly with every gift, for the other files to look through.

use std::fmt;
use std::sync::LazyLock;

use boughfall_logic::bough::basket::{Basket, BasketGame, Controls, Gift, Impact, Turn};
use boughfall_logic::bough::twist::{Happening, HeedingPlayer, Twist, TwistGame};
use boughfall_logic::bough::{Board, Game, Input, Piece, RoundLevel};
use boughfall_logic::{Character, Rng, Verdict};

use super::reference::Canopy;
use super::rounds::recipes;
use crate::basket::turns::{NOTHING, SHOOT, any_turn};

/// A gentle game may never end.
const LONGEST_GAME: u16 = 40;

pub struct Played {
    pub before: TwistGame,
    pub turn: Turn,
    pub impact: Impact,
    pub happenings: Vec<Happening>,
    pub after: TwistGame,
}

/// Two games of each recipe for each character, of which a few are gentle.
pub static STARTS: LazyLock<Vec<TwistGame>> = LazyLock::new(|| {
    let (rng, mut starts) = (&mut Rng::new(1), Vec::new());
    for recipe in recipes(4) {
        for character in Character::ALL.repeat(2) {
            starts.push(begin(&recipe.level(rng), character, rng));
        }
    }
    starts
});

fn begin(RoundLevel { round, twists, .. }: &RoundLevel, character: Character, rng: &mut Rng) -> TwistGame {
    let game = if rng.below(6) == 0 { Game::gentle(round) } else { Game::new(round) };
    let basket = Basket::holding(character, rng.below(2 * usize::from(character.gift().cost())));
    TwistGame::new(BasketGame::new(game, basket, round.par), twists.clone())
}

/// The turns of each game, in order.
pub static GAMES: LazyLock<Vec<Vec<Played>>> = LazyLock::new(|| (0..).zip(&*STARTS).map(play).collect());

fn play((seed, start): (u32, &TwistGame)) -> Vec<Played> {
    let (rng, mut player) = (&mut Rng::new(seed), HeedingPlayer::new(seed, None));
    let (mut game, mut turns, skill) = (start.clone(), Vec::new(), rng.below(3));
    while game.verdict().is_none() && game.game().shots() < LONGEST_GAME {
        let gift = game.basket_game().has_gift() && rng.below(3) == 0;
        let turn = match rng.below(3) < skill {
            true => player.choose(&game),
            false => Turn { gift, ..any_turn(game.game(), rng) },
        };
        let (before, mut happenings) = (game.clone(), Vec::new());
        let impact = game.play_telling(turn, &mut |it| happenings.push(it)).expect("the game is stuck");
        turns.push(Played { before, turn, impact, happenings, after: game.clone() });
    }
    turns
}

/// The turns of one sort, of which there must be some.
#[track_caller]
pub fn turns_where(wanted: impl Fn(&Played) -> bool) -> Vec<&'static Played> {
    let turns: Vec<_> = GAMES.iter().flatten().filter(|played| wanted(played)).collect();
    assert!(turns.len() >= 3, "the random rounds came to this {} times", turns.len());
    turns
}

pub fn all_turns() -> Vec<&'static Played> {
    turns_where(|_| true)
}

/// Each of the six gifts is shot in them.
pub fn turns_with(twist: Twist) -> Vec<&'static Played> {
    let turns = turns_where(|played| played.has(twist));
    let gift_of = |played: &Played| played.before.basket_game().basket().map(Basket::gift);
    for gift in Gift::ALL {
        assert!(turns.iter().any(|played| played.turn.gift && gift_of(played) == Some(gift)), "{gift:?}");
    }
    turns
}

impl Played {
    pub fn has(&self, twist: Twist) -> bool {
        self.before.twists().has(twist)
    }

    pub fn board(&self) -> &Board {
        self.before.game().board()
    }

    /// With the shot in it, and nothing taken yet.
    pub fn struck(&self) -> Canopy {
        let mut board = self.board().clone();
        settle(&mut board, &self.impact);
        Canopy::from(&board)
    }

    /// After the harvest, and before the tree's answer.
    pub fn harvested(&self) -> Canopy {
        let mut board = self.board().clone();
        follow(&mut board, &self.impact);
        Canopy::from(&board)
    }

    pub fn answered(&self) -> Canopy {
        Canopy::from(self.after.game().board())
    }

    /// Whether it won before anything moved or fell in answer.
    pub fn is_won_outright(&self) -> bool {
        let is_answer = |it: &Happening| matches!(it, Happening::Shifted(_) | Happening::Dropped(_));
        self.after.verdict() == Some(Verdict::Won) && !self.happenings.iter().any(is_answer)
    }
}

/// So that a failing case can be read.
impl fmt::Debug for Played {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}: {:?} lands in {:?}", self.before.twists(), self.turn, self.impact.cell)?;
        for board in [self.board(), self.after.game().board()] {
            for row in 0..board.filled().depth() {
                let symbol = |cell| board.tile(cell).map_or(". ".into(), |tile| format!("{tile} "));
                let indent = if board.is_short(row) { " " } else { "" };
                writeln!(f, "{indent}{}", board.row(row).map(symbol).collect::<String>())?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

fn settle(board: &mut Board, impact: &Impact) {
    if impact.settled.is_some() {
        impact.turned.iter().chain([impact.cell]).for_each(|cell| board.set(cell, impact.settled));
    }
}

/// Does to a board what an impact says that it did.
pub fn follow(board: &mut Board, impact: &Impact) {
    settle(board, impact);
    for cell in impact.harvest.thawed.iter() {
        board.set(cell, board.get(cell).and_then(Piece::fruit).map(Piece::Fruit));
    }
    impact.harvest.emptied().iter().for_each(|cell| board.set(cell, None));
}

/// Does all of a turn up to the shot, which is then in the air.
pub fn let_go(game: &mut TwistGame, Turn { swap, gift, aim }: Turn) {
    let gift = gift != game.basket_game().is_gift_loaded();
    game.steer(Controls { sling: Input { centre: true, swap, ..NOTHING }, gift });
    assert!(game.steer(Input { turn: aim.degrees() as i8, ..SHOOT }.into()).sling.shot);
}

/// Plays frames without a press, until the shot has been answered.
pub fn finish(mut game: TwistGame) -> TwistGame {
    for _ in 0..500 {
        if !game.is_busy() {
            return game;
        }
        game.steer(NOTHING.into());
        game.advance(&mut |_| {});
    }
    panic!("the turn never ends");
}
