//! Small things that appear, drift and go: pops, sparkles, leaves and floating points.

use gba::draw::{Image, Point, Sprites, vec2};

use super::cheer::Cheer;
use crate::art::{board, twists};

/// Speeds and positions are in sixteenths of a pixel.
const FINE: i32 = 16;

/// How a kind of particle looks and moves.
pub struct Kind {
    frames: &'static [Image],
    /// Each picture lasts two to the power of this many frames.
    pace: u8,
    life: u8,
    gravity: i32,
}

impl Kind {
    pub const fn new(frames: &'static [Image], pace: u8, life: u8, gravity: i32) -> Self {
        Self { frames, pace, life, gravity }
    }

    /// Four quick pictures, once through, with no weight.
    pub const fn in_place(frames: &'static [Image; 4]) -> Self {
        Self { frames, pace: 2, life: 16, gravity: 0 }
    }

    /// For a scene that plays without [`Particles`].
    pub fn image_at(&self, age: usize) -> Option<&'static Image> {
        self.frames.get(age >> self.pace)
    }
}

pub static POP: Kind = Kind::in_place(&board::POP);
pub static SPLASH: Kind = Kind::in_place(&board::SPLASH);
pub static BURST: Kind = Kind::in_place(&board::BURST);
pub static PETAL: Kind = Kind { frames: &crate::art::cast::PETAL, pace: 3, life: 40, gravity: 1 };
pub static SPARKLE: Kind = Kind { frames: &board::SPARKLE, pace: 3, life: 24, gravity: 0 };
pub static SHARDS: Kind = Kind { frames: board::FROST.split_at(1).1, pace: 4, life: 16, gravity: 2 };
pub static LEAF: Kind = Kind { frames: board::LEAF.split_at(2).1, pace: 3, life: 48, gravity: 1 };

pub static SPLINTER: Kind = Kind { frames: &board::SPLINTER, pace: 2, life: 40, gravity: 3 };
pub static TWIG: Kind = Kind { frames: &twists::SPLINTER, pace: 3, life: 32, gravity: 3 };
pub static FEATHER: Kind = Kind { frames: &twists::FEATHER, pace: 3, life: 48, gravity: 1 };

struct Particle {
    kind: &'static Kind,
    position: Point,
    speed: Point,
    age: u8,
    picture: u8,
}

#[derive(Default)]
pub struct Particles {
    particles: heapless::Vec<Particle, 14>,
    pub cheer: Cheer,
}

impl Particles {
    pub fn add(&mut self, kind: &'static Kind, centre: Point) {
        self.throw(kind, centre, vec2(0, 0));
    }

    /// With a speed in sixteenths of a pixel a frame. One too many is simply not seen.
    pub fn throw(&mut self, kind: &'static Kind, centre: Point, speed: Point) {
        let _ = self.particles.push(Particle { kind, position: centre * FINE, speed, age: 0, picture: 0 });
    }

    pub fn update(&mut self) {
        self.particles.retain_mut(|particle| {
            particle.speed.y += particle.kind.gravity;
            particle.position += particle.speed;
            particle.age += 1;
            if particle.age.trailing_zeros() >= particle.kind.pace.into() {
                let is_last = usize::from(particle.picture) + 1 == particle.kind.frames.len();
                particle.picture = if is_last { 0 } else { particle.picture + 1 };
            }
            particle.age < particle.kind.life
        });
        self.cheer.update();
    }

    pub fn sprites(&self, sprites: &mut Sprites) {
        self.cheer.sprites(sprites);
        for particle in &self.particles {
            if sprites.has_room_for_decoration() {
                sprites.show(&particle.kind.frames[usize::from(particle.picture)], particle.position / FINE);
            }
        }
    }
}
