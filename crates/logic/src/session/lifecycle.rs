use super::{Conclusion, Mode, Readiness, Session};
use crate::level::Level;
use crate::profile::Profile;
use crate::save::Tallies;

/// The part of a [`Session`] that is the same in every mode, so that one screen can serve them all.
pub trait Lifecycle {
    /// Once a frame: saves the last move, and records a game that is over.
    fn update(&mut self, profile: &mut Profile);

    /// Saves the game just as it stands, because it is paused or the power may be about to go.
    fn suspend(&mut self, profile: &mut Profile);

    /// The player goes elsewhere. A game that is not over waits.
    fn leave(&mut self, profile: &mut Profile);

    /// The next input may have to be taken back. Until that is known, a game that ends is not recorded.
    fn set_checkpoint(&mut self, profile: &Profile);

    /// The input since then stands.
    fn drop_checkpoint(&mut self);

    /// Goes back to the checkpoint, and says whether there was one.
    fn restore_checkpoint(&mut self, profile: &mut Profile) -> bool;

    /// Whether the game has an [outcome](Mode::outcome). It is recorded in the next update.
    fn is_over(&self) -> bool;

    /// From the update after the game's end.
    fn conclusion(&self) -> Option<&Conclusion>;

    /// As [`Mode::IS_KEPT`].
    fn is_kept(&self) -> bool;

    /// As [`Mode::has_progress`].
    fn has_progress(&self) -> bool;

    /// As [`Mode::clock`].
    fn clock(&self) -> Option<u32>;

    /// As [`Mode::readiness`].
    fn readiness(&self) -> Readiness;

    /// In an added pack, where the next level may be of another game.
    fn next_added_level(&self) -> Option<Level>;
}

impl<M: Mode> Lifecycle for Session<M> {
    fn update(&mut self, profile: &mut Profile) {
        if self.is_counted && self.game.readiness() == Readiness::Ready {
            self.is_counted = false;
            uncount(&self.game.counts(), profile);
            self.has_unsaved_move = true;
        }
        match self.game.outcome() {
            Some(outcome) if self.conclusion.is_none() && self.checkpoint.is_none() => {
                self.conclude(outcome, profile)
            }
            None if self.has_unsaved_move => self.save(profile),
            _ => {}
        }
    }

    fn suspend(&mut self, profile: &mut Profile) {
        self.has_unsaved_move = true;
        self.update(profile);
    }

    fn leave(&mut self, profile: &mut Profile) {
        self.drop_checkpoint();
        self.update(profile);
        if M::IS_KEPT && (self.is_over() || self.game.readiness() == Readiness::Impossible) {
            profile.discard_game(self.mode);
        }
    }

    fn set_checkpoint(&mut self, profile: &Profile) {
        let is_in_play = !self.is_over() && self.game.readiness() == Readiness::Ready;
        self.checkpoint = is_in_play.then(|| (self.game.clone(), profile.tape.position()));
    }

    fn drop_checkpoint(&mut self) {
        self.checkpoint = None;
    }

    fn restore_checkpoint(&mut self, profile: &mut Profile) -> bool {
        let Some((game, position)) = self.checkpoint.take() else { return false };
        (self.game, self.has_unsaved_move) = (game, true);
        profile.tape.rewind(position);
        true
    }

    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    fn conclusion(&self) -> Option<&Conclusion> {
        self.conclusion.as_ref()
    }

    fn is_kept(&self) -> bool {
        M::IS_KEPT
    }

    fn has_progress(&self) -> bool {
        self.game.has_progress()
    }

    fn clock(&self) -> Option<u32> {
        self.game.clock()
    }

    fn readiness(&self) -> Readiness {
        self.game.readiness()
    }

    fn next_added_level(&self) -> Option<Level> {
        self.game.added_level()?.next()
    }
}

/// From now on these counts are the game's own, so that an undo can take them back.
fn uncount(counts: &Tallies, profile: &mut Profile) {
    if *counts != Tallies::default() {
        profile.tallies.edit().subtract(counts);
    }
}
