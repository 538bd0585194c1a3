//! A tree that comes into view row by row.

use boughfall_logic::Verdict::Won;
use boughfall_logic::bough::twist::Twist;
use boughfall_logic::bough::{Prop, RowCodes, Tile};

use super::reference::{Canopy, spot, touch};
use super::turns::{Played, turns_where, turns_with};

/// The rows that were above the view, the lowest first.
fn rows_above(played: &Played) -> &[RowCodes] {
    let rows = &played.before.twists().growth.as_ref().unwrap().rows;
    &rows[rows.len() - played.before.rows_to_climb()..]
}

/// The harvested tree with the rows that it needs, before anything falls, and how many those are.
fn grown(played: &Played) -> (Canopy, usize) {
    let view = i32::from(played.before.twists().growth.as_ref().unwrap().view);
    let (mut canopy, mut is_short, mut count) = (played.harvested(), played.board().is_short(0), 0);
    for codes in rows_above(played) {
        if canopy.depth() >= view && canopy.has_fruit() {
            break;
        }
        (canopy, is_short, count) = (canopy.moved(|(row, x)| (row + 1, x)), !is_short, count + 1);
        let places = (if is_short { 14 } else { 7 }..played.board().pixel_width()).step_by(14);
        canopy.0.extend(places.zip(codes).filter_map(|(x, &code)| Some(((0, x), Tile::from_code(code)?))));
    }
    (canopy, count)
}

/// By the harvest, or from a new row that does not hold them.
fn came_down(played: &Played, prop: Prop) -> usize {
    let count = |canopy: Canopy| canopy.props(prop).len();
    count(played.struck()) - count(played.harvested()) + count(grown(played).0) - count(played.answered())
}

#[test]
fn rows_come_in_order_until_the_view_is_full() {
    for played in turns_with(Twist::Climb) {
        let (canopy, count) = grown(played);
        assert_eq!(played.answered(), canopy.shaken(), "{played:?}");
        assert_eq!(played.after.rows_to_climb(), played.before.rows_to_climb() - count);
    }
    turns_where(|played| played.has(Twist::Climb) && grown(played).1 > 1);
    turns_where(|played| played.has(Twist::Climb) && !grown(played).0.loose().is_empty());
}

#[test]
fn a_hollow_gives_five_shots() {
    for played in turns_where(|played| played.has(Twist::Climb) && !played.before.game().is_gentle()) {
        let light = 5 * came_down(played, Prop::Hollow) as u16;
        assert_eq!(played.after.shots_left(), played.before.shots_left().map(|left| left + light - 1));
    }
    turns_where(|played| played.has(Twist::Climb) && came_down(played, Prop::Hollow) > 0);
}

#[test]
fn a_nest_fills_the_basket() {
    for played in turns_with(Twist::Climb) {
        let had_gift = played.before.basket_game().has_gift() && !played.turn.gift;
        let has_gift = had_gift || played.impact.has_earned_gift || came_down(played, Prop::Nest) > 0;
        assert_eq!(played.after.basket_game().has_gift(), has_gift, "{played:?}");
    }
    turns_where(|played| played.has(Twist::Climb) && played.turn.gift && came_down(played, Prop::Nest) > 0);
}

#[test]
fn a_climb_is_won_at_the_crown_or_with_the_last_fruit_of_the_last_row() {
    let is_at_crown = |played: &Played| {
        let end = spot(played.board(), played.impact.cell);
        played.struck().props(Prop::Crown).iter().any(|&crown| crown == end || touch(crown, end))
    };
    for played in turns_with(Twist::Climb) {
        let is_won = is_at_crown(played) || !played.answered().has_fruit() && rows_above(played).is_empty();
        assert_eq!(played.after.verdict() == Some(Won), is_won, "{played:?}");
    }
    turns_where(|played| is_at_crown(played) && played.answered().has_fruit());
}
