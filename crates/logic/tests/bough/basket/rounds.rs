//! Whole rounds with a basket: filling it, streaks, points, leaves and the deal.

use boughfall_logic::Fruit::Apple;
use boughfall_logic::Verdict::{Lost, Won};
use boughfall_logic::bough::basket::{Basket, BasketGame, Controls, Gift, Missile, Strike, Turn};
use boughfall_logic::bough::{Aim, BoughMove, Game, Move, RoundLevel, Rule};
use boughfall_logic::{Character, Fruit, Rng};

use super::turns::{
    PAR, Played, TURNS, any_turn, basket, drawn_round, gift_turns, land, let_go, rounds, turns_where,
};
use crate::reference::{Cells, Orchard, Outcome};

fn hand(game: &BasketGame) -> [Fruit; 2] {
    [game.game().loaded().unwrap(), game.game().next().unwrap()]
}

fn is_hit(Played { impact, .. }: &Played) -> bool {
    !impact.harvest.picked.is_empty() || !impact.harvest.burst.is_empty()
}

#[test]
fn a_gift_does_to_a_round_what_the_reference_does() {
    let mut compared = 0;
    for Played { before, turn, impact, after } in gift_turns() {
        let (game, gift) = (before.game(), basket(before).gift());
        let mut orchard = Orchard::from(game.board());
        let most = if gift == Gift::Thorn { 5 } else { 1 };
        let Some((met, bounced)) = orchard.in_the_way(game.sunk(), turn.aim, most) else { continue };
        let cell = game.flight(turn.aim).finish(game.board());
        let turned = if gift == Gift::Honey { orchard.fruit_around(cell) } else { Cells::new() };
        let outcome = orchard.strike(&match gift {
            Gift::Conker => Strike::Conker(cell),
            Gift::Thorn => Strike::Thorn(met.into_iter().collect()),
            Gift::Honey => Strike::Honey(cell, hand(before)[usize::from(turn.swap)]),
            Gift::Coin => Strike::Coin(met.first().copied()),
            Gift::Hoe => Strike::Hoe(met.first().copied()),
            Gift::Blossom => Strike::Blossom(cell),
        });
        assert_eq!((Outcome::from(&impact.harvest), Orchard::from(after.game().board())), (outcome, orchard));
        assert_eq!((impact.missile, impact.bounced), (Missile::Gift(gift), bounced));
        assert_eq!(impact.turned.iter().collect::<Cells>(), turned);
        compared += 1;
    }
    assert!(compared > gift_turns().len() * 3 / 4);
}

#[test]
fn the_guide_marks_what_a_gift_then_takes() {
    for Played { before, turn, impact, .. } in turns_where(|it| it.turn.gift && !it.turn.swap) {
        let (board, mut flight) = (before.game().board(), before.gift_flight(turn.aim).unwrap());
        let end = flight.finish(board);
        assert_eq!(board.reach(&flight.strike(board, end)), impact.harvest.removed() & *board.filled());
    }
}

#[test]
fn frame_by_frame_and_whole_turns_give_the_same_game() {
    for Played { before, turn, impact, after } in TURNS.iter() {
        let mut game = before.clone();
        let_go(&mut game, *turn);
        assert_eq!((&land(&mut game), &game), (impact, after));
    }
}

#[test]
fn windfall_fills_the_basket_up_to_one_gift_unless_a_gift_brought_it_down() {
    for Played { before, turn, impact, after } in TURNS.iter() {
        let (had, cost) = (usize::from(basket(before).windfall()), usize::from(basket(before).gift().cost()));
        let has = if turn.gift { 0 } else { cost.min(had + impact.harvest.windfall.len()) };
        assert_eq!((usize::from(basket(after).windfall()), after.has_gift()), (has, has == cost));
        assert_eq!((impact.has_earned_gift, after.is_gift_loaded()), (had < cost && has == cost, false));
    }
    turns_where(|it| it.turn.gift && !it.impact.harvest.windfall.is_empty());
    turns_where(|it| !it.turn.gift && it.before.has_gift() && !it.impact.harvest.windfall.is_empty());
    turns_where(|it| it.impact.has_earned_gift);
}

#[test]
fn a_gift_that_has_not_been_earned_cannot_be_played() {
    for Played { before, turn, .. } in turns_where(|it| !it.before.has_gift()) {
        let mut game = before.clone();
        assert_eq!((game.play(Turn { gift: true, ..*turn }), &game), (None, before));
    }
}

#[test]
fn a_streak_multiplies_points_up_to_five_times_and_a_win_pays_for_each_shot_under_par() {
    let mut streak = 0;
    for played @ Played { before, impact, after, .. } in TURNS.iter() {
        let (before, shots) = (before.game(), u32::from(after.game().shots()));
        streak = if !is_hit(played) {
            0
        } else if shots == 1 {
            1
        } else {
            streak + 1
        };
        let harvest = Outcome::from(&impact.harvest);
        let (removed, fallen) = (harvest.picked.len() + harvest.burst.len(), harvest.windfall.len());
        let points = (10 * removed + 10 * fallen * (fallen + 1)) as u32 * if impact.bounced { 2 } else { 1 };
        let is_won = after.game().verdict() == Some(Won);
        let bonus = if is_won { 500 * u32::from(PAR).saturating_sub(shots) } else { 0 };

        assert_eq!((u32::from(basket(after).streak()), shots), (streak, u32::from(before.shots()) + 1));
        assert_eq!(
            (u32::from(impact.multiplier), impact.points),
            (streak.clamp(1, 5), points * streak.min(5))
        );
        assert_eq!(
            (after.par_bonus(), after.game().score()),
            (bonus, before.score() + impact.points + bonus)
        );
    }
    turns_where(|it| basket(&it.after).streak() > 5);
    turns_where(|it| it.turn.gift && it.after.par_bonus() > 0);
    turns_where(|it| it.after.game().verdict() == Some(Won) && it.after.game().shots() > PAR.into());
    turns_where(|it| it.after.game().verdict() == Some(Lost) && it.after.game().shots() < PAR.into());
}

