//! The lessons on Overgrowth's seasons, events and pruning.

use gba::draw::{Point, Sprites, vec2};
use logic::Fruit::{Apple, Blueberry, Lemon, Pear};
use logic::bough::Piece::{Frosted, Fruit, Knot};
use logic::bough::basket::Gift;
use logic::bough::{FRUIT_SIZE, Omen, Piece, ROW_HEIGHT, Season};

use super::scene::Fate::{Falls, Pops, Stays};
use super::scene::{LOOP_FRAMES, SHOT_LANDS, act_with_gift, show_bough};
use crate::art::{board as art, gifts};
use crate::games::bough::almanac::{omen_image, piece_of};
use crate::games::bough::show_piece;
use crate::ui::lesson::Page;

const MIXED: [Piece; 5] = [Fruit(Apple), Fruit(Lemon), Fruit(Pear), Fruit(Blueberry), Fruit(Lemon)];
/// Half of the way through a scene.
const ROW_COMES: i32 = 48;

pub static SEASONS: Page = Page {
    number: 48,
    title: "The year turns",
    text: "Every sixth row starts a season. They bring\nblossoms, then knots, conkers and frost.",
    picture: |sprites, middle, age| {
        let season = Season::ALL[(age / LOOP_FRAMES) as usize % Season::ALL.len()];
        for (other, across) in Season::ALL.into_iter().zip([-33, -11, 11, 33]) {
            show_piece(
                sprites,
                piece_of(other),
                middle + vec2(across, if other == season { 18 } else { 22 }),
            );
        }
        let row = [Fruit(Pear), piece_of(season), Fruit(Apple), Fruit(Blueberry)];
        grow(sprites, middle, age, Some(row), MIXED);
    },
};

pub static GLUT: Page = Page {
    number: 49,
    title: "Gluts and cold snaps",
    text: "A glut is a row of one kind. A cold snap\nfrosts low fruit. A slate warns of each.",
    picture: |sprites, middle, age| {
        let is_glut = (age / LOOP_FRAMES).is_multiple_of(2);
        sprites.show(
            omen_image(if is_glut { Omen::Glut(Apple) } else { Omen::ColdSnap }),
            middle + vec2(-50, 20),
        );
        let mut old = MIXED;
        if !is_glut && (age % LOOP_FRAMES) as i32 > ROW_COMES + ROW_HEIGHT {
            old.iter_mut().step_by(2).for_each(|piece| *piece = piece.fruit().map_or(*piece, Frosted));
        }
        let row = if is_glut { [Apple; 4] } else { [Pear, Blueberry, Apple, Pear] };
        grow(sprites, middle, age, Some(row.map(Fruit)), old);
    },
};

pub static PRUNING: Page = Page {
    number: 50,
    title: "Pruning",
    text: "One gift that takes enough pieces\nholds two rows back. Watch the shears.",
    picture: |sprites, middle, age| {
        let has_landed = (age % LOOP_FRAMES) as i32 >= SHOT_LANDS;
        sprites.show(&gifts::SHEARS[usize::from(has_landed && age / 16 % 2 == 1)], middle + vec2(52, -20));
        let scene = [
            (0, -5, Fruit(Blueberry), Stays),
            (0, -1, Knot, Pops),
            (0, 1, Fruit(Pear), Pops),
            (0, 3, Fruit(Apple), Stays),
            (1, -2, Fruit(Lemon), Pops),
            (2, -3, Fruit(Apple), Falls),
            (2, -5, Fruit(Lemon), Falls),
            (3, -4, Fruit(Pear), Falls),
            (3, -6, Fruit(Blueberry), Falls),
        ];
        act_with_gift(sprites, middle, age, Gift::Conker, (1, 0), &scene);
    },
};

pub static HELD: Page = Page {
    number: 51,
    title: "Held rows",
    text: "When gold leaves run out, no row grows.\nPruning holds two rows, and a lull holds one.",
    picture: |sprites, middle, age| {
        sprites.show(&gifts::SHEARS[0], middle + vec2(-14, 20));
        sprites.show(omen_image(Omen::Lull), middle + vec2(14, 20));
        grow(sprites, middle, age, None, MIXED);
    },
};

/// The leaves run out, and a `row` pushes the `old` one down. Without one, the leaves are gold.
fn grow(sprites: &mut Sprites, middle: Point, age: u32, row: Option<[Piece; 4]>, old: [Piece; 5]) {
    let (bough, time) = (middle - vec2(0, 24), (age % LOOP_FRAMES) as i32);
    let leaf = if row.is_some() { &art::LEAF[0] } else { &art::RESTING_LEAF };
    let frames_a_leaf = if row.is_some() { ROW_COMES } else { 2 * ROW_COMES } / 3;
    (0..3 - time / frames_a_leaf).for_each(|index| sprites.show(leaf, bough + vec2(index * 9 - 40, 0)));
    show_bough(sprites, bough);
    let grown = row.map_or(0, |_| (time - ROW_COMES).clamp(0, ROW_HEIGHT));
    for (index, piece) in (-2..).zip(old) {
        show_piece(sprites, piece, bough + vec2(index * FRUIT_SIZE, 11 + grown));
    }
    for (index, piece) in (-2..).zip(row.into_iter().flatten().filter(|_| grown > 3)) {
        show_piece(sprites, piece, bough + vec2(index * FRUIT_SIZE + FRUIT_SIZE / 2, grown - 1));
    }
}
