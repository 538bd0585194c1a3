//! The words in which a scene is written.

use gba::sound::Effect;
use logic::Character;
use logic::bough::twist::Visitor;

use super::figure::{Figure, Prop};
use crate::games::bough::visitors::Pose;
use crate::scenery::Scenery;
use crate::ui::cast::Mood;
use crate::ui::particles::Kind;

pub struct Scene {
    /// For the playtests.
    pub name: &'static str,
    /// Among the lessons that have been seen.
    pub seen_bit: u8,
    pub scenery: Scenery,
    pub set: Set,
    /// The first is done before the lights go up, and the last has words.
    pub beats: &'static [Beat],
}

/// What is painted in front of the backdrop.
#[derive(Clone, Copy)]
pub enum Set {
    /// A bough overhead, and the harvest so far.
    Orchard {
        baskets: usize,
    },
    Bare,
}

/// Cues that go together. The next beat waits until all is still, and any words have been read.
pub type Beat = &'static [Cue];

/// A place is an x on the screen, and a height above the grass.
#[derive(Clone, Copy)]
pub enum Cue {
    /// On the grass, looking to the middle. Who comes later is in front.
    Enter(Figure, i32),
    /// The same at a height.
    Put(Figure, i32, i32),
    Exit(Figure),
    /// Level, and at the figure's own pace.
    Walk(Figure, i32),
    Fly(Figure, i32, i32),
    /// In an arc.
    Toss(Figure, i32, i32),
    /// Straight down to a height.
    Fall(Figure, i32),
    Hop(Figure),
    /// Looks the other way.
    Turn(Figure),
    Feel(Character, Mood),
    Strike(Visitor, Pose),
    /// Shows a prop over a head for a moment.
    Think(Figure, Prop),
    Scatter(&'static Kind, Figure),
    /// Up to three lines in a bubble.
    Say(Figure, &'static str),
    /// The storyteller's voice.
    Tell(&'static str),
    /// A title and three lines on a notice.
    Post(&'static str, &'static str),
    /// A banner, which stays for a moment.
    Announce(&'static str),
    /// Makes room for a crowd.
    ClearBaskets,
    Sound(Effect),
    Shake,
    /// In frames.
    Wait(u8),
    /// A mist brings another backdrop.
    Become(&'static Scenery),
    /// The rest of the beat is played only if every acorn has been won, or only if not.
    IfAllAcorns(bool),
}
