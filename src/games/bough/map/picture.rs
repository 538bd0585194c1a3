//! What stands still on a page of the map.

use alloc::format;

use gba::draw::{Area, Canvas, Image, Point, vec2};
use logic::Fruit;
use logic::campaign::{Route, YearProgress};
use logic::level::Level;

use super::page::{BANDSTAND, Page, Spot, gate_and_sign};
use crate::art::{map, ui};
use crate::games::bough::fruit_image;
use crate::levels::YEAR;
use crate::ui::panels::{self, CHALK, INK};

const TALLY: Area = Area::new(196, 1, 43, 28);
/// The badges are the plain one, those of the twists, and those of the visitors.
const FIRST_TWIST_BADGE: usize = 1;
const FIRST_VISITOR_BADGE: usize = 8;

pub fn paint_board(canvas: &mut Canvas, page: &Page, progress: &YearProgress) {
    for (place, round) in page.stops() {
        let centre = Spot::Stop(place).centre();
        if place.is_visit() {
            let rosette = usize::from(progress.is_open(round)) + usize::from(progress.is_won(round));
            canvas.image_around(&map::ROSETTE[rosette], centre);
        } else if !page.route.is_main_path() {
            canvas.image_around(&map::CLEARING, centre + vec2(0, 4));
        }
        paint_badges(canvas, round, progress.is_open(round), centre);
        if progress.has_gold_leaf(round) {
            canvas.image_around(&map::GOLD_LEAF[0], gold_leaf_beside(centre));
        }
    }
    for byway in page.gates() {
        canvas.image_around(&map::GATE[usize::from(progress.can_enter(byway))], Spot::Gate(byway).centre());
    }
    if page.route.is_main_path() {
        canvas.image_around(&map::BANDSTAND, BANDSTAND);
    }
}

pub fn gold_leaf_beside(stop: Point) -> Point {
    stop + vec2(10, -7)
}

fn paint_badges(canvas: &mut Canvas, round: Level, is_open: bool, centre: Point) {
    let badges: &'static [Image] = if is_open { &map::BADGE } else { &map::SHUT_BADGE };
    let outline = YEAR.outline(round);
    let badge = |twist| &badges[FIRST_TWIST_BADGE + twist as usize];
    match (outline.visitor, outline.twists) {
        (Some(visitor), _) => canvas.image_around(&badges[FIRST_VISITOR_BADGE + visitor as usize], centre),
        (None, []) if is_open => {
            canvas.image_around(fruit_image(Fruit::ALL[round.index() % Fruit::ALL.len()]), centre);
        }
        (None, []) => canvas.image_around(&badges[0], centre),
        (None, &[twist]) => canvas.image_around(badge(twist), centre),
        (None, &[first, second, ..]) => {
            canvas.image_around(badge(second), centre + vec2(5, -2));
            canvas.image_around(badge(first), centre + vec2(-5, 1));
        }
    }
}

pub fn paint_overlay(canvas: &mut Canvas, page: &Page, progress: &YearProgress) {
    panels::banner(canvas, page.route.name(), vec2(if page.route.is_main_path() { 120 } else { 125 }, 1));
    for (place, round) in page.stops().filter(|&(_, round)| progress.is_open(round)) {
        let drop = if place.is_visit() { 13 } else { 11 };
        panels::acorns(canvas, Spot::Stop(place).centre() + vec2(0, drop), progress.acorns(round), 3);
    }
    page.gates().for_each(|byway| paint_sign(canvas, byway, progress));
    panels::slate(canvas, TALLY);
    let counts = format!("★ {}\n❧ {}", progress.all_acorns(), progress.gold_leaves());
    panels::lines(canvas, &counts, TALLY.corner() + vec2(6, 5), CHALK);
}

/// Its price until it opens, and then how many of its rounds are won.
fn paint_sign(canvas: &mut Canvas, route: Route, progress: &YearProgress) {
    let [_, centre] = gate_and_sign(route);
    let words = match route.byway() {
        Some(byway) if !progress.can_enter(route) => format!("★{}", byway.price),
        _ => format!("{}/{}", progress.won_on(route), YEAR.rounds(route).len()),
    };
    canvas.image_around(&ui::SIGN, centre);
    canvas.text(&words, centre - vec2(0, 5), INK.centred());
}
