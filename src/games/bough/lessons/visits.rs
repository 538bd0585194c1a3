//! A lesson for each visitor. Most of them play the deed and the way to foil it in turn.

use gba::draw::{Point, Sprites, vec2, wave};
use logic::Fruit::{Apple, Blueberry, Lemon, Pear};
use logic::bough::Piece::{self, Frosted, Fruit, Knot};
use logic::bough::twist::Visitor;
use logic::bough::{FRUIT_SIZE, Prop};

use super::scene::Fate::{Falls, Pops, Stays, Thaws};
use super::scene::{Actor, LOOP_FRAMES, SHOT_LANDS, act, hang, home};
use crate::art::{board, twists as art, ui};
use crate::games::bough::show_piece;
use crate::games::bough::visitors::Pose;
use crate::ui::lesson::Page;

/// From the middle of the slate: the visitor, and the middle of the fruit.
const FIGURE: Point = vec2(38, 3);
const TREE: Point = vec2(-34, 2);
/// A deed starts, and has had its effect.
const DEED: (i32, i32) = (48, 72);
/// A shot has had its effect.
const FOILED: i32 = SHOT_LANDS + 12;

/// By [`Visitor`].
pub static VISITS: [Page; 8] = [
    Page {
        number: 64,
        title: "Burr is hungry",
        text: "Drop windfall on him until he is full.\nHe stops shots and bumps the bough down.",
        picture: burr,
    },
    Page {
        number: 65,
        title: "Tansy kicks",
        text: "Her kicks slide a row, and cost you a leaf.\nTake two from the marked row to trip her.",
        picture: tansy,
    },
    Page {
        number: 66,
        title: "Sixpence steals",
        text: "Take the marked fruit before she does.\nFive thefts lose. A cut nest spills them.",
        picture: sixpence,
    },
    Page {
        number: 67,
        title: "The Wasp Queen",
        text: "Open her wall, and hit the glowing comb.\nLeft in peace, she makes the bough sink.",
        picture: queen,
    },
    Page {
        number: 68,
        title: "Loam heaves",
        text: "He digs, lifts the grass and sets knots.\nWhile he is up, drop a windfall of four.",
        picture: loam,
    },
    Page {
        number: 69,
        title: "The Gale",
        text: "Pick with a shot that turns his eye gold.\nHis leaves hide fruit until a shot passes.",
        picture: gale,
    },
    Page {
        number: 70,
        title: "Vesper shoots too",
        text: "If her fruit picks at a ring, she heals.\nLeave her nothing to pick, and she tires.",
        picture: vesper,
    },
    Page {
        number: 71,
        title: "Old Frost",
        text: "Thaw fruit, and take it within two shots.\nAs he weakens, friends come with gifts.",
        picture: frost,
    },
];

pub static HEARTS: Page = Page {
    number: 105,
    title: "A visitor's hearts",
    text: "Spoil a visitor's plan, and they lose a heart.\nTake them all to win. The fruit may stay.",
    picture: hearts,
};

/// The time within the scene, and whether this is the one in which the visitor is foiled.
fn clock(age: u32) -> (i32, bool) {
    ((age % LOOP_FRAMES) as i32, !(age / LOOP_FRAMES).is_multiple_of(2))
}

/// Winds up, and then acts or is foiled.
fn show_visitor(visitor: Visitor, sprites: &mut Sprites, centre: Point, (time, is_foiled): (i32, bool)) {
    let (pose, frame) = match (is_foiled, time) {
        (true, FOILED..) => (Pose::Foiled, 0),
        (false, _) if time >= DEED.0 => (Pose::Acting, if time < DEED.0 + 10 { 0 } else { 16 }),
        _ => (Pose::WindingUp, time as u32),
    };
    if pose == Pose::Foiled {
        lose_heart(sprites, centre, time - FOILED);
    }
    pose.show(visitor, sprites, centre, frame, false);
}

fn lose_heart(sprites: &mut Sprites, visitor: Point, since: i32) {
    sprites.show(&ui::HEART[usize::from(since > 24)], visitor + vec2(22, -18 - since.min(24) / 3));
}

/// How far something has come that the deed moves.
fn moved(from: Point, to: Point, time: i32) -> Point {
    from + (to - from) * (time.clamp(DEED.0, DEED.1) - DEED.0) / (DEED.1 - DEED.0)
}

fn mark(sprites: &mut Sprites, centre: Point, time: i32) {
    sprites.show(&art::MARK[time as usize / 16 % 2], centre);
}

const fn pair(row: i32, across: i32, piece: Piece) -> [Actor; 3] {
    [(row + 1, across, piece, Pops), (row, across - 1, piece, Pops), (row, across + 1, piece, Pops)]
}

