//! Screenshots through the curve of an unlit screen. `--nocapture` prints the closest cases.

use std::collections::{BTreeMap, HashSet};

use boughfall_playtest::gallery::art::{SIGN_COLOURS, SIZES, sign_colour};
use boughfall_playtest::gallery::reading::{self, SeenFruit};
use boughfall_playtest::gallery::sight::{SMALL_TEXT_CONTRAST, Sight, assert_all_reach, contrast};
use boughfall_playtest::{Picture, project_path};
use logic::Fruit;

use crate::pictures::SCREENS;

/// Each place where fruit is played with, at both sizes.
const BOARDS: [&str; 13] = [
    "aiming",
    "round-spring",
    "round-summer",
    "round-autumn",
    "round-winter",
    "overgrowth-near-the-line",
    "riddle-start",
    "duel",
    "workshop-wide",
    "press-10x8",
    "press-hint",
    "press-15x15",
    "press-20x15",
];

type Cases = Vec<(f32, String)>;

/// Leaves the darkened screenshot in `target/unlit/`, for a look.
fn screenshot(name: &str) -> &Picture {
    let picture = &SCREENS[name];
    let path = project_path(&format!("target/unlit/{name}.png"));
    picture
        .map(|colour| Sight::Unlit.see(colour))
        .scaled(3)
        .save_png(path)
        .expect("target/ can be written to");
    picture
}

/// The contrast that half of each word's rim reaches. Words in no pen's colour are dimmed behind a sign.
fn word_contrasts(name: &str) -> Cases {
    let pens = SIGN_COLOURS.map(sign_colour);
    let words = reading::words(&SCREENS[name]).into_iter().filter(|word| pens.contains(&word.pen));
    let cases = words.map(|word| {
        let against = |&ground| contrast(Sight::Unlit.see(word.pen), Sight::Unlit.see(ground));
        let mut contrasts: Vec<_> = word.ground.iter().map(against).collect();
        contrasts.sort_by(f32::total_cmp);
        (contrasts[contrasts.len() / 2], format!("{name}: {}", word.text))
    });
    cases.collect()
}

/// The percentage of each fruit that is unlike its ground.
fn against_the_ground(name: &str, fruit: &[SeenFruit]) -> Cases {
    let case = |seen: &SeenFruit| {
        let pairs = seen.pixels.iter().flatten().map(|&pixel| (pixel, seen.ground));
        (Sight::Unlit.percent_unlike(pairs), format!("{name}: {:?} on {:?}", seen.kind, seen.ground))
    };
    fruit.iter().map(case).collect()
}

/// For each two kinds, the percentage that is unlike of what both cover.
fn against_each_other(name: &str, fruit: &[SeenFruit]) -> Cases {
    let one_of_each = BTreeMap::from_iter(fruit.iter().map(|seen| (seen.kind as u8, seen)));
    let mut cases = Cases::new();
    for (kind, one) in &one_of_each {
        for (_, other) in one_of_each.range(..kind) {
            let shared = one.pixels.iter().zip(&other.pixels).filter_map(|(one, other)| one.zip(*other));
            let what = format!("{name}: {:?} and {:?}", one.kind, other.kind);
            cases.push((Sight::Unlit.percent_unlike(shared), what));
        }
    }
    cases
}

#[test]
fn the_words_of_every_screen_stand_out_from_their_ground() {
    let cases: Cases = SCREENS.keys().flat_map(|name| word_contrasts(name)).collect();
    for known in ["title: Press", "menu: Seasons", "pause: Paused", "options: band", "cartload: Score"] {
        assert!(cases.iter().any(|(_, found)| found == known), "{known} was not found");
    }
    assert_all_reach(SMALL_TEXT_CONTRAST, cases);
}

#[test]
fn every_fruit_stands_out_from_its_ground_and_from_the_other_kinds() {
    let (mut grounds, mut pairs, mut kinds) = (Cases::new(), Cases::new(), HashSet::new());
    for name in BOARDS {
        let (picture, found_before) = (screenshot(name), grounds.len());
        for (size, file) in SIZES {
            let fruit = reading::fruit(picture, file);
            kinds.extend(fruit.iter().map(|seen| (size, seen.kind)));
            grounds.extend(against_the_ground(name, &fruit));
            pairs.extend(against_each_other(name, &fruit));
        }
        assert!(grounds.len() >= found_before + 5, "hardly any fruit was found in {name}");
    }
    assert_eq!(kinds.len(), SIZES.len() * Fruit::ALL.len());
    assert_all_reach(100.0 / 3.0, grounds);
    assert_all_reach(25.0, pairs);
}

#[test]
fn a_board_at_half_its_brightness_would_not_pass() {
    let dim = SCREENS["press-15x15"].map(|colour| colour.map(|level| level / 2));
    let fruit = reading::fruit(&dim, SIZES[1].1);
    assert!(against_the_ground("dim", &fruit).iter().any(|case| case.0 < 100.0 / 3.0));
    assert!(against_each_other("dim", &fruit).iter().any(|case| case.0 < 25.0));
}
