//! Where the buttons can take a figure, by the game's own rules.

use std::collections::{HashSet, VecDeque};

use logic::cartload::parcel::{Hoist, Press};
use logic::cartload::{Cart, FigureSet};

use super::load::Cells;

pub struct Landing {
    pub cells: Cells,
    /// No fewer presses lead there. The last is the drop.
    pub route: Vec<Press>,
}

/// Each place in which a figure can be settled, once. There is none if it has no room to appear.
pub fn landings(set: &FigureSet, figure: usize, cart: &Cart) -> Vec<Landing> {
    let (mut landings, mut landed, mut seen) = (Vec::new(), HashSet::new(), HashSet::new());
    let mut queue =
        VecDeque::from_iter(Hoist::appear(set, figure as u8, cart).map(|hoist| (hoist, Vec::new())));
    while let Some((hoist, route)) = queue.pop_front() {
        for press in Press::ALL {
            let (mut moved, route) = (hoist.clone(), || [&route[..], &[press]].concat());
            if !moved.obey(press, set, cart) {
                continue;
            }
            if press == Press::Drop {
                let cells = Cells::of(moved.falling());
                landings.extend(landed.insert(cells).then(|| Landing { cells, route: route() }));
            } else if seen.insert(moved.pose()) {
                queue.push_back((moved, route()));
            }
        }
    }
    landings
}
