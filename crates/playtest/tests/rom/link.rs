//! Two consoles on a cable.

mod breaks;
mod lines;
mod matches;
mod meeting;

use boughfall_playtest::games::link::Sport;
use boughfall_playtest::games::profiles;
use boughfall_playtest::games::saves::Sram;
use boughfall_playtest::{Keys, Pair, Player};

const TWO_SECONDS: u32 = 119;
const SPORTS: [Sport; 2] = [Sport::Duel, Sport::SideBySide];
const RIVALS_BEATEN: [u8; 2] = [2, 1];

fn treasured_save() -> Sram {
    profiles::made(|save| save.milestones.edit().rivals_beaten = RIVALS_BEATEN)
}

fn at_the_door() -> Player {
    Player::with_save(&treasured_save()).point_at_cable()
}

fn in_lobby(seed: u32) -> Pair {
    let mut pair = Pair::new([at_the_door(), at_the_door()], seed);
    pair.meet(seed as usize % 2, seed);
    pair
}

fn in_play(sport: Sport, seed: u32) -> Pair {
    let mut pair = in_lobby(seed);
    pair.start(sport).wait_until("play", |pair| pair.reports().all(|report| report.value("steps") > 20));
    pair
}

#[track_caller]
fn assert_says(pair: &mut Pair, places: &[usize], screen: &str) {
    let frames = pair.wait_until(screen, |pair| {
        places.iter().all(|&place| pair.report(place).screen == screen && pair.report(place).at_rest)
    });
    assert!(frames <= TWO_SECONDS, "{screen} came after {frames} frames");
}

/// B leads back to the hall, with the port off and the save as it was.
#[track_caller]
fn assert_leaves(pair: &mut Pair, place: usize) {
    const SERIAL_AND_TIMER_2: u16 = 1 << 7 | 1 << 5;
    const INTERRUPTS_ENABLED: u32 = 0x0400_0200;
    assert_says(pair.tap(place, Keys::B), &[place], "hall");
    let player = pair.player(place);
    assert_eq!(player.emulator.read_u16(INTERRUPTS_ENABLED) & SERIAL_AND_TIMER_2, 0);
    let sram = player.sram();
    assert_eq!(player.profile().milestones.rivals_beaten, RIVALS_BEATEN);
    assert_eq!(Player::with_save(&sram).wait(2).screen(), "title", "the save is reported as damaged");
}
