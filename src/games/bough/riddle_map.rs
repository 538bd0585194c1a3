//! The riddles on one page, in rows that run to and fro like a furrow.

use alloc::format;

use gba::draw::{Area, Depth, Point, Sprites, vec2, wave};
use gba::report::Values;
use logic::keys::Pad;
use logic::{Character, Fruit};

use super::fruit_image;
use super::modes::riddles;
use super::walker::Walker;
use crate::art::board;
use crate::levels::RIDDLES;
use crate::scenery::{self, Scenery};
use crate::screens::chooser::{Chooser, LEVELS_A_ROW, Order};
use crate::screens::waiting;
use crate::ui::panels::{self, CHALK, LABEL};
use crate::ui::text::counted;
use crate::ui::{Answer, Colour, Context, Nav, Screen};

const SLATE: Area = Area::new(30, 128, 180, 19);
const TALLY: Area = Area::new(188, 3, 48, 17);

pub struct RiddleMap {
    list: Chooser,
    /// The riddle that the slate names.
    named: Option<usize>,
    walker: Walker,
}

fn stop(riddle: usize) -> Point {
    let (row, along) = (riddle / LEVELS_A_ROW, riddle % LEVELS_A_ROW);
    let column = if row % 2 == 0 { along } else { LEVELS_A_ROW - 1 - along };
    vec2(21 + column as i32 * 22, 38 + row as i32 * 24 + wave(riddle as u32 * 11, 3))
}

impl RiddleMap {
    pub fn new(context: &mut Context) -> Self {
        let list = Chooser::new(riddles::SOLO.id, RIDDLES, Order::Furrows, &context.save);
        Self { walker: Walker::at(stop(list.chosen)), list, named: None }
    }

    fn name_riddle(&mut self, context: &mut Context) {
        self.named = Some(self.list.chosen);
        let (outline, y) = (self.list.level().outline(), SLATE.top + 6);
        let shots = counted(outline.count.into(), "shot");
        context.overlay.fill(SLATE.inset(3), Colour::Slate);
        context.overlay.text(
            &format!("{}. {}", self.list.chosen + 1, outline.name),
            vec2(SLATE.left + 7, y),
            CHALK,
        );
        context.overlay.text(&shots, vec2(SLATE.right - 7, y), LABEL.right_aligned());
    }
}

impl Screen for RiddleMap {
    fn name(&self) -> &'static str {
        "map"
    }

    fn report(&self, values: &mut Values) {
        values.add("round", self.list.chosen);
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(scenery::RIDDLE_MAP)
    }

    fn paint_board(&mut self, context: &mut Context) {
        for riddle in 0..RIDDLES.len() {
            if riddle > 0 {
                context.board.image_around(&board::GUIDE[1], (stop(riddle - 1) + stop(riddle)) / 2);
            }
            // A stop is a bud, then a blossom when it opens, and a fruit when it is won.
            let image = match self.list.progress.acorns(riddle) {
                0 if riddle > self.list.last_open => &board::LEAF[0],
                0 => &board::PIECE[10],
                _ => fruit_image(Fruit::ALL[riddle % Fruit::ALL.len()]),
            };
            context.board.image_around(image, stop(riddle));
        }
    }

    fn paint(&mut self, context: &mut Context) {
        let (canvas, progress) = (&mut context.overlay, &self.list.progress);
        panels::banner(canvas, "Riddles", vec2(120, 1));
        for riddle in 0..RIDDLES.len() {
            let acorns = progress.acorns(riddle);
            panels::acorns(canvas, stop(riddle) + vec2(0, 10), acorns, acorns);
        }
        panels::slate(canvas, TALLY);
        panels::chalk(canvas, TALLY, &format!("★ {}", progress.all_acorns()));
        panels::slate(canvas, SLATE);
        panels::hints(canvas, "✚ Choose    Ⓐ Play    Ⓑ Back");
        self.name_riddle(context);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        let nav = self.list.handle(pad, &mut context.sound, |level| {
            waiting::start(&riddles::SOLO, Nav::Scene(riddles::start(level)))
        });
        self.walker.step_towards(stop(self.list.chosen));
        nav
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if self.named != Some(self.list.chosen) && context.overlay.is_at_rest() {
            self.name_riddle(context);
        }
        Nav::Stay
    }

    fn resume(&mut self, _: Answer, context: &mut Context) -> Nav {
        // Only a scene can have changed the progress, and the screen is dark after one.
        if context.is_dark {
            *self = Self::new(context);
        }
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        sprites.set_depth(Depth::Front);
        sprites.show(&board::LANDING[context.frame as usize / 16 % 2], stop(self.list.chosen));
        self.walker.sprites(sprites, Character::Medlar, context.frame);
    }
}
