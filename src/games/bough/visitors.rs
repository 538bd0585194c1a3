//! The eight visitors, and which picture goes with which pose.

use gba::draw::{Image, Point, Sprites, vec2};
use logic::bough::twist::Visitor;

use crate::art::{map, visitors as art};

/// Of each picture. The feet are on its bottom row.
pub const SIZE: i32 = 56;
/// The hardware's sprite is this much wider, and mirrors that margin too.
const MARGIN: i32 = 64 - SIZE;

/// By [`Visitor`]. Each looks to the left.
static POSES: [&[Image; 15]; 8] =
    [&art::BURR, &art::TANSY, &art::SIXPENCE, &art::QUEEN, &art::LOAM, &art::GALE, &art::VESPER, &art::FROST];

/// The last of the map's badges.
pub fn head_of(visitor: Visitor) -> &'static Image {
    &map::BADGE[map::BADGE.len() - Visitor::ALL.len() + visitor as usize]
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Pose {
    #[default]
    Idle,
    WindingUp,
    Acting,
    Foiled,
    Tired,
    Gloating,
    Defeated,
    Moving,
    Talking,
}

impl Pose {
    pub fn image(self, visitor: Visitor, frame: u32) -> &'static Image {
        let beat = |frames: u32| (frame / frames % 2) as usize;
        &POSES[visitor as usize][match self {
            Self::Idle => beat(32),
            Self::WindingUp => 2 + beat(16),
            Self::Acting => 4 + beat(16),
            Self::Foiled => 6,
            Self::Tired => 7 + beat(32),
            Self::Gloating => 9,
            Self::Defeated => 10 + beat(32),
            Self::Moving => 12 + beat(8),
            Self::Talking => [14, 0][beat(8)],
        }]
    }

    /// A picture takes 2 KB of sprite memory, and is loaded in the blank: bring in no more than two in a frame.
    pub fn show(self, visitor: Visitor, sprites: &mut Sprites, centre: Point, frame: u32, looks_right: bool) {
        let centre = centre - vec2(if looks_right { MARGIN } else { 0 }, 0);
        sprites.show_facing(self.image(visitor, frame), centre, looks_right);
    }
}
