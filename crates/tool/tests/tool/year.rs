//! The cartridge's own year: `path`, and whether all of it can be reached.

use formats::round;
use logic::campaign::{Campaign, Route, YearProgress};
use logic::level::Level;
use logic::level::LevelList;
use logic::profile::{LevelBest, Profile, Step};
use logic::save::{SAVE_BYTES, SaveData};
use save::{ChipKind, Model};

use crate::desk::Desk;
use crate::shipped;

fn every_round(year: &Campaign) -> impl Iterator<Item = Level> {
    Route::all().flat_map(|route| year.rounds(route))
}

#[test]
fn path_names_the_stops_of_the_four_lists_away_from_the_project() {
    let desk = Desk::new();
    let (lines, files) = (desk.result("path"), desk.result("path --files"));
    assert_eq!((lines.lines().count(), files.lines().count()), (64, 64));
    assert_eq!(lines.lines().next(), Some("First Pick\tplain"));
    assert!(lines.lines().nth(7).unwrap().ends_with("\tvisitor burr"));
    for (line, file) in lines.lines().zip(files.lines()) {
        let file = round::read_level(shipped::levels().join("..").join(file)).unwrap();
        assert_eq!(line.split_once('\t').unwrap().0, file.round.name);
    }
}

#[test]
fn one_acorn_a_round_opens_every_round_of_a_season_before_the_next() {
    let (year, mut profile) = (shipped::year().leak_campaign(), Profile::default());
    for round in every_round(year) {
        assert!(YearProgress::of(year, &profile).is_open(round), "{}", year.place_of(round));
        profile.record_win(round.id(), LevelBest { acorns: 1, ..LevelBest::default() });
    }
    assert!(YearProgress::of(year, &profile).is_all_won());
}

#[test]
fn save_show_counts_the_acorns_and_gold_leaves_of_every_round() {
    let (year, mut profile) = (shipped::year().leak_campaign(), Profile::default());
    let mut chip = Model::with_image(ChipKind::Sram, &[]);
    profile.load(&mut chip, LevelList::EMPTY);
    for round in every_round(year) {
        let has_gold_leaf = year.outline(round).visitor.is_some();
        profile.record_win(round.id(), LevelBest { acorns: 3, has_gold_leaf, ..LevelBest::default() });
    }
    while profile.step(&mut chip) != Step::Idle {}
    let shown = Desk::new().with("year.sav", chip.image()).result("save show year.sav");
    let shown: serde_json::Value = serde_json::from_str(&shown).unwrap();
    assert_eq!([&shown["acorns"]["seasons"], &shown["gold_leaves"]], [3 * year.levels.len(), 8]);
}

#[test]
fn a_released_save_keeps_what_was_open_and_can_start_its_season() {
    let year = shipped::year().leak_campaign();
    for won in [1, 27, 28, 64, 120] {
        let (mut image, mut data) = ([0; SAVE_BYTES], SaveData::default());
        (0..won).for_each(|round| data.journey.edit().seasons.record(round, 1));
        while data.step(&mut image) {}
        let mut profile = Profile::default();
        profile.load(&mut Model::with_image(ChipKind::Sram, &image), LevelList::EMPTY);
        let (progress, open) = (YearProgress::of(year, &profile), (won + 3).min(120));
        for round in every_round(year) {
            let (place, index) = (year.place_of(round), round.index());
            assert!(progress.is_open(round) || index >= open, "{place} after {won} wins");
            assert_eq!(progress.is_won(round), index < won);
            if place.route.is_main_path() && place.step == 0 {
                assert!(progress.is_open(round) || place.route.season as usize * 30 >= open, "{place}");
            }
        }
    }
}
