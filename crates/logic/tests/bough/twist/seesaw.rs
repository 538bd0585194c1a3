//! Two boughs on one rope.

use boughfall_logic::Character;
use boughfall_logic::bough::twist::{Loss, Twist, TwistGame};
use boughfall_logic::bough::{Prop, Round, RoundLevel, Rule};

use super::reference::{Canopy, Spots, unreached};
use super::turns::turns_with;
use crate::boards::drawn;

/// The rows by which the left bough is below its level.
fn tilt(canopy: &Canopy) -> i32 {
    canopy.props(Prop::Beam).into_iter().min_by_key(|&(_, x)| x).unwrap().0 - 2
}

/// What hangs under each bough, by pieces of its own side alone.
fn loads(canopy: &Canopy, middle: i32) -> [Spots; 2] {
    [-1, 1].map(|side| {
        let is_on_side = |&(_, x): &(i32, i32)| (x - middle).signum() == side;
        let beams: Spots = canopy.props(Prop::Beam).into_iter().filter(is_on_side).collect();
        let is_under = |&(row, _): &(i32, i32)| row > beams.first().unwrap().0;
        let pieces: Spots = canopy.hanging().into_iter().filter(is_on_side).filter(is_under).collect();
        &pieces - &unreached(beams.clone(), pieces.clone())
    })
}

#[test]
fn the_tilt_follows_the_weights_and_each_piece_keeps_its_x() {
    let (mut steps_seen, mut falls) = (std::collections::BTreeSet::new(), 0);
    for played in turns_with(Twist::Seesaw).into_iter().filter(|played| !played.is_won_outright()) {
        let (canopy, middle) = (played.harvested(), played.board().pixel_width() / 2);
        let [left, right] = loads(&canopy, middle);
        let fallen = &(&canopy.hanging() - &left) - &right;
        let rows =
            (left.len() as f64 - right.len() as f64) / f64::from(played.before.twists().seesaw.unwrap());
        let (wanted, reached) = (rows.trunc().clamp(-2.0, 2.0) as i32, tilt(&played.answered()));
        let step = reached - tilt(&canopy);

        let is_in_grass = played.answered().depth() + i32::from(played.after.game().sunk()) > 10;
        let is_on_its_way = (wanted - reached) * step >= 0;
        assert!(reached == wanted || is_in_grass && is_on_its_way, "{played:?}");
        assert_eq!(i32::from(played.after.game().board().tilt()), reached);
        assert_eq!(played.after.game().board().weights(), [left.len(), right.len()]);
        let expected = canopy.without(&fallen).moved(|(row, x)| (row + step * (middle - x).signum(), x));
        assert_eq!(played.answered(), expected, "{played:?}");
        steps_seen.insert(step);
        falls += usize::from(!fallen.is_empty());
    }
    assert!(falls > 20 && (-3..=3).all(|step| steps_seen.contains(&step)), "{falls}, {steps_seen:?}");
}

fn seesaw(pieces_a_row: u8, rows: &[&str]) -> TwistGame {
    let round = Round { name: Default::default(), board: drawn(rows).board(), rule: Rule::Sag(6), par: None };
    let mut level = RoundLevel::from(round);
    level.twists.seesaw = Some(pieces_a_row);
    level.begin(Character::Medlar, false)
}

#[test]
fn a_seesaw_starts_in_balance() {
    for (pieces_a_row, expected) in [(1, 2), (2, 1), (3, 1), (4, 0)] {
        let game = seesaw(pieces_a_row, &["A A A A . . . L"]);
        assert_eq!(tilt(&game.game().board().into()), expected);
    }
}

#[test]
fn a_great_windfall_can_put_the_other_bough_in_the_grass() {
    let mut rows = vec!["~A . . . A A . ."];
    rows.extend(["# . . . . # .", "# . . . . . # ."].repeat(3));
    let start = seesaw(2, &rows);
    let is_fatal = |(turn, _)| {
        let mut game = start.clone();
        game.play(turn).unwrap().harvest.windfall.len() == 6 && game.loss() == Some(Loss::TooLow)
    };
    assert_eq!(start.game().rows_to_spare(), 0);
    assert!(start.turns_at(&start.targets()).any(is_fatal));
}
