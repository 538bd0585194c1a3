//! A game answers a press at once, and so has to take it back if it turns out to have begun a chord.

use logic::replay::TapePosition;
use logic::save::Tallies;

use crate::ui::Context;

/// A game as it was, with what its moves write elsewhere. A game that ends keeps its result to itself for as long
/// as it has one of these.
pub struct Checkpoint<T> {
    game: T,
    tallies: Tallies,
    tape: TapePosition,
}

impl<T> Checkpoint<T> {
    pub fn new(game: T, context: &Context) -> Self {
        Self { game, tallies: context.save.tallies.clone(), tape: context.tape.position() }
    }

    /// Gives the game, which is then to be saved again.
    pub fn restore(self, context: &mut Context) -> T {
        context.save.tallies.set(|tallies| tallies, self.tallies);
        context.tape.rewind(self.tape);
        self.game
    }
}
