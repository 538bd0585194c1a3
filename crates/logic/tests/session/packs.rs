//! Packs in memory, and games of their levels.

use boughfall_logic::level::{Level, LevelId, LevelKind, LevelList, Pack, StoredLevel};
use boughfall_logic::modes::riddles::Riddles;
use boughfall_logic::modes::seasons::{AddedRound, Seasons};
use boughfall_logic::profile::{ModeId, Profile};
use boughfall_logic::session::{Lifecycle, Mode, Session};
use boughfall_logic::{Fruit, Rng};

use crate::levels::{self, easy_round, figure_set, round};
use crate::progress::shoot_to_the_end;

fn written(name: &str, levels: &[StoredLevel]) -> Vec<u32> {
    Pack::write(&name.parse().unwrap(), &"Ann".parse().unwrap(), levels)
}

fn added(levels: &[StoredLevel]) -> LevelList {
    Pack::trusted(written("Added", levels).leak())
}

fn stored_round(deal: u16) -> StoredLevel {
    StoredLevel::round(&round(deal).into(), "", &[])
}

#[test]
fn a_level_is_found_where_a_plain_search_finds_it_first() {
    let rng = &mut Rng::new(1);
    for count in 0..40 {
        // Few enough deals for some to come twice.
        let levels: Vec<_> = (0..count).map(|_| stored_round(rng.below(30) as u16 + 1)).collect();
        let pack = added(&levels);
        assert!(pack.ids().eq(levels.iter().map(|level| level.id)));
        for id in (1..=30).map(|deal| stored_round(deal).id).chain([LevelId(0), LevelId(u32::MAX)]) {
            let found = Level::find(pack, id).map(Level::index);
            assert_eq!(found, levels.iter().position(|level| level.id == id));
        }
    }
}

#[test]
fn damage_costs_only_the_pack_that_it_is_in_and_that_one_is_still_named() {
    let names = ["First", "The second, with a longest name!", "Third"];
    let packs = [1, 2, 3].map(|it| written(names[it - 1], &Vec::from_iter((0..it as u16).map(stored_round))));
    let (whole, rng) = (packs.concat(), &mut Rng::new(2));
    let owners: Vec<_> = packs.iter().enumerate().flat_map(|(pack, words)| vec![pack; words.len()]).collect();
    for (word, &owner) in owners.iter().enumerate() {
        for damage in (0..32).map(|bit| 1 << bit).chain([whole[word], rng.next_u32()]).filter(|&it| it != 0) {
            let mut words = whole.clone();
            words[word] ^= damage;
            let found: Vec<_> = Pack::all_in(&words).collect();
            assert_eq!(found.len(), 3, "word {word}");
            for (index, pack) in found.iter().enumerate() {
                let is_name_hit = (5..13).contains(&(word - owners.partition_point(|&it| it < owner)));
                match pack {
                    Ok(pack) => assert!(index != owner && pack.words() == packs[index], "word {word}"),
                    Err(pack) => {
                        assert!(index == owner && (is_name_hit || pack.name == names[index]), "{pack:?}")
                    }
                }
            }
        }
    }
    for length in 0..whole.len() {
        let sound = Pack::all_in(&whole[..length]).flatten().count();
        assert_eq!(sound, owners[length], "cut at {length}");
    }
}

#[test]
fn next_passes_over_figure_sets() {
    let set = StoredLevel::set(&figure_set("Set", 8));
    let pack = added(&[stored_round(1), set.clone(), stored_round(2), set]);
    assert_eq!(
        Level::all(pack).map(|it| it.next().map(Level::index)).collect::<Vec<_>>(),
        [Some(2), Some(2), None, None]
    );
    assert_eq!((pack.count_of(LevelKind::Set), pack.name(), pack.author()), (2, "Added", "Ann"));
}

#[test]
fn a_packs_game_leaves_those_of_the_cartridge_alone_and_enters_no_table() {
    let (profile, own) = (&mut Profile::default(), levels::riddle(round(1).board, &[Fruit::Fig; 3]));
    let mut waiting = Session::start(Riddles::new(levels::first(own)), profile);
    waiting.suspend(profile);
    let before = profile.modes().map(|it| (it.standing.clone(), it.waiting.cloned())).collect::<Vec<_>>();

    let riddle = levels::first(levels::riddle(round(2).board, &[Fruit::Fig; 3])).read();
    let pack = added(&[
        StoredLevel::riddle(&riddle, ""),
        StoredLevel::round(&easy_round(Fruit::Pear).into(), "", &[]),
    ]);
    let mut session = Session::start(Riddles::new(levels::first(pack)), profile);
    session.suspend(profile);
    assert!(Session::<Riddles>::resume_from(ModeId::PACKS, pack, profile).is_some());
    assert!(profile.waiting(ModeId::PACKS, own).is_none(), "it waits only while its pack is there");

    let next = session.next_added_level().unwrap();
    let mut session = Session::start(AddedRound::for_player(next, profile), profile);
    shoot_to_the_end(&mut session, profile);
    assert_eq!((session.conclusion().unwrap().rank, profile.best(next.id()).unwrap().acorns), (None, 3));
    let [riddles, packs] = profile.modes().collect::<Vec<_>>()[..] else {
        panic!("Seasons has been touched")
    };
    assert_eq!(vec![(riddles.standing.clone(), riddles.waiting.cloned())], before);
    assert!(packs.standing.tables.is_empty() && packs.last_game.is_none() && packs.waiting.is_none());
    assert_eq!((profile.last_level(ModeId::PACKS), profile.last_level(Seasons::ID)), (Some(next.id()), None));
}
