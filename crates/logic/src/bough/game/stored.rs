//! A game as it is kept in a save. Nothing that is read becomes a [`Game`] unless it could have been played.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::bough::{Aim, Board, Rule};
use crate::{Fruit, Rng, TOP_SCORE};

#[derive(Serialize, Deserialize)]
pub struct StoredGame {
    board: Board,
    rule: Rule,
    gentle: bool,
    deal: Rng,
    hand: [Option<Fruit>; 2],
    aim: Aim,
    /// It is shot again from the sling, and lands where it would have.
    in_the_air: Option<(Fruit, Aim)>,
    sunk: u8,
    misses: u8,
    shots: u16,
    score: u32,
}

impl From<Game> for StoredGame {
    fn from(game: Game) -> Self {
        let Game { board, rule, gentle, deal, hand, aim, in_the_air, sunk, misses, shots, score, .. } = game;
        let in_the_air = in_the_air.map(|(fruit, flight)| (fruit, flight.aim()));
        Self { board, rule, gentle, deal, hand, aim, in_the_air, sunk, misses, shots, score }
    }
}

impl TryFrom<StoredGame> for Game {
    type Error = &'static str;

    fn try_from(stored: StoredGame) -> Result<Self, Self::Error> {
        let StoredGame { board, rule, gentle, deal, hand, aim, in_the_air, sunk, misses, shots, score } =
            stored;
        let kinds = board.kinds();
        let mut game = Self {
            board,
            kinds,
            rule,
            gentle,
            deal,
            hand,
            aim,
            in_the_air: None,
            shot_waiting: false,
            sunk,
            misses,
            shots,
            score,
            terms: None,
        };
        let follows_its_rule = match &game.rule {
            Rule::Sag(allowed) => {
                misses < *allowed
                    && hand.iter().all(|fruit| fruit.is_some_and(|it| kinds.contains(it) || kinds.is_empty()))
            }
            Rule::Shots(list) => {
                let listed = [0, 1].map(|place| list.get(usize::from(shots) + place).copied());
                let has_a_shot = hand[0].is_some() || in_the_air.is_some();
                usize::from(shots) <= list.len() && hand == listed && has_a_shot && sunk == 0
            }
        };
        let is_possible = follows_its_rule
            && game.rule.check().is_ok()
            && (!kinds.is_empty() || game.is_unending() && in_the_air.is_none())
            && game.rows_to_spare() >= 0
            && game.board.hanging_from_nothing().is_empty()
            && score <= TOP_SCORE;
        game.in_the_air = in_the_air.map(|(fruit, aim)| (fruit, game.flight(aim)));
        is_possible.then_some(game).ok_or("no play leads to this game")
    }
}
