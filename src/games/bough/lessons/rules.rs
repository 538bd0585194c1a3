//! The lessons on the sling, the pieces and the modes.

use gba::draw::{Point, Sprites, Transform, vec2, wave};
use logic::Fruit::{Apple, Blueberry, Lemon, Pear};
use logic::bough::Piece::{Blossom, Conker, Frosted, Fruit, Knot};
use logic::bough::{FRUIT_SIZE, ROW_HEIGHT};

use super::scene::Fate::{Falls, Pops, Stays, Thaws};
use super::scene::{LOOP_FRAMES, act, hang, show_bough};
use crate::art::{board as art, ui};
use crate::games::bough::show_piece;
use crate::games::bough::sling::WAITING;
use crate::ui::lesson::Page;
use crate::ui::marks;

pub static MATCH: Page = Page {
    number: 0,
    title: "Three of a kind",
    text: "Join three or more of a kind to pick them.\nPick all the fruit to win the round.",
    picture: three_apples,
};

/// The same, for the games that clearing the board does not win.
pub static PICK: Page = Page {
    number: 46,
    title: "Three of a kind",
    text: "Join three or more of a kind to pick them.\nKeep picking, to make room for more.",
    picture: three_apples,
};

fn three_apples(sprites: &mut Sprites, middle: Point, age: u32) {
    let apples = [(1, 0, Fruit(Apple), Pops), (0, -1, Fruit(Apple), Pops), (0, 1, Fruit(Apple), Pops)];
    act(sprites, middle, age, &apples);
    let others = [(0, -5, Lemon), (0, -3, Lemon), (0, 3, Pear), (0, 5, Pear), (1, -4, Blueberry)];
    hang(sprites, middle, &others.map(|(row, across, kind)| (row, across, Fruit(kind), Stays)));
}

pub static BUTTONS: Page = Page {
    number: 1,
    title: "The sling",
    text: "↔ Aim   ⓁⓇ Nudge   ↑ Centre\nⒶ Shoot   Ⓑ Swap for the next fruit",
    picture: |sprites, middle, age| {
        let aim = logic::bough::Aim::new(wave(age / 4, 50));
        let ((sin, cos), pivot) = (aim.sin_cos(), middle + vec2(0, 16));
        show_piece(sprites, Fruit(Apple), pivot);
        show_piece(sprites, Fruit(Lemon), pivot + WAITING);
        sprites.show_transformed(&art::SLING[0], pivot, &Transform::turned((sin, cos)));
        for distance in [20, 31, 42] {
            sprites.show(&art::GUIDE[0], pivot + vec2(sin, -cos) * distance / 4096);
        }
    },
};

pub static WINDFALL: Page = Page {
    number: 2,
    title: "Windfall",
    text: "Fruit that is cut loose falls, and scores\nfar more. A bounce doubles the points.",
    picture: |sprites, middle, age| {
        let scene = [
            (0, 3, Fruit(Lemon), Pops),
            (0, 1, Fruit(Lemon), Pops),
            (0, -1, Fruit(Lemon), Pops),
            (1, -2, Fruit(Apple), Falls),
            (1, 0, Fruit(Blueberry), Falls),
            (2, -3, Fruit(Pear), Falls),
            (2, -1, Fruit(Apple), Falls),
        ];
        act(sprites, middle, age, &scene);
    },
};

pub static SAG: Page = Page {
    number: 3,
    title: "The bough sinks",
    text: "Each miss costs a leaf. With the last, the\nbough sinks. Keep the fruit off the grass!",
    picture: |sprites, middle, age| {
        let time = (age % LOOP_FRAMES) as i32;
        let bough = middle + vec2(0, (time - 80).clamp(0, ROW_HEIGHT) - 24);
        for leaf in 0..3 {
            let fallen = (time - 72 + leaf * 24).max(0);
            let image = &art::LEAF[if fallen == 0 { 0 } else { 2 + fallen as usize / 8 % 2 }];
            if fallen < 32 {
                sprites.show(image, bough + vec2(leaf * 9 - 40 + fallen / 4, fallen));
            }
        }
        for (index, kind) in (-2..).zip([Apple, Lemon, Pear, Blueberry, Lemon]) {
            show_piece(sprites, Fruit(kind), bough + vec2(index * FRUIT_SIZE, 11));
        }
        show_bough(sprites, bough);
    },
};

pub static LIFT: Page = Page {
    number: 45,
    title: "The bough lifts",
    text: "A windfall of six or more lightens a sunken\nbough, and it springs back up a row.",
    picture: |sprites, middle, age| {
        let risen = ((age % LOOP_FRAMES) as i32 - 84).clamp(0, ROW_HEIGHT);
        let fallen = [(1, -4), (1, -2), (1, 0), (2, -5), (2, -3), (2, -1)];
        let kinds = [Apple, Pear, Blueberry].into_iter().cycle();
        let stem = [1, -1, -3].map(|across| (0, across, Fruit(Lemon), Pops));
        let rest = [(0, -7, Fruit(Pear), Stays), (0, 5, Fruit(Apple), Stays)];
        let fallen =
            fallen.into_iter().zip(kinds).map(|((row, across), kind)| (row, across, Fruit(kind), Falls));
        let scene: heapless::Vec<_, 11> = stem.into_iter().chain(fallen).chain(rest).collect();
        let middle = middle + vec2(0, 21 - risen);
        act(sprites, middle, age, &scene);
        show_bough(sprites, middle + vec2(-7, -35));
    },
};

