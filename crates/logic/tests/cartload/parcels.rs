//! The rules of a parcel, against the plain heap of the reference.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use boughfall_logic::cartload::parcel::{Cell, Flaw, Game, Hoist, Parcel, Press, Proof};
use boughfall_logic::cartload::{Crate, Falling, Figure, FigureSet, Input, Settled};
use boughfall_logic::level::LevelId;
use boughfall_logic::{Fruit, Rng, Verdict};

use crate::reference::{Cells, Heap, moved, outline};

const PUNNET: &[(i8, i8)] = &[(0, 0)];
const PAIR: &[(i8, i8)] = &[(0, 0), (1, 0)];
const PLANK: &[(i8, i8)] = &[(-1, 0), (0, 0), (1, 0)];
const ELBOW: &[(i8, i8)] = &[(0, 0), (1, 0), (0, 1)];
const BASKET: &[(i8, i8)] = &[(-1, 0), (0, 0), (1, 0), (-1, 1), (1, 1)];

/// The load is drawn from the top down, with `#` for a crate.
fn parcel(load: &[&str], rows: u8, figures: &[&[(i8, i8)]]) -> Parcel {
    let cells = load.iter().rev().flat_map(|row| row.chars());
    let figure = |(blocks, kind): (&&[_], _)| Figure { kind, blocks: blocks.iter().copied().collect() };
    Parcel {
        name: Default::default(),
        note: Default::default(),
        columns: load[0].len() as u8,
        rows,
        load: cells.map(|cell| Cell::new((cell == '#').then_some(Crate::Rubble))).collect(),
        figures: figures.iter().zip(Fruit::ALL).map(figure).collect(),
        proof: Proof::default(),
    }
}

fn random_parcel(rng: &mut Rng) -> Parcel {
    let (columns, depth) = (4 + rng.below(2), 1 + rng.below(3));
    let mut row = || {
        let (gap, post) = (rng.below(columns), rng.below(columns));
        let is_crate = |column| column != gap && (column == post || rng.below(2) == 0);
        (0..columns).map(is_crate).map(|is_crate| if is_crate { '#' } else { '.' }).collect::<String>()
    };
    let load: Vec<_> = (0..depth).map(|_| row()).collect();
    let figures: Vec<_> =
        (0..=rng.below(5)).map(|_| [PUNNET, PAIR, PLANK, ELBOW, BASKET][rng.below(5)]).collect();
    parcel(&load.iter().map(String::as_str).collect::<Vec<_>>(), 6, &figures)
}

fn cells(game: &Game) -> Option<Cells> {
    game.falling().map(|falling| falling.cells().collect())
}

fn entrance(set: &FigureSet, figure: usize, heap: &Heap) -> Option<Cells> {
    let cells: Cells = set.figures.get(figure)?.blocks.iter().map(|&(x, y)| (x.into(), y.into())).collect();
    let top = cells.iter().map(|cell| cell.1).max()?;
    Some(moved(&cells, (set.columns / 2).into(), i32::from(set.rows) - 1 - top))
        .filter(|it| heap.has_room(it))
}

/// Steers at random until the figure settles, and checks each frame.
fn steer(game: &mut Game, set: &FigureSet, heap: &Heap, rng: &mut Rng) -> Settled {
    loop {
        let before = cells(game).unwrap();
        assert_eq!(game.step(set, Input { set_aside: true, ..Input::default() }), Default::default());
        assert_eq!(cells(game).unwrap(), before, "nothing falls by itself");
        let press = Press::ALL[rng.below(Press::ALL.len())];
        let events = game.step(set, press.input());
        if let Some(settled) = events.settled {
            let rows = heap.rows_to_fall(&before);
            assert_eq!((press, settled.hard_drop), (Press::Drop, Some(rows)));
            assert_eq!(settled.figure.cells().collect::<Cells>(), moved(&before, 0, -rows));
            return settled;
        }
        let (now, input) = (cells(game).unwrap(), press.input());
        assert!(heap.has_room(&now));
        if events.turned {
            let way = i32::from(input.turn);
            assert_eq!(outline(&now), outline(&before.iter().map(|&(x, y)| (way * y, -way * x)).collect()));
        } else {
            let wanted = moved(&before, input.shift.into(), -i32::from(input.soft_drop));
            assert_eq!(events.shifted, input.shift != 0 && heap.has_room(&wanted));
            assert_eq!(now, if heap.has_room(&wanted) { wanted } else { before });
        }
    }
}

