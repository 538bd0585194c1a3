//! A little scene on a lesson's slate, which plays over and over.

use gba::draw::{Point, Sprites, vec2};
use logic::Fruit;
use logic::bough::basket::Gift;
use logic::bough::{FRUIT_SIZE, Piece, ROW_HEIGHT};

use crate::art::{board, gifts};
use crate::games::bough::gifts::Look;
use crate::games::bough::show_piece;
use crate::ui::particles::{self, Kind};

pub const LOOP_FRAMES: u32 = 128;
const SHOT_LEAVES: i32 = 30;
pub const SHOT_LANDS: i32 = 46;
/// By so many frames after that, what pops or falls is out of sight.
const ALL_GONE: i32 = 44;
/// From the middle of the slate to where a shot sets off.
const SLING: Point = vec2(36, 24);
/// Further down than this, what falls is out of sight.
const FLOOR: i32 = 96;

/// What becomes of a piece when the shot lands.
#[derive(Clone, Copy)]
pub enum Fate {
    Stays,
    Pops,
    Thaws,
    Falls,
    /// And then pops.
    TurnsInto(Fruit),
}

/// A piece, by its row and by half fruits from the middle.
pub type Actor = (i32, i32, Piece, Fate);

/// Plays a scene whose first actor is the shot.
pub fn act(sprites: &mut Sprites, middle: Point, age: u32, actors: &[Actor]) {
    let mut since_landing = (age % LOOP_FRAMES) as i32 - SHOT_LANDS;
    // An empty slate would look like a missing picture.
    if since_landing >= ALL_GONE && !actors.iter().any(|(.., fate)| matches!(fate, Fate::Stays | Fate::Thaws))
    {
        since_landing = -SHOT_LANDS;
    }
    for (index, actor @ &(row, across, piece, _)) in actors.iter().enumerate() {
        if index == 0 && since_landing < 0 {
            let sling = vec2(middle.x + SLING.x, (middle.y + SLING.y).min(FLOOR - 2));
            show_piece(sprites, piece, on_its_way(sling, home(middle, row, across), since_landing));
        } else {
            meet_fate(sprites, middle, actor, since_landing - 8, &particles::POP);
        }
    }
}

/// Plays a scene in which a gift flies from below to a row and a place across. What it will take is marked.
pub fn act_with_gift(
    sprites: &mut Sprites,
    middle: Point,
    age: u32,
    gift: Gift,
    to: (i32, i32),
    actors: &[Actor],
) {
    let (look, time, to) = (Look::of(gift), (age % LOOP_FRAMES) as i32, home(middle, to.0, to.1));
    let since_landing = time - SHOT_LANDS;
    let from = if gift == Gift::Thorn { vec2(to.x, middle.y + SLING.y) } else { middle + SLING };
    let pause = if gift == Gift::Honey { 20 } else { 4 };
    match since_landing {
        _ if time < SHOT_LEAVES => sprites.show(look.image, from),
        ..0 => sprites.show(look.in_flight(age), on_its_way(from, to, since_landing)),
        since if since < pause => sprites.show(look.image, to),
        _ => {}
    }
    for &(row, across, piece, fate) in actors {
        if time < SHOT_LEAVES && matches!(fate, Fate::Pops | Fate::TurnsInto(_)) {
            sprites.show(&gifts::MARK[0], home(middle, row, across));
        }
        let piece =
            if let (Fate::TurnsInto(kind), 0..) = (fate, since_landing) { Piece::Fruit(kind) } else { piece };
        meet_fate(sprites, middle, &(row, across, piece, fate), since_landing - pause, &look.impact);
    }
}

/// Shows pieces at rest, whatever their fates.
pub fn hang(sprites: &mut Sprites, middle: Point, actors: &[Actor]) {
    actors.iter().for_each(|&(row, across, piece, _)| show_piece(sprites, piece, home(middle, row, across)));
}

pub fn show_bough(sprites: &mut Sprites, centre: Point) {
    (-1..=1).for_each(|part| sprites.show(&board::BOUGH, centre + vec2(part * 32, 0)));
}

pub fn home(middle: Point, row: i32, across: i32) -> Point {
    middle + vec2(across * FRUIT_SIZE / 2, row * ROW_HEIGHT - 24)
}

fn on_its_way(from: Point, to: Point, since_landing: i32) -> Point {
    let flight = SHOT_LANDS - SHOT_LEAVES;
    to + (from - to) * (-since_landing).min(flight) / flight
}

/// `since` counts from the moment at which pieces pop.
fn meet_fate(
    sprites: &mut Sprites,
    middle: Point,
    &(row, across, piece, fate): &Actor,
    since: i32,
    pop: &Kind,
) {
    let home = home(middle, row, across);
    match fate {
        Fate::Pops | Fate::TurnsInto(_) if since >= 0 => {
            _ = pop.image_at(since as usize).inspect(|it| sprites.show(it, home))
        }
        Fate::Thaws if since >= 8 => show_piece(sprites, piece.fruit().map_or(piece, Piece::Fruit), home),
        Fate::Falls if since >= 8 => {
            let centre = home + vec2(0, (since - 8).pow(2) / 12);
            if centre.y < FLOOR {
                show_piece(sprites, piece, centre);
            }
        }
        _ => show_piece(sprites, piece, home),
    }
}
