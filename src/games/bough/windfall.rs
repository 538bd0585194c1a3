//! Fruit that tumbles, bounces on the grass and drops into a basket.

use gba::draw::{Image, Point, Sprites, Transform, vec2};
use gba::video::HEIGHT;
use logic::Rng;
use logic::bough::Aim;

use super::tree::GRASS_LINE;

/// Speeds and positions are in sixteenths of a pixel.
const FINE: i32 = 16;
const GRAVITY: i32 = 5;
const GROUND: i32 = GRASS_LINE + 8;
/// From the ground, through the air, into the basket.
const HOP_FRAMES: i32 = 16;
/// As many as the vertical blank has time for, beside everything else.
const MOST_AT_ONCE: usize = 40;

struct Tumbler {
    image: &'static Image,
    position: Point,
    speed: Point,
    /// 256 to the full turn.
    angle: u8,
    spin: i8,
    /// Counts down from the bounce.
    hop_frames: Option<u8>,
    /// If not, it falls through the grass.
    is_gathered: bool,
}

pub struct Windfall {
    tumblers: heapless::Vec<Tumbler, MOST_AT_ONCE>,
    /// The middles of the baskets' mouths.
    baskets: [Point; 2],
    turns: [Transform; 8],
}

impl Windfall {
    pub fn new(baskets: [Point; 2]) -> Self {
        let (diagonal, one) = (Aim::new(45).sin_cos().0, Aim::new(0).sin_cos().1);
        let sines = [0, diagonal, one, diagonal, 0, -diagonal, -one, -diagonal];
        let turns =
            core::array::from_fn(|eighth| Transform::turned((sines[eighth], sines[(eighth + 2) % 8])));
        Self { tumblers: heapless::Vec::new(), baskets, turns }
    }

    pub fn is_empty(&self) -> bool {
        self.tumblers.is_empty()
    }

    /// Lets a piece fall. When the air is full, one that has bounced makes way; failing that, it is not seen.
    pub fn drop(&mut self, image: &'static Image, centre: Point, is_gathered: bool, rng: &mut Rng) {
        if self.tumblers.is_full()
            && let Some(bounced) = self.tumblers.iter().position(|tumbler| tumbler.hop_frames.is_some())
        {
            self.tumblers.swap_remove(bounced);
        }
        let speed = vec2(rng.between(-7, 7), rng.between(-12, 4));
        let spin = (speed.x * 2) as i8;
        let _ = self.tumblers.push(Tumbler {
            image,
            position: centre * FINE,
            speed,
            angle: 16,
            spin,
            hop_frames: None,
            is_gathered,
        });
    }

    /// Gives the number that have dropped into a basket.
    pub fn update(&mut self) -> usize {
        let mut gathered = 0;
        self.tumblers.retain_mut(|tumbler| {
            let is_in_sight = tumbler.update(&self.baskets);
            gathered += usize::from(!is_in_sight && tumbler.is_gathered);
            is_in_sight
        });
        gathered
    }

    pub fn sprites(&self, sprites: &mut Sprites) {
        for tumbler in &self.tumblers {
            if sprites.has_room_for_decoration() {
                let (transform, centre) =
                    (&self.turns[usize::from(tumbler.angle / 32)], tumbler.position / FINE);
                sprites.show_transformed(tumbler.image, centre, transform);
            }
        }
    }
}

impl Tumbler {
    /// Says whether it is still in sight.
    fn update(&mut self, baskets: &[Point; 2]) -> bool {
        self.speed.y += GRAVITY;
        self.position += self.speed;
        self.angle = self.angle.wrapping_add_signed(self.spin);
        match &mut self.hop_frames {
            Some(0) => return false,
            Some(frames) => *frames -= 1,
            None if !self.is_gathered => return self.position.y < (HEIGHT + 8) * FINE,
            None if self.position.y >= GROUND * FINE => {
                let is_right = self.position.x * 2 > (baskets[0].x + baskets[1].x) * FINE;
                let way = baskets[usize::from(is_right)] * FINE - self.position;
                self.speed = way / HOP_FRAMES - vec2(0, GRAVITY * HOP_FRAMES / 2);
                self.spin = self.speed.x.clamp(-24, 24) as i8;
                self.hop_frames = Some(HOP_FRAMES as u8 - 1);
            }
            None => {}
        }
        true
    }
}
