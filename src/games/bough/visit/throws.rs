//! Things on their way from one place to another: a knot, a leaf, a breath of frost.

use gba::draw::{Image, Point, Sprites, vec2};

/// The whole of a way.
const WHOLE: i32 = 256;
/// What has arrived stays for this long, while the canvas takes over from it.
const LINGERING_FRAMES: u8 = 3;
const MOST_AT_ONCE: usize = 12;

/// A way that bends towards a point, and takes so many frames.
pub struct Curve {
    from: Point,
    towards: Point,
    to: Point,
    frames: u8,
    age: u8,
}

impl Curve {
    pub fn new(from: Point, towards: Point, to: Point, frames: u8) -> Self {
        Self { from, towards, to, frames: frames.max(1), age: 0 }
    }

    pub fn straight(from: Point, to: Point, frames: u8) -> Self {
        Self::lobbed(from, to, 0, frames)
    }

    /// Half way, it is this high above the straight line.
    pub fn lobbed(from: Point, to: Point, height: i32, frames: u8) -> Self {
        Self::new(from, (from + to) / 2 - vec2(0, 2 * height), to, frames)
    }

    /// It starts from rest, and gathers speed.
    pub fn falling(from: Point, to: Point, frames: u8) -> Self {
        Self::new(from, vec2((from.x + to.x) / 2, from.y), to, frames)
    }

    /// Goes on by a frame, and says where to.
    pub fn advance(&mut self) -> Point {
        self.age = self.age.saturating_add(1);
        let done = i32::from(self.age.min(self.frames)) * WHOLE / i32::from(self.frames);
        let left = WHOLE - done;
        (self.from * left * left + self.towards * 2 * left * done + self.to * done * done) / (WHOLE * WHOLE)
    }

    pub fn frames_left(&self) -> u8 {
        self.frames.saturating_sub(self.age)
    }
}

struct Throw {
    image: &'static Image,
    curve: Curve,
    centre: Point,
}

#[derive(Default)]
pub struct Throws(heapless::Vec<Throw, MOST_AT_ONCE>);

impl Throws {
    /// Gives the frames until it arrives. One too many is not seen.
    pub fn add(&mut self, image: &'static Image, curve: Curve) -> u8 {
        let frames = curve.frames;
        let _ = self.0.push(Throw { image, centre: curve.from, curve });
        frames
    }

    /// Until the last has arrived.
    pub fn frames_left(&self) -> u8 {
        self.0.iter().map(|throw| throw.curve.frames_left()).max().unwrap_or(0)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn update(&mut self) {
        self.0.retain_mut(|Throw { curve, centre, .. }| {
            *centre = curve.advance();
            curve.age <= curve.frames + LINGERING_FRAMES
        });
    }

    pub fn sprites(&self, sprites: &mut Sprites) {
        self.0.iter().for_each(|throw| sprites.show(throw.image, throw.centre));
    }
}
