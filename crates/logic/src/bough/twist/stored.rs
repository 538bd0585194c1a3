//! A game as it is kept in a save. Nothing that is read becomes a [`TwistGame`] unless it can be played on.

use alloc::boxed::Box;

use serde::Deserialize;

use super::goals::Progress;
use super::{MAX_TILT, MAX_WIND, TwistGame, Twists, Visit};
use crate::bough::basket::BasketGame;
use crate::bough::game::Terms;
use crate::bough::{Board, Prop};

/// Its large parts are boxed, since serde makes several copies of it on the console's small stack.
#[derive(Deserialize)]
pub(super) struct Stored {
    game: Box<BasketGame>,
    twists: Box<Twists>,
    progress: Progress,
    visit: Option<Visit>,
    is_answer_due: bool,
}

impl TryFrom<Stored> for TwistGame {
    type Error = &'static str;

    fn try_from(
        Stored { game, twists, progress, visit, is_answer_due }: Stored,
    ) -> Result<Self, Self::Error> {
        let mut game = Self {
            game: *game,
            twists: *twists,
            progress,
            visit,
            is_answer_due,
            deferred: Default::default(),
        };
        let (twists, board) = (&game.twists, game.game().board());
        let is_valid = suits(twists, board)
            && twists.growth.as_ref().is_none_or(|growth| growth.is_valid(board, game.progress.grown.into()))
            && game.visit.as_ref().map(Visit::visitor) == twists.visitor()
            && game.visit.as_ref().is_none_or(|visit| visit.is_valid(board))
            && !(is_answer_due && (game.game.is_flying() || twists.is_plain()))
            && (twists.is_plain() || game.game().can_swap());
        if is_valid && !twists.is_plain() {
            let heaved = game.visit.as_ref().map_or(0, Visit::heaved);
            game.game.resume_on(Terms { wind: game.winds()[0], heaved, verdict: None });
        }
        // The verdict is not kept, so a game that was over would go on.
        (is_valid && !game.is_decided()).then_some(game).ok_or("no play leads to these twists")
    }
}

fn suits(twists: &Twists, board: &Board) -> bool {
    let movers = [twists.seesaw.is_some(), twists.wheel.is_some(), twists.growth.is_some()];
    movers.into_iter().filter(|&is_there| is_there).count() <= 1
        && twists.winds.iter().all(|wind| (-MAX_WIND..=MAX_WIND).contains(wind))
        && twists.wheel.is_none_or(|wheel| board.has_cell(wheel.hub) && wheel.fits(board))
        && twists
            .seesaw
            .is_none_or(|pieces_a_row| pieces_a_row > 0 && twists.visitor.is_none() && is_rigged(board))
}

/// Whether its only fixed props are two boughs of beams, as far below their level as above.
fn is_rigged(board: &Board) -> bool {
    let is_in_place = |beam| {
        let side = board.side(beam) as i8;
        side != 0 && beam.row() as i8 == MAX_TILT - side * board.tilt()
    };
    let beams = board.props(Prop::Beam);
    beams == *board.fixed()
        && board.tilt().abs() <= MAX_TILT
        && beams.iter().all(is_in_place)
        && beams.iter().any(|beam| board.side(beam).is_lt())
}
