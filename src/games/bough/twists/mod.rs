//! How each twist looks and sounds.

mod climb;
mod fledglings;
mod fliers;
mod limit;
pub mod margins;
mod order;
mod seesaw;
mod slips;
mod twigs;
mod wheel;
mod wind;

use alloc::boxed::Box;
use alloc::vec::Vec;

use logic::Verdict;
use logic::bough::twist::{Loss, Twist, TwistGame};
use logic::level::Level;

use super::layer::Layer;
use super::tree::Tree;
use super::visit;
use crate::scenery::{self, Scenery};
pub use limit::is_running_out;
use margins::{Margins, Side};
pub use seesaw::chalk_weights;
pub use wind::wind_arrow;

/// Those that a round needs. The first has the first claim to a tile that leaves the tree.
pub fn layers(game: &TwistGame, tree: &Tree) -> Vec<Box<dyn Layer>> {
    let (twists, margins) = (game.twists(), &mut Margins::beside(tree.area()));
    let mut layers: Vec<Box<dyn Layer>> = Vec::new();
    if let Some(layer) = visit::layer(game, tree) {
        margins.take(Side::Left, visit::SLATE_HEIGHT);
        layers.push(layer);
    }
    if twists.has(Twist::Seesaw) {
        layers.push(Box::new(seesaw::Seesaw::new(tree, margins)));
    }
    if twists.has(Twist::Fledglings) {
        layers.push(Box::new(fledglings::Fledglings::new(tree, margins)));
    }
    if twists.has(Twist::Order) {
        layers.push(Box::new(order::Order::new(game, margins)));
    }
    if twists.has(Twist::Climb) {
        layers.push(Box::new(climb::Climb::new(game, margins)));
    }
    if twists.has(Twist::Twigs) {
        layers.push(Box::new(twigs::Twigs));
    }
    if let Some(wheel) = twists.wheel {
        layers.push(Box::new(wheel::WheelLayer::new(wheel)));
    }
    if let Some(shots_left) = game.shots_left() {
        layers.push(Box::new(limit::Limit::new(game, shots_left, margins)));
    }
    // The Gale's too.
    if !twists.winds.is_empty() {
        layers.push(Box::new(wind::Wind::new(game, margins)));
    }
    if twists.has(Twist::Seesaw) || twists.has(Twist::Wheel) {
        layers.push(Box::new(slips::Slips::default()));
    }
    layers
}

/// Petals that drifted their own way would belie a wind, so its streaks take their place.
pub fn scenery(usual: Scenery, game: &TwistGame) -> Scenery {
    Scenery { weather: usual.weather.filter(|_| !game.twists().has(Twist::Wind)), ..usual }
}

pub fn scenery_in_pack(round: Level, game: &TwistGame) -> Scenery {
    scenery(scenery::of_added_round(round, game.twists().visitor()), game)
}

/// What the results call the way in which a twist has ended a round.
pub fn ending(game: &TwistGame) -> Option<&'static str> {
    match (game.verdict()?, game.loss()) {
        (Verdict::Won, _) if game.visit().is_some() => game.twists().visitor().map(visit::title_of_win),
        (Verdict::Won, _) => game.twists().kinds().find_map(|twist| match twist {
            Twist::Fledglings => Some("All flown!"),
            Twist::Order => Some("Delivered!"),
            Twist::Climb => Some("At the crown!"),
            _ => None,
        }),
        (_, Some(Loss::OutOfShots)) if game.twists().has(Twist::Climb) => Some("Lights out!"),
        (_, Some(Loss::OutOfShots)) => Some("Out of shots!"),
        (_, Some(Loss::Robbed)) => Some("Robbed!"),
        (_, Some(Loss::Stranded)) if game.twists().has(Twist::Fledglings) => Some("Left behind!"),
        (_, Some(Loss::Stranded)) => Some("Out of fruit!"),
        _ => None,
    }
}
