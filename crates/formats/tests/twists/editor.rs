//! The Workshop's editor lets through just what a round file allows.

use std::collections::BTreeSet;

use boughfall_formats::round::{self, LevelFile, RoundFile};
use logic::Rng;
use logic::bough::twist::{Misfit, Part, Twist};
use logic::bough::{RoundLevel, Rule};
use logic::editor::{Editor, blank_round};
use logic::level::LevelId;

fn printed(level: &RoundLevel) -> String {
    let mut file = LevelFile::from(RoundFile { round: level.round.clone(), proof: Vec::new() });
    file.twists = level.twists.clone();
    file.to_string()
}

fn edit_at_random(editor: &mut Editor, rng: &mut Rng) {
    let (number, index, by) = (rng.below(8) as u8, rng.below(3), rng.below(7) as i32 - 3);
    editor.move_cursor(rng.below(7) as i32 - 3, rng.below(5) as i32 - 2);
    match rng.below(26) {
        0 => editor.set_fledglings(number > 2),
        1 => editor.set_twigs(number > 2),
        2 => editor.set_seesaw((number > 0).then_some(number)),
        3 => editor.set_wheel((number > 0).then_some(number)),
        4 => _ = editor.add_to_order(),
        5 | 6 => _ = editor.remove_from_order(0),
        7 => editor.adjust_ordered_count(index, by),
        8 => editor.turn_ordered_kind(index, by),
        9 => _ = editor.repeat_wind(index),
        10 | 11 => _ = editor.remove_wind(0),
        12 => editor.adjust_wind(index, by),
        13 => editor.switch_limit(),
        14 => editor.adjust_width(by.signum()),
        15 => editor.mirror(),
        16 => _ = editor.undo(),
        17 if number == 0 || !editor.shots().is_empty() => editor.switch_rule(),
        18 | 19 => editor.turn_palette(by),
        20 | 21 => editor.fill(),
        _ => _ = editor.put_tile((number > 1).then(|| editor.brush_tile(0))),
    }
}

#[test]
fn what_is_edited_passes_its_check_just_when_its_file_is_read_and_is_the_same_level() {
    let mut mixtures = BTreeSet::new();
    for seed in 0..400 {
        let (mut editor, mut rng) = (Editor::new(blank_round("Test")), Rng::new(seed));
        editor.fill();
        for _ in 0..40 {
            edit_at_random(&mut editor, &mut rng);
            let (level, text) = (editor.level(), printed(editor.level()));
            let read =
                round::parse_level(&text, "made.round").map(|file| LevelId::of_round_level(&file.level()));
            assert_eq!(read.ok(), level.check().ok().map(|()| LevelId::of_round_level(level)), "{text}");
            match level.check() {
                Ok(()) => _ = mixtures.insert(level.twists.to_string()),
                // The editor has words for these, and keeps the maker from all others.
                Err(
                    Misfit::Round(_) | Misfit::BareTwig(_) | Misfit::OffItsBough(_) | Misfit::SeesawInGrass,
                ) => {}
                Err(
                    Misfit::TooFewToOrder { .. }
                    | Misfit::StillAir
                    | Misfit::Riddle
                    | Misfit::Lacks(Part::Limit, _),
                ) => {}
                Err(other) => panic!("{other:?} in {text}"),
            }
        }
    }
    // Fledglings, an order and wind in any mixture, with twigs, a seesaw, a wheel or none of those.
    assert_eq!(mixtures.len(), 8 * 4, "{mixtures:?}");
}

/// With nothing but what the buttons do.
fn painted(RoundLevel { round, twists, .. }: &RoundLevel) -> Editor {
    let mut editor = Editor::new(blank_round(&round.name));
    editor.set_width(round.board.width());
    editor.set_fledglings(twists.has(Twist::Fledglings));
    editor.set_twigs(twists.has(Twist::Twigs));
    editor.set_seesaw(twists.seesaw);
    editor.set_wheel(twists.wheel.map(|wheel| wheel.radius));
    for cell in round.board.fixed().iter().chain(round.board.filled().iter()) {
        editor.point_at(cell);
        let steps = (0..30).find(|&steps| Some(editor.brush_tile(steps)) == round.board.tile(cell));
        editor.put_tile(steps.map(|steps| editor.brush_tile(steps)));
    }
    for (index, &wind) in twists.winds.iter().enumerate() {
        editor.repeat_wind(index);
        editor.adjust_wind(index, (wind - 1).into());
    }
    for (index, &(kind, count)) in twists.order.iter().enumerate() {
        editor.add_to_order();
        while editor.level().twists.order[index].0 != kind {
            editor.turn_ordered_kind(index, 1);
        }
        editor
            .adjust_ordered_count(index, i32::from(count) - i32::from(editor.level().twists.order[index].1));
    }
    editor.adjust_limit(twists.limit.map_or(0, i32::from) - editor.level().twists.limit.map_or(0, i32::from));
    if let Rule::Sag(misses) = round.rule {
        editor.adjust_sag(-100);
        editor.adjust_sag(i32::from(misses) - 1);
    }
    editor
}

#[test]
fn every_shipped_round_whose_twists_fit_one_screen_can_be_made() {
    let files = round::files_in(concat!(env!("CARGO_MANIFEST_DIR"), "/../../levels/year")).unwrap();
    let levels = files.iter().map(|path| round::read_level(path).unwrap().level());
    let levels: Vec<_> = levels.filter(|level| level.twists.fit_one_screen() && level.has_basket).collect();
    assert!(levels.len() > 30);
    for level in levels {
        let id = LevelId::of_round_level(painted(&level).level());
        assert_eq!(id, LevelId::of_round_level(&level), "{}", level.round.name);
    }
}
