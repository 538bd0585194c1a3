//! The shape of the year's main path, by the tool's own ratings.

use std::collections::{BTreeMap, BTreeSet};

use logic::bough::twist::{Twist, Visitor};
use logic::bough::{Rule, Season};
use logic::campaign::{Route, STOPS};

use crate::desk::Desk;
use crate::shipped;

/// A line of `rate`, in percent.
#[derive(Debug)]
struct Rate {
    won: i32,
    /// By the word for what was ignored.
    ignoring: Vec<(String, i32)>,
}

impl Rate {
    fn parse(line: &str) -> Self {
        let percent = |word: &str| {
            let (key, value) = word.strip_suffix('%')?.split_once('=')?;
            Some((key.trim_start_matches("ignoring-").to_owned(), value.parse().ok()?))
        };
        let mut rates = line.split(' ').filter_map(percent);
        Self { won: rates.next().unwrap().1, ignoring: rates.collect() }
    }
}

fn twists() -> Vec<String> {
    Desk::new().result("path").lines().map(|line| line.split_once('\t').unwrap().1.to_owned()).collect()
}

/// One test, since the ratings take half a minute.
#[test]
fn every_twist_matters_and_the_win_rate_falls_with_a_peak_at_each_visitor() {
    let (desk, year) = (Desk::new(), shipped::year());
    let paths = year.stops().map(|stop| shipped::levels().join(&stop.path));
    let output = desk.command("rate --chart chart.svg").args(paths).output().unwrap();
    let rates: Vec<_> = String::from_utf8(output.stdout).unwrap().lines().map(Rate::parse).collect();
    let won: Vec<_> = rates.iter().map(|rate| rate.won).collect();
    assert_eq!(won.len(), 4 * STOPS);
    assert!(won[..5].iter().all(|&rate| rate >= 95), "{won:?}");
    assert!(won[won.len() - 7..].iter().all(|rate| (25..=50).contains(rate)), "{won:?}");
    assert!(won.chunks(8).map(|eight| eight.iter().sum::<i32>()).is_sorted_by(|a, b| a > b), "{won:?}");
    for visit in (7..won.len()).step_by(8) {
        assert!(won[visit - 7..visit].iter().all(|&rate| rate > won[visit]), "no peak at {visit}: {won:?}");
        assert!(
            won.get(visit + 1).is_none_or(|&rest| rest >= won[visit] + 10),
            "no rest after {visit}: {won:?}"
        );
    }

    let mut leads: BTreeMap<&str, Vec<i32>> = BTreeMap::new();
    for Rate { won, ignoring } in &rates {
        ignoring.iter().for_each(|(word, blind)| leads.entry(word).or_default().push(won - blind));
    }
    assert_eq!(leads.len(), Twist::ALL.len() + Visitor::ALL.len());
    for (word, leads) in leads {
        assert!(leads.iter().sum::<i32>() >= 20 * leads.len() as i32, "heeding {word} gains {leads:?}");
    }
    let in_the_docs = include_str!("../../../../docs/pictures/main-path.svg");
    assert!(desk.text("chart.svg") == in_the_docs, "run `./dev charts`");
}

#[test]
fn each_eighth_stop_is_a_visit_and_no_twist_comes_three_times_running() {
    let twists = twists();
    let visits: Vec<_> =
        twists.iter().enumerate().filter(|(_, twist)| twist.starts_with("visitor")).collect();
    let wanted = Visitor::ALL.map(|visitor| format!("visitor {}", visitor.word()));
    assert_eq!(visits, (7..).step_by(8).zip(&wanted).collect::<Vec<_>>());
    assert!(twists[..10].iter().collect::<BTreeSet<_>>().len() >= 4);
    for three in twists.windows(3) {
        let in_all = |word| three.iter().all(|twists| twists.split('+').any(|it| it == word));
        assert!(!three[0].split('+').any(in_all), "{three:?}");
    }
}

#[test]
fn a_twist_comes_alone_before_it_is_mixed_and_every_one_is_mixed() {
    let twists = twists();
    for word in Twist::ALL.map(Twist::word) {
        let stops: Vec<_> = twists.iter().filter(|twists| twists.split('+').any(|it| it == word)).collect();
        assert_eq!(stops[..2], [word; 2]);
        assert!(stops.iter().any(|twists| twists.contains('+')), "{word}");
    }
}

#[test]
fn the_new_rounds_have_room_to_breathe() {
    let rounds = shipped::rounds("year");
    assert!(rounds.len() >= 56);
    for file in rounds {
        let (name, depth) = (&file.round.name, file.round.board.hanging_depth());
        assert!(matches!(file.round.rule, Rule::Sag(4..)), "{name} has too few leaves");
        // A wheel or an island hangs low, with open air above it.
        let hangs_free = file.twists.has(Twist::Wheel) || file.twists.has(Twist::Twigs);
        assert!(depth <= if hangs_free { 8 } else { 7 }, "{name} is {depth} rows deep");
    }
}

#[test]
fn each_season_has_five_released_rounds_on_its_path_and_new_ones_on_its_byways() {
    let year = shipped::year();
    for season in Season::ALL {
        let released = |route| year.on(route).filter(|round| round.path.starts_with("seasons/")).count();
        assert_eq!(released(Route::main_path(season)), 5);
        let byways = Route::all().filter(|route| route.season == season && !route.is_main_path());
        assert!(byways.flat_map(|route| year.on(route)).any(|round| round.path.starts_with("year/")));
    }
}
