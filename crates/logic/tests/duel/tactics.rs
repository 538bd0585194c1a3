//! What rivals do with their gifts, and what they make of the other board.

use boughfall_logic::Character;
use boughfall_logic::bough::basket::{Controls, ShotEvent};
use boughfall_logic::bough::duel::{Duel, Report, SHOT_CLOCK, Side};
use boughfall_logic::bough::{Aim, Input};
use boughfall_logic::rivals::Rival::{self, Burr, Loam, Sixpence, Tansy, Vesper};
use boughfall_logic::rivals::bough::DuelPlayer;

use crate::table::Table;

fn against_the_steady_player(rival: Rival, seed: u32) -> Table {
    let players = [DuelPlayer::with_basket(rival, seed), DuelPlayer::steady(!seed)];
    Table::new(seed, [rival.into(), Character::Medlar], players)
}

#[derive(Debug, Default)]
struct Spending {
    earned: usize,
    fired: usize,
    missed: usize,
    /// Fruit that was shot while the basket held a gift.
    passed_over: usize,
}

fn watch_spending(rival: Rival) -> Spending {
    let mut spending = Spending::default();
    for seed in 0..40 {
        let mut table = against_the_steady_player(rival, seed);
        while let Some([report, _]) = table.play_frame() {
            let side = table.duel.side(0);
            assert!(side.clock() > 0, "{rival:?} has let the shot clock run out");
            let Some(impact) = report.event.as_ref().and_then(ShotEvent::impact) else { continue };
            spending.earned += usize::from(impact.has_earned_gift);
            spending.fired += usize::from(impact.is_gift());
            spending.missed += usize::from(impact.is_gift() && impact.harvest.is_miss());
            spending.passed_over += usize::from(side.basket_game().has_gift() && !impact.has_earned_gift);
        }
    }
    println!("{rival:?}: {spending:?}");
    spending
}

#[test]
fn rivals_fire_their_gifts_and_some_wait_for_the_moment() {
    let spendings = Rival::ALL.map(watch_spending);
    for Spending { earned, fired, missed, .. } in &spendings {
        assert!(*fired >= 10 && 2 * fired > *earned && 4 * missed < *fired, "{spendings:?}");
    }
    let shots_kept_for = |rival: Rival| {
        let Spending { passed_over, earned, .. } = spendings[rival as usize];
        passed_over as f64 / earned as f64
    };
    assert!(shots_kept_for(Tansy) < 0.5);
    for rival in [Sixpence, Loam, Vesper] {
        assert!((1.0..shots_kept_for(Burr)).contains(&shots_kept_for(rival)), "{rival:?}");
    }
}

/// Misses as low down as it can.
fn blunder(side: &Side) -> Controls {
    let game = side.game();
    let Some(fruit) = game.loaded().filter(|_| !side.basket_game().is_flying()) else {
        return Controls::default();
    };
    let cell = |degrees: i32| game.flight(Aim::new(degrees)).finish(game.board());
    let misses = (-60..=60).step_by(4).filter(|&degrees| game.board().gain(cell(degrees), fruit) == 0);
    let Some(degrees) = misses.max_by_key(|&degrees| cell(degrees).row()) else { return Controls::default() };
    Input { turn: (degrees - game.aim().degrees()) as i8, shoot: true, ..Input::default() }.into()
}

/// Two games in which the first side is just the same and safe. The other side is safe in one, and low in the other.
fn twins(duel: &Duel) -> Option<[Duel; 2]> {
    let [mut safe, mut low] = [duel.clone(), duel.clone()];
    while low.side(1).game().rows_to_spare() > 1 && low.outcome().is_none() {
        low.control(1, blunder(low.side(1)));
        low.tick();
        safe.tick();
    }
    let is_safe = |side: &Side| side.game().rows_to_spare() >= 3 && side.waiting().is_empty();
    let has_time = safe.side(0).clock() > SHOT_CLOCK * 2 / 3;
    (safe.side(0) == low.side(0) && is_safe(safe.side(0)) && is_safe(safe.side(1)) && has_time)
        .then_some([safe, low])
}

/// The frames until the rival's next shot has landed, and what that did.
fn next_shot(rival: Rival, mut duel: Duel) -> Option<(u32, Report)> {
    let start = duel.frames();
    let mut player = DuelPlayer::with_basket(rival, start);
    while duel.outcome().is_none() {
        let controls = player.control(&duel, 0);
        duel.control(0, controls);
        if let [report @ Report { event: Some(ShotEvent::Landed(_)), .. }, _] = duel.tick() {
            return Some((duel.frames() - start, report));
        }
    }
    None
}

/// Sums over the same positions.
#[derive(Debug, Default)]
struct Effort {
    frames: u32,
    attack: usize,
    gifts: usize,
}

/// While the other board is safe, and while it is low.
fn compare_efforts(rival: Rival) -> [Effort; 2] {
    let mut efforts = <[Effort; 2]>::default();
    for seed in 0..60 {
        let mut table = against_the_steady_player(rival, seed);
        while let Some([report, _]) = table.play_frame() {
            let twins = report.event.as_ref().and_then(ShotEvent::impact).and_then(|_| twins(&table.duel));
            let Some([Some(safe), Some(low)]) = twins.map(|it| it.map(|duel| next_shot(rival, duel))) else {
                continue;
            };
            for (effort, (frames, report)) in efforts.iter_mut().zip([safe, low]) {
                effort.frames += frames;
                effort.attack += report.attack.total();
                effort.gifts += usize::from(report.event.unwrap().impact().unwrap().is_gift());
            }
        }
    }
    println!("{rival:?}: {efforts:?}");
    efforts
}

#[test]
fn every_rival_presses_when_the_other_board_is_low() {
    for rival in Rival::ALL {
        let [safe, low] = compare_efforts(rival);
        assert!(5 * low.attack > 6 * safe.attack, "{rival:?} attacks no harder");
        assert!(rival == Tansy || low.gifts > 2 * safe.gifts, "{rival:?} keeps the gift");
        assert!(rival != Burr || 10 * low.frames < 9 * safe.frames, "Burr does not hurry");
    }
}