#[test]
fn a_gift_costs_leaves_moves_the_bough_and_ends_a_round_as_a_fruit_does() {
    for played @ Played { before, impact, after, .. } in gift_turns() {
        let (before, after) = (before.game(), after.game());
        let &Rule::Sag(all_leaves) = before.rule() else { unreachable!() };
        let expected = match (is_hit(played), before.leaves(), before.sunk()) {
            (false, 1, sunk) => (all_leaves, sunk + 1, BoughMove::Sank),
            (false, leaves, sunk) => (leaves - 1, sunk, BoughMove::Stayed),
            (true, leaves, sunk @ 1..) if impact.harvest.windfall.len() >= 6 => {
                (leaves, sunk - 1, BoughMove::SprangBack)
            }
            (true, leaves, sunk) => (leaves, sunk, BoughMove::Stayed),
        };
        assert_eq!((after.leaves(), after.sunk(), impact.bough), expected);
        let orchard = Orchard::from(after.board());
        let too_low = orchard.pieces.keys().any(|cell| cell.row() + usize::from(after.sunk()) >= 10);
        assert_eq!(after.verdict(), if orchard.has_fruit() { too_low.then_some(Lost) } else { Some(Won) });
    }
    turns_where(|it| it.turn.gift && it.impact.bough == BoughMove::Sank);
    turns_where(|it| it.turn.gift && it.impact.bough == BoughMove::SprangBack);
}

#[test]
fn a_gift_takes_the_place_of_no_fruit() {
    // What is dealt next depends on the kinds that are left, so these turns leave them all.
    let keeps_kinds = |before: &BasketGame, after: &BasketGame| {
        before.game().board().kinds() == after.game().board().kinds() && after.game().verdict().is_none()
    };
    let dealt_next = |game: &BasketGame| {
        let mut game = game.clone();
        let_go(&mut game, Move::STRAIGHT_UP.into());
        hand(&game)[1]
    };
    for Played { before, turn, after, .. } in
        turns_where(|it| it.turn.gift && keeps_kinds(&it.before, &it.after))
    {
        let [loaded, next] = hand(before);
        assert_eq!(hand(after), if turn.swap { [next, loaded] } else { [loaded, next] });
        assert_eq!(dealt_next(after), dealt_next(before));
    }
}

#[test]
fn a_kind_that_a_gift_has_ended_leaves_the_hand() {
    for Played { after, .. } in turns_where(|it| it.turn.gift && it.impact.eaten != [None; 2]) {
        assert!(hand(after).into_iter().all(|kind| Orchard::from(after.game().board()).has(kind)));
    }
}

#[test]
fn a_game_that_shoots_no_gift_has_the_board_and_the_deal_of_a_plain_one() {
    let seen = |game: &Game| {
        (
            game.board().clone(),
            game.loaded(),
            game.next(),
            game.sunk(),
            game.leaves(),
            game.shots(),
            game.verdict(),
        )
    };
    let (rng, mut gifts_moved) = (&mut Rng::new(2), 0);
    for (round, character) in rounds(60).zip(Character::ALL.into_iter().cycle()) {
        let mut level = RoundLevel::from(round.clone());
        let (mut released, mut with_basket) = (Game::new(&round), level.start(character, false));
        level.has_basket = false;
        let mut without = level.start(character, false);
        while released.verdict().is_none() {
            // Into the sling and back again.
            (0..2).for_each(|_| gifts_moved += usize::from(with_basket.steer(Controls::GIFT).moved_gift));
            let turn @ Turn { swap, aim, .. } = any_turn(&released, rng);
            let landing = released.play(Move { swap, aim }).unwrap();
            let_go(&mut with_basket, turn);
            assert_eq!(land(&mut with_basket).harvest, landing.harvest);
            assert_eq!(seen(with_basket.game()), seen(&released));
            assert_eq!(without.play(turn), Some(landing.into()));
            assert_eq!((without.game(), without.basket(), without.par_bonus()), (&released, None, 0));
        }
    }
    assert!(gifts_moved > 50);
}

#[test]
fn a_riddle_has_no_basket_and_pays_as_it_always_did() {
    let riddle = drawn_round(Rule::Shots([Apple; 2].into_iter().collect()), &["A A A A A A A A"]);
    let full = Basket::holding(Character::Medlar, 100);
    for mut game in [
        BasketGame::new(Game::new(&riddle), full, riddle.par),
        RoundLevel::from(riddle.clone()).start(Character::Medlar, false),
    ] {
        assert_eq!((game.basket().copied(), game.steer(Controls::GIFT)), (None, Default::default()));
        assert_eq!(game.play(Turn { swap: false, gift: true, aim: Aim::STRAIGHT_UP }), None);
        game.play(Move::STRAIGHT_UP.into());
        assert_eq!((game.game().verdict(), game.game().score()), (Some(Won), 90));
    }
}
