//! Who beats whom.

use boughfall_logic::clock;
use boughfall_logic::rivals::Contender;
use boughfall_logic::rivals::Rival::{self, Burr, Vesper};
use boughfall_logic::rivals::bough::play_match;

const MATCHES: u32 = 200;

/// The percentage of matches that the first wins. Their games must last one to three minutes on average.
fn share(contenders: [Contender; 2]) -> f64 {
    let played: Vec<_> = (0..MATCHES).map(|seed| play_match(contenders, seed)).collect();
    let frames: u32 = played.iter().map(|(_, frames)| frames).sum();
    let games: u32 = played.iter().map(|(standing, _)| u32::from(standing.games)).sum();
    let seconds = clock::seconds(frames / games);
    let wins = played.iter().filter(|(standing, _)| standing.winner() == Some(0)).count() as u32;
    println!("{contenders:?}: {wins} of {MATCHES}, {seconds} s a game");
    assert!((60..=180).contains(&seconds), "{contenders:?}: {seconds} s a game");
    f64::from(100 * wins) / f64::from(MATCHES)
}

#[test]
fn each_rival_beats_the_one_below() {
    let shares =
        [1, 2, 3, 4].map(|rung| share([rung, rung - 1].map(|rung| Contender::Rival(Rival::ALL[rung]))));
    assert!(shares.iter().all(|&share| share >= 65.0), "{shares:?}");
}

#[test]
fn the_simple_player_beats_burr() {
    assert!(share([Contender::Simple, Contender::Rival(Burr)]) >= 80.0);
}

#[test]
fn vesper_beats_the_simple_player() {
    assert!(share([Contender::Simple, Contender::Rival(Vesper)]) <= 10.0);
}
