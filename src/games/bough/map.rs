//! A winding path with a stop for each round, a page at a time.

use alloc::format;
use core::ops::Range;

use gba::draw::{Area, Depth, Point, Sprites, vec2};
use gba::report::Values;
use logic::keys::{Axis, Keys, Pad, Repeat};
use logic::level::Level;
use logic::profile::ListProgress;
use logic::{Character, Fruit};

use super::trail::{STOPS_A_ROW, Trail};
use super::{fruit_image, players};
use crate::art::{board, cast, ui};
use crate::levels;
use crate::scenery::Scenery;
use crate::screens::waiting;
use crate::sounds::effects;
use crate::ui::panels::{self, CHALK, LABEL};
use crate::ui::{Answer, Colour, Context, Nav, Screen};

const SLATE: Area = Area::new(30, 128, 180, 19);
const TALLY: Area = Area::new(188, 3, 48, 17);

pub struct Map {
    trail: &'static Trail,
    progress: ListProgress,
    page: usize,
    chosen: usize,
    last_open: usize,
    /// The round that the slate names.
    named: Option<usize>,
    /// Who would play that round, where there is a choice.
    character: Option<Character>,
    medlar: Point,
}

impl Map {
    pub fn new(trail: &'static Trail, context: &Context) -> Self {
        let progress = context.save.progress(trail.solo.id, trail.solo.levels);
        Self::at(trail, progress.suggested(), progress)
    }

    fn at(trail: &'static Trail, round: usize, progress: ListProgress) -> Self {
        let last_open = progress.open() - 1;
        let chosen = round.min(last_open);
        let (page, medlar) = (chosen / trail.rounds_a_page, trail.stop(chosen % trail.rounds_a_page));
        Self { trail, progress, page, chosen, last_open, named: None, character: None, medlar }
    }

    fn rounds(&self) -> Range<usize> {
        let first = self.page * self.trail.rounds_a_page;
        first..(first + self.trail.rounds_a_page).min(self.trail.solo.levels.len())
    }

    fn level(&self) -> Level {
        levels::at(self.trail.solo.levels, self.chosen)
    }

    fn stop(&self, round: usize) -> Point {
        self.trail.stop(round - self.rounds().start)
    }

    fn name_round(&mut self, context: &mut Context) {
        self.named = Some(self.chosen);
        if self.trail.has_gifts && players::are_offered(context) {
            self.character = (self.progress.acorns(self.chosen) > 0).then(|| context.save.character());
            players::paint(&mut context.overlay, self.character);
        }
        let ((name, remark), y) = ((self.trail.describe)(self.level()), SLATE.top + 6);
        context.overlay.fill(SLATE.inset(3), Colour::Slate);
        context.overlay.text(&format!("{}. {name}", self.chosen + 1), vec2(SLATE.left + 7, y), CHALK);
        context.overlay.text(&remark, vec2(SLATE.right - 7, y), LABEL.right_aligned());
    }

    /// The round that the pad leads to: along the row on screen, to the row above or below, or a page on.
    fn wanted(&self, pad: &Pad) -> Option<usize> {
        let on_page = self.chosen - self.rounds().start;
        let (runs_right, along) = ((on_page / STOPS_A_ROW).is_multiple_of(2), (on_page % STOPS_A_ROW) as i32);
        let steps =
            match [Axis::ACROSS, Axis::DOWNWARD, Axis::SHOULDERS].map(|axis| pad.step(axis, Repeat::MENU)) {
                [0, 0, 0] => return None,
                [0, 0, pages] => pages * self.trail.rounds_a_page as i32,
                [0, down, _] => (down + 1) * STOPS_A_ROW as i32 - 1 - 2 * along,
                [across, ..] => {
                    if runs_right {
                        across
                    } else {
                        -across
                    }
                }
            };
        Some(self.chosen.saturating_add_signed(steps as isize).min(self.last_open))
    }
}

