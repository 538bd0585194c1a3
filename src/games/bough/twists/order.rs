//! The village's crate, and what is still wanted for it.

use gba::draw::{Area, Depth, Point, Sprites, vec2};
use logic::Fruit;
use logic::bough::Tile;
use logic::bough::twist::{MAX_ORDERED_KINDS, TwistGame};

use super::fliers::Fliers;
use super::margins::{self, Margins, SLATE_HEIGHT, Side};
use crate::art::{board, twists as art};
use crate::games::bough::fruit_image;
use crate::games::bough::layer::{Layer, Stage};
use crate::games::bough::tree::Tree;
use crate::sounds::effects;
use crate::ui::particles::{self, Particles};
use crate::ui::{Context, panels};

const CRATE_HEIGHT: i32 = 16;
const LINE_PITCH: i32 = 13;
const BUMP_FRAMES: u8 = 4;

struct Line {
    kind: Fruit,
    /// As the slate has it.
    wanted: u8,
    /// Without those that are on their way.
    unpicked: u8,
}

pub struct Order {
    crate_centre: Point,
    slate: Area,
    lines: heapless::Vec<Line, MAX_ORDERED_KINDS>,
    /// Of all kinds, at the start of the round.
    ordered: u32,
    fullness: usize,
    fliers: Fliers,
    bump: u8,
    /// The slate may differ from the game, when there was more fruit than could be seen to fly.
    needs_check: bool,
}

impl Order {
    pub fn new(game: &TwistGame, margins: &mut Margins) -> Self {
        let lines: heapless::Vec<_, _> =
            game.wanted().map(|(kind, wanted)| Line { kind, wanted, unpicked: wanted }).collect();
        let height = CRATE_HEIGHT + SLATE_HEIGHT + 2 + (lines.len() as i32 - 1) * LINE_PITCH;
        let room = margins.take(Side::Left, height);
        let mut order = Self {
            crate_centre: vec2(room.centre().x, room.top + CRATE_HEIGHT / 2),
            slate: Area { top: room.top + CRATE_HEIGHT, ..room },
            lines,
            ordered: game.twists().order.iter().map(|&(_, count)| u32::from(count)).sum(),
            fullness: 0,
            fliers: Fliers::default(),
            bump: 0,
            needs_check: false,
        };
        order.fill_crate();
        order
    }

    fn fill_crate(&mut self) {
        let wanted: u32 = self.lines.iter().map(|line| u32::from(line.wanted)).sum();
        self.fullness = usize::from(wanted < self.ordered) + usize::from(wanted <= self.ordered / 4);
    }

    fn line_area(&self, index: usize) -> Area {
        let top = self.slate.top + 1 + index as i32 * LINE_PITCH;
        Area { top, bottom: top + SLATE_HEIGHT, ..self.slate }
    }

    fn chalk(&self, index: usize, context: &mut Context) {
        let (wanted, mut digits) = (self.lines[index].wanted, itoa::Buffer::new());
        let text = if wanted == 0 { "" } else { digits.format(wanted) };
        margins::chalk_beside_picture(&mut context.overlay, self.line_area(index), text);
    }

    fn count(&mut self, index: usize, wanted: u8, stage: &mut Stage, context: &mut Context) {
        (self.lines[index].wanted, self.bump) = (wanted, BUMP_FRAMES);
        self.fill_crate();
        stage.chalk(context, |context| self.chalk(index, context));
        if wanted == 0 {
            stage.particles.add(&particles::SPARKLE, self.crate_centre);
            context.sound.play(effects::ORDER_DONE);
        } else {
            context.sound.play_note(effects::ORDER_TICK, 7_usize.saturating_sub(wanted.into()));
        }
    }
}

impl Layer for Order {
    fn paint(&mut self, _: &Tree, context: &mut Context) {
        panels::slate(&mut context.overlay, self.slate);
        (0..self.lines.len()).for_each(|index| self.chalk(index, context));
    }

    fn take(&mut self, tile: Tile, centre: Point, _: &mut Particles, _: &mut Context) -> bool {
        let is_wanted = |line: &Line| line.unpicked > 0 && tile.piece().fruit() == Some(line.kind);
        let Some(index) = self.lines.iter().position(is_wanted) else { return false };
        let line = &mut self.lines[index];
        (line.unpicked, self.needs_check) = (line.unpicked - 1, true);
        self.fliers.launch(core::slice::from_ref(fruit_image(line.kind)), centre, self.crate_centre, index)
    }

    fn update(&mut self, stage: &mut Stage, context: &mut Context) {
        self.bump = self.bump.saturating_sub(1);
        if let Some(index) = self.fliers.update() {
            self.count(index, self.lines[index].wanted.saturating_sub(1), stage, context);
        } else if self.needs_check && self.fliers.is_empty() && stage.has_caught_up && !stage.game.is_busy() {
            self.needs_check = false;
            for (index, (_, wanted)) in stage.game.wanted().enumerate() {
                self.lines[index].unpicked = wanted;
                if self.lines[index].wanted != wanted {
                    self.count(index, wanted, stage, context);
                }
            }
        }
    }

    fn sprites(&self, sprites: &mut Sprites, _: &Tree, _: &Context) {
        sprites.set_depth(Depth::Front);
        if !sprites.is_covered() {
            sprites.show(&art::CRATE[self.fullness], self.crate_centre + vec2(0, (self.bump > 0).into()));
            for (index, line) in self.lines.iter().enumerate() {
                let at = self.line_area(index).corner() + vec2(11, SLATE_HEIGHT / 2);
                sprites.show(&board::SMALL[line.kind as usize], at);
                if line.wanted == 0 {
                    sprites.show(&art::TICK[0], at + vec2(14, 0));
                }
            }
        }
        self.fliers.sprites(sprites);
    }

    fn is_at_rest(&self) -> bool {
        self.fliers.is_empty() && !self.needs_check
    }
}
