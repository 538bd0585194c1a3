//! A twig snaps when it is bare.

use gba::draw::{Point, vec2};
use logic::bough::{Prop, Tile};

use crate::games::bough::layer::Layer;
use crate::sounds::effects;
use crate::ui::Context;
use crate::ui::particles::{self, Particles};

pub struct Twigs;

impl Layer for Twigs {
    fn take(&mut self, tile: Tile, centre: Point, particles: &mut Particles, context: &mut Context) -> bool {
        let is_twig = tile == Prop::Twig.into();
        if is_twig {
            for speed in [vec2(-12, -16), vec2(2, -24), vec2(13, -12)] {
                particles.throw(&particles::TWIG, centre, speed);
            }
            context.sound.play(effects::SNAP);
        }
        is_twig
    }
}
