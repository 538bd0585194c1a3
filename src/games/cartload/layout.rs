//! Where the slates stand: on both sides of the cart, or in one column beside a wide one.

use gba::draw::{Area, Point, vec2};
use gba::video::WIDTH;

use super::gauge;
use super::wagon::{SLATE_ROOM, Wagon};

const WINDOW: i32 = 43;
/// What each further figure adds to the window of those to come.
const LATER_FIGURE: i32 = 19;
const TOP: i32 = 4;
const GAP: i32 = 2;

/// The left edges of the two columns, and their width.
pub struct Columns {
    pub left: Option<i32>,
    pub right: i32,
    pub width: i32,
}

impl Columns {
    pub fn beside(wagon: &Wagon) -> Self {
        let width = (WIDTH - wagon.area.right - 1).min(SLATE_ROOM - 4);
        let right = (wagon.area.right + 11).min(WIDTH - width - 1);
        Self { left: (wagon.area.left >= SLATE_ROOM).then_some(WIDTH - right - width), right, width }
    }

    /// Where Medlar stands.
    pub fn medlar(&self) -> Option<Point> {
        self.left.map(|left| vec2(left + 16, 143))
    }
}

pub struct Layout {
    pub coming: Area,
    pub aside: Area,
    /// The last is the level's.
    pub gauges: [Area; 3],
    /// Under the figures to come. In one column it takes the level's place.
    pub stall: Area,
    pub medlar: Option<Point>,
}

impl Layout {
    pub fn new(wagon: &Wagon, next_figures: usize, has_stall: bool) -> Self {
        let columns @ Columns { left, right, width } = Columns::beside(wagon);
        let slate = |left: i32, top: i32, height: i32| Area::new(left, top, width, height);
        let later = next_figures as i32 - 1;
        let Some(left) = left else {
            let coming = slate(right, 1, WINDOW + later.min(1) * 11);
            let aside = Area { top: coming.bottom, bottom: 1 + 2 * WINDOW, ..coming };
            let gauges = [0, 1, 2].map(|at| slate(right, aside.bottom + at * gauge::HEIGHT, gauge::HEIGHT));
            return Self { coming, aside, gauges, stall: gauges[2], medlar: None };
        };
        let (coming, aside) = (slate(right, TOP, WINDOW + later * LATER_FIGURE), slate(left, TOP, WINDOW));
        let mut gauges =
            [0, 1, 2].map(|at| slate(left, aside.bottom + GAP + at * (gauge::HEIGHT + GAP), gauge::HEIGHT));
        if !has_stall {
            gauges[2] = slate(right, coming.bottom + GAP, gauge::HEIGHT);
        }
        Self { coming, aside, gauges, stall: slate(right, 93, 31), medlar: columns.medlar() }
    }
}
