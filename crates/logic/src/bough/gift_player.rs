//! The [`SimplePlayer`], with a way of spending gifts.

use super::basket::{BasketGame, Gift, Strike, Turn};
use super::simple_player::WOBBLE;
use super::{Aim, Board, ROWS_HELD_BY_PRUNING, SimplePlayer};

/// The ways in which a wobble can come out.
const CHANCES: u32 = (2 * WOBBLE as u32 + 1).pow(2);
/// A row that is held back is worth the pieces that it would bring.
const PRUNING_IN_PIECES: u32 = 10 * ROWS_HELD_BY_PRUNING as u32;

/// When a gift is shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spending {
    /// It plays as the simple player does.
    Never,
    /// As the next shot after it is earned.
    AtOnce,
    /// When it is likely to take [enough to prune](Gift::pieces_to_prune) or to win a round, or the grass line is near.
    Well,
}

impl Spending {
    /// From the one that does without gifts to the one that does best.
    pub const ALL: [Self; 3] = [Self::Never, Self::AtOnce, Self::Well];
}

/// Whatever its spending, it aims its fruit as the [`SimplePlayer`] does, and a gift where it expects the most of it.
/// Both have the same wobble.
pub struct GiftPlayer {
    hand: SimplePlayer,
    spending: Spending,
}

impl GiftPlayer {
    /// The seed is for its wobble.
    pub fn new(seed: u32, spending: Spending) -> Self {
        Self { hand: SimplePlayer::new(seed), spending }
    }

    /// Its next turn, with the wobble in the aim.
    pub fn choose(&mut self, game: &BasketGame) -> Turn {
        match self.aim_for_gift(game) {
            Some(aim) => Turn { swap: false, gift: true, aim: self.hand.wobble(aim) },
            None => self.hand.choose(game.game()).into(),
        }
    }

    fn aim_for_gift(&self, game: &BasketGame) -> Option<Aim> {
        if !game.has_gift() || self.spending == Spending::Never {
            return None;
        }
        let (aim, Prospect { prunings, wins, .. }) = best_aim(game)?;
        let likely = CHANCES.div_ceil(2);
        // A board that grows again is not worth emptying.
        let is_good = prunings >= likely || wins >= likely && !game.game().is_unending();
        (self.spending == Spending::AtOnce || is_good || game.game().is_near_the_line()).then_some(aim)
    }
}

/// What a gift does, summed over one or more shots.
#[derive(Clone, Copy, Default)]
struct Prospect {
    pieces: u32,
    prunings: u32,
    wins: u32,
}

impl Prospect {
    fn of(gift: Gift, strike: &Strike, mut board: Board) -> Self {
        let harvest = board.strike(strike);
        Self {
            pieces: harvest.taken() as u32,
            prunings: gift.prunes(&harvest).into(),
            wins: board.kinds().is_empty().into(),
        }
    }

    fn plus(self, times: u32, other: Self) -> Self {
        Self {
            pieces: self.pieces + times * other.pieces,
            prunings: self.prunings + times * other.prunings,
            wins: self.wins + times * other.wins,
        }
    }
}

/// With its prospect over all the [`CHANCES`].
fn best_aim(game: &BasketGame) -> Option<(Aim, Prospect)> {
    let board = game.game().board();
    let mut exact = [Prospect::default(); 2 * Aim::LIMIT as usize + 1];
    let mut latest: Option<(Strike, Prospect)> = None;
    for (prospect, aim) in exact.iter_mut().zip(Aim::all()) {
        let mut flight = game.gift_flight(aim)?;
        let cell = flight.finish(board);
        let strike = flight.strike(board, cell);
        *prospect = match latest {
            Some((same, known)) if same == strike => known,
            _ => Prospect::of(flight.gift(), &strike, board.clone()),
        };
        latest = Some((strike, *prospect));
    }
    let with_wobble = |aim: Aim| {
        (-2 * WOBBLE..=2 * WOBBLE).fold(Prospect::default(), |sum, error| {
            let hit = Aim::new(aim.degrees() + error).degrees() + Aim::LIMIT;
            sum.plus((2 * WOBBLE + 1 - error.abs()) as u32, exact[hit as usize])
        })
    };
    let prospects = Aim::all().map(|aim| (aim, with_wobble(aim)));
    prospects.max_by_key(|(_, prospect)| prospect.pieces + PRUNING_IN_PIECES * prospect.prunings)
}
