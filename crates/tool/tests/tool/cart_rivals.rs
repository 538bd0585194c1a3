//! The ladder of rivals at Side by side, with Market. `--nocapture` prints the figures.

use logic::cartload::Input;
use logic::cartload::side_by_side::SideBySide;
use logic::rivals::cartload::{CartPlayer, play_match};
use logic::rivals::{Contender, Rival};

use crate::shipped;

const MATCHES: u32 = 200;

/// The matches in a hundred that the first wins. Their games must last one to four minutes on average.
fn share_won(contenders: [Contender; 2]) -> f64 {
    let (set, mut wins, mut games, mut frames) = (shipped::figure_set("market.xml"), 0, 0, 0);
    for seed in 0..MATCHES {
        let (standing, length) = play_match(&set, contenders, seed);
        wins += u32::from(standing.winner() == Some(0));
        games += u32::from(standing.games);
        frames += length;
    }
    let seconds = logic::clock::seconds(frames / games);
    println!("{contenders:?}: {wins} of {MATCHES}, {seconds} seconds a game");
    assert!((60..=240).contains(&seconds));
    f64::from(wins * 100) / f64::from(MATCHES)
}

#[test]
fn each_rival_beats_the_one_below() {
    for (lower, upper) in Rival::ALL.into_iter().zip(Rival::ALL.into_iter().skip(1)) {
        assert!(share_won([upper, lower].map(Contender::Rival)) >= 65.0);
    }
}

#[test]
fn the_simple_player_beats_burr_and_loses_to_vesper() {
    assert!(share_won([Contender::Simple, Contender::Rival(Rival::Burr)]) >= 80.0);
    assert!(share_won([Contender::Simple, Contender::Rival(Rival::Vesper)]) <= 10.0);
}

#[test]
fn no_rival_presses_more_than_twelve_times_a_second() {
    let set = shipped::figure_set("market.xml");
    for rival in Rival::ALL {
        let mut both = SideBySide::new(&set, 1, [0, 0]);
        let (mut player, mut presses) = (CartPlayer::new(rival, 1), Vec::new());
        while both.outcome().is_none() {
            let input = player.play(&set, &both, 0);
            presses.extend((input != Input::default()).then_some(both.frames()));
            both.step(&set, [input; 2]);
        }
        assert!(presses.len() > 30 && presses.windows(2).all(|pair| pair[1] - pair[0] >= 5), "{rival:?}");
    }
}
