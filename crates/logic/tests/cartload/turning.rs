//! Turns never enter a crate or hold a figure up, and settling comes as no surprise.

use boughfall_logic::Rng;
use boughfall_logic::cartload::{Cart, Crate, Falling, FigureSet, Game, Input, Mode};

use crate::reference::{Cells, Heap, falling_cells, moved};
use crate::sets::{DROP, IDLE, MIXED, POLE, SINGLE, SQUARE, any_input, odd_set, set_of};

const TURN: Input = Input { turn: 1, ..IDLE };
const ANY_HEADROOM: i32 = i32::MAX;

/// The row that a figure turns about.
fn altitude(falling: &Falling) -> i32 {
    falling.corner().1 + falling.shape().pivot().1
}

fn started(set: &FigureSet) -> Game {
    let mut game = Game::new(set, Mode::Endless, 1);
    game.step(set, IDLE);
    game
}

fn land(set: &FigureSet, game: &mut Game) {
    while !game.falling().unwrap().is_grounded(game.cart()) {
        game.step(set, IDLE);
    }
}

fn frames_to_settle(set: &FigureSet, game: &mut Game, input: Input) -> usize {
    (1..1000).find(|_| game.step(set, input).settled.is_some()).expect("it never settles")
}

/// A cart whose lowest twelve rows are filled but for a slot.
fn slotted(left: usize, width: usize) -> Cart {
    let mut cart = Cart::new(9, 24);
    for column in (0..9).filter(|column| !(left..left + width).contains(column)) {
        (0..12).for_each(|row| cart.set(column, row, Crate::Rubble));
    }
    cart
}

#[test]
fn no_turn_in_any_slot_enters_a_crate() {
    let set = set_of(9, 24, &MIXED);
    let (mut made, mut refused) = (0, 0);
    for (left, width) in (1..=3).flat_map(|width| (0..=9 - width).map(move |left| (left, width))) {
        let cart = slotted(left, width);
        let heap = Heap::of(&cart);
        for (figure, quarters) in (0..9).flat_map(|figure| (0..4).map(move |quarters| (figure, quarters))) {
            let mut falling = Falling::appear(&set, figure, &cart).unwrap();
            (0..quarters).for_each(|_| assert!(falling.turn(&set, &cart, 1, ANY_HEADROOM).is_some()));
            falling.shift(&cart, left as i32 - falling.corner().0, 0);
            while falling.shift(&cart, 0, -1) {
                for way in [-1, 1] {
                    let mut turned = falling.clone();
                    if turned.turn(&set, &cart, way, ANY_HEADROOM).is_some() {
                        assert!(heap.has_room(&turned.cells().collect()), "{falling:?} by {way}");
                        made += 1;
                    } else {
                        assert_eq!(turned, falling);
                        refused += 1;
                    }
                }
            }
        }
    }
    assert!(made > 1000 && refused > 1000, "{made} made, {refused} refused");
}

#[test]
fn walls_floor_and_ceiling_nudge_a_turn_instead_of_refusing_it() {
    for blocks in MIXED {
        let (set, cart) = (set_of(9, 13, &[blocks]), Cart::new(9, 13));
        for (right, up) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let mut falling = Falling::appear(&set, 0, &cart).unwrap();
            for way in [1, 1, 1, 1, -1, -1, -1, -1] {
                while falling.shift(&cart, right, up) {}
                assert!(falling.turn(&set, &cart, way, ANY_HEADROOM).is_some(), "{falling:?} by {way}");
            }
        }
    }
}

#[test]
fn a_figure_that_turns_on_every_frame_falls_at_its_usual_pace() {
    for (blocks, turn) in MIXED.into_iter().flat_map(|blocks| [(blocks, 1), (blocks, -1)]) {
        let (set, input) = (set_of(9, 24, &[blocks]), Input { turn, ..IDLE });
        let mut turning = started(&set);
        // The ceiling may push it down in its first full circle, and only then.
        (0..4).for_each(|_| assert!(turning.step(&set, input).turned));
        assert!(altitude(turning.falling().unwrap()) <= altitude(started(&set).falling().unwrap()));
        let mut still = turning.clone();
        for _ in 0..150 {
            for _ in 0..4 {
                assert!(turning.step(&set, input).turned);
                still.step(&set, IDLE);
            }
            assert_eq!(falling_cells(&turning), falling_cells(&still));
        }
    }
}

