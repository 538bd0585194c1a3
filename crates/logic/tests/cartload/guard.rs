//! What stands between a person's thumbs and the rules.

use boughfall_logic::Rng;
use boughfall_logic::cartload::{DEFAULT_REPEAT, Game, Guard, Input, Mode};
use boughfall_logic::keys::{KeyMap, Keys, Pad};

use crate::sets::{DROP, IDLE, LINE, MIXED, any_input, set_of};

#[test]
fn drops_and_lowering_are_held_up_only_just_after_a_figure_settles() {
    let (mut held_up, mut self_settled) = ([0; 2], 0);
    for seed in 0..300 {
        let (set, mut rng, mut guard) = (set_of(6, 14, &MIXED), Rng::new(seed), Guard::default());
        let mut game = Game::new(&set, Mode::Endless, seed);
        let (mut first_drop, mut is_down_stale, mut was_lowering) = (0, false, false);
        while game.verdict().is_none() {
            let wish = Input { soft_drop: rng.below(4) > 0, ..any_input(&mut rng) };
            let given = guard.filter(wish, &game);
            is_down_stale &= wish.soft_drop || std::mem::replace(&mut was_lowering, false);
            was_lowering = wish.soft_drop;
            let may = |allowed: bool| allowed && !game.is_waiting();
            assert_eq!(given.hard_drop, wish.hard_drop && may(game.frames() >= first_drop));
            assert_eq!(given.soft_drop, wish.soft_drop && may(!is_down_stale));
            held_up[0] += usize::from(wish.hard_drop != given.hard_drop);
            held_up[1] += usize::from(wish.soft_drop != given.soft_drop);
            if let Some(settled) = game.step(&set, given).settled {
                first_drop = game.frames() + if settled.hard_drop.is_some() { 6 } else { 12 };
                is_down_stale |= given.soft_drop;
                self_settled += usize::from(settled.hard_drop.is_none());
            }
        }
    }
    assert!(held_up[0] > 20 && held_up[1] > 20 && self_settled > 20, "{held_up:?}, {self_settled}");
}

#[test]
fn a_press_in_any_frame_of_the_wait_acts_on_the_next_figure() {
    let set = set_of(6, 14, &[LINE]);
    let mut waiting = Game::new(&set, Mode::Endless, 0);
    for shift in [-1, 1] {
        (0..4).for_each(|_| _ = waiting.step(&set, Input { shift, ..IDLE }));
        waiting.step(&set, DROP);
    }
    assert!(waiting.is_waiting());
    let after = |wishes: &[(usize, Input)]| {
        let (mut game, mut guard) = (waiting.clone(), Guard::default());
        for frame in 0..40 {
            let wish = wishes.iter().find(|(time, _)| *time == frame).map_or(IDLE, |&(_, wish)| wish);
            game.step(&set, guard.filter(wish, &game));
        }
        let figure = game.falling().expect("the next has come");
        (figure.quarters(), figure.corner().0, game.aside())
    };
    for wish in [Input { turn: 1, ..IDLE }, Input { shift: 1, ..IDLE }, Input { set_aside: true, ..IDLE }] {
        assert_ne!(after(&[(30, wish)]), after(&[]));
        for frame in 0..30 {
            assert_eq!(after(&[(frame, wish)]), after(&[(30, wish)]), "{wish:?} in frame {frame}");
            assert_eq!(after(&[(frame, wish), (frame + 5, wish)]), after(&[(30, wish), (35, wish)]));
        }
    }
}

#[test]
fn a_drop_is_a_rolled_thumb_only_beside_another_direction_of_the_pad() {
    let game = Game::new(&set_of(6, 14, &[LINE]), Mode::Endless, 0);
    for (drop, other, counts) in [
        (Keys::UP, Keys::LEFT, false),
        (Keys::UP, Keys::RIGHT, false),
        (Keys::UP, Keys::A, true),
        (Keys::DOWN, Keys::LEFT, false),
        (Keys::RIGHT, Keys::DOWN, false),
        (Keys::R, Keys::LEFT, true),
    ] {
        let (mut map, mut pad) = (KeyMap::default(), Pad::default());
        map.assign(Keys::UP, drop);
        [other, other | drop].into_iter().for_each(|keys| pad.update(keys));
        assert_eq!(
            Input::from_thumbs(&pad, &map, DEFAULT_REPEAT, &game).hard_drop,
            counts,
            "{drop:?}, {other:?}"
        );
    }
}
