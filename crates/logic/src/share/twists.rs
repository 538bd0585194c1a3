//! The settings of the twists that fit one screen. Their props are among the cells.

use core::ops::RangeInclusive;

use super::coder::{Coder, EVEN};
use crate::Fruit;
use crate::bough::Cell;
use crate::bough::twist::{
    LIMITS, MAX_ORDERED_KINDS, MAX_WIND, MAX_WINDS, ORDER_COUNTS, SEESAW_STEPS, Twists, WHEEL_RADII, Wheel,
};

/// That a round with twists has any one of them.
const EACH: u8 = 64;

/// Writes `given`, or reads twists. A wheel has yet to be put on its hub.
pub fn code(coder: &mut impl Coder, given: &Twists) -> Twists {
    let mut twists = Twists::default();
    if coder.ask(EVEN, given.is_plain()) {
        return twists;
    }
    twists.has_fledglings = coder.ask(EACH, given.has_fledglings);
    twists.has_twigs = coder.ask(EACH, given.has_twigs);
    for line in 0..length(coder, MAX_ORDERED_KINDS, given.order.len()) {
        let (kind, count) = given.order.get(line).copied().unwrap_or((Fruit::Apple, 1));
        let kind = Fruit::ALL[coder.number(0, Fruit::ALL.len() - 1, kind as usize)];
        twists.order.extend([(kind, within(coder, ORDER_COUNTS, count))]);
    }
    for shot in 0..length(coder, MAX_WINDS, given.winds.len()) {
        let from_the_left = given.winds.get(shot).map_or(0, |wind| wind.abs_diff(-MAX_WIND));
        twists.winds.extend([within(coder, 0..=2 * MAX_WIND as u8, from_the_left) as i8 - MAX_WIND]);
    }
    twists.limit = setting(coder, LIMITS, given.limit);
    twists.seesaw = setting(coder, SEESAW_STEPS, given.seesaw);
    let radius = setting(coder, WHEEL_RADII, given.wheel.map(|wheel| wheel.radius));
    twists.wheel = radius.map(|radius| Wheel { hub: Cell::new(0, 0), radius });
    twists
}

/// Of a list that most rounds do not have.
fn length(coder: &mut impl Coder, most: usize, given: usize) -> usize {
    if coder.ask(EACH, given > 0) { coder.number(1, most, given) } else { 0 }
}

fn setting(coder: &mut impl Coder, range: RangeInclusive<u8>, given: Option<u8>) -> Option<u8> {
    coder.ask(EACH, given.is_some()).then(|| within(coder, range, given.unwrap_or(0)))
}

fn within(coder: &mut impl Coder, range: RangeInclusive<u8>, given: u8) -> u8 {
    coder.number((*range.start()).into(), (*range.end()).into(), given.into()) as u8
}
