//! Where the buttons can take a figure, by the game's own rules.

use std::collections::{BTreeMap, HashSet};

use logic::cartload::parcel::{Hoist, Press};
use logic::cartload::{Cart, FigureSet};

use super::load::Cells;

pub struct Landing {
    pub cells: Cells,
    /// The least [awkward](awkwardness) that leads there. The last is the drop.
    pub route: Vec<Press>,
}

/// A turn among the crates is harder to think of than any number of other presses.
pub fn awkwardness(presses: &[Press]) -> (usize, usize) {
    let routes = presses.split(|&press| press == Press::Drop);
    let lowered = routes.flat_map(|route| route.iter().skip_while(|&&press| press != Press::Lower));
    (lowered.filter(|press| press.input().turn != 0).count(), presses.len())
}

/// Each place in which a figure can be settled, once. There is none if it has no room to appear.
pub fn landings(set: &FigureSet, figure: usize, cart: &Cart) -> Vec<Landing> {
    let (mut landings, mut landed, mut seen) = (Vec::new(), HashSet::new(), HashSet::new());
    // Of equally awkward routes, the first to be found comes first.
    let (mut queue, mut found) = (BTreeMap::new(), 0..);
    let mut key = |route: &[Press]| (awkwardness(route), found.next());
    queue.extend(Hoist::appear(set, figure as u8, cart).map(|hoist| (key(&[]), (hoist, Vec::new()))));
    while let Some((_, (hoist, route))) = queue.pop_first() {
        if !seen.insert(hoist.pose()) {
            continue;
        }
        for press in Press::ALL {
            let (mut moved, route) = (hoist.clone(), [&route[..], &[press]].concat());
            if !moved.obey(press, set, cart) {
                continue;
            }
            if press == Press::Drop {
                let cells = Cells::of(moved.falling());
                landings.extend(landed.insert(cells).then_some(Landing { cells, route }));
            } else if !seen.contains(&moved.pose()) {
                queue.insert(key(&route), (moved, route));
            }
        }
    }
    landings
}
