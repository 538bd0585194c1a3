//! Loam and the Gale.

use boughfall_logic::bough::twist::{HEAVY_WINDFALL, Happening, Tell, TwistGame, Visitor};
use boughfall_logic::bough::{Cell, CellSet, Piece, Point};

use super::{answers_of, by_mood, tell, turns_against, visit};
use crate::twist::reference::spot;
use crate::twist::turns::{Played, let_go};

#[test]
fn loam_feels_a_heavy_windfall_only_while_he_is_up() {
    let mut wasted = 0;
    for played in turns_against(Visitor::Loam) {
        let is_up = visit(&played.before).countdown() <= by_mood(&played.before, 2, 1);
        let is_heavy = played.impact.harvest.windfall.len() >= HEAVY_WINDFALL;
        assert_eq!(tell(&played.before), Tell::Loam { is_up });
        played.assert_blow((is_up && is_heavy).into());
        wasted += usize::from(is_heavy && !is_up);
    }
    assert!(wasted > 0);
}

#[test]
fn loam_heaves_the_grass_and_sets_the_marked_knots_unless_he_is_sent_down() {
    for played in answers_of(Visitor::Loam) {
        let (before, after) = (played.before.game(), played.after.game());
        let heaves = played.was_due() && played.blow() == 0;
        let heaved =
            before.heaved().saturating_sub(played.blow() as u8) + u8::from(heaves && !before.is_gentle());
        assert_eq!((played.has_acted(), after.heaved()), (heaves, heaved), "{played:?}");

        let (left, marks) = (played.harvested(), played.marks());
        let is_free = |cell: &Cell| {
            !left.0.contains_key(&spot(played.board(), *cell))
                && (cell.row() as i32) < after.rows_above_grass()
        };
        let knots =
            marks.iter().filter(|cell| heaves && is_free(cell)).map(|cell| (cell, Piece::Knot.into()));
        assert!(played.put().eq(knots) && marks.len() <= by_mood(&played.before, 2, 3), "{played:?}");
        played.assert_toll(0, 0);
    }
}

/// Where the shot is at the end of each frame but its last.
fn path(played: &Played) -> Vec<Point> {
    let mut game = played.before.clone();
    let_go(&mut game, played.turn);
    let frame = || {
        game.advance(&mut |_| {});
        game.basket_game().flight_in_the_air().map(|flight| flight.position())
    };
    std::iter::from_fn(frame).collect()
}

fn is_within(pixels: f64, one: Point, other: Point) -> bool {
    f64::from(one.x - other.x).hypot(f64::from(one.y - other.y)) <= pixels
}

fn eye(game: &TwistGame) -> Point {
    let Tell::Gale { eye, is_threaded: false } = tell(game) else { unreachable!() };
    eye
}

#[test]
fn the_gale_is_winded_by_a_shot_that_flies_through_the_eye_and_picks() {
    for played in turns_against(Visitor::Gale) {
        let Point { x, y } = eye(&played.before);
        let eye = Point { x, y: y - 12 * i32::from(played.before.game().sunk()) };
        let is_threaded = path(played).into_iter().any(|shot| is_within(11.0, shot, eye));
        played.assert_blow((is_threaded && !played.impact.harvest.is_miss()).into());
    }
}

#[test]
fn the_gale_covers_what_he_has_marked_and_a_passing_shot_uncovers_it() {
    for played in answers_of(Visitor::Gale) {
        let (board, gusts) = (played.board(), played.was_due() && played.blow() == 0);
        let way = [path(played), vec![board.centre(played.impact.cell)]].concat();
        let is_undisturbed =
            |cell: &Cell| !way.iter().any(|&shot| is_within(20.0, shot, board.centre(*cell)));
        let kept: CellSet = visit(&played.before).covered().iter().filter(is_undisturbed).collect();
        let covered = (kept | if gusts { played.marks() } else { CellSet::default() }) - played.emptied();
        let still_there = played.lowered(covered) & *played.after.game().board().filled();
        assert_eq!((played.has_acted(), visit(&played.after).covered()), (gusts, still_there), "{played:?}");
        assert!(still_there.len() <= 12);

        let blown = |it: &Happening| if let Happening::Uncovered(cells) = it { cells.len() } else { 0 };
        let gone = visit(&played.before).covered() - (kept - played.emptied());
        assert_eq!(
            played.happenings.iter().map(blown).sum::<usize>(),
            gone.len() + covered.len() - still_there.len()
        );
        played.assert_toll(0, gusts.into());
    }
}

#[test]
fn the_gale_moves_his_eye_after_a_gust_or_a_blow_and_gusts_sooner_when_he_has_tired() {
    for played @ Played { before, after, .. } in answers_of(Visitor::Gale) {
        let starts_again = played.has_acted() || played.blow() > 0;
        assert_eq!(eye(before) != eye(after), starts_again, "{played:?}");
        assert!(!starts_again || visit(after).countdown() == by_mood(after, 2, 1));
    }
}
