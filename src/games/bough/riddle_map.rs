//! The riddles on one page, in rows that run to and fro like a furrow.

use alloc::format;

use gba::draw::{Area, Depth, Point, Sprites, vec2, wave};
use gba::report::Values;
use logic::bough::Rule;
use logic::bough::riddle::Riddle;
use logic::keys::{Axis, Keys, Pad, Repeat};
use logic::profile::ListProgress;
use logic::{Character, Fruit};

use super::fruit_image;
use super::modes::riddles;
use super::walker::Walker;
use crate::art::board;
use crate::levels::{self, RIDDLES};
use crate::scenery::{self, Scenery};
use crate::screens::waiting;
use crate::sounds::effects;
use crate::ui::panels::{self, CHALK, LABEL};
use crate::ui::{Answer, Colour, Context, Nav, Screen};

const STOPS_A_ROW: usize = 10;
const SLATE: Area = Area::new(30, 128, 180, 19);
const TALLY: Area = Area::new(188, 3, 48, 17);

pub struct RiddleMap {
    progress: ListProgress,
    chosen: usize,
    last_open: usize,
    /// The riddle that the slate names.
    named: Option<usize>,
    walker: Walker,
}

fn stop(riddle: usize) -> Point {
    let (row, along) = (riddle / STOPS_A_ROW, riddle % STOPS_A_ROW);
    let column = if row % 2 == 0 { along } else { STOPS_A_ROW - 1 - along };
    vec2(21 + column as i32 * 22, 38 + row as i32 * 24 + wave(riddle as u32 * 11, 3))
}

impl RiddleMap {
    pub fn new(context: &mut Context) -> Self {
        let progress = context.save.progress(riddles::SOLO.id, &RIDDLES);
        let last_open = progress.open() - 1;
        let chosen = progress.suggested().min(last_open);
        Self { progress, chosen, last_open, named: None, walker: Walker::at(stop(chosen)) }
    }

    fn name_riddle(&mut self, context: &mut Context) {
        self.named = Some(self.chosen);
        let (round, y) = (levels::at(&RIDDLES, self.chosen).read::<Riddle>().round, SLATE.top + 6);
        let shots = if let Rule::Shots(shots) = &round.rule { shots.len() } else { 0 };
        let shots = format!("{shots} shot{}", if shots == 1 { "" } else { "s" });
        context.overlay.fill(SLATE.inset(3), Colour::Slate);
        context.overlay.text(&format!("{}. {}", self.chosen + 1, round.name), vec2(SLATE.left + 7, y), CHALK);
        context.overlay.text(&shots, vec2(SLATE.right - 7, y), LABEL.right_aligned());
    }

    /// The riddle that the pad leads to: along the row on screen, to the row above or below, or to either end.
    fn wanted(&self, pad: &Pad) -> Option<usize> {
        let runs_right = (self.chosen / STOPS_A_ROW).is_multiple_of(2);
        let along = (self.chosen % STOPS_A_ROW) as i32;
        let steps =
            match [Axis::ACROSS, Axis::DOWNWARD, Axis::SHOULDERS].map(|axis| pad.step(axis, Repeat::MENU)) {
                [0, 0, 0] => return None,
                [0, 0, end] => end * RIDDLES.len() as i32,
                [0, down, _] => (down + 1) * STOPS_A_ROW as i32 - 1 - 2 * along,
                [across, ..] if runs_right => across,
                [across, ..] => -across,
            };
        Some(self.chosen.saturating_add_signed(steps as isize).min(self.last_open))
    }
}

impl Screen for RiddleMap {
    fn name(&self) -> &'static str {
        "map"
    }

    fn report(&self, values: &mut Values) {
        values.add("round", self.chosen);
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
            let image = match self.progress.acorns(riddle) {
                0 if riddle > self.last_open => &board::LEAF[0],
                0 => &board::PIECE[10],
                _ => fruit_image(Fruit::ALL[riddle % Fruit::ALL.len()]),
            };
            context.board.image_around(image, stop(riddle));
        }
    }

    fn paint(&mut self, context: &mut Context) {
        let (canvas, progress) = (&mut context.overlay, &self.progress);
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
        if pad.pressed(Keys::A | Keys::START) {
            context.sound.play(effects::CONFIRM);
            let level = levels::at(&RIDDLES, self.chosen);
            let start = Nav::later(move |context| Nav::Scene(riddles::start(level, context)));
            return waiting::start(&riddles::SOLO, start);
        }
        if pad.pressed(Keys::B) {
            context.sound.play(effects::BACK);
            return Nav::BACK;
        }
        if let Some(wanted) = self.wanted(pad) {
            context.sound.play(if wanted == self.chosen { effects::REFUSE } else { effects::CURSOR });
            self.chosen = wanted;
        }
        self.walker.step_towards(stop(self.chosen));
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if self.named != Some(self.chosen) && context.overlay.is_at_rest() {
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
        sprites.show(&board::LANDING[context.frame as usize / 16 % 2], stop(self.chosen));
        self.walker.sprites(sprites, Character::Medlar, context.frame);
    }
}