/// Plays at random to the end, which it checks against the heap.
fn referee(parcel: &Parcel, rng: &mut Rng) -> Game {
    let (set, mut game) = (parcel.set(), Game::new(parcel));
    let (mut heap, mut score, mut wait) = (Heap::of(game.cart()), 0, 1);
    while let Some(entrance) = entrance(&set, game.placed(), &heap) {
        for _ in 1..wait {
            assert!(game.is_waiting());
            assert_eq!(game.step(&set, Press::Drop.input()), Default::default());
        }
        assert!(!game.is_waiting() && game.step(&set, Input::default()).appeared);
        assert_eq!(cells(&game), Some(entrance));

        let kind = parcel.figures[game.placed()].kind;
        let settled = steer(&mut game, &set, &heap, rng);
        heap.add(settled.figure.cells(), Crate::Of(kind));
        let full = heap.cart_off();
        (score, wait) = (score + 100 * full.len().pow(2), if full.is_empty() { 1 } else { 24 });
        assert_eq!(settled.full_rows.iter().collect::<Vec<_>>(), full);
        assert_eq!((&Heap::of(game.cart()), game.score() as usize), (&heap, score));
    }
    let is_won = game.placed() == parcel.figures.len() && game.cart().filled().iter().all(|&row| row == 0);
    assert_eq!(game.verdict(), Some(if is_won { Verdict::Won } else { Verdict::Lost }));
    game
}

#[test]
fn random_play_follows_the_reference_and_its_presses_play_it_again() {
    let (rng, mut endings) = (&mut Rng::new(1), HashMap::new());
    for _ in 0..4000 {
        let parcel = random_parcel(rng);
        let game = referee(&parcel, rng);
        *endings.entry((game.verdict(), game.placed() == parcel.figures.len())).or_insert(0) += 1;

        let (set, mut again) = (parcel.set(), Game::new(&parcel));
        assert!(game.presses().iter().all(|&press| again.press(&set, press)));
        assert_eq!((again.cart(), again.placements()), (game.cart(), game.placements()));
    }
    assert!(endings.len() == 3 && endings.values().all(|&games| games >= 3), "{endings:?}");
}

#[test]
fn down_lowers_a_row_for_a_tap_and_goes_on_when_held_but_never_settles() {
    let parcel = parcel(&["#..."], 6, &[PUNNET]);
    let (set, mut game) = (parcel.set(), Game::new(&parcel));
    let mut row_after = |frames| {
        (0..frames).for_each(|_| assert_eq!(game.step(&set, Press::Lower.input()).settled, None));
        game.falling().unwrap().corner().1
    };
    assert_eq!([1, 10, 1, 2, 1, 600].map(&mut row_after), [4, 4, 3, 3, 2, 0]);
}

/// Every state that some presses lead to.
fn all_after<T: Clone, K: Hash + Eq>(start: T, key: fn(&T) -> K, obey: impl Fn(&mut T, Press)) -> Vec<T> {
    let (mut found, mut seen, mut open) = (Vec::new(), HashSet::new(), vec![start]);
    while let Some(state) = open.pop() {
        for press in Press::ALL {
            let mut next = state.clone();
            obey(&mut next, press);
            open.extend(seen.insert(key(&next)).then_some(next));
        }
        found.push(state);
    }
    found
}

