//! From buttons to commands.

use boughfall_logic::keys::{Keys, Pad, Repeat};
use boughfall_logic::press::{Command, Commands};

/// What waits after these holds, if nothing is carried out meanwhile.
fn queued(holds: &[(Keys, usize)]) -> Vec<Command> {
    let (mut pad, mut commands) = (Pad::default(), Commands::default());
    for keys in holds.iter().flat_map(|&(keys, frames)| vec![keys; frames]) {
        pad.update(keys);
        commands.read(&pad, Repeat { delay: 4, interval: 2 }, true);
    }
    commands.queue.iter().copied().collect()
}

#[test]
fn a_held_button_piles_nothing_up_but_each_press_counts() {
    let up = Command::Step { columns: 0, rows: 1 };
    assert_eq!(queued(&[(Keys::UP, 60)]), [up]);
    assert_eq!(queued(&[(Keys::B, 60)]), [Command::Undo]);
    assert_eq!(queued(&[(Keys::UP, 9), (Keys::A, 1), (Keys::UP, 9)]), [up, Command::Press, up]);
}

#[test]
fn b_redoes_only_while_r_is_down() {
    assert_eq!(
        queued(&[(Keys::R | Keys::B, 2), (Keys::empty(), 1), (Keys::B, 1)]),
        [Command::Redo, Command::Undo]
    );
}
