//! What L, R and SELECT do in the editor, alone and in pairs.
//!
//! No button is free, so picking up and redo each take two. A pair does its own job and nothing else, whichever
//! button goes down or comes up first.

use crate::keys::{Axis, Keys, Pad, Repeat};

/// What the buttons ask of the editor, besides turning the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// SELECT.
    Undo,
    /// SELECT and R.
    Redo,
    /// L and R.
    PickUp,
}

/// Follows the [`Pad`] of a scene, which gets SELECT only once it cannot be part of a chord.
#[derive(Clone, Debug, Default)]
pub struct Shortcuts {
    /// The steps of the palette since L or R went down, which a pair takes back.
    turned: i32,
    /// SELECT came in the last frame. An R that was held back with it comes in this one.
    is_undo_due: bool,
    /// In the last frame. Letting go of R is what sets a SELECT free that followed it.
    was_r_down: bool,
    /// The buttons do nothing alone until they have been let go.
    are_paired: bool,
}

impl Shortcuts {
    /// The steps by which to turn the palette, and what to do after that.
    pub fn read(&mut self, pad: &Pad) -> (i32, Option<Shortcut>) {
        let is_down = |key| pad.pressed(key) || pad.frames_down(key) > 0;
        let (l, r, select) = (is_down(Keys::L), is_down(Keys::R), is_down(Keys::SELECT));
        let is_undo_due = core::mem::take(&mut self.is_undo_due);
        let was_r_down = core::mem::replace(&mut self.was_r_down, r);
        let later =
            if pad.frames_down(Keys::R) < pad.frames_down(Keys::SELECT) { Keys::R } else { Keys::SELECT };
        let redoes = select && r && pad.repeated(later, Repeat::MENU)
            || pad.pressed(Keys::R) && (select || is_undo_due)
            || pad.pressed(Keys::SELECT) && (r || was_r_down);
        if redoes || l && r && pad.pressed(Keys::L | Keys::R) {
            self.are_paired = true;
            return (
                -core::mem::take(&mut self.turned),
                Some(if redoes { Shortcut::Redo } else { Shortcut::PickUp }),
            );
        }
        self.are_paired &= l || r || select;
        if self.are_paired {
            return (0, None);
        }
        let turn = pad.step(Axis::SHOULDERS, Repeat::MENU);
        self.turned = if pad.pressed(Keys::L | Keys::R) {
            turn
        } else if l || r {
            self.turned + turn
        } else {
            0
        };
        self.is_undo_due = pad.pressed(Keys::SELECT);
        let undoes = is_undo_due || !self.is_undo_due && pad.repeated(Keys::SELECT, Repeat::MENU);
        (turn, undoes.then_some(Shortcut::Undo))
    }
}
