//! What a twist may change about a [`Game`].

use super::Game;
use crate::Verdict;
use crate::bough::ROWS_ABOVE_GRASS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::bough) struct Terms {
    pub wind: i8,
    /// The rows by which the grass line has risen.
    pub heaved: u8,
    /// It takes the place of the game's own.
    pub verdict: Option<Verdict>,
}

impl Game {
    /// How hard the wind blows to the right, for the shot in the air or else the next.
    pub fn wind(&self) -> i8 {
        self.terms.map_or(0, |terms| terms.wind)
    }

    /// The rows by which the grass line has risen.
    pub fn heaved(&self) -> u8 {
        self.terms.map_or(0, |terms| terms.heaved)
    }

    /// The rows of the board that are clear of the grass.
    pub fn rows_above_grass(&self) -> i32 {
        ROWS_ABOVE_GRASS as i32 - i32::from(self.sunk) - i32::from(self.heaved())
    }

    pub(in crate::bough) fn terms_mut(&mut self) -> &mut Terms {
        self.terms.get_or_insert_default()
    }

    /// For a game that has been restored: a fruit in the air is shot again, by these terms.
    pub(in crate::bough) fn resume_on(&mut self, terms: Terms) {
        self.terms = Some(terms);
        self.in_the_air = self.in_the_air.map(|(fruit, flight)| (fruit, self.flight(flight.aim())));
    }

    /// Lets the bough down a row, whatever leaves it has left.
    pub(in crate::bough) fn sink(&mut self) {
        self.sunk += u8::from(!self.gentle);
    }
}
