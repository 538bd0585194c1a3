//! How each twist looks and sounds.

use alloc::boxed::Box;
use alloc::vec::Vec;

use logic::bough::twist::TwistGame;

use super::layer::Layer;
use super::tree::Tree;

/// Those that a round needs, from the front to the back.
pub fn layers(_game: &TwistGame, _tree: &Tree) -> Vec<Box<dyn Layer>> {
    Vec::new()
}
