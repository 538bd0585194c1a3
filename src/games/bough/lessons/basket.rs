//! The lessons on the basket, streaks and each gift.

use gba::draw::vec2;
use logic::Fruit::{Apple, Blueberry, Lemon, Pear};
use logic::bough::Piece::{Frosted, Fruit, Knot};
use logic::bough::basket::Gift;

use super::scene::Fate::{Falls, Pops, Stays, TurnsInto};
use super::scene::{LOOP_FRAMES, SHOT_LANDS, act, act_with_gift};
use crate::art::{cheer, gifts};
use crate::games::bough::gifts::Look;
use crate::ui::lesson::Page;

pub static BASKET: Page = Page {
    number: 36,
    title: "The basket",
    text: "Windfall fills your basket, to earn a gift.\n↓ loads it. What a gift drops fills nothing.",
    picture: |sprites, middle, age| {
        let stem = [-1, -3, -5].map(|across| (0, across, Fruit(Lemon), Pops));
        let fallen =
            [(1, -6, Fruit(Apple), Falls), (1, -4, Fruit(Pear), Falls), (2, -5, Fruit(Blueberry), Falls)];
        let (basket, time) = (middle + vec2(-35, 15), (age % LOOP_FRAMES) as usize);
        let fullness = (time.saturating_sub(72) / 3 + 2).min(gifts::BASKET.len() - 1);
        if fullness + 1 == gifts::BASKET.len() {
            sprites.show(Look::of(Gift::Conker).image, basket - vec2(0, 4));
        }
        sprites.show(&gifts::BASKET[fullness], basket);
        act(sprites, middle, age, [stem, fallen].as_flattened());
    },
};

pub static STREAK: Page = Page {
    number: 37,
    title: "Streaks",
    text: "Each hit in a row multiplies your points,\nup to five times. A miss ends the streak.",
    picture: |sprites, middle, age| {
        // Twice as quick as the other scenes, to fit several shots in.
        let (age, shots) = (age * 2, age * 2 / LOOP_FRAMES % 5);
        let kind = [Apple, Lemon, Blueberry, Pear, Apple][shots as usize];
        act(
            sprites,
            middle,
            age,
            &[(1, 0), (0, -1), (0, 1)].map(|(row, across)| (row, across, Fruit(kind), Pops)),
        );
        let hits = shots + u32::from(age % LOOP_FRAMES >= SHOT_LANDS as u32);
        hits.checked_sub(2)
            .inspect(|&tag| sprites.show(&cheer::STREAK[tag as usize], middle + vec2(-36, 20)));
    },
};

/// By [`Gift`].
pub static GIFTS: [Page; 6] = [
    Page {
        number: 38,
        title: "Medlar's conker",
        text: "It bursts with all that it touches.\nTuck it into a gap, to take the most.",
        picture: |sprites, middle, age| {
            let scene = [
                (0, -3, Fruit(Blueberry), Stays),
                (0, -1, Knot, Pops),
                (0, 1, Fruit(Pear), Pops),
                (0, 3, Fruit(Apple), Stays),
                (1, -2, Fruit(Lemon), Pops),
                (2, -3, Fruit(Apple), Falls),
                (3, -4, Fruit(Pear), Falls),
            ];
            act_with_gift(sprites, middle, age, Gift::Conker, (1, 0), &scene);
        },
    },
    Page {
        number: 39,
        title: "Burr's thorn",
        text: "It flies on through the first five pieces\nin its way. Aim at what holds the rest up.",
        picture: |sprites, middle, age| {
            let scene = [
                (0, -2, Fruit(Blueberry), Stays),
                (0, 0, Knot, Pops),
                (0, 4, Fruit(Apple), Stays),
                (1, -1, Fruit(Lemon), Pops),
                (1, 1, Fruit(Pear), Pops),
                (2, 0, Fruit(Apple), Pops),
                (2, 2, Fruit(Blueberry), Falls),
                (2, 4, Fruit(Lemon), Falls),
            ];
            act_with_gift(sprites, middle, age, Gift::Thorn, (0, 0), &scene);
        },
    },
    Page {
        number: 40,
        title: "Tansy's honey",
        text: "It turns the fruit around it into the kind\nthat was in the sling, and then picks them.",
        picture: |sprites, middle, age| {
            let scene = [
                (0, -5, Fruit(Blueberry), Stays),
                (0, -3, Fruit(Apple), Pops),
                (0, -1, Frosted(Lemon), TurnsInto(Apple)),
                (0, 1, Fruit(Pear), TurnsInto(Apple)),
                (0, 3, Fruit(Apple), Pops),
                (0, 5, Fruit(Apple), Pops),
                (1, -2, Fruit(Blueberry), TurnsInto(Apple)),
            ];
            act_with_gift(sprites, middle, age, Gift::Honey, (1, 0), &scene);
        },
    },
    Page {
        number: 41,
        title: "Sixpence's coin",
        text: "It takes every fruit of the kind that it hits,\nwherever that hangs, unless it is frosted.",
        picture: |sprites, middle, age| {
            let scene = [
                (0, -7, Fruit(Lemon), Pops),
                (0, -5, Fruit(Pear), Stays),
                (0, -3, Fruit(Lemon), Pops),
                (0, -1, Fruit(Apple), Stays),
                (0, 1, Fruit(Blueberry), Stays),
                (0, 3, Frosted(Lemon), Stays),
                (0, 5, Fruit(Pear), Stays),
                (0, 7, Fruit(Lemon), Pops),
                (1, 0, Fruit(Lemon), Pops),
                (1, -8, Fruit(Blueberry), Falls),
            ];
            act_with_gift(sprites, middle, age, Gift::Coin, (2, 1), &scene);
        },
    },
    Page {
        number: 42,
        title: "Loam's hoe",
        text: "It takes the unbroken run of pieces in the\nrow that it hits. The higher, the more falls.",
        picture: |sprites, middle, age| {
            let scene = [
                (0, -3, Fruit(Apple), Stays),
                (0, -1, Fruit(Blueberry), Stays),
                (0, 1, Fruit(Pear), Stays),
                (1, -6, Fruit(Pear), Pops),
                (1, -4, Fruit(Lemon), Pops),
                (1, -2, Knot, Pops),
                (1, 0, Fruit(Apple), Pops),
                (1, 2, Fruit(Lemon), Pops),
                (2, -5, Fruit(Apple), Falls),
                (2, -3, Fruit(Blueberry), Falls),
            ];
            act_with_gift(sprites, middle, age, Gift::Hoe, (2, 3), &scene);
        },
    },
    Page {
        number: 43,
        title: "Vesper's blossom",
        text: "It joins every kind that it touches. Each\ngroup of three goes. With none, it stays.",
        picture: |sprites, middle, age| {
            let scene = [
                (0, -5, Fruit(Pear), Stays),
                (0, -3, Fruit(Apple), Pops),
                (0, -1, Fruit(Apple), Pops),
                (0, 1, Fruit(Blueberry), Pops),
                (0, 3, Fruit(Blueberry), Pops),
                (0, 5, Fruit(Pear), Stays),
                (1, -2, Fruit(Lemon), Pops),
                (1, -4, Fruit(Lemon), Pops),
            ];
            act_with_gift(sprites, middle, age, Gift::Blossom, (1, 0), &scene);
        },
    },
];
