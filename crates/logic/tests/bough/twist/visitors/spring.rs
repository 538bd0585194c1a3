//! Burr and Tansy.

use boughfall_logic::bough::twist::{Happening, Shift, Tell, TwistGame, Visitor};
use boughfall_logic::bough::{Prop, ROWS_ABOVE_GRASS};

use super::{answers_of, by_mood, tell, turns_against, visit};
use crate::twist::reference::{Canopy, spot, spots};
use crate::twist::turns::turns_where;

/// Where he stands, where he goes next, and whether he will bump a trunk there.
fn burr(game: &TwistGame) -> (i32, i32, bool) {
    let Tell::Burr { x, next_x, will_bump } = tell(game) else { unreachable!() };
    (x, next_x, will_bump)
}

#[test]
fn burr_eats_the_windfall_above_his_spines() {
    for played in turns_against(Visitor::Burr) {
        let windfall = spots(played.board(), &played.impact.harvest.windfall);
        played.assert_blow(windfall.iter().filter(|(_, x)| (x - burr(&played.before).0).abs() <= 21).count());
    }
}

#[test]
fn burr_goes_where_he_has_shown_unless_he_is_fed() {
    for played in answers_of(Visitor::Burr) {
        let ((x, next_x, will_bump), walks) = (burr(&played.before), played.blow() == 0);
        assert_eq!((played.has_acted(), burr(&played.after).0), (walks, if walks { next_x } else { x }));
        assert_eq!(will_bump, [21, played.board().pixel_width() - 21].contains(&next_x));
        let (stride, full_stride) = ((next_x - x).abs(), by_mood(&played.before, 28, 42));
        assert!(stride == full_stride || will_bump && stride < full_stride, "{played:?}");
        played.assert_toll((walks && will_bump).into(), 0);
    }
}

#[test]
fn burr_stands_in_the_way_at_one_height_however_the_bough_sinks() {
    for played in turns_against(Visitor::Burr) {
        let (board, sunk) = (played.board(), i32::from(played.before.game().sunk()));
        let (canopy, middle) = (Canopy::from(board), burr(&played.before).0);
        let is_his = |&(row, x): &(i32, i32)| (7..9).contains(&(row + sunk)) && (x - middle).abs() <= 14;
        let room = board.cells().map(|cell| spot(board, cell)).filter(is_his).collect();
        assert_eq!(canopy.props(Prop::Body), &room - &canopy.hanging(), "{played:?}");
    }
}

#[test]
fn tansy_is_tripped_by_two_pieces_from_her_row() {
    for played in turns_against(Visitor::Tansy) {
        let row = played.marks().depth() - 1;
        assert!(row < ROWS_ABOVE_GRASS && played.marks() == played.board().row(row).collect());
        played.assert_blow((played.emptied().iter().filter(|cell| cell.row() == row).count() >= 2).into());
    }
}

#[test]
fn tansy_slides_the_marked_row_the_way_that_she_has_shown_unless_she_is_tripped() {
    for played in answers_of(Visitor::Tansy) {
        let Tell::Tansy { step } = tell(&played.before) else { unreachable!() };
        let kicks = played.blow() == 0;
        let cells = i32::from(step) * by_mood(&played.before, 1, 2) * i32::from(kicks);
        let places: Vec<_> = spots(played.board(), &played.marks()).into_iter().collect();
        let slid = |spot| match places.iter().position(|&place| place == spot) {
            Some(at) => places[(at as i32 + cells).rem_euclid(places.len() as i32) as usize],
            None => spot,
        };
        let is_growth = |it: &Happening| matches!(it, Happening::Shifted(Shift::Grow(_)));
        if !played.happenings.iter().any(is_growth) {
            assert_eq!(played.answered(), played.harvested().moved(slid).shaken(), "{played:?}");
        }
        assert_eq!(played.has_acted(), kicks);
        played.assert_toll(0, kicks.into());
    }
    turns_where(|played| {
        let is_hers = played.before.twists().visitor() == Some(Visitor::Tansy);
        is_hers && played.has_acted() && *visit(&played.after).marks() == played.lowered(played.marks())
    });
}
