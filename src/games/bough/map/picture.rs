//! What stands still on a page of the map.

use alloc::format;

use gba::draw::{Area, Canvas, Image, Point, vec2};
use logic::Fruit;
use logic::campaign::{Route, YearProgress};
use logic::level::Level;

use super::page::{BANDSTAND, Page, Spot, gate_and_sign};
use crate::art::{map, ui};
use crate::games::bough::fruit_image;
use crate::games::bough::visitors::head_of;
use crate::levels::YEAR;
use crate::ui::marks;
use crate::ui::panels::{self, INK};

const TALLY: Area = Area::new(167, 2, 72, 17);
/// Beside the longer name of a byway.
const SHORT_TALLY: Area = Area { left: 195, ..TALLY };
/// The badges are the plain one, those of the twists, and those of the visitors.
const FIRST_TWIST_BADGE: usize = 1;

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
            canvas.image_around(&map::GOLD_LEAF[0], centre + vec2(10, -7));
        }
    }
    for byway in page.gates() {
        canvas.image_around(&map::GATE[usize::from(progress.can_enter(byway))], Spot::Gate(byway).centre());
    }
    if page.route.is_main_path() {
        canvas.image_around(&map::BANDSTAND, BANDSTAND);
    }
}

fn paint_badges(canvas: &mut Canvas, round: Level, is_open: bool, centre: Point) {
    let badges: &'static [Image] = if is_open { &map::BADGE } else { &map::SHUT_BADGE };
    let outline = YEAR.outline(round);

    match (outline.visitor, outline.twists) {
        (Some(visitor), _) => canvas.image_around(head_of(visitor), centre),
        (None, []) if is_open => {
            canvas.image_around(fruit_image(Fruit::ALL[round.index() % Fruit::ALL.len()]), centre);
        }
        (None, []) => canvas.image_around(&badges[0], centre),
        // A stop has room for one badge. The slate names the other twists.
        (None, [others @ .., last]) => {
            canvas.image_around(&badges[FIRST_TWIST_BADGE + *last as usize], centre);
            if is_open && !others.is_empty() {
                canvas.image_around(marks::PLUS, centre + vec2(-8, -6));
            }
        }
    }
}

pub fn paint_overlay(canvas: &mut Canvas, page: &Page, progress: &YearProgress) {
    panels::banner(canvas, page.route.name(), vec2(120, 1));
    for (place, round) in page.stops().filter(|&(_, round)| progress.is_won(round)) {
        let drop = if place.is_visit() { 13 } else { 11 };
        panels::acorns(canvas, Spot::Stop(place).centre() + vec2(0, drop), progress.acorns(round), 3);
    }
    page.gates().for_each(|byway| paint_sign(canvas, byway, progress));
    let (area, counts) = match (page.route.is_main_path(), progress.all_acorns()) {
        (true, acorns) => (TALLY, format!("★{acorns}  ❧{}", progress.gold_leaves())),
        (false, acorns) => (SHORT_TALLY, format!("★{acorns}")),
    };
    panels::slate(canvas, area);
    panels::chalk(canvas, area, &counts);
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
