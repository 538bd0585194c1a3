//! The check of a level. The round files' tests go through each cause, with its line.

use boughfall_logic::bough::basket::Turn;
use boughfall_logic::bough::twist::{Misfit, Twist};
use boughfall_logic::bough::{Aim, Cell, Prop, RoundError, RoundLevel};
use boughfall_logic::{Character, Rng};

use super::rounds::{levels_that_fit, one_of};

/// Shoots at random, which must not panic.
pub fn play_at_random(level: &RoundLevel, rng: &mut Rng) {
    let mut game = level.begin(one_of(&Character::ALL, rng), rng.below(4) == 0);
    assert!(game.verdict().is_none() && game.game().rows_to_spare() >= 0, "{level:?}");
    for _ in 0..20 {
        game.play(Turn {
            swap: rng.below(2) == 0,
            gift: rng.below(3) == 0,
            aim: Aim::new(rng.between(-80, 80)),
        });
    }
}

#[test]
fn a_level_that_passes_can_be_played_whatever_its_bytes() {
    let (rng, mut passed, mut refused) = (&mut Rng::new(1), 0, 0);
    for level in levels_that_fit(12, &mut Rng::new(2)) {
        let bytes = postcard::to_extend(&level, Vec::new()).unwrap();
        for _ in 0..40 {
            let mut bytes = bytes.clone();
            for _ in 0..=rng.below(3) {
                // The settings follow the board, and are far fewer than its cells.
                let first = one_of(&[0, 135], rng);
                let (at, most) = (first + rng.below(bytes.len() - first), one_of(&[4, 32, 256], rng));
                bytes[at] = rng.below(most) as u8;
            }
            match postcard::from_bytes::<RoundLevel>(&bytes) {
                Ok(changed) if changed.check().is_ok() => {
                    play_at_random(&changed, rng);
                    passed += 1;
                }
                Ok(_) => refused += 1,
                Err(_) => {}
            }
        }
    }
    assert!(passed > 1000 && refused > 1000, "{passed} and {refused}");
}

#[test]
fn the_check_finds_loose_what_the_game_would_drop() {
    let (rng, mut refused) = (&mut Rng::new(9), 0);
    for mut round in levels_that_fit(40, rng).into_iter().map(|level| level.round) {
        for cell in { *round.board.filled() }.iter().filter(|_| rng.below(8) == 0) {
            round.board.set(cell, None);
        }
        let loose = round.board.hanging_from_nothing().iter().next().map(RoundError::HangsFromNothing);
        assert_eq!(round.check().err().filter(|&fault| fault != RoundError::NoFruit), loose);
        refused += u32::from(loose.is_some());
    }
    assert!(refused > 100, "{refused}");
}

#[test]
fn a_seesaw_is_refused_just_when_its_game_would_start_in_the_grass() {
    let (rng, mut refused) = (&mut Rng::new(3), 0);
    for mut level in levels_that_fit(40, rng).into_iter().filter(|level| level.twists.has(Twist::Seesaw)) {
        level.twists.seesaw = Some(1 + rng.below(3) as u8);
        let is_in_grass = level.begin(Character::Medlar, false).game().rows_to_spare() < 0;
        assert_eq!(level.check(), if is_in_grass { Err(Misfit::SeesawInGrass) } else { Ok(()) });
        refused += u32::from(is_in_grass);
    }
    assert!(refused > 5, "{refused}");
}

#[test]
fn a_misfit_names_its_cell_and_twists_must_follow_the_props() {
    let mut levels = levels_that_fit(1, &mut Rng::new(4)).into_iter();
    let mut level = levels.find(|level| level.twists.kinds().eq([Twist::Wind])).unwrap();
    let twig = Cell::new(9, 3);
    level.round.board.set_tile(twig, Some(Prop::Twig.into()));
    assert_eq!(level.check(), Err(Misfit::Malformed));
    level.twists.follow(&level.round.board);
    assert_eq!(level.check(), Err(Misfit::BareTwig(twig)));
    assert_eq!(level.check().unwrap_err().cell(), Some(twig));
}
