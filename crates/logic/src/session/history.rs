use alloc::rc::Rc;
use alloc::vec::Vec;

/// Undo for rules that cannot run backwards: the state before each move. Cloning it copies none of them.
#[derive(Clone)]
pub struct History<T> {
    /// A change that is made here, and not by way of [`Self::begin_move`], is no move of its own.
    pub now: T,
    earlier: Vec<Rc<T>>,
}

impl<T: Clone> History<T> {
    /// With nothing to undo.
    pub fn new(start: T) -> Self {
        Self { now: start, earlier: Vec::new() }
    }

    /// Gives the state for a move to be made in.
    pub fn begin_move(&mut self) -> &mut T {
        self.earlier.push(Rc::new(self.now.clone()));
        &mut self.now
    }

    /// Those that stand.
    pub fn moves(&self) -> usize {
        self.earlier.len()
    }

    /// The state before the first move.
    pub fn start(&self) -> &T {
        self.earlier.first().map_or(&self.now, Rc::as_ref)
    }

    /// Goes back to when this many moves had been made.
    pub fn go_back_to(&mut self, moves: usize) {
        if let Some(state) = self.earlier.drain(moves.min(self.earlier.len())..).next() {
            self.now = Rc::unwrap_or_clone(state);
        }
    }

    /// Says whether there was a move to take back.
    pub fn undo(&mut self) -> bool {
        self.moves().checked_sub(1).map(|moves| self.go_back_to(moves)).is_some()
    }
}
