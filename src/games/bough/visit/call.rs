//! The word that is called out when a visitor changes their ways.

use gba::draw::{Point, Sprites, vec2};
use logic::bough::ROW_HEIGHT;

use crate::art::cheer;
use crate::games::bough::layer::Stage;
use crate::games::bough::tree::GRASS_LINE;
use crate::sounds::effects;
use crate::ui::Context;

const FRAMES: u8 = 80;
const THIRD: i32 = 32;

/// In the order of their pictures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Call {
    Tiring,
    HalfFull,
    Cracking,
    Melting,
}

pub struct Callout {
    call: Call,
    centre: Point,
    age: u8,
}

impl Callout {
    pub fn new(call: Call) -> Self {
        Self { call, centre: vec2(0, 0), age: 0 }
    }

    /// Says whether it is over. It waits for the word of a large harvest, and gives way to the next.
    pub fn update(&mut self, stage: &Stage, context: &mut Context) -> bool {
        if stage.particles.cheer.is_calling_out() {
            return self.age > 0;
        }
        if self.age == 0 {
            context.sound.play(effects::TIRE);
        }
        let tree = &*stage.tree;
        let under_fruit = tree.leaf_centre(0).y + (tree.board().hanging_depth() as i32 + 1) * ROW_HEIGHT + 6;
        self.centre = vec2(tree.area().centre().x, under_fruit.clamp(76, GRASS_LINE - 12));
        self.age += 1;
        self.age == FRAMES
    }

    /// A third comes in each frame, which spreads the work of loading them.
    pub fn sprites(&self, sprites: &mut Sprites) {
        let thirds = cheer::CALL[3 * self.call as usize..].iter().zip(-1..=1);
        for (third, at) in thirds.take(self.age.into()) {
            sprites.show(third, self.centre + vec2(at * THIRD, 0));
        }
    }
}