fn hearts(sprites: &mut Sprites, middle: Point, age: u32) {
    let left = 3 - (age / 48 % 5).min(3) as i32;
    for heart in 0..3 {
        sprites.show(&ui::HEART[usize::from(heart >= left)], middle + TREE + vec2(heart * 10 - 10, 0));
    }
    let pose = match left {
        0 => Pose::Defeated,
        1 | 2 if age % 48 < 28 => Pose::Acting,
        _ => Pose::WindingUp,
    };
    pose.show(Visitor::Burr, sprites, middle + FIGURE - vec2(10, 0), age, false);
}

fn burr(sprites: &mut Sprites, middle: Point, age: u32) {
    let (time, _) = clock(age);
    let x = -16 - (SHOT_LANDS - 16 - time).max(0) * 2 / 3;
    let stem = [4, 2, 0].map(|across| (0, across, Fruit(Lemon), Pops));
    act(sprites, middle, age, &stem);
    let fall = (time - FOILED).clamp(0, 14).pow(2) / 12;
    for (across, fruit, eaten) in [(-1, Apple, 96), (-3, Pear, 112)] {
        if time < eaten {
            show_piece(sprites, Fruit(fruit), home(middle, 1, across) + vec2(0, fall));
        }
    }
    let pose = match time {
        ..30 => Pose::Moving,
        30..80 => Pose::WindingUp,
        _ => Pose::Acting,
    };
    pose.show(Visitor::Burr, sprites, middle + vec2(x, 3), time as u32, true);
    (-1..=1).for_each(|part| sprites.show(&art::BRANCH, middle + vec2(part * 32 - 16, 32)));
}

fn tansy(sprites: &mut Sprites, middle: Point, age: u32) {
    let ((time, is_foiled), tree) = (clock(age), middle + TREE);
    let slide = if is_foiled { vec2(0, 0) } else { moved(vec2(0, 0), vec2(-FRUIT_SIZE, 0), time) };
    if time < DEED.0 {
        [-1, 1, 3].into_iter().for_each(|across| mark(sprites, home(tree, 1, across), time));
        sprites.show_facing(&art::ROW_ARROW[0], home(tree, 1, -3), true);
    }
    let (picked, other) = (pair(1, 0, Fruit(Apple)), [(1, 3, Fruit(Blueberry), Stays)]);
    if is_foiled {
        act(sprites, tree, age, &picked)
    } else {
        hang(sprites, tree + slide, &picked[1..])
    }
    hang(sprites, tree + slide, &other);
    hang(
        sprites,
        tree,
        &[(-2, Pear), (0, Lemon), (2, Lemon), (4, Pear)].map(|(at, kind)| (0, at, Fruit(kind), Stays)),
    );
    show_visitor(Visitor::Tansy, sprites, middle + FIGURE, clock(age));
}

fn sixpence(sprites: &mut Sprites, middle: Point, age: u32) {
    let ((time, is_foiled), tree) = (clock(age), middle + TREE);
    let (picked, loot, perch) = (pair(0, 0, Fruit(Lemon)), home(tree, 0, 1), middle + FIGURE);
    if time < DEED.0 {
        mark(sprites, loot, time);
    }
    if is_foiled {
        act(sprites, tree, age, &picked);
    } else {
        show_piece(sprites, Fruit(Lemon), moved(loot, perch - vec2(27, -1), time));
        hang(sprites, tree, &picked[1..2]);
    }
    show_piece(sprites, Prop::Nest, home(tree, 0, -3));
    for slot in 0..5 {
        let is_taken = slot < 2 + i32::from(!is_foiled && time >= DEED.1);
        sprites.show(&art::HOARD[usize::from(is_taken)], tree + vec2(slot * 8 - 24, 24));
    }
    show_visitor(Visitor::Sixpence, sprites, perch, clock(age));
}

fn queen(sprites: &mut Sprites, middle: Point, age: u32) {
    let ((time, is_foiled), tree) = (clock(age), middle + TREE + vec2(6, 0));
    sprites.show(&art::HALO[time as usize / 16 % 2], home(tree, 1, 0));
    show_piece(sprites, Prop::Comb, home(tree, 1, 0));
    hang(sprites, tree, &[(0, -1), (0, 1), (1, -2), (1, 2)].map(|(row, at)| (row, at, Fruit(Pear), Stays)));
    if is_foiled {
        act(sprites, tree, age, &[(2, 1, Fruit(Blueberry), Stays)]);
    } else {
        act(sprites, tree, age, &pair(2, 0, Fruit(Apple)));
    }
    // The first shot only opens the wall, which she watches.
    show_visitor(
        Visitor::Queen,
        sprites,
        middle + FIGURE,
        (if is_foiled { time } else { time % DEED.0 }, is_foiled),
    );
}

