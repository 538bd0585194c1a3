//! The shots that are left: on a slate, and on a climb in a lantern that fireflies feed.

use gba::draw::{Area, Depth, Point, Sprites, vec2};
use logic::bough::twist::{LIGHT_IN_A_HOLLOW, Twist, TwistGame};
use logic::bough::{Prop, Tile};

use super::fliers::Fliers;
use super::margins::{self, Margins, SLATE_HEIGHT, Side};
use crate::art::twists as art;
use crate::games::bough::layer::{Layer, Stage};
use crate::games::bough::tree::Tree;
use crate::sounds::effects;
use crate::ui::panels::{self, CHALK, LABEL};
use crate::ui::particles::{self, Particles};
use crate::ui::{Colour, Context};

const FEW_SHOTS: u16 = 3;
const LANTERN_HEIGHT: i32 = 30;
const WORDS_HEIGHT: i32 = 22;
/// Where each of a hollow's fireflies leaves it.
const SWARM: [Point; LIGHT_IN_A_HOLLOW as usize] =
    [vec2(0, -7), vec2(8, -2), vec2(5, 6), vec2(-5, 6), vec2(-8, -2)];

pub fn is_running_out(game: &TwistGame) -> bool {
    game.shots_left().is_some_and(|left| left <= FEW_SHOTS)
}

pub struct Limit {
    slate: Area,
    lantern: Option<Point>,
    /// Without the fireflies that are on their way.
    left: u16,
    /// Those that have been counted off.
    shots: u16,
    fireflies: Fliers,
}

impl Limit {
    pub fn new(game: &TwistGame, left: u16, margins: &mut Margins) -> Self {
        let has_lantern = game.twists().has(Twist::Climb);
        let room =
            margins.take(Side::Right, SLATE_HEIGHT + if has_lantern { LANTERN_HEIGHT } else { WORDS_HEIGHT });
        Self {
            slate: if has_lantern { margins::last_line(room) } else { room },
            lantern: has_lantern.then(|| vec2(room.centre().x, room.top + LANTERN_HEIGHT / 2)),
            left,
            shots: game.game().shots(),
            fireflies: Fliers::default(),
        }
    }

    fn chalk(&self, context: &mut Context) {
        let (canvas, line) = (&mut context.overlay, margins::last_line(self.slate));
        if self.left > FEW_SHOTS {
            return margins::chalk_count(canvas, line, self.left);
        }
        canvas.fill(Area { left: line.left + 4, right: line.right - 4, ..line.inset(3) }, Colour::Red);
        canvas.text(itoa::Buffer::new().format(self.left), line.centre() - vec2(0, 3), CHALK.centred());
    }
}

impl Layer for Limit {
    fn paint(&mut self, _: &Tree, context: &mut Context) {
        panels::slate(&mut context.overlay, self.slate);
        if self.lantern.is_none() {
            for (word, down) in [("Shots", 6), ("left", 16)] {
                context.overlay.text(
                    word,
                    vec2(self.slate.centre().x, self.slate.top + down),
                    LABEL.centred(),
                );
            }
        }
        self.chalk(context);
    }

    fn take(&mut self, tile: Tile, centre: Point, particles: &mut Particles, _: &mut Context) -> bool {
        if let Some(lantern) = self.lantern.filter(|_| tile == Prop::Hollow.into()) {
            particles.add(&particles::SPARKLE, centre);
            for offset in SWARM {
                self.fireflies.launch(&art::FIREFLY, centre + offset, lantern + vec2(0, 4), 0);
            }
        }
        false
    }

    fn update(&mut self, stage: &mut Stage, context: &mut Context) {
        let (was, shots) = (self.left, stage.game.game().shots());
        self.left = self.left.saturating_sub(shots - core::mem::replace(&mut self.shots, shots));
        if self.fireflies.update().is_some() {
            self.left += 1;
            context.sound.play_note(effects::FIREFLY, usize::from(self.left) % 5);
        } else if self.fireflies.is_empty() && stage.has_caught_up {
            self.left = stage.game.shots_left().unwrap_or(self.left);
        }
        if self.left != was {
            stage.chalk(context, |context| self.chalk(context));
        }
        if self.left < was && self.left <= FEW_SHOTS {
            context.sound.play(effects::LANTERN_LOW);
        }
    }

    fn sprites(&self, sprites: &mut Sprites, _: &Tree, context: &Context) {
        let Some(lantern) = self.lantern else { return };
        sprites.set_depth(Depth::Front);
        self.fireflies.sprites(sprites);
        let flickers = !context.save.options.less_motion && context.frame / 8 % 4 == 3;
        let flame = match self.left {
            0 => 3,
            1..=FEW_SHOTS => 2 - usize::from(flickers),
            left => usize::from(left <= 3 * FEW_SHOTS || flickers),
        };
        if !sprites.is_covered() {
            sprites.show(&art::LANTERN[flame], lantern);
        }
    }

    fn is_at_rest(&self) -> bool {
        self.fireflies.is_empty()
    }
}
