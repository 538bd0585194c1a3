//! The vintages that the cartridge ships.

use std::collections::HashSet;

use formats::vat::{self, BoardFile};
use logic::level::LevelId;
use logic::press::{Deal, Game, Vintage};

use crate::{shipped, vats};

/// These teach the rules, and any play may do well in them.
const LESSONS: usize = 5;

fn files() -> Vec<BoardFile> {
    let paths = vat::files_in(shipped::levels().join("vintages")).unwrap();
    paths.iter().map(|path| vat::read_file(path).unwrap()).collect()
}

fn vintages() -> Vec<Vintage> {
    files().iter().map(|file| file.vintage().unwrap()).collect()
}

#[test]
fn there_are_forty_and_no_two_are_alike() {
    let vintages = vintages();
    let names: HashSet<_> = vintages.iter().map(|vintage| &vintage.name).collect();
    let notes: HashSet<_> =
        vintages.iter().map(|vintage| &vintage.note).filter(|note| !note.is_empty()).collect();
    let identities: HashSet<_> = vintages.iter().map(LevelId::of_vintage).collect();
    assert_eq!([vintages.len(), names.len(), notes.len(), identities.len()], [40; 4]);
}

#[test]
fn every_proof_empties_the_stored_vat_and_scores_its_gold() {
    for file in files() {
        let stored = postcard::to_extend(&file.vintage().unwrap(), Vec::new()).unwrap();
        let vintage: Vintage = postcard::from_bytes(&stored).unwrap();
        let mut game = Game::new(Deal::default(), vintage.vat());
        assert!(file.proof.iter().all(|step| game.press(step.column, step.row).is_some()), "{}", file.name);
        assert_eq!((game.score(), game.vat().left()), (vintage.medals.gold, 0), "{}", file.name);
        assert!(vintage.medals.scores().is_sorted_by(|lower, higher| lower < higher), "{}", file.name);
    }
}

#[test]
fn after_the_lessons_always_taking_the_largest_group_earns_no_more_than_bronze() {
    let too_easy: Vec<_> = vintages()[LESSONS..]
        .iter()
        .map(|vintage| (vintage.name.clone(), vintage.medals, vats::best_greedy_score(&vintage.vat())))
        .filter(|(_, medals, score)| medals.earned_by(*score) > 1)
        .collect();
    assert_eq!(too_easy, []);
}

#[test]
fn the_lessons_golds_cannot_be_beaten() {
    for vintage in &vintages()[..LESSONS] {
        assert_eq!(vintage.medals.gold, vats::best_score(&vintage.vat()), "{}", vintage.name);
    }
}

#[test]
fn each_ten_have_more_fruit_than_the_ten_before() {
    let fruit = |ten: &[Vintage]| ten.iter().map(|vintage| vintage.vat().left()).sum();
    let sizes: Vec<usize> = vintages().chunks(10).map(fruit).collect();
    assert!(sizes.is_sorted(), "{sizes:?}");
}
