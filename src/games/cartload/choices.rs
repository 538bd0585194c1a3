//! What there is to choose before a game.

use alloc::format;
use alloc::string::String;

use logic::cartload::{Depth, Goal, Mode};
use logic::level::Level;
use logic::modes::cartload::Trip;
use logic::profile::Profile;

use crate::levels::{self, ListedSet};
use crate::ui::Context;

/// The figure set that was last chosen.
pub fn chosen_set(context: &Context) -> &'static ListedSet {
    levels::set_at(context.save.choices.figure_set.into())
}

pub fn choose_set(set: Level, save: &mut Profile) {
    if let Some(index) = levels::sets().iter().position(|listed| listed.level == set) {
        save.choices.set(|choices| &mut choices.figure_set, index as u8);
    }
}

pub fn goal_name(goal: Goal) -> &'static str {
    match goal {
        Goal::Plain(Mode::Delivery) => "Delivery",
        Goal::Plain(Mode::Endless) => "Endless",
        Goal::Plain(Mode::Rush) => "Rush",
        Goal::MarketDay => "Market Day",
        Goal::DigOut(Depth::Shallow) => "Dig Out 10",
        Goal::DigOut(Depth::Deep) => "Dig Out 30",
    }
}

/// The set, and the deal if it has a number.
pub fn set_and_deal(trip: &Trip) -> String {
    let set = &trip.set().name;
    trip.start().deal.map_or_else(|| set.as_str().into(), |deal| format!("{set}, deal {deal}"))
}
