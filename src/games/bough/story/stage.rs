//! The set and the figures on it.

use gba::draw::{Area, Canvas, Point, Sprites, vec2};
use gba::video::WIDTH;
use logic::Fruit;

use super::actor::Actor;
use super::figure::Figure;
use super::script::Set;
use crate::art::board;
use crate::games::bough::fruit_image;
use crate::ui::Context;
use crate::ui::particles::{Kind, Particles};

const GRASS: i32 = 143;
const BOUGH: Area = Area::new(0, 6, WIDTH, 10);
/// The height of a fruit that hangs from the bough.
pub const HANGING: i32 = GRASS - BOUGH.bottom - 14;
/// Clear of the middle, where the scenes hang their own.
const FRUIT: [(Fruit, i32); 3] = [(Fruit::Lemon, 52), (Fruit::Damson, 66), (Fruit::Orange, 190)];
/// A season fills one. Those behind come later.
const BASKETS: [Point; 4] = [vec2(18, 134), vec2(46, 134), vec2(32, 124), vec2(60, 124)];
const MOST_FIGURES: usize = 16;

pub fn mark(x: i32, height: i32) -> Point {
    vec2(x, GRASS - height)
}

pub fn paint_set(canvas: &mut Canvas, set: Set, season: usize) {
    let Set::Orchard { baskets } = set else { return };
    canvas.pattern(&board::CANOPIES[season], Area { top: 0, ..BOUGH });
    canvas.pattern(&board::BOUGH, BOUGH);
    if baskets < BASKETS.len() {
        for (fruit, x) in FRUIT {
            canvas.image_around(fruit_image(fruit), mark(x, HANGING + 8));
        }
    }
    let [left_half, right_half] = [0, 1].map(|half| &board::CROWN[2 * season + half]);
    canvas.image(right_half, vec2(0, 0));
    canvas.image(left_half, vec2(WIDTH - left_half.size().x, 0));
    for &centre in BASKETS[..baskets].iter().rev() {
        canvas.image_around(&board::BASKET[2], centre);
    }
}

pub fn clear_baskets(canvas: &mut Canvas) {
    for centre in BASKETS {
        canvas.clear(Area::around(centre, 32, 16));
    }
}

#[derive(Default)]
pub struct Stage {
    /// From the back to the front.
    actors: heapless::Vec<Actor, MOST_FIGURES>,
    particles: Particles,
}

impl Stage {
    pub fn enter(&mut self, figure: Figure, mark: Point) {
        self.exit(figure);
        assert!(self.actors.push(Actor::new(figure, mark)).is_ok(), "the stage is full");
    }

    pub fn exit(&mut self, figure: Figure) {
        self.actors.retain(|actor| actor.figure != figure);
    }

    pub fn actor(&mut self, figure: Figure) -> &mut Actor {
        self.actors
            .iter_mut()
            .find(|actor| actor.figure == figure)
            .expect("a script brings a figure on first")
    }

    /// What a bubble has to stay above: all that is not up in the tree.
    pub fn taken(&self) -> heapless::Vec<Area, MOST_FIGURES> {
        self.actors.iter().map(Actor::area).filter(|area| area.bottom > GRASS - HANGING / 2).collect()
    }

    pub fn scatter(&mut self, kind: &'static Kind, from: Figure) {
        let centre = self.actor(from).area().centre();
        for speed in [vec2(-14, -8), vec2(-6, -16), vec2(6, -16), vec2(14, -8)] {
            self.particles.throw(kind, centre, speed);
        }
    }

    pub fn is_still(&self) -> bool {
        self.actors.iter().all(Actor::is_still)
    }

    pub fn advance(&mut self) {
        self.actors.iter_mut().for_each(Actor::advance);
        self.particles.update();
    }

    pub fn sprites(&self, sprites: &mut Sprites, speaker: Option<Figure>, context: &Context) {
        self.particles.sprites(sprites);
        for (index, actor) in self.actors.iter().enumerate().rev() {
            // Out of step, so that they neither blink as one nor all need a new picture in the same blank.
            let frame = context.frame + index as u32 * 37;
            actor.show(sprites, frame, speaker == Some(actor.figure), context.save.options.less_motion);
        }
    }
}
