//! The tables of scores, and which replays are kept.

use boughfall_logic::level::LevelId;
use boughfall_logic::modes::overgrowth::Survival;
use boughfall_logic::modes::seasons::Seasons;
use boughfall_logic::profile::{Marks, Owner, Profile, TableId};
use boughfall_logic::replay::Which;
use boughfall_logic::save::Initials;
use boughfall_logic::session::{Lifecycle, Mode, Session};
use boughfall_logic::{Fruit, Rng};

use crate::levels::{self, easy_round};
use crate::players::{Played, play_out};
use crate::progress::win_easy_round;

#[test]
fn a_table_holds_the_three_best_owners() {
    for seed in 0..200 {
        let (mut profile, mut rng) = (Profile::default(), Rng::new(seed));
        let table = TableId { is_timed: seed % 2 == 0, ..TableId::points(0) };
        // Every owner's best score, in the order in which they were made.
        let mut bests: Vec<(u32, Owner)> = Vec::new();
        let merit = |value: u32| if table.is_timed { value } else { 100 - value };
        for _ in 0..20 {
            let (value, owner) = (rng.between(1, 12) as u32, Owner::Game(rng.below(6) as u32));
            bests.retain(|&(old, other)| other != owner || merit(old) <= merit(value));
            if bests.iter().all(|&(_, other)| other != owner) {
                bests.push((value, owner));
            }
            let mut top = bests.clone();
            top.sort_by_key(|&(value, _)| merit(value));
            top.truncate(3);

            let rank = profile.enter_score(Seasons::ID, table, value, Marks::empty(), owner);
            let scores: Vec<_> =
                profile.scores(Seasons::ID, table).iter().map(|it| (it.value, it.owner)).collect();
            assert_eq!((rank, scores), (top.iter().position(|&it| it == (value, owner)), top));
        }
    }
}

#[test]
fn one_round_takes_one_medal() {
    let (profile, list) =
        (&mut Profile::default(), levels::rounds([Fruit::Apple, Fruit::Pear].map(easy_round)));
    for index in [0, 0, 0, 1] {
        win_easy_round(list, index, profile);
    }
    let owners: Vec<_> = profile.scores(Seasons::ID, Seasons::TABLE).iter().map(|it| it.owner).collect();
    assert_eq!(owners, [Owner::Level(levels::id_at(list, 0)), Owner::Level(levels::id_at(list, 1))]);
}

#[test]
fn a_tie_in_a_level_takes_the_entry_only_with_less_help() {
    let (plain, ours) = (Marks::empty(), Owner::Level(LevelId(1)));
    for owner in [ours, Owner::Unknown] {
        for (old, new, is_taken) in [
            (plain, plain, false),
            (plain, Marks::HINTED, false),
            (Marks::GENTLE, Marks::HINTED, false),
            (Marks::GENTLE, plain, true),
        ] {
            let (mut profile, table) = (Profile::default(), Seasons::TABLE);
            profile.enter_score(Seasons::ID, table, 50, old, owner);
            profile.choices.edit().initials = Initials(*b"NEW");
            assert_eq!(profile.enter_score(Seasons::ID, table, 50, new, ours), is_taken.then_some(0));
            let scores = profile.scores(Seasons::ID, table).iter().map(|it| (it.initials.as_str(), it.marks));
            assert_eq!(scores.collect::<Vec<_>>(), [if is_taken { ("NEW", new) } else { ("MED", old) }]);
        }
    }
}

#[test]
fn the_last_game_and_the_best_are_kept() {
    let (profile, mut best) = (&mut Profile::default(), 0);
    for seed in 1..=12 {
        let mut session = Session::start(Survival::sample(seed).0, profile);
        play_out(&mut session, profile, &mut Rng::new(seed.into()));
        let last = session.conclusion().unwrap().outcome.score;
        best = best.max(last);
        let kept = [Which::Last, Which::Best].map(|which| profile.replay(Survival::ID, which).unwrap().score);
        assert_eq!(kept, [last, best]);
    }
}