#[test]
fn a_figure_at_rest_settles_in_half_a_second_and_turning_at_most_triples_that() {
    for blocks in MIXED {
        let set = set_of(9, 13, &[blocks]);
        let mut game = started(&set);
        land(&set, &mut game);
        assert_eq!(frames_to_settle(&set, &mut game.clone(), IDLE), 29);
        for turn in [-1, 1] {
            let frames = frames_to_settle(&set, &mut game.clone(), Input { turn, ..IDLE });
            // It may be three turns from touching the floor when its time is up.
            assert!((90..=93).contains(&frames), "{blocks:?} took {frames}");
        }
    }
}

#[test]
fn a_figure_pushed_off_a_ledge_at_the_last_moment_falls_as_usual() {
    let set = set_of(9, 13, &[POLE]);
    let mut game = started(&set);
    game.step(&set, DROP);
    game.step(&set, IDLE);
    // Lying across the top of the first pole, it can be jiggled without falling.
    game.step(&set, TURN);
    land(&set, &mut game);
    for rested in 60..86 {
        let mut game = game.clone();
        let shifts = [1, -1].repeat(rested / 2).into_iter().chain([1; 2]);
        shifts.for_each(|shift| assert!(game.step(&set, Input { shift, ..IDLE }).settled.is_none()));
        assert!(game.step(&set, TURN).turned);
        assert_eq!(game.falling().unwrap().rows_to_fall(game.cart()), 3);
        // The first of those rows may come at once.
        assert!(frames_to_settle(&set, &mut game, IDLE) >= 2 * usize::from(game.frames_a_row()) + 30);
    }
}

#[test]
fn shapes_that_look_the_same_when_turned_stay_put() {
    for blocks in [SINGLE, SQUARE] {
        let set = set_of(9, 13, &[blocks]);
        let mut game = started(&set);
        let before = falling_cells(&game);
        game.step(&set, TURN);
        assert_eq!(falling_cells(&game), before);
    }
}

#[test]
fn a_figure_far_from_its_centre_turns_where_it_is() {
    let set = set_of(9, 13, &[&[(2, 100), (3, 100), (3, 101)]]);
    let mut game = started(&set);
    let before = falling_cells(&game).unwrap();
    for _ in 0..4 {
        assert!(game.step(&set, TURN).turned);
        assert!(!falling_cells(&game).unwrap().is_disjoint(&before));
    }
    assert_eq!(falling_cells(&game), Some(before));
}

/// Repeats a few inputs until the figure settles, as a player who wants to stall would.
fn stall(set: &FigureSet, game: &mut Game, inputs: &[Input]) {
    let first = game.falling().unwrap();
    let reach = first.shape().width().max(first.shape().height());
    let (heap, mut lowest) = (Heap::of(game.cart()), i32::MAX);
    for &input in inputs.iter().cycle().take(usize::from(set.rows) * 200) {
        let before = game.falling().unwrap().clone();
        let events = game.step(set, input);
        let Some(now) = game.falling() else {
            let cells: Cells = events.settled.unwrap().figure.cells().collect();
            let (_, row) = cells.iter().min_by_key(|cell| cell.1).unwrap();
            assert!(!heap.has_room(&moved(&cells, 0, -1)));
            assert!(events.turned || before.corner().1 - row <= 1, "{before:?} settled from the air");
            return;
        };
        // A shape that looks the same when turned keeps its corner, and not its centre.
        if now.shape().looks_like(before.shape()) {
            lowest = lowest.saturating_add(now.shape().pivot().1 - before.shape().pivot().1);
        }
        lowest = lowest.min(altitude(now));
        assert!(altitude(now) - lowest <= reach, "{now:?} climbed by {inputs:?}");
    }
    panic!("{:?} hovers by {inputs:?}", game.falling());
}

#[test]
fn no_rhythm_of_turns_and_shifts_climbs_or_hovers() {
    for seed in 0..400 {
        let rng = &mut Rng::new(seed);
        let set = if seed % 4 == 0 { odd_set(rng) } else { set_of(9, 16, &MIXED) };
        let mut game = Game::new(&set, Mode::Endless, seed);
        // A figure as wide as the cart can go on filling rows for ever.
        while game.verdict().is_none() && game.rows() < 10 {
            if game.step(&set, IDLE).appeared {
                let inputs: Vec<Input> = (0..=rng.below(6))
                    .map(|_| Input { hard_drop: false, set_aside: false, ..any_input(rng) })
                    .collect();
                stall(&set, &mut game, &inputs);
            }
        }
    }
}
