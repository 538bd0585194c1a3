//! Shots in the wind, held against curves of real numbers.

use boughfall_logic::Character;
use boughfall_logic::bough::twist::{Twist, TwistGame};
use boughfall_logic::bough::{Aim, Flight, Progress, Round, RoundLevel, Rule};

use super::turns::{Played, turns_where, turns_with};
use crate::boards::{WIDTHS, drawn};
use crate::flight::ROUNDING;

/// Where a shot is after each sub-step of two pixels. Each unit of wind adds a 128th of a pixel to its stride.
fn curve(width: usize, wind: i8, aim: Aim) -> impl Iterator<Item = (f64, f64)> {
    let (sin, cos) = f64::from(aim.degrees()).to_radians().sin_cos();
    let (left, right) = (7.0, 14.0 * width as f64 - 7.0);
    let (mut x, mut speed) = ((left + right) / 2.0, 2.0 * sin);
    (1..).map(move |sub_steps| {
        speed = (speed + f64::from(wind) / 128.0).clamp(-2.0, 2.0);
        x += speed;
        if !(left..=right).contains(&x) {
            (x, speed) = (if x < left { 2.0 * left } else { 2.0 * right } - x, -speed);
        }
        (x, 136.0 - 2.0 * cos * f64::from(sub_steps))
    })
}

fn in_wind(width: usize, wind: i8) -> TwistGame {
    let board = drawn(&[&"A ".repeat(width)]).board();
    let mut level =
        RoundLevel::from(Round { name: Default::default(), board, rule: Rule::Sag(6), par: None });
    level.twists.winds.extend([wind]);
    level.begin(Character::Medlar, false)
}

/// A bounce that rounding puts in another sub-step sends the rest of the flight another way.
fn grazes_a_trunk(width: usize, x: f64) -> bool {
    (x - 7.0).min(14.0 * width as f64 - 7.0 - x) < 0.05
}

#[test]
fn a_shot_curves_with_the_wind() {
    let (mut flights, mut whole_flights) = (0, 0);
    for (width, wind) in WIDTHS.flat_map(|width| (-3..=3).map(move |wind| (width, wind))) {
        let game = in_wind(width, wind);
        for aim in Aim::all() {
            let mut flight = game.game().flight(aim);
            for (x, y) in curve(width, wind, aim).take_while(|&(x, _)| !grazes_a_trunk(width, x)) {
                let (progress, shown) = (flight.fly(game.game().board(), 1), flight.position());
                let error = (f64::from(shown.x) - x).abs().max((f64::from(shown.y) - y).abs());
                assert!(error <= 0.5 + ROUNDING, "{aim:?} in {wind} is at {shown:?}, not {x}, {y}");
                if let Progress::Settled(_) = progress {
                    whole_flights += 1;
                    break;
                }
            }
            flights += 1;
        }
    }
    assert!(whole_flights > flights * 8 / 10, "{whole_flights} of {flights}");
}

#[test]
fn a_calm_flight_is_that_of_a_plain_round() {
    for Played { before, turn, .. } in turns_where(|played| played.before.winds()[0] == 0) {
        let game = before.game();
        assert_eq!(game.flight(turn.aim), Flight::new(game.board(), game.sunk(), turn.aim));
    }
}

#[test]
fn the_winds_take_turns_and_the_vane_shows_two() {
    for Played { before, .. } in turns_with(Twist::Wind) {
        let mut coming = before.twists().winds.iter().copied().cycle().skip(before.game().shots().into());
        assert_eq!(before.winds(), [(); 2].map(|()| coming.next().unwrap()));
        assert_eq!(before.game().wind(), before.winds()[0]);
    }
}

#[test]
fn a_fruit_lands_where_the_guide_has_shown() {
    for played @ Played { before, turn, impact, .. } in turns_where(|played| !played.turn.gift) {
        assert_eq!(before.game().flight(turn.aim).finish(played.board()), impact.cell, "{played:?}");
    }
}