impl Screen for Map {
    fn name(&self) -> &'static str {
        "map"
    }

    fn report(&self, values: &mut Values) {
        values.add("round", self.chosen);
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(self.trail.pages[self.page].1)
    }

    fn paint_board(&mut self, context: &mut Context) {
        for round in self.rounds() {
            if !self.trail.is_drawn && round > self.rounds().start {
                context.board.image_around(&board::GUIDE[1], (self.stop(round - 1) + self.stop(round)) / 2);
            }
            // A stop is a bud, then a blossom when it opens, and a fruit when it is won.
            let image = match self.progress.acorns(round) {
                0 if round > self.last_open => &board::LEAF[0],
                0 => &board::PIECE[10],
                _ => fruit_image(Fruit::ALL[round % Fruit::ALL.len()]),
            };
            context.board.image_around(image, self.stop(round));
        }
    }

    fn paint(&mut self, context: &mut Context) {
        let (canvas, progress) = (&mut context.overlay, &self.progress);
        panels::banner(canvas, self.trail.pages[self.page].0, vec2(120, 1));
        for round in self.rounds() {
            let (acorns, stop) = (i32::from(progress.acorns(round)), self.stop(round));
            for acorn in 0..acorns {
                canvas.image_around(&ui::ACORN_SMALL[0], stop + vec2(acorn * 6 - (acorns - 1) * 3, 10));
            }
        }
        panels::slate(canvas, TALLY);
        panels::chalk(canvas, TALLY, &format!("★ {}", progress.all_acorns()));
        panels::slate(canvas, SLATE);
        let has_pages = self.last_open >= self.trail.rounds_a_page;
        panels::hints(
            canvas,
            if has_pages {
                "✚ Choose   ⓁⓇ Season   Ⓐ Play   Ⓑ Back"
            } else {
                "✚ Choose    Ⓐ Play    Ⓑ Back"
            },
        );
        self.name_round(context);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        let (trail, chosen) = (self.trail, self.chosen);
        if pad.pressed(Keys::A | Keys::START) {
            context.sound.play(effects::CONFIRM);
            let level = self.level();
            return waiting::start(
                trail.solo,
                Nav::later(move |context| Nav::Scene((trail.start)(level, context))),
            );
        }
        if pad.pressed(Keys::B) {
            context.sound.play(effects::BACK);
            return Nav::BACK;
        }
        if pad.pressed(Keys::SELECT) && trail.has_gifts && players::are_offered(context) {
            players::choose_next(self.progress.acorns(chosen) > 0, context);
            self.named = None;
        }
        if let Some(wanted) = self.wanted(pad) {
            context.sound.play(if wanted == chosen { effects::REFUSE } else { effects::CURSOR });
            if !self.rounds().contains(&wanted) {
                let progress = self.progress.clone();
                return Nav::replace(move |_| Self::at(trail, wanted, progress));
            }
            self.chosen = wanted;
        }
        let way = self.stop(self.chosen) - self.medlar;
        self.medlar += vec2(way.x / 4 + way.x.signum(), way.y / 4 + way.y.signum());
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if self.named != Some(self.chosen) && context.overlay.is_at_rest() {
            self.name_round(context);
        }
        Nav::Stay
    }

    fn resume(&mut self, _: Answer, context: &mut Context) -> Nav {
        // Only a scene can have changed the progress, and the screen is dark after one.
        if context.is_dark {
            *self = Self::new(self.trail, context);
        }
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        let stop = self.stop(self.chosen);
        let hops = context.frame / if self.medlar == stop { 32 } else { 4 } % 2;
        sprites.set_depth(Depth::Front);
        sprites.show(&board::LANDING[context.frame as usize / 16 % 2], stop);
        sprites.show(&cast::WALKER[hops as usize], self.medlar - vec2(0, 14));
        self.character.inspect(|&character| players::sprites(sprites, character, context.frame));
    }
}
