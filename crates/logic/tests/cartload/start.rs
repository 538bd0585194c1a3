//! The starting level, and the figures to come.

use boughfall_logic::cartload::{Goal, MOST_NEXT, Mode, Start};

use crate::trips::play;

#[test]
fn a_higher_start_changes_the_level_and_not_the_scoring() {
    for (seed, mode) in (0..12).zip([Mode::Delivery, Mode::Endless, Mode::Rush].into_iter().cycle()) {
        let level = 1 + seed as u8;
        play(seed, Goal::Plain(mode), Start { level, deal: None }, |_, _, trip| {
            let (game, set) = (trip.game(), trip.set());
            let highest = if mode == Mode::Delivery { set.levels.into() } else { u32::MAX };
            assert_eq!(trip.score(), game.rows() * set.points_per_line);
            assert_eq!(
                game.level(),
                (1 + trip.score() / set.points_per_level).max(level.into()).min(highest)
            );
        });
    }
}

#[test]
fn the_figures_that_are_shown_are_those_that_come() {
    let mut deals = 0;
    for seed in 0..12 {
        play(seed, Goal::Plain(Mode::Rush), Start::default(), |before, step, after| {
            let [was, is] = [before, after].map(|trip| trip.game().coming(trip.set()));
            let takes_aside = step.events.set_aside && before.game().aside().is_none();
            let taken = usize::from(step.events.appeared) + usize::from(takes_aside);
            if after.game().verdict().is_none() {
                assert_eq!(
                    (&was[taken..], is[0]),
                    (&is[..MOST_NEXT - taken], after.game().next()),
                    "seed {seed}"
                );
                deals += taken;
            }
        });
    }
    assert!(deals > 300);
}
