//! The way up a tall tree: a gauge of the height, a nest's gift, and the crown.

use gba::draw::{Area, Depth, Image, Point, Sprites, vec2};
use logic::Verdict;
use logic::bough::basket::Impact;
use logic::bough::twist::{Happening, Shift, TwistGame};
use logic::bough::{Prop, Tile};

use super::fliers::Fliers;
use super::margins::{Margins, Side};
use crate::art::board;
use crate::games::bough::basket::MOUTH;
use crate::games::bough::gifts::Look;
use crate::games::bough::layer::{Layer, Stage};
use crate::games::bough::tree::Tree;
use crate::sounds::effects;
use crate::ui::panels::{self, LABEL};
use crate::ui::particles::{self, Particles};
use crate::ui::{Colour, Context};

const GAUGE_HEIGHT: i32 = 112;
const GAUGE_WIDTH: i32 = 22;
/// Between the crown's glints, once it is in view.
const GLINT_FRAMES: u32 = 64;

pub struct Climb {
    gauge: Area,
    /// Those above the view at the start, and now.
    rows: usize,
    rows_left: usize,
    /// How far up the gauge that is.
    marker: Point,
    gift: Option<&'static Image>,
    gifts: Fliers,
}

impl Climb {
    pub fn new(game: &TwistGame, margins: &mut Margins) -> Self {
        let gauge = Area::around(margins.take(Side::Left, GAUGE_HEIGHT).centre(), GAUGE_WIDTH, GAUGE_HEIGHT);
        let mut climb = Self {
            gauge,
            rows: game.twists().growth.as_ref().map_or(1, |growth| growth.rows.len()),
            rows_left: game.rows_to_climb(),
            marker: gauge.centre(),
            gift: game.basket_game().basket().map(|basket| Look::of(basket.gift()).image),
            gifts: Fliers::default(),
        };
        climb.place_marker();
        climb
    }

    fn track(&self) -> Area {
        let middle = self.gauge.centre().x;
        Area { left: middle - 2, right: middle + 2, top: self.gauge.top + 20, bottom: self.gauge.bottom - 6 }
    }

    fn place_marker(&mut self) {
        let way = self.track().inset(2);
        self.marker =
            vec2(way.left, way.top + 5 + (way.height() - 9) * self.rows_left as i32 / self.rows as i32);
    }

    fn chalk_height(&self, context: &mut Context) {
        let (canvas, track) = (&mut context.overlay, self.track());
        canvas.fill(Area { left: track.left - 4, right: track.right + 4, ..track }, Colour::Slate);
        canvas.fill(Area { bottom: self.marker.y - 5, ..track }, Colour::Ink);
        canvas.fill(Area { top: self.marker.y + 3, ..track }, Colour::Gold);
        canvas.text("↑", self.marker - vec2(0, 3), LABEL.centred());
    }
}

impl Layer for Climb {
    fn paint(&mut self, _: &Tree, context: &mut Context) {
        panels::slate(&mut context.overlay, self.gauge);
        self.chalk_height(context);
    }

    fn landed(&mut self, impact: &Impact, stage: &mut Stage, context: &mut Context) {
        if stage.game.verdict() == Some(Verdict::Won) {
            context.sound.play(effects::CROWN);
            let crown = stage.tree.board().props(Prop::Crown).iter().next().unwrap_or(impact.cell);
            for speed in [vec2(-20, 4), vec2(-10, 16), vec2(10, 16), vec2(20, 4)] {
                stage.particles.throw(&particles::SPARKLE, stage.tree.centre(crown), speed);
            }
        }
    }

    fn take(&mut self, tile: Tile, centre: Point, _: &mut Particles, _: &mut Context) -> bool {
        if let Some(gift) = self.gift.filter(|_| tile == Prop::Nest.into()) {
            self.gifts.launch(core::slice::from_ref(gift), centre, MOUTH, 0);
        }
        false
    }

    fn before(&mut self, happening: &Happening, stage: &mut Stage, context: &mut Context) -> u8 {
        if let Happening::Shifted(Shift::Grow(_)) = happening {
            self.rows_left = self.rows_left.saturating_sub(1);
            self.place_marker();
            stage.chalk(context, |context| self.chalk_height(context));
            context.sound.play_note(effects::CLIMB, 7 - 7 * self.rows_left / self.rows);
        }
        0
    }

    fn update(&mut self, stage: &mut Stage, context: &mut Context) {
        if self.gifts.update().is_some() {
            stage.particles.add(&particles::SPARKLE, MOUTH);
        }
        if self.rows_left == 0
            && context.frame.is_multiple_of(GLINT_FRAMES)
            && !context.save.options.less_motion
        {
            for crown in stage.tree.board().props(Prop::Crown).iter() {
                stage.particles.add(&particles::SPARKLE, stage.tree.centre(crown) + vec2(4, -4));
            }
        }
    }

    fn sprites(&self, sprites: &mut Sprites, _: &Tree, _: &Context) {
        sprites.set_depth(Depth::Front);
        self.gifts.sprites(sprites);
        if !sprites.is_covered() {
            sprites.show(&board::PROP[Prop::Crown as usize], vec2(self.marker.x, self.gauge.top + 11));
        }
    }

    fn is_at_rest(&self) -> bool {
        self.gifts.is_empty()
    }
}
