use super::Game;

/// Whether a game's next step has a figure to steer. It is all that the buttons need to know of any game in a cart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Rows or rubble are still moving.
    Waiting,
    /// The figure appears in the next step, and can be steered in it.
    Appearing,
    /// The figure is in the cart.
    Steering,
}

impl From<&Game> for Phase {
    fn from(game: &Game) -> Self {
        match game.falling() {
            Some(_) => Self::Steering,
            None if game.is_waiting() => Self::Waiting,
            None => Self::Appearing,
        }
    }
}
