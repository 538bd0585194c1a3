//! Taking back the shots of a riddle.

use alloc::rc::Rc;
use alloc::vec::Vec;

use gba::sound::Sound;
use logic::bough::{Game, Input, Landing, Move, Steered};

use crate::sounds::effects;

/// The game before each shot, so that undo has nothing to work out. A riddle has only a few.
#[derive(Clone, Default)]
pub struct History(Vec<Rc<Game>>);

impl History {
    pub fn steer(&mut self, game: &mut Game, input: Input) -> Steered {
        // Only a shot that is asked for now can leave, so the game is copied only then.
        let before = (input.shoot && game.in_the_air().is_none()).then(|| Rc::new(game.clone()));
        let steered = game.steer(Input { shoot: before.is_some(), ..input });
        self.0.extend(before.filter(|_| steered.shot));
        steered
    }

    pub fn play(&mut self, game: &mut Game, turn: Move) -> Option<Landing> {
        self.0.push(Rc::new(game.clone()));
        game.play(turn)
    }

    pub fn shots(&self) -> usize {
        self.0.len()
    }

    /// The game before its first shot, if that has been played.
    pub fn start(&self) -> Option<&Game> {
        self.0.first().map(Rc::as_ref)
    }

    /// Goes back to when this many shots had been played.
    pub fn go_back_to(&mut self, game: &mut Game, shots: usize) {
        if let Some(earlier) = self.0.drain(shots.min(self.0.len())..).next() {
            *game = Rc::unwrap_or_clone(earlier);
        }
    }

    /// Says whether there was a shot to take back.
    pub fn undo(&mut self, game: &mut Game, sound: &mut Sound) -> bool {
        let has_changed = self.0.pop().map(|earlier| *game = Rc::unwrap_or_clone(earlier)).is_some();
        sound.play(if has_changed { effects::UNDO } else { effects::REFUSE });
        has_changed
    }
}
