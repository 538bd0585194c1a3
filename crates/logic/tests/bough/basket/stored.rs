//! A game with a basket, as a save keeps it.

use boughfall_logic::Fruit::{self, Apple, Fig};
use boughfall_logic::bough::basket::{BasketGame, Controls, Turn};
use boughfall_logic::bough::{Aim, Game, Move, Rule};
use boughfall_logic::{Character, Rng};
use serde::Serialize;

use super::turns::{Played, SHOOT, SWAP, TURNS, drawn_round, gift_turns, land, let_go};

fn bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(value, Vec::new()).unwrap()
}

fn read(value: &impl Serialize) -> Option<BasketGame> {
    postcard::from_bytes(&bytes(value)).ok()
}

#[test]
fn a_game_comes_back_with_its_gift_in_the_basket_or_in_the_sling() {
    for Played { before, .. } in TURNS.iter() {
        let mut game = before.clone();
        assert_eq!(read(&game).as_ref(), Some(&game));
        game.steer(Controls::GIFT);
        assert_eq!(read(&game), Some(game));
    }
}

#[test]
fn a_shot_that_is_stored_in_the_air_lands_as_it_would_have() {
    let rng = &mut Rng::new(3);
    for Played { before, turn, .. } in gift_turns() {
        // The second has a fruit in the air, and the gift in the sling behind it.
        for turn in [*turn, Turn { gift: false, ..*turn }] {
            let mut game = before.clone();
            let_go(&mut game, turn);
            game.steer(Controls { sling: SWAP, gift: true });
            let mut moments = vec![];
            while game.is_flying() {
                moments.push(game.clone());
                game.advance();
            }
            for moment in [rng.below(moments.len()), moments.len() - 1] {
                let mut restored = read(&moments[moment]).unwrap();
                assert_eq!(land(&mut restored), land(&mut moments[moment].clone()));
                assert_eq!(restored, game);
            }
        }
    }
}

#[test]
fn a_state_that_no_play_leads_to_is_refused() {
    const NO_BASKET: Option<(Character, u8, bool, u8)> = None;
    const GROUNDED: Option<(Fruit, Aim)> = None;
    let rows = ["A A P P L L B B"];
    let mut round = Game::new(&drawn_round(Rule::Sag(6), &rows));
    round.play(Move { swap: false, aim: Aim::new(1) });
    let riddle = Game::new(&drawn_round(Rule::Shots([Apple].into_iter().collect()), &rows));
    let mut shooting = round.clone();
    shooting.steer(SHOOT);
    let full = Character::Tansy.gift().cost();
    let basket = |windfall: u8, is_loaded| Some((Character::Tansy, windfall, is_loaded, 0));
    let flying = |kind| Some((kind, Aim::STRAIGHT_UP));

    for (what, is_possible, state) in [
        ("a plain riddle", true, (&riddle, NO_BASKET, None, GROUNDED)),
        ("a gift in the sling", true, (&shooting, basket(full, true), Some(9_u8), GROUNDED)),
        ("a gift in the air", true, (&round, basket(0, false), None, flying(Apple))),
        ("too much windfall", false, (&round, basket(full + 1, false), None, GROUNDED)),
        ("an unearned gift in the sling", false, (&round, basket(full - 1, true), None, GROUNDED)),
        ("a riddle with a basket", false, (&riddle, basket(0, false), None, GROUNDED)),
        ("a par without a basket", false, (&round, NO_BASKET, Some(9), GROUNDED)),
        ("a gift without a basket", false, (&round, NO_BASKET, None, flying(Apple))),
        ("a second gift", false, (&round, basket(full, false), None, flying(Apple))),
        ("two shots in the air", false, (&shooting, basket(0, false), None, flying(Apple))),
        ("honey of a kind that is gone", false, (&round, basket(0, false), None, flying(Fig))),
    ] {
        assert_eq!(read(&state).is_some(), is_possible, "{what}");
    }
}

#[test]
fn damaged_bytes_are_refused_or_else_can_be_played() {
    let (rng, mut accepted) = (&mut Rng::new(4), 0);
    for Played { before, turn, .. } in gift_turns() {
        let mut game = before.clone();
        if rng.below(2) == 0 {
            let_go(&mut game, *turn);
        }
        for _ in 0..20 {
            // All but the board is at the end.
            let mut damaged = bytes(&game);
            let at = damaged.len() - 1 - rng.below(32);
            damaged[at] = [0, 1, 2, 5, 0x7F, 0xFF, rng.next_u32() as u8][rng.below(7)];
            let Ok(mut game) = postcard::from_bytes::<BasketGame>(&damaged) else { continue };
            accepted += 1;
            for frame in 0..60 {
                game.steer(if frame % 20 == 0 { Controls::GIFT } else { SHOOT.into() });
                game.advance();
            }
            assert!(game.game().verdict().is_some() || read(&game).is_some());
        }
    }
    assert!(accepted > 1000);
}
