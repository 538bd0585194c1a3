//! From buttons to commands.

use crate::keys::{Axis, Backlog, Keys, Pad, Repeat};

const SLOW_REPEAT: Repeat = Repeat { delay: 24, interval: 10 };

/// What a button asks for. These wait their turn while a move is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Moves the cursor to the right, and up.
    Step {
        /// -1, 0 or 1.
        columns: i32,
        /// -1, 0 or 1.
        rows: i32,
    },
    /// To the next group, or for -1 to the one before.
    Jump(i32),
    /// Takes the group under the cursor.
    Press,
    /// B, which repeats while it is held.
    Undo,
    /// B while R is held.
    Redo,
    /// SELECT.
    Hint,
}

/// Turns each frame's buttons into [`Command`]s.
#[derive(Default)]
pub struct Commands {
    /// The screen takes each out when it is ready for it.
    pub queue: Backlog<Command>,
    /// R is down for a redo, and does not jump again.
    is_redoing: bool,
}

impl Commands {
    /// A held undo repeats only when the picture `is_ready` for another.
    pub fn read(&mut self, pad: &Pad, repeat: Repeat, is_ready: bool) {
        if (pad.all_held() | pad.all_pressed()).is_empty() {
            self.is_redoing = false;
            return;
        }
        // A held button must not pile up commands that go on after it is let go.
        let is_free = self.queue.is_empty();
        let along = |axis, repeat| {
            let counts = is_free || pad.leaning(axis).is_some_and(|(key, _)| pad.pressed(key));
            if counts { pad.step(axis, repeat) } else { 0 }
        };
        let (columns, rows) = (along(Axis::ACROSS, repeat), -along(Axis::DOWNWARD, repeat));
        let takes_back = pad.pressed(Keys::B) || is_free && is_ready && pad.repeated(Keys::B, SLOW_REPEAT);
        self.is_redoing = pad.held(Keys::R) && (self.is_redoing || takes_back);
        let jump = if self.is_redoing { 0 } else { along(Axis::SHOULDERS, SLOW_REPEAT) };
        let commands = [
            ((columns, rows) != (0, 0), Command::Step { columns, rows }),
            (jump != 0, Command::Jump(jump)),
            (pad.pressed(Keys::A), Command::Press),
            (takes_back, if self.is_redoing { Command::Redo } else { Command::Undo }),
            (pad.pressed(Keys::SELECT), Command::Hint),
        ];
        for (is_given, command) in commands {
            if is_given {
                self.queue.push(command);
            }
        }
    }
}
