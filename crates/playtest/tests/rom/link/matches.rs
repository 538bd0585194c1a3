//! Whole matches, on a clean line and on a noisy one.

use boughfall_playtest::games::duel::Mirror;
use boughfall_playtest::games::link::Sport;
use boughfall_playtest::{Keys, Pair};
use logic::save::Tally;
use logic::{Character, Rng};

use super::{SPORTS, in_lobby, in_play};

fn matches_won(pair: &mut Pair) -> [u32; 2] {
    [0, 1].map(|place| pair.player(place).profile().lifetime().get(Tally::MatchesWon))
}

/// From the start of a match to its last sign. Returns the winner's place.
fn play_match(pair: &mut Pair, whim: &mut Rng, seeds: &mut Vec<i32>) -> usize {
    let mut wins = [0; 2];
    loop {
        let [ours, theirs] = [0, 1].map(|place| pair.report(place));
        let seed = ours.value("seed");
        assert_eq!(
            (ours.wins(), seed),
            (theirs.wins(), theirs.value("seed")),
            "the score or the deal differs"
        );
        assert_eq!(ours.wins(), wins);
        assert!(!seeds.contains(&seed), "a deal came twice");
        seeds.push(seed);
        match pair.finish_game(whim).each_ref().map(String::as_str) {
            ["match won", "match lost"] if wins[0] == 1 => return 0,
            ["match lost", "match won"] if wins[1] == 1 => return 1,
            ["game won", "game lost"] => wins[0] += 1,
            ["game lost", "game won"] => wins[1] += 1,
            ["game drawn", "game drawn"] => {}
            signs => panic!("the consoles show {signs:?} at {wins:?}"),
        }
        play_on(pair, seeds.len() % 2);
    }
}

fn play_on(pair: &mut Pair, place: usize) {
    pair.wait_until("rest", |pair| pair.reports().all(|report| report.at_rest));
    pair.tap(place, Keys::START);
    pair.wait_until("the next game", |pair| {
        pair.is_on("bout") && pair.reports().all(|report| report.value("steps") == 0)
    });
}

fn play_matches(sport: Sport, damaged_percent: u32, matches: usize) {
    let mut pair = in_lobby(damaged_percent + sport as u32);
    pair.damage_words(damaged_percent).start(sport);
    let (mut whim, mut seeds, mut won) = (Rng::new(damaged_percent), Vec::new(), [0; 2]);
    for played in 0..matches {
        if played > 0 {
            play_on(&mut pair, 1);
        }
        won[play_match(&mut pair, &mut whim, &mut seeds)] += 1;
    }
    assert_eq!(matches_won(pair.wait(30)), won);
    assert_eq!(pair.words_damaged() > 200, damaged_percent > 0);
    for place in 0..2 {
        pair.player(place).assert_smooth();
    }
}

#[test]
fn duel_is_played_to_the_same_result_and_again() {
    play_matches(Sport::Duel, 0, 2);
}

#[test]
fn side_by_side_is_played_to_the_same_result_and_again() {
    play_matches(Sport::SideBySide, 0, 2);
}

#[test]
fn duel_survives_damaged_words() {
    play_matches(Sport::Duel, 5, 1);
}

#[test]
fn side_by_side_survives_damaged_words() {
    play_matches(Sport::SideBySide, 5, 1);
}

/// Each seed puts the two consoles' frames another distance apart.
#[test]
fn a_clean_line_plays_at_full_speed() {
    for seed in 0..8 {
        let mut pair = in_play(SPORTS[seed as usize % 2], seed);
        let before = [0, 1].map(|place| pair.report(place).value("steps"));
        pair.wait(100);
        assert_eq!(
            [0, 1].map(|place| pair.report(place).value("steps") - before[place]),
            [100; 2],
            "seed {seed}"
        );
    }
}

#[test]
fn either_player_pauses_and_either_resumes() {
    let mut pair = in_play(Sport::Duel, 3);
    for (pauses, resumes) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let before = pair.report(0).value("steps");
        pair.tap(pauses, Keys::START).expect("link pause").wait(60).tap(resumes, Keys::START);
        pair.wait_until("play", |pair| pair.is_on("bout"));
        let steps = pair.report(0).value("steps") - before;
        assert!((0..20).contains(&steps), "{steps} steps went by in the pause");
        pair.wait(20);
    }
    pair.tap(1, Keys::START).expect("link pause").press(0, Keys::DOWN).tap(1, Keys::A).expect("lobby");
}

#[test]
fn a_result_outlasts_two_players_who_are_still_tapping() {
    let (mut pair, mut whim) = (in_play(Sport::Duel, 3), Rng::new(3));
    while pair.report(0).wins() == [0, 0] {
        pair.fidget(&mut whim);
    }
    pair.wait(5);
    for frame in 0..300 {
        pair.frame(
            &[0, 1].map(|place| if frame % 3 == place { Keys::START | Keys::A } else { Keys::empty() }),
        );
    }
    assert!(pair.reports().all(|report| report.screen.starts_with("game ")), "{:?}", pair.report(0));
}

#[test]
fn each_player_chooses_among_their_own_characters_and_both_consoles_agree() {
    use Character::{Burr, Loam, Medlar, Sixpence};
    let pair = &mut Pair::in_lobby_as([Burr, Loam]);
    let assert_shows = |pair: &mut Pair, characters: [Character; 2]| {
        for place in 0..2 {
            let shown = ["character", "their character"].map(|name| pair.report(place).value(name));
            assert_eq!(shown, [place, 1 - place].map(|side| characters[side] as i32));
        }
    };
    assert_shows(pair.press(0, Keys::DOWN).press(1, Keys::DOWN), [Burr, Loam]);
    assert_shows(pair.press(0, Keys::RIGHT), [Medlar, Loam]);
    assert_shows(pair.frame(&[Keys::RIGHT, Keys::LEFT]).wait(12), [Burr, Sixpence]);
    pair.tap(1, Keys::A).wait_until("a game", |pair| pair.is_on("bout"));
    assert!(pair.reports().all(|report| report.characters() == [Burr, Sixpence]));
    assert_eq!([0, 1].map(|place| pair.wait(30).player(place).profile().character()), [Burr, Sixpence]);
}

#[test]
fn a_match_with_gifts_from_both_sides_stays_in_step_and_so_does_a_plain_one() {
    for is_plain in [false, true] {
        let pair = &mut Pair::in_lobby_as([Character::Tansy, Character::Vesper]);
        if is_plain {
            pair.press(0, Keys::DOWN).press(1, Keys::RIGHT);
        }
        pair.tap(0, Keys::A).wait_until("a game", |pair| pair.is_on("bout"));
        pair.wait_until("play", |pair| pair.reports().all(|report| report.value("steps") > 4));
        assert!(pair.reports().all(|report| report.is("variant") == is_plain));
        // Two such players can go on for long, so careless ones take over.
        let mut mirror = Mirror::new(pair.report(0), None, [0; 2]);
        mirror.play_linked(pair, |mirror| {
            mirror.duel.frames() > 1500 && (is_plain || mirror.gifts_fired.iter().all(|&fired| fired >= 2))
        });
        assert_eq!(mirror.gifts_fired.map(|fired| fired > 0), [!is_plain; 2]);
        let (mut whim, mut seeds) = (Rng::new(1), Vec::new());
        let winner = play_match(pair, &mut whim, &mut seeds);
        for place in 0..2 {
            let count = pair.wait(30).player(place).profile().matches.get(0, None);
            assert_eq!((count.won, count.played), (u16::from(place == winner), 1));
            pair.player(place).assert_smooth();
        }
    }
}
