//! The bot, on which the rivals are built.

use boughfall_logic::cartload::bot::{Bot, Style};
use boughfall_logic::cartload::{FigureSet, Game, Mode, Settled};
use boughfall_logic::{Rng, Verdict};

use crate::sets::{ELBOW, IDLE, LINE, MIXED, PAIR, SQUARE, odd_set, set_of};

/// The first figures that a bot settles, when it may try this many places in a frame.
fn settled_with(set: &FigureSet, seed: u32, budget: u32, figures: usize) -> Vec<Settled> {
    let (mut game, mut bot, mut settled) = (Game::new(set, Mode::Endless, seed), Bot::default(), Vec::new());
    while settled.len() < figures && game.verdict().is_none() {
        assert!(bot.think(set, &game, budget) <= budget);
        settled.extend(game.step(set, bot.press(&game)).settled);
    }
    settled
}

#[test]
fn it_wins_an_easy_set_and_lets_go_between_presses() {
    let set = set_of(9, 13, &[PAIR, LINE, ELBOW, SQUARE]);
    for looks_ahead in [false, true] {
        let mut bot = Bot::new(Style { looks_ahead, ..Style::CAREFUL });
        let (mut game, mut last) = (Game::new(&set, Mode::Delivery, 1), IDLE);
        while game.verdict().is_none() {
            let input = bot.play(&set, &game);
            assert!(input == IDLE || last == IDLE);
            game.step(&set, input);
            last = input;
        }
        assert_eq!(game.verdict(), Some(Verdict::Won));
    }
}

#[test]
fn thinking_a_little_in_each_frame_makes_the_same_choices() {
    let set = FigureSet { points_per_level: 10_000, ..set_of(10, 24, &MIXED) };
    let figures = |budget| settled_with(&set, 2, budget, 40).into_iter().map(|settled| settled.figure);
    assert_eq!(figures(37).len(), 40);
    assert!(figures(37).eq(figures(u32::MAX)));
}

#[test]
fn it_finds_a_move_in_any_set() {
    for seed in 0..100 {
        let settled = settled_with(&odd_set(&mut Rng::new(seed)), seed, u32::MAX, 6);
        assert!(settled[0].hard_drop.is_some(), "seed {seed}");
    }
}