fn loam(sprites: &mut Sprites, middle: Point, age: u32) {
    let ((time, is_foiled), tree) = (clock(age), middle + TREE);
    let scene = [
        (0, 3, Fruit(Lemon), Pops),
        (0, 1, Fruit(Lemon), Pops),
        (0, -1, Fruit(Lemon), Pops),
        (1, 0, Fruit(Apple), Falls),
        (1, -2, Fruit(Pear), Falls),
        (2, -1, Fruit(Blueberry), Falls),
        (2, -3, Fruit(Apple), Falls),
    ];
    if is_foiled {
        act(sprites, tree, age, &scene);
    } else {
        hang(sprites, tree, &scene[1..]);
        if time >= DEED.0 {
            show_piece(sprites, Knot, moved(middle + vec2(16, -12), home(tree, 1, 2), time));
        }
    }
    let lift = if is_foiled { vec2(0, 0) } else { moved(vec2(0, 0), vec2(0, -10), time) };
    for part in 0..4 {
        let centre = tree + vec2(part * 16 - 22, 24);
        sprites.show(&board::BANK, centre + lift);
        if lift.y < 0 {
            sprites.show(&board::SOIL, centre);
        }
    }
    show_visitor(Visitor::Loam, sprites, middle + FIGURE, clock(age));
}

fn gale(sprites: &mut Sprites, middle: Point, age: u32) {
    let ((time, is_foiled), tree) = (clock(age), middle + TREE);
    let picked = pair(0, -1, Fruit(Blueberry));
    for &(row, across, ..) in &picked[1..] {
        let leaf = home(tree, row, across);
        match (is_foiled, time - SHOT_LANDS + 4) {
            (false, _) if time >= DEED.0 => {
                sprites.show(&board::COVER, moved(middle + vec2(20, 0), leaf, time))
            }
            (true, ..0) => sprites.show(&board::COVER, leaf),
            (true, since @ ..12) => sprites.show(&art::COVER[2], leaf + vec2(-since, since)),
            _ => {}
        }
    }
    if is_foiled {
        act(sprites, tree, age, &picked);
    } else if time < DEED.1 {
        hang(sprites, tree, &picked[1..]);
    }
    let eye = if is_foiled && time >= SHOT_LANDS - 10 { &art::LIT_EYE } else { &art::EYE };
    sprites.show(&eye[time as usize / 8 % 4], tree + vec2(15, 7));
    show_visitor(Visitor::Gale, sprites, middle + FIGURE + vec2(0, wave(age, 1)), clock(age));
}

fn vesper(sprites: &mut Sprites, middle: Point, age: u32) {
    let ((time, is_foiled), tree) = (clock(age), middle + TREE);
    let (picked, held) = (pair(0, 0, Fruit(Apple)), middle + FIGURE + vec2(-16, 14));
    if is_foiled {
        act(sprites, tree, age, &picked);
    } else if time < DEED.1 + 8 {
        hang(sprites, tree, &picked[1..]);
    }
    if time < DEED.0 {
        sprites.show(&art::SPOT[time as usize / 16 % 2], home(tree, 1, 0));
    }
    if is_foiled || time < DEED.1 + 8 {
        show_piece(sprites, Fruit(Apple), if is_foiled { held } else { moved(held, home(tree, 1, 0), time) });
    }
    if is_foiled || time < DEED.0 {
        sprites.show(&art::SAUCER, held);
    }
    hang(sprites, tree, &[(0, -3, Fruit(Pear), Stays), (0, 3, Fruit(Lemon), Stays)]);
    show_visitor(Visitor::Vesper, sprites, middle + FIGURE, clock(age));
}

fn frost(sprites: &mut Sprites, middle: Point, age: u32) {
    let ((time, is_foiled), tree) = (clock(age), middle + TREE);
    if is_foiled != (time >= FOILED + 4) {
        for across in [-3, -1] {
            sprites.show(&art::DRIP[time as usize / 16 % 2], home(tree, 0, across));
        }
    }
    if is_foiled {
        act(sprites, tree, age, &pair(0, -2, Fruit(Apple)));
    } else {
        let [shot, left, right] = pair(1, -2, Fruit(Lemon));
        act(
            sprites,
            tree,
            age,
            &[shot, left, right, (0, -3, Frosted(Apple), Thaws), (0, -1, Frosted(Apple), Thaws)],
        );
    }
    hang(sprites, tree, &[(0, 1, Frosted(Pear), Stays), (0, 3, Frosted(Pear), Stays)]);
    // The first shot only thaws, which he watches.
    show_visitor(
        Visitor::Frost,
        sprites,
        middle + FIGURE,
        (if is_foiled { time } else { time % DEED.0 }, is_foiled),
    );
}