pub static PAR: Page = Page {
    number: 44,
    title: "Par",
    text: "Win within par for three acorns. Each shot\nunder par scores 500. It is not a limit.",
    picture: |sprites, middle, age| {
        let time = age % LOOP_FRAMES;
        for acorn in 0..3 {
            let is_earned = time >= 24 + acorn * 16;
            sprites.show(&ui::ACORN[usize::from(!is_earned)], middle + vec2(acorn as i32 * 22 - 22, -6));
        }
        if let Some(since) = time.checked_sub(76) {
            let points = marks::plus(logic::bough::basket::POINTS_UNDER_PAR);
            marks::show_sum(sprites, &points, middle + vec2(-7, 20 - since.min(12) as i32 / 2));
        }
    },
};

pub static KNOT: Page = Page {
    number: 4,
    title: "Knots",
    text: "A knot joins no group. Pick what it hangs\nfrom, and down it comes.",
    picture: |sprites, middle, age| {
        let scene = [
            (0, 3, Fruit(Pear), Pops),
            (0, 1, Fruit(Pear), Pops),
            (0, -1, Fruit(Pear), Pops),
            (1, -2, Knot, Falls),
            (1, 0, Knot, Falls),
            (2, -1, Fruit(Apple), Falls),
        ];
        act(sprites, middle, age, &scene);
    },
};

pub static BLOSSOM: Page = Page {
    number: 5,
    title: "Blossoms",
    text: "A blossom counts as whatever you shoot.\nIt joins groups, and it is picked with them.",
    picture: |sprites, middle, age| {
        let scene = [
            (1, 2, Fruit(Blueberry), Pops),
            (0, 1, Blossom, Pops),
            (0, -1, Fruit(Blueberry), Pops),
            (0, -3, Fruit(Lemon), Stays),
            (0, 3, Fruit(Apple), Stays),
        ];
        act(sprites, middle, age, &scene);
    },
};

pub static CONKER: Page = Page {
    number: 6,
    title: "Conkers",
    text: "Land beside a conker, and it bursts with\nall that it touches. Other conkers too!",
    picture: |sprites, middle, age| {
        let scene = [
            (2, 1, Fruit(Apple), Pops),
            (1, 0, Conker, Pops),
            (0, -1, Knot, Pops),
            (0, 1, Fruit(Pear), Pops),
            (1, -2, Fruit(Lemon), Pops),
            (1, 2, Knot, Pops),
            (0, -3, Fruit(Blueberry), Stays),
            (0, 3, Fruit(Blueberry), Stays),
        ];
        act(sprites, middle, age, &scene);
    },
};

pub static FROST: Page = Page {
    number: 7,
    title: "Frost",
    text: "Frosted fruit joins no group. Pick or burst\nsomething beside it, and it thaws.",
    picture: |sprites, middle, age| {
        let scene = [
            (1, 2, Fruit(Lemon), Pops),
            (1, 0, Fruit(Lemon), Pops),
            (1, -2, Fruit(Lemon), Pops),
            (0, -1, Frosted(Apple), Thaws),
            (0, 1, Frosted(Apple), Thaws),
            (0, -5, Frosted(Pear), Stays),
        ];
        act(sprites, middle, age, &scene);
    },
};

pub static RIDDLE: Page = Page {
    number: 8,
    title: "Riddles",
    text: "Clear it all with just these shots, in order.\nⒷ takes one back. A hint costs an acorn.",
    picture: |sprites, middle, age| {
        let scene = [
            (0, 3, Fruit(Apple), Pops),
            (0, 1, Fruit(Apple), Pops),
            (0, -1, Fruit(Apple), Pops),
            (1, -2, Fruit(Pear), Falls),
        ];
        act(sprites, middle, age, &scene);
        for (index, kind) in (0..).zip([Lemon, Blueberry]) {
            sprites.show(&art::SMALL[kind as usize], middle + vec2(50 + index * 11, 26));
        }
    },
};

pub static OVERGROWTH: Page = Page {
    number: 9,
    title: "Overgrowth",
    text: "Leaves fall with time, and then a row grows.\nKeep the fruit off the grass while you can!",
    picture: |sprites, middle, age| {
        let (bough, time) = (middle - vec2(0, 24), (age % LOOP_FRAMES) as i32);
        for leaf in 0..3 - time / 24 {
            sprites.show(&art::LEAF[0], bough + vec2(leaf * 9 - 40, 0));
        }
        show_bough(sprites, bough);
        let grown = (time - 72).clamp(0, ROW_HEIGHT);
        for (index, kind) in (-2..).zip([Apple, Lemon, Pear, Blueberry, Lemon]) {
            show_piece(sprites, Fruit(kind), bough + vec2(index * FRUIT_SIZE, 11 + grown));
            if grown > 3 && index < 2 {
                show_piece(sprites, Fruit(kind), bough + vec2(-7 - index * FRUIT_SIZE, grown - 1));
            }
        }
    },
};

pub static DUEL: Page = Page {
    number: 10,
    title: "Duel",
    text: "Win by pushing their fruit into the grass.\nYour windfall flies over, or cancels theirs.",
    picture: |sprites, middle, age| {
        let scene = [
            (0, -1, Fruit(Lemon), Pops),
            (0, -3, Fruit(Lemon), Pops),
            (0, -5, Fruit(Lemon), Pops),
            (1, -6, Fruit(Apple), Falls),
            (1, -4, Fruit(Pear), Falls),
        ];
        act(sprites, middle, age, &scene);
        (3..6).for_each(|index| {
            show_piece(sprites, Fruit(Blueberry), middle + vec2(index * FRUIT_SIZE - 14, -24))
        });
        let to_go = 112 - (age % LOOP_FRAMES) as i32;
        for (kind, x) in [(Apple, 35), (Pear, 49)].into_iter().filter(|_| to_go < 20) {
            show_piece(sprites, Fruit(kind), middle + vec2(x, 2 * to_go.max(0) - 12));
        }
    },
};
