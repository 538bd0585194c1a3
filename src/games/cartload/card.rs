//! Names the buttons while they are new. It stands in the empty cart, and goes before it could hide a crate.

use gba::draw::{Area, Canvas, vec2};
use logic::cartload::Game;
use logic::profile::Profile;
use logic::save::Tally;

use super::wagon::Wagon;
use crate::ui::card::Card;

/// The buttons are new for this many figures of a cartridge's life.
const FIGURES_TO_LEARN: u32 = 12;
const WIDTH: i32 = 112;
const HEIGHT: i32 = 46;
/// How far the slates are from the cart.
const MARGIN: i32 = 11;

#[derive(Default)]
pub struct ButtonsCard(Option<Card>);

impl ButtonsCard {
    /// For a new game. A cart that is too small for it has none.
    pub fn new(wagon: &Wagon, save: &Profile) -> Self {
        let area = Area::around(wagon.area.centre() + vec2(0, 8), WIDTH, HEIGHT);
        let fits = wagon.area.width() + 2 * MARGIN >= WIDTH && wagon.area.height() >= 2 * HEIGHT;
        Self((fits && save.lifetime().get(Tally::Figures) < FIGURES_TO_LEARN).then(|| Card::new(area)))
    }

    pub fn paint(&self, canvas: &mut Canvas, title: &str) {
        if let Some(card) = &self.0 {
            card.paint(canvas, title, "↔ Move  ⒶⒷ Turn\n↓ Lower  ↑ Drop");
        }
    }

    /// Its time runs with the game's.
    pub fn update(&mut self, game: &Game, wagon: &Wagon, canvas: &mut Canvas) {
        let Some(card) = self.0.as_mut().filter(|_| game.frames() > 0) else { return };
        let is_near = |(_, row): (i32, i32)| wagon.corner((0, row - 2)).y > card.area().top;
        let is_in_the_way = game.falling().is_none_or(|falling| falling.cells().any(is_near));
        card.update(is_in_the_way, canvas);
    }
}
