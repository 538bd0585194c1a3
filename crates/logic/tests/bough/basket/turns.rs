//! Random rounds with a basket, played at random, for the other files to look through.

use std::sync::LazyLock;

use boughfall_logic::bough::basket::{Basket, BasketGame, Controls, Gift, Impact, ShotEvent, Turn};
use boughfall_logic::bough::{Aim, Game, Input, Round, Rule, greediest};
use boughfall_logic::{Character, Rng};
use proptest::prelude::*;

use crate::boards::{WIDTHS, any_piece, drawn, samples, scattered};
use crate::reference::Orchard;

pub const PAR: u8 = 20;
pub const NOTHING: Input = Input { turn: 0, centre: false, swap: false, shoot: false };
pub const SHOOT: Input = Input { shoot: true, ..NOTHING };
pub const SWAP: Input = Input { swap: true, ..NOTHING };

pub struct Played {
    pub before: BasketGame,
    pub turn: Turn,
    pub impact: Impact,
    pub after: BasketGame,
}

pub fn rounds(count: u32) -> impl Iterator<Item = Round> {
    let boards =
        (WIDTHS, 2..=7_usize).prop_flat_map(|(width, rows)| scattered(width, rows, 50..=90, any_piece()));
    samples(count, (boards.prop_filter("no fruit", Orchard::has_fruit), 1..=6_u8)).map(|(orchard, sag)| {
        Round { name: Default::default(), board: orchard.board(), rule: Rule::Sag(sag), par: Some(PAR) }
    })
}

pub fn drawn_round(rule: Rule, rows: &[&str]) -> Round {
    Round { name: Default::default(), board: drawn(rows).board(), rule, par: Some(PAR) }
}

/// Mostly the greediest, so that there are streaks and wins.
pub fn any_turn(game: &Game, rng: &mut Rng) -> Turn {
    let wild = Turn { swap: rng.below(3) == 0, gift: false, aim: Aim::new(rng.between(-80, 80)) };
    if rng.below(3) == 0 { wild } else { greediest(game).into() }
}

pub static TURNS: LazyLock<Vec<Played>> = LazyLock::new(|| {
    let (rng, mut turns) = (&mut Rng::new(1), Vec::new());
    for (round, character) in rounds(360).zip(Character::ALL.into_iter().cycle()) {
        let basket = Basket::holding(character, rng.below(2 * usize::from(character.gift().cost())));
        let mut game = BasketGame::new(Game::new(&round), basket, round.par);
        while game.game().verdict().is_none() {
            assert!(game.game().shots() < 1000, "the round never ends");
            let turn = Turn { gift: game.has_gift() && rng.below(3) == 0, ..any_turn(game.game(), rng) };
            let before = game.clone();
            let impact = game.play(turn).unwrap();
            turns.push(Played { before, turn, impact, after: game.clone() });
        }
    }
    turns
});

/// The turns of one sort, of which there must be some.
#[track_caller]
pub fn turns_where(wanted: impl Fn(&Played) -> bool) -> Vec<&'static Played> {
    let turns: Vec<_> = TURNS.iter().filter(|played| wanted(played)).collect();
    assert!(!turns.is_empty(), "the random rounds never came to this");
    turns
}

/// Those that shoot a gift. Each of the six is among them many times.
pub fn gift_turns() -> Vec<&'static Played> {
    let turns = turns_where(|played| played.turn.gift);
    for gift in Gift::ALL {
        assert!(
            turns.iter().filter(|played| basket(&played.before).gift() == gift).count() >= 30,
            "{gift:?}"
        );
    }
    turns
}

pub fn basket(game: &BasketGame) -> Basket {
    *game.basket().unwrap()
}

/// Does all of a turn up to the shot, which is then in the air.
pub fn let_go(game: &mut BasketGame, Turn { swap, gift, aim }: Turn) {
    game.steer(Controls { sling: Input { centre: true, swap, ..NOTHING }, gift });
    assert!(game.steer(Input { turn: aim.degrees() as i8, ..SHOOT }.into()).sling.shot);
}

pub fn land(game: &mut BasketGame) -> Impact {
    (0..200)
        .find_map(|_| game.advance().as_ref().and_then(ShotEvent::impact).cloned())
        .expect("nothing landed")
}
