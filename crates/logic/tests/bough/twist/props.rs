//! What is fixed stays, and holds what hangs from it.

use boughfall_logic::bough::twist::Twist;
use boughfall_logic::bough::{Prop, Tile};

use super::reference::{FIXED, Spots, is_fixed, spot, spots, touch};
use super::turns::{Played, all_turns, turns_where, turns_with};

#[test]
fn no_shot_takes_a_fixed_prop() {
    for played in all_turns() {
        let (fixed, board) = (played.struck().holding(is_fixed), played.board());
        assert_eq!(fixed, spots(board, board.fixed()), "{played:?}");
        assert!(fixed.is_disjoint(&spots(board, &played.impact.harvest.emptied())), "{played:?}");
    }
    for prop in FIXED {
        let is_near = |played: &Played| {
            let end = spot(played.board(), played.impact.cell);
            played.struck().props(prop).iter().any(|&it| it == end || touch(it, end))
        };
        turns_where(|played| played.turn.gift && is_near(played));
    }
}

#[test]
fn windfall_is_what_hangs_from_neither_the_bough_nor_a_prop() {
    for played in turns_where(|played| !played.impact.harvest.is_miss()) {
        let (harvest, board) = (&played.impact.harvest, played.board());
        let loose = played.struck().without(&spots(board, &harvest.removed())).loose();
        assert_eq!(spots(board, &harvest.windfall), loose, "{played:?}");
    }
}

#[test]
fn nothing_is_loose_when_the_next_shot_is_taken() {
    for played in turns_where(|played| played.after.verdict().is_none()) {
        assert_eq!(played.answered().loose(), Spots::new(), "{played:?}");
    }
}

#[test]
fn a_twig_snaps_off_when_it_holds_nothing() {
    let mut snapped = 0;
    for played in turns_with(Twist::Twigs).into_iter().filter(|played| !played.is_won_outright()) {
        let canopy = played.harvested();
        let (hanging, mut bare) = (canopy.hanging(), canopy.props(Prop::Twig));
        bare.retain(|&twig| !hanging.iter().any(|&it| touch(it, twig)));
        snapped += bare.len();
        assert_eq!(played.answered(), canopy.without(&bare), "{played:?}");
    }
    assert!(snapped > 50);
}

#[test]
fn every_code_stands_for_one_tile() {
    let tiles: Vec<_> = (0..=u8::MAX).filter_map(|code| Some((code, Tile::from_code(code)?))).collect();
    assert_eq!(tiles.len(), 21 + 9);
    assert!(tiles.iter().all(|&(code, tile)| tile.code() == code));
}
