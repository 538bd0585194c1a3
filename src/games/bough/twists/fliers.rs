//! Things that fly in an arc from the tree to where they are counted.

use gba::draw::{Image, Point, Sprites, vec2};

const FRAMES: i32 = 32;
const FRAMES_A_PICTURE: usize = 4;

struct Flier {
    pictures: &'static [Image],
    from: Point,
    to: Point,
    /// Below zero, it waits for its turn.
    age: i32,
    tag: usize,
}

#[derive(Default)]
pub struct Fliers {
    fliers: heapless::Vec<Flier, 10>,
}

impl Fliers {
    /// It leaves a little after the one before. Says whether there was room for it.
    pub fn launch(&mut self, pictures: &'static [Image], from: Point, to: Point, tag: usize) -> bool {
        let age = self.fliers.last().map_or(0, |last| (last.age - 3).min(0));
        self.fliers.push(Flier { pictures, from, to, age, tag }).is_ok()
    }

    pub fn is_empty(&self) -> bool {
        self.fliers.is_empty()
    }

    /// Gives the tag of the one that has arrived. No two do so together.
    pub fn update(&mut self) -> Option<usize> {
        self.fliers.iter_mut().for_each(|flier| flier.age += 1);
        (self.fliers.first()?.age >= FRAMES).then(|| self.fliers.remove(0).tag)
    }

    /// Each dips, and then gathers speed.
    pub fn sprites(&self, sprites: &mut Sprites) {
        for &Flier { pictures, from, to, age, .. } in &self.fliers {
            let age = age.max(0);
            let way = (to - from) * (age * age) / (FRAMES * FRAMES) + vec2(0, age * (FRAMES - age) / 16);
            let picture =
                if pictures.len() > 1 { age as usize / FRAMES_A_PICTURE % pictures.len() } else { 0 };
            sprites.show(&pictures[picture], from + way);
        }
    }
}
