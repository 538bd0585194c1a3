//! The presses that have led to a position, without those that led nowhere.

use alloc::vec::Vec;

use super::{Pose, Press};

/// A figure that comes back to where it has been forgets the detour, so dithering takes no room in a save.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail {
    presses: Vec<Press>,
    /// Where the figure in play was before each of its own presses, which end the list.
    poses: Vec<Pose>,
}

impl Trail {
    pub fn note(&mut self, press: Press, from: Pose, to: Pose) {
        self.presses.push(press);
        self.poses.push(from);
        if press == Press::Drop {
            self.poses.clear();
        } else if let Some(earlier) = self.poses.iter().position(|&pose| pose == to) {
            self.cut_to(earlier);
        }
    }

    /// Those of the figures that have settled.
    pub fn settled(&self) -> &[Press] {
        &self.presses[..self.presses.len() - self.poses.len()]
    }

    /// Those of the figure in play.
    pub fn unsettled(&self) -> &[Press] {
        &self.presses[self.settled().len()..]
    }

    /// Keeps this many presses of the figure in play.
    pub fn cut_to(&mut self, presses: usize) {
        self.presses.truncate(self.settled().len() + presses);
        self.poses.truncate(presses);
    }
}
