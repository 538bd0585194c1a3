//! The visitors on the screen. What all visits share is in [`fight`], and each visitor's own [`Act`] has a file.

mod act;
mod burr;
mod call;
mod fight;
mod figure;
mod frost;
mod gale;
mod loam;
mod queen;
mod sixpence;
mod slate;
mod speech;
mod tansy;
mod throws;
mod vesper;

use alloc::boxed::Box;

use logic::bough::twist::{TwistGame, Visitor};

use super::layer::Layer;
use super::tree::Tree;
use act::{Act, Script};
use fight::Fight;
pub use slate::SLATE_HEIGHT;

/// Nothing for a round without a visitor.
pub fn layer(game: &TwistGame, tree: &Tree) -> Option<Box<dyn Layer>> {
    let visit = game.visit()?;
    let act: Box<dyn Act> = match visit.visitor() {
        Visitor::Burr => Box::new(burr::Burr::default()),
        Visitor::Tansy => Box::new(tansy::Tansy::default()),
        Visitor::Sixpence => Box::new(sixpence::Sixpence::default()),
        Visitor::Queen => Box::new(queen::Queen::default()),
        Visitor::Loam => Box::new(loam::Loam::default()),
        Visitor::Gale => Box::new(gale::Gale::default()),
        Visitor::Vesper => Box::new(vesper::Vesper::default()),
        Visitor::Frost => Box::new(frost::Frost::default()),
    };
    Some(Box::new(Fight::new(act, script(visit.visitor()), game, visit, tree)))
}

/// For the results of a visit that is won.
pub fn title_of_win(visitor: Visitor) -> &'static str {
    script(visitor).title_of_win
}

fn script(visitor: Visitor) -> &'static Script {
    match visitor {
        Visitor::Burr => &burr::SCRIPT,
        Visitor::Tansy => &tansy::SCRIPT,
        Visitor::Sixpence => &sixpence::SCRIPT,
        Visitor::Queen => &queen::SCRIPT,
        Visitor::Loam => &loam::SCRIPT,
        Visitor::Gale => &gale::SCRIPT,
        Visitor::Vesper => &vesper::SCRIPT,
        Visitor::Frost => &frost::SCRIPT,
    }
}
