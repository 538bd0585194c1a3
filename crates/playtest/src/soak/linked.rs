//! Two consoles on a cable that is noisy now and then, and is sometimes pulled.

use logic::Rng;

use super::watch::Watch;
use super::{random_keys, random_save};
use crate::{Keys, Pair, Player};

/// Each console plays this many `frames`.
pub fn play(mut chance: Rng, frames: u32, watches: &mut [Watch; 2]) {
    while watches[0].frame < frames {
        let players = watches.each_mut().map(|watch| {
            let mut player = Player::with_save(&random_save(&mut chance));
            watch.note_start(&mut player);
            player.point_at_cable()
        });
        let mut pair = Pair::new(players, chance.next_u32());
        pair.meet(chance.below(2), chance.below(30) as u32).damage_words([0, 0, 1][chance.below(3)]);
        // To any row of the lobby, since random buttons would mostly take the first.
        (0..chance.below(6)).for_each(|_| _ = pair.press(0, Keys::DOWN));
        while watches[0].frame < frames && !has_left(&pair) {
            stretch(&mut pair, &mut chance, watches);
        }
    }
}

fn has_left(pair: &Pair) -> bool {
    pair.reports().any(|report| report.screen == "hall")
}

/// A few seconds with one choice of buttons. Those that leave a screen are seldom among them.
fn stretch(pair: &mut Pair, chance: &mut Rng, watches: &mut [Watch; 2]) {
    let seldom = [Keys::B, Keys::START].into_iter().filter(|_| chance.below(6) > 0);
    let allowed = seldom.fold(Keys::all() - Keys::SELECT, Keys::difference);
    let place = chance.below(2);
    if chance.below(16) == 0 {
        pair.pull_plug(place);
    }
    for _ in 0..20 {
        if has_left(pair) {
            return;
        }
        let keys = [(); 2].map(|()| random_keys(chance) & allowed);
        for _ in 0..chance.between(1, 14) {
            pair.frame(&keys);
            for (place, watch) in watches.iter_mut().enumerate() {
                let screen = pair.report(place).screen.clone();
                watch.note_frame(pair.player(place), &screen);
            }
        }
    }
    pair.plug_in(place);
}
