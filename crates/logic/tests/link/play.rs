//! Meeting and playing. The cable compares every pair taken with what was given.

use std::cell::Cell;
use std::rc::Rc;

use boughfall_logic::Character;
use boughfall_logic::bough::basket::Controls;
use boughfall_logic::bough::duel::Duel;
use boughfall_logic::link::Status;
use boughfall_logic::versus::Command;

use crate::cable::{Cable, Console, Noise, TICKS, VERSION};

const DAMAGE: Noise = Noise { damaged: 5, lost: 0, repeated: 0 };

#[test]
fn consoles_meet_whichever_starts_first() {
    for seed in 0..400 {
        let mut cable = Cable::new(seed);
        let late = seed as usize / 16 % 2;
        cable.noise.damaged = if seed % 3 == 0 { 15 } else { 0 };
        cable.carries = [false; 2];
        cable.run(seed * 3);
        assert_eq!(cable.statuses(), [Status::Searching; 2]);
        cable.consoles[late] = Console::new(VERSION, seed);
        cable.carries = [true; 2];
        assert!(cable.run(60) > 5, "seed {seed}");
        let [parent, child] = cable.consoles.each_ref().map(|console| &console.link);
        assert_eq!((parent.side(), child.side(), parent.seed()), (0, 1, child.seed()));
    }
}

#[test]
fn the_seed_depends_on_both_nonces_which_may_be_equal() {
    let seeds = [[0, 0], [7, 7], [7, 8], [6, 8]].map(|nonces| {
        let mut cable = Cable::new(1);
        cable.consoles = nonces.map(|nonce| Console::new(VERSION, nonce));
        assert!(cable.run(20) > 10);
        cable.consoles[0].link.seed()
    });
    assert_eq!(std::collections::HashSet::from(seeds).len(), seeds.len());
}

#[test]
fn a_clean_line_never_stalls() {
    for transit in [TICKS / 2, TICKS - 1, TICKS, TICKS + 4] {
        for phase in 0..TICKS {
            let mut cable = Cable::new(phase);
            cable.transit = transit;
            cable.run(20);
            assert_eq!(cable.run(1000), 1000, "transit {transit}, phase {phase}");
            assert!(
                cable.consoles.iter().all(|console| console.longest_delay <= 3),
                "transit {transit}, phase {phase}"
            );
        }
    }
}

#[test]
fn damaged_words_cost_little_speed() {
    let speeds = [TICKS / 2, TICKS - 1, TICKS].map(|transit| {
        let speeds = (0..TICKS).map(|phase| {
            let mut cable = Cable::linked(phase);
            (cable.transit, cable.noise) = (transit, DAMAGE);
            cable.run(10_000) / 100
        });
        speeds.collect::<Vec<_>>()
    });
    println!("percent of full speed, by transit and phase: {speeds:?}");
    assert!(speeds.iter().flatten().all(|&percent| percent >= 85));
}

#[test]
fn a_million_damaged_frames_of_duels_do_not_drift() {
    let mut cable = Cable::new(5);
    cable.noise = DAMAGE;
    let [finished, gifts] = [(); 2].map(|()| Rc::new(Cell::new(0)));
    for console in &mut cable.consoles {
        let (mut duel, finished, gifts) = (Duel::new(1, [0; 2]), finished.clone(), gifts.clone());
        console.game = Box::new(move |pair| {
            for (side, order) in pair.into_iter().enumerate() {
                gifts.set(gifts.get() + u32::from(duel.control(side, order.for_bough()).moved_gift));
            }
            duel.tick();
            if duel.outcome().is_some() {
                finished.set(finished.get() + 1);
                let seed = duel.fingerprint();
                let characters = [seed % 6, seed / 6 % 6].map(|at| Character::ALL[at as usize]);
                let is_plain = seed >> 31 == 0;
                duel = if is_plain {
                    Duel::new(seed, [0; 2])
                } else {
                    Duel::with_baskets(seed, [0; 2], characters)
                };
            }
            duel.fingerprint()
        });
    }
    assert!(cable.run(1_000_000) > 850_000);
    assert_eq!(cable.statuses(), [Status::Linked; 2]);
    assert!(finished.get() > 100 && gifts.get() > 100);
}

#[test]
fn a_command_is_an_order_without_the_gifts_button() {
    let mut cable = Cable::new(1);
    cable.consoles.iter_mut().for_each(|console| console.playing = false);
    cable.run(20);
    cable.consoles[0].link.give(Command::Byte(0x85));
    cable.consoles[1].link.give_order(Controls::GIFT.into());
    cable.run(5);
    assert_eq!(
        cable.consoles[0].link.take_orders(),
        Some([Command::Byte(0x85).into(), Controls::GIFT.into()])
    );
    assert_eq!(
        cable.consoles[1].link.take(),
        Some([Command::Byte(0x85), Command::Bough(Default::default())])
    );
}

#[test]
fn damaged_lost_and_repeated_words_are_survived() {
    for (damaged, lost, repeated) in [(0, 10, 0), (0, 0, 10), (5, 5, 5), (20, 0, 0)] {
        for seed in 0..8 {
            let mut cable = Cable::linked(seed);
            cable.noise = Noise { damaged, lost, repeated };
            assert!(cable.run(5000) > 1000, "{:?}", cable.noise);
            cable.noise = Noise::default();
            cable.run(20);
            assert_eq!(cable.run(100), 100);
        }
    }
}

#[test]
fn either_side_may_stall_for_long() {
    for seed in 0..32 {
        let mut cable = Cable::linked(seed);
        let idle = seed as usize / 16;
        cable.noise = DAMAGE;
        cable.consoles[idle].playing = false;
        cable.run(2000);
        assert_eq!(cable.statuses(), [Status::Linked; 2]);
        assert!(!cable.consoles[1 - idle].link.wants_command());
        cable.consoles[idle].playing = true;
        assert!(cable.run(100) > 60);
    }
}

#[test]
fn a_short_break_resumes() {
    for seed in 0..60 {
        let mut cable = Cable::linked(seed);
        cable.carries = [[false, false], [true, false], [false, true]][seed as usize % 3];
        cable.run(1 + seed * 9);
        cable.carries = [true; 2];
        cable.run(15);
        assert_eq!((cable.statuses(), cable.run(100)), ([Status::Linked; 2], 100), "seed {seed}");
    }
}
