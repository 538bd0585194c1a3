//! Sixpence and the Wasp Queen.

use boughfall_logic::bough::twist::{FULL_HOARD, Happening, Loss, Tell, TwistGame, Visitor};
use boughfall_logic::bough::{Cell, CellSet, Prop};

use super::{answers_of, by_mood, tell, turns_against, visit};
use crate::twist::reference::{spot, touch};
use crate::twist::turns::{Played, turns_where};

fn hoard(game: &TwistGame) -> u8 {
    let Tell::Sixpence { hoard } = tell(game) else { unreachable!() };
    hoard
}

fn spills(played: &Played) -> bool {
    hoard(&played.before) > 0 && played.harvested().props(Prop::Nest) != played.struck().props(Prop::Nest)
}

#[test]
fn sixpence_tires_by_each_fruit_that_is_saved_and_by_a_spilt_hoard() {
    let turns = turns_against(Visitor::Sixpence);
    for played in &turns {
        played.assert_blow((played.marks() & played.emptied()).len() + usize::from(spills(played)));
    }
    assert!(turns.into_iter().any(spills));
}

#[test]
fn sixpence_steals_what_is_still_marked_and_a_full_hoard_loses() {
    for played in answers_of(Visitor::Sixpence) {
        let loot = |it: &Happening| if let Happening::Stolen(cell) = *it { Some(cell) } else { None };
        let stolen: CellSet = played.happenings.iter().filter_map(loot).collect();
        let steals = played.was_due() && !spills(played);
        assert_eq!(stolen, if steals { played.marks() - played.emptied() } else { CellSet::default() });
        let kept = if spills(played) { 0 } else { hoard(&played.before) };
        assert_eq!(hoard(&played.after), FULL_HOARD.min(kept + stolen.len() as u8), "{played:?}");

        let has_robbed = hoard(&played.after) == FULL_HOARD && !played.after.game().is_gentle();
        let loss = played.after.loss();
        assert!(loss == Some(Loss::TooLow) || has_robbed == (loss == Some(Loss::Robbed)), "{played:?}");
        played.assert_toll(0, 0);
    }
    turns_where(|played| played.after.loss() == Some(Loss::Robbed));
}

#[test]
fn sixpence_wants_more_and_sooner_when_she_has_tired() {
    let mut pairs = 0;
    for Played { after, .. } in answers_of(Visitor::Sixpence).filter(|played| played.has_acted()) {
        let (marks, countdown) = (visit(after).marks().len(), visit(after).countdown());
        assert!(
            marks <= by_mood(after, 1, 2) && countdown == if marks > 0 { by_mood(after, 3, 2) } else { 0 }
        );
        pairs += usize::from(marks == 2);
    }
    assert!(pairs > 0);
}

/// The one that she is on, and the next.
fn combs(game: &TwistGame) -> (Cell, Cell) {
    let Tell::Queen { comb, next_comb } = tell(game) else { unreachable!() };
    (comb, next_comb)
}

#[test]
fn the_queen_is_hit_by_a_shot_that_ends_at_her_comb() {
    for played in turns_against(Visitor::Queen) {
        let [comb, end] =
            [combs(&played.before).0, played.impact.cell].map(|cell| spot(played.board(), cell));
        played.assert_blow((comb == end || touch(comb, end)).into());
    }
}

#[test]
fn the_queen_moves_up_when_she_is_hit_or_has_filled_her_comb() {
    for played in answers_of(Visitor::Queen) {
        let ((comb, next_comb), is_hit) = (combs(&played.before), played.blow() > 0);
        let all: Vec<_> = played.board().props(Prop::Comb).iter().collect();
        assert!(all.repeat(2).windows(2).any(|pair| pair == [next_comb, comb]), "{played:?}");
        assert_eq!(played.has_acted(), played.was_due() && !is_hit);
        played.assert_toll(played.has_acted().into(), 0);
        if is_hit || played.was_due() {
            assert_eq!(combs(&played.after).0, next_comb);
            assert_eq!(visit(&played.after).countdown(), by_mood(&played.after, 5, 4));
        } else {
            assert_eq!(combs(&played.after).0, comb);
        }
    }
}

#[test]
fn the_queen_walls_in_a_new_comb_and_else_only_the_gaps_that_she_has_marked() {
    for played in answers_of(Visitor::Queen) {
        let (left, board, comb) = (played.harvested(), played.board(), combs(&played.after).0);
        let rows = played.after.game().rows_above_grass();
        let is_free = |cell: &Cell| !left.0.contains_key(&spot(board, *cell)) && (cell.row() as i32) < rows;
        let gaps: CellSet = board.neighbours(comb).filter(is_free).collect();
        let is_whole = comb != combs(&played.before).0 || !left.has_fruit();
        let built: CellSet = played.put().map(|(cell, _)| cell).collect();
        assert_eq!(built, if is_whole { gaps } else { gaps & played.marks() }, "{played:?}");
    }
}