/// The row that a figure's centre can reach from the foot of some stairs: by the rules, and with unbounded nudges.
fn climbs(figure: &[(i8, i8)]) -> (i32, i32) {
    let stairs: Vec<_> = (1..5).map(|steps| format!("{:.<12}", "##".repeat(steps))).collect();
    let parcel = parcel(&stairs.iter().map(String::as_str).collect::<Vec<_>>(), 13, &[figure]);
    let (set, cart) = (parcel.set(), parcel.cart());
    let mut start = Hoist::appear(&set, 0, &cart).unwrap();
    for press in [Press::Right, Press::Right, Press::Right, Press::Right, Press::Drop] {
        assert!(start.obey(press, &set, &cart));
    }
    let hoisted = all_after(start.clone(), Hoist::pose, |hoist, press| _ = hoist.obey(press, &set, &cart));
    let free = all_after(start.falling().clone(), Falling::clone, |falling, press| match press.input() {
        Input { turn: 0, shift, .. } => _ = falling.shift(&cart, shift.into(), 0),
        Input { turn, .. } => _ = falling.turn(&set, &cart, turn, i32::MAX),
    });
    let centre_row = |falling: &Falling| falling.corner().1 + falling.shape().pivot().1;
    (
        hoisted.iter().map(Hoist::falling).map(centre_row).max().unwrap(),
        free.iter().map(centre_row).max().unwrap(),
    )
}

#[test]
fn turns_lift_a_figure_by_its_length_at_most() {
    let rises =
        [(PAIR, 2), (PLANK, 3), (ELBOW, 2), (BASKET, 3)].map(|(figure, length)| (climbs(figure), length));
    assert!(rises.iter().all(|&((bounded, _), length)| bounded <= length), "{rises:?}");
    assert!(rises.iter().any(|&((_, unbounded), length)| unbounded > length), "{rises:?}");
}

#[test]
fn dithering_leaves_no_trace_in_the_presses() {
    use Press::*;
    let parcel = parcel(&["#...."], 8, &[ELBOW, PAIR]);
    let (set, mut game) = (parcel.set(), Game::new(&parcel));
    let detours = [Left, Right, Clockwise, Clockwise, Clockwise, Clockwise].repeat(50);
    for press in [&[Lower][..], &detours, &[Right, Right, Drop, Left]].concat() {
        game.press(&set, press);
    }
    assert_eq!(game.presses(), [Lower, Right, Drop]);
}

#[test]
fn a_proof_must_empty_the_cart_with_its_last_figure() {
    use Press::*;
    let twice = parcel(&["##.."], 6, &[PAIR, PAIR, PAIR]);
    let flaw = |parcel, presses: &[Press]| Proof::new(parcel, presses).err();
    assert_eq!(flaw(&twice, &[Drop, Drop, Left, Left, Drop]), None);
    assert_eq!(flaw(&twice, &[Drop]), Some(Flaw::Unfinished { figure: 1 }), "an empty cart is no win yet");
    assert_eq!(flaw(&twice, &[Drop, Right]), Some(Flaw::Blocked { figure: 1, press: Right }));
    assert_eq!(flaw(&twice, &[Drop, Drop, Drop]), Some(Flaw::CratesLeft));
    let tower = parcel(&["..#."; 5], 6, &[PUNNET, PUNNET]);
    assert_eq!(flaw(&tower, &[Drop, Drop]), Some(Flaw::NoRoom { figure: 1 }));
}

#[test]
fn the_identity_is_of_what_plays() {
    let plain = parcel(&["##.."], 6, &[PAIR]);
    let proof = Proof::new(&plain, &[Press::Drop]).unwrap();
    let dressed =
        Parcel { name: "Name".parse().unwrap(), note: "Note".parse().unwrap(), proof, ..plain.clone() };
    assert_eq!(LevelId::of_parcel(&dressed), LevelId::of_parcel(&plain));
    for other in
        [parcel(&["..##"], 6, &[PAIR]), parcel(&["##.."], 7, &[PAIR]), parcel(&["##.."], 6, &[ELBOW])]
    {
        assert_ne!(LevelId::of_parcel(&other), LevelId::of_parcel(&plain));
    }
}
