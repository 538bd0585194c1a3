//! The gift's button, and presses that come while a shot flies.

use boughfall_logic::bough::basket::{Controls, Missile, Turn};
use boughfall_logic::bough::{AimSpeed, Input};
use boughfall_logic::keys::{KeyMap, Keys, Pad, Repeat};

use super::turns::{NOTHING, Played, SHOOT, SWAP, gift_turns, land, let_go, turns_where};

/// What is read in the last of these frames.
fn read(map: &KeyMap, frames: &[Keys]) -> Controls {
    let mut pad = Pad::default();
    frames.iter().for_each(|&keys| pad.update(keys));
    Controls::read(&pad, map, AimSpeed::Normal, Repeat { delay: 4, interval: 2 })
}

fn gift_on(button: Keys) -> KeyMap {
    let mut map = KeyMap::default();
    map.assign(Keys::DOWN, button);
    map
}

#[test]
fn the_gift_moves_once_for_each_press_of_its_button_and_for_no_other() {
    let buttons =
        [Keys::DOWN, Keys::UP, Keys::LEFT, Keys::RIGHT, Keys::A, Keys::B, Keys::L, Keys::R, Keys::SELECT];
    for button in buttons {
        let map = gift_on(button);
        assert_eq!(read(&map, &[button]), Controls::GIFT, "{button:?}");
        assert!(!read(&map, &[button, button]).gift);
        assert!(buttons.into_iter().all(|other| read(&map, &[other]).gift == (other == button)));
    }
}

#[test]
fn down_takes_over_the_job_of_the_gifts_new_button() {
    assert_eq!(read(&gift_on(Keys::B), &[Keys::DOWN]), SWAP.into());
    assert_eq!(read(&gift_on(Keys::A), &[Keys::DOWN]), SHOOT.into());
}

#[test]
fn only_a_thumb_that_rolls_on_the_pad_is_passed_over() {
    for side in [Keys::LEFT, Keys::RIGHT] {
        for (button, moves) in [(Keys::DOWN, false), (Keys::UP, false), (Keys::R, true), (Keys::SELECT, true)]
        {
            assert_eq!(read(&gift_on(button), &[side, side | button]).gift, moves, "{button:?}");
        }
    }
}

#[test]
fn the_button_puts_the_gift_into_the_sling_and_back_or_says_that_there_is_none() {
    for Played { before, .. } in turns_where(|_| true) {
        let (mut game, has_gift) = (before.clone(), before.has_gift());
        for is_loaded in [has_gift, false] {
            let handling = game.steer(Controls::GIFT);
            assert_eq!((handling.moved_gift, handling.lacks_gift), (has_gift, !has_gift));
            assert_eq!(game.is_gift_loaded(), is_loaded);
        }
        assert_eq!(&game, before);
    }
}

#[test]
fn a_game_that_is_over_takes_no_press() {
    for Played { after, .. } in turns_where(|it| it.after.game().verdict().is_some() && it.after.has_gift()) {
        let mut game = after.clone();
        assert_eq!((game.steer(Controls { sling: SHOOT, gift: true }), &game), (Default::default(), after));
    }
}

#[test]
fn what_was_seen_in_the_sling_is_what_flies() {
    for Played { before, turn, impact, .. } in gift_turns() {
        let all_at_once =
            Controls { sling: Input { turn: turn.aim.degrees() as i8, swap: true, ..SHOOT }, gift: true };
        for gift in [true, false] {
            let mut game = before.clone();
            game.steer(Controls { sling: Input { centre: true, swap: turn.swap, ..NOTHING }, gift });
            let in_the_sling = game.game().loaded().unwrap();
            game.steer(all_at_once);
            let landed = land(&mut game);
            if gift {
                assert_eq!((landed.missile, landed.settled), (impact.missile, impact.settled));
                assert_eq!(landed.harvest, impact.harvest);
            } else {
                assert_eq!((landed.missile, game.is_gift_loaded()), (Missile::Fruit(in_the_sling), true));
            }
        }
    }
}

#[test]
fn a_shot_that_is_asked_for_while_a_gift_flies_waits_for_it_to_land() {
    for Played { before, turn, impact, after } in
        turns_where(|it| it.turn.gift && it.after.game().verdict().is_none())
    {
        let mut game = before.clone();
        let_go(&mut game, *turn);
        assert!(!game.steer(SHOOT.into()).sling.shot && !game.steer(NOTHING.into()).sling.shot);
        assert_eq!((game.play(Turn { gift: false, ..*turn }), game.game().in_the_air()), (None, None));
        assert_eq!(&land(&mut game), impact);
        assert!(game.steer(NOTHING.into()).sling.shot);
        assert_eq!(game.game().in_the_air().map(|&(fruit, _)| fruit), after.game().loaded());
    }
}

#[test]
fn a_waiting_shot_spends_the_gift_only_if_the_gift_was_in_the_sling_by_then() {
    let keeps_gift =
        |it: &Played| !it.turn.gift && it.before.has_gift() && it.after.game().verdict().is_none();
    for Played { before, turn, .. } in turns_where(keeps_gift) {
        for (presses, shoots) in
            [([Controls::GIFT, SHOOT.into()], true), ([SHOOT.into(), Controls::GIFT], false)]
        {
            let mut game = before.clone();
            let_go(&mut game, *turn);
            assert!(presses.into_iter().all(|press| !game.steer(press).sling.shot));
            land(&mut game);
            assert_eq!(game.steer(NOTHING.into()).sling.shot, shoots);
            assert_eq!((game.gift_in_the_air().is_some(), game.is_gift_loaded()), (shoots, !shoots));
        }
    }
}
