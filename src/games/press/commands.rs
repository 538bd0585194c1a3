//! From buttons to commands.

use gba::draw::{Point, vec2};
use logic::keys::{Axis, Backlog, Keys, Pad, Repeat};

const SLOW_REPEAT: Repeat = Repeat { delay: 24, interval: 10 };

/// What a button asks for. These wait their turn while a move is shown.
#[derive(Clone, Copy)]
pub enum Command {
    Step(Point),
    Jump(i32),
    Press,
    Undo,
    Redo,
    Hint,
}

#[derive(Default)]
pub struct Commands {
    pub queue: Backlog<Command>,
    /// R is down for a redo, and does not jump again.
    is_redoing: bool,
}

impl Commands {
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
        let step = vec2(along(Axis::ACROSS, repeat), -along(Axis::DOWNWARD, repeat));
        let takes_back = pad.pressed(Keys::B) || is_free && is_ready && pad.repeated(Keys::B, SLOW_REPEAT);
        self.is_redoing = pad.held(Keys::R) && (self.is_redoing || takes_back);
        let jump = if self.is_redoing { 0 } else { along(Axis::SHOULDERS, SLOW_REPEAT) };
        let commands = [
            (step != vec2(0, 0), Command::Step(step)),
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
