//! Who beats whom, with baskets and by the Plain rules.

use boughfall_logic::rivals::Contender;
use boughfall_logic::rivals::Rival::{self, Burr, Vesper};
use boughfall_logic::rivals::bough::{play_basket_match, play_match};

use crate::table::share;

const MATCHES: u32 = 200;

/// The percentage of matches that the first wins, by each set of rules.
fn shares(pair: [Contender; 2]) -> [f64; 2] {
    [
        share(&format!("{pair:?}, with baskets"), MATCHES, |seed| play_basket_match(pair, seed)),
        share(&format!("{pair:?}, Plain"), MATCHES, |seed| play_match(pair, seed)),
    ]
}

#[test]
fn each_rival_beats_the_one_below() {
    let shares =
        [1, 2, 3, 4].map(|rung| shares([rung, rung - 1].map(|rung| Contender::Rival(Rival::ALL[rung]))));
    assert!(shares.as_flattened().iter().all(|&share| share >= 65.0), "{shares:?}");
}

#[test]
fn the_simple_player_beats_burr() {
    assert!(shares([Contender::Simple, Contender::Rival(Burr)]).iter().all(|&share| share >= 80.0));
}

#[test]
fn vesper_beats_the_simple_player() {
    assert!(shares([Contender::Simple, Contender::Rival(Vesper)]).iter().all(|&share| share <= 10.0));
}
