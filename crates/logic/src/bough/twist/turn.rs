//! What follows a shot: the twists take stock, the tree answers, and the round is judged.

use super::scene::{Scene, Shot};
use super::{Happening, Loss, Shift, Twist, TwistGame, Visit, seesaw};
use crate::Verdict;
use crate::bough::basket::Impact;
use crate::bough::{Board, CellSet, Prop};

type Listener<'a> = &'a mut dyn FnMut(Happening);

impl TwistGame {
    pub(super) fn set_up(&mut self) {
        self.game.game_mut().terms_mut().wind = self.twists.wind_for(0);
        let scene = &mut Scene { basket_game: &mut self.game, listener: &mut |_| {} };
        if let Some(pieces_a_row) = self.twists.seesaw {
            seesaw::rig(scene.game_mut().board_mut());
            seesaw::balance(pieces_a_row, scene);
        }
        self.visit = self.twists.visitor.map(|(visitor, stamina)| Visit::begin(visitor, stamina, scene));
        scene.refresh_hand();
    }

    pub(super) fn follow_flight(&mut self, listener: Listener) {
        let position = self.game.flight_in_the_air().map(|flight| flight.position());
        if let Some((visit, position)) = self.visit.as_mut().zip(position) {
            visit.watch(position, &mut Scene { basket_game: &mut self.game, listener });
        }
    }

    /// `before` is the board on which the shot has landed.
    #[inline(never)] // Its temporaries must not be on the stack under the shot's flood fills.
    pub(super) fn take_stock(&mut self, impact: &Impact, before: Board, listener: Listener) {
        let (shot, scene) = (Shot::new(impact, before), &mut Scene { basket_game: &mut self.game, listener });
        self.progress.gather(&self.twists, &shot.board, &shot.emptied, scene);
        self.progress.has_reached_crown =
            shot.board.props(Prop::Crown).iter().any(|crown| shot.touches(crown));
        self.visit.iter_mut().for_each(|visit| visit.take_stock(&shot, scene));
        // A press from before was not meant for the board as it will be.
        self.game.game_mut().set_shot_waiting(false);
        if self.is_won() {
            return self.end(Verdict::Won);
        }
        // Only after a harvest is the game one that could be saved and restored as it stands.
        let game = self.game();
        self.is_answer_due =
            !impact.harvest.is_miss() && !game.kinds().is_empty() && game.rows_to_spare() >= 0;
        if !self.is_answer_due {
            self.answer(listener);
        }
    }

    #[inline(never)] // For the same reason.
    pub(super) fn answer(&mut self, listener: Listener) {
        self.is_answer_due = false;
        if let Some(visit) = &mut self.visit
            && visit.act(&mut Scene { basket_game: &mut self.game, listener })
        {
            self.drop_loose(listener);
        }
        if let Some(wheel) = self.twists.wheel {
            Scene { basket_game: &mut self.game, listener }.happen(Happening::Shifted(Shift::Turn(wheel)));
            self.drop(wheel.joined(self.game().board()), listener);
            self.drop_loose(listener);
        }
        if let Some(pieces_a_row) = self.twists.seesaw {
            self.drop(seesaw::loose(self.game().board()), listener);
            seesaw::balance(pieces_a_row, &mut Scene { basket_game: &mut self.game, listener });
        }
        if self.twists.has_twigs {
            self.drop(bare_twigs(self.game().board()), listener);
        }
        if self.grow(listener) {
            self.drop_loose(listener);
        }
        self.game.game_mut().terms_mut().wind = self.winds()[0];
        let scene = &mut Scene { basket_game: &mut self.game, listener };
        scene.refresh_hand();
        self.visit.iter_mut().for_each(|visit| visit.plan(scene));
        if self.is_won() {
            self.end(Verdict::Won);
        } else if self.cause_of_loss().is_some() {
            self.end(Verdict::Lost);
        }
    }

    /// Says whether any row has come.
    fn grow(&mut self, listener: Listener) -> bool {
        let Some(growth) = &self.twists.growth else { return false };
        let (scene, mut has_grown) = (&mut Scene { basket_game: &mut self.game, listener }, false);
        let needs_row = |board: &Board| {
            let depth = board.hanging_depth();
            depth < growth.view.into() || board.kinds().is_empty() && depth < crate::bough::ROWS
        };
        while needs_row(scene.board())
            && let Some(&codes) = growth.rows.get(usize::from(self.progress.grown))
        {
            scene.happen(Happening::Shifted(Shift::Grow(codes)));
            (self.progress.grown, has_grown) = (self.progress.grown + 1, true);
            if let Some(visit) = &mut self.visit {
                visit.move_down_a_row();
                self.progress.grown %= growth.rows.len() as u8;
            }
        }
        has_grown
    }

    fn drop_loose(&mut self, listener: Listener) {
        self.drop(self.game().board().hanging_from_nothing(), listener);
    }

    fn drop(&mut self, cells: CellSet, listener: Listener) {
        if !cells.is_empty() {
            let (before, scene) =
                (self.game().board().clone(), &mut Scene { basket_game: &mut self.game, listener });
            scene.happen(Happening::Dropped(cells));
            self.progress.gather(&self.twists, &before, &cells, scene);
        }
    }

    /// Whether the twists have ended it, or would have. Not before a shot has been answered.
    pub(super) fn is_decided(&self) -> bool {
        !self.twists.is_plain() && !self.is_busy() && (self.is_won() || self.cause_of_loss().is_some())
    }

    fn is_won(&self) -> bool {
        let is_bare = self.game().kinds().is_empty();
        match &self.visit {
            Some(visit) => visit.stamina() == 0,
            None if self.twists.has(Twist::Climb) && is_bare => self.rows_to_climb() == 0,
            None if self.twists.has_own_goal() => {
                self.progress.is_complete(&self.twists, self.game().board())
            }
            None => is_bare,
        }
    }

    /// For a round that is not won.
    pub(super) fn cause_of_loss(&self) -> Option<Loss> {
        if self.game().rows_to_spare() < 0 {
            Some(Loss::TooLow)
        } else if self.shots_left() == Some(0) {
            Some(Loss::OutOfShots)
        } else if self.visit.as_ref().is_some_and(Visit::has_robbed) && !self.game().is_gentle() {
            Some(Loss::Robbed)
        } else {
            self.game().kinds().is_empty().then_some(Loss::Stranded)
        }
    }

    fn end(&mut self, verdict: Verdict) {
        self.game.game_mut().terms_mut().verdict = Some(verdict);
        let bonus = self.game.par_bonus();
        self.game.game_mut().award(bonus);
    }
}

pub(super) fn bare_twigs(board: &Board) -> CellSet {
    let hanging = *board.filled() - *board.fixed();
    board
        .props(Prop::Twig)
        .iter()
        .filter(|&twig| !board.neighbours(twig).any(|next| hanging.contains(next)))
        .collect()
}
