//! The wheel, held against a rotation in real numbers.

use std::f64::consts::FRAC_PI_3;

use boughfall_logic::Fruit;
use boughfall_logic::bough::twist::{Shift, Twist, Wheel};
use boughfall_logic::bough::{Board, Piece};

use super::geometry::grids;
use super::reference::{Canopy, Spot, Spots, offset, spot, touch, unreached};
use super::turns::turns_with;

/// Within the hexagon of the rim, a spot is no further from any of three axes than the rim's sides are.
fn is_within(hub: Spot, radius: u8, spot: Spot) -> bool {
    let (x, y) = offset(hub, spot);
    let from_axis = |sixths: f64| (y * (sixths * FRAC_PI_3).cos() - x * (sixths * FRAC_PI_3).sin()).abs();
    [0.0, 1.0, 2.0].map(from_axis).iter().all(|&pixels| pixels < 12.2 * f64::from(radius))
}

/// Clockwise on a screen, where y grows downward.
fn turned(board: &Board, wheel: Wheel, from: Spot) -> Spot {
    let hub = spot(board, wheel.hub);
    if !is_within(hub, wheel.radius, from) {
        return from;
    }
    let ((x, y), (sin, cos)) = (offset(hub, from), FRAC_PI_3.sin_cos());
    (hub.0 + ((x * sin + y * cos) / (14.0 * sin)).round() as i32, hub.1 + (x * cos - y * sin).round() as i32)
}

/// The groups of three or more in which a fruit inside the rim touches its like outside.
fn joined(canopy: &Canopy, hub: Spot, radius: u8) -> Spots {
    let groups = Fruit::ALL.map(Piece::Fruit).into_iter().flat_map(|fruit| {
        let alike = canopy.holding(|tile| tile == fruit.into() || tile == Piece::Blossom.into());
        let (inside, outside): (Spots, Spots) =
            canopy.holding(|tile| tile == fruit.into()).iter().partition(|&&it| is_within(hub, radius, it));
        let meeting = inside.into_iter().filter(move |&one| outside.iter().any(|&other| touch(one, other)));
        meeting.map(move |spot| &alike - &unreached([spot].into(), alike.clone()))
    });
    groups.filter(|group| group.len() >= 3).flatten().collect()
}

fn wheels(board: &Board) -> impl Iterator<Item = Wheel> {
    board.cells().flat_map(|hub| (1..=6).map(move |radius| Wheel { hub, radius }))
}

#[test]
fn a_wheel_fits_where_the_board_has_all_of_its_cells() {
    for board in grids() {
        for wheel @ Wheel { hub, radius } in wheels(&board) {
            let within = board.cells().filter(|&it| is_within(spot(&board, hub), radius, spot(&board, it)));
            let hexagon = 1 + 3 * usize::from(radius) * usize::from(radius + 1);
            assert_eq!(wheel.fits(&board), within.count() == hexagon, "{wheel:?}");
        }
    }
}

#[test]
fn a_turn_is_a_rotation_by_sixty_degrees() {
    for board in grids() {
        for wheel in wheels(&board).filter(|wheel| wheel.fits(&board)) {
            for cell in board.cells() {
                let expected = turned(&board, wheel, spot(&board, cell));
                assert_eq!(spot(&board, wheel.turned(&board, cell)), expected, "{wheel:?}, {cell:?}");
            }
        }
    }
}

#[test]
fn six_turns_change_nothing() {
    for played in turns_with(Twist::Wheel) {
        let (mut board, turn) = (played.board().clone(), Shift::Turn(played.before.twists().wheel.unwrap()));
        (0..6).for_each(|_| turn.apply(&mut board));
        assert_eq!(&board, played.board());
    }
}

#[test]
fn each_shot_turns_the_wheel_once_and_what_it_joins_or_lets_go_falls() {
    let (mut joins, mut falls) = (0, 0);
    for played in turns_with(Twist::Wheel).into_iter().filter(|played| !played.is_won_outright()) {
        let wheel = played.before.twists().wheel.unwrap();
        let canopy = played.harvested().moved(|spot| turned(played.board(), wheel, spot));
        let joined = joined(&canopy, spot(played.board(), wheel.hub), wheel.radius);
        let canopy = canopy.without(&joined);
        joins += usize::from(!joined.is_empty());
        falls += usize::from(!canopy.loose().is_empty());
        assert_eq!(played.answered(), canopy.shaken(), "{played:?}");
    }
    assert!(joins > 20 && falls > 20);
}
