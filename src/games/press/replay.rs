//! A vat that is pressed again.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use gba::draw::{Area, Sprites};
use logic::level::{Level, Outline};
use logic::modes::press::PressPlayback;
use logic::press::{Deal, Pressed};
use logic::profile::Replay;
use logic::session::Playback;

use super::hud::{Footer, Hud, HudValues, juice_for};
use super::layout::Layout;
use super::view::View;
use crate::levels::VINTAGES;
use crate::scenery::{self, Scenery};
use crate::screens::mode::{BADGE, ReplayView};
use crate::ui::Context;

/// A group is lit for this long before it is pressed.
const LIT_FRAMES: u8 = 32;

struct PressReplay {
    playback: PressPlayback,
    vintage: Option<Outline<'static>>,
    /// What a vintage is watched as.
    heading: &'static str,
    view: Box<View>,
    hud: Hud,
    /// The move that the game has made and the view has not, and for how long it has been lit.
    lit: Option<(Pressed, u8)>,
    values: HudValues,
    is_fast: bool,
}

pub fn open(replay: &Replay) -> Option<Box<dyn ReplayView>> {
    let vintage = replay.level.and_then(|id| Level::find(VINTAGES, id));
    Some(view_of(PressPlayback::open(replay, VINTAGES)?, vintage, "Vintages"))
}

pub fn of_proof(vintage: Level) -> Option<Box<dyn ReplayView>> {
    Some(view_of(PressPlayback::of_proof(vintage)?, Some(vintage), "One way to gold"))
}

fn view_of(playback: PressPlayback, vintage: Option<Level>, heading: &'static str) -> Box<dyn ReplayView> {
    let (deal, vintage) = (playback.press().deal(), vintage.map(Level::outline));
    Box::new(PressReplay {
        heading,
        view: Box::new(View::new(Layout::new(deal.columns.into(), deal.rows.into()))),
        hud: Hud::new(vintage),
        vintage,
        lit: None,
        values: HudValues::of(playback.press(), Footer::Replay),
        is_fast: false,
        playback,
    })
}

impl ReplayView for PressReplay {
    fn caption(&self) -> String {
        if let Some(vintage) = self.vintage {
            return format!("{}\n{}", self.heading, vintage.name);
        }
        let Deal { number, columns, rows, kinds, .. } = self.playback.press().deal();
        format!("Cider Press, deal {number}\n{columns} by {rows}, {kinds} kinds")
    }

    fn scenery(&self) -> Scenery {
        scenery::of_vat(self.vintage.is_some())
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.view.staves.paint(&mut context.board);
    }

    fn paint(&mut self, context: &mut Context) {
        self.hud.paint(&mut context.overlay, self.values);
    }

    /// On the line that names the buttons, and so clear of the fruit.
    fn badge(&self) -> Area {
        Area::new(BADGE.left + 1, 143, BADGE.width(), BADGE.height())
    }

    fn step(&mut self, is_fast: bool, context: &mut Context) -> bool {
        self.is_fast = is_fast;
        if self.playback.press().game().is_none() {
            self.playback.step(false);
            self.playback.press().game().inspect(|game| self.view.pour(game.vat(), 0, context));
            return false;
        }
        match &mut self.lit {
            Some((_, frames)) if *frames < LIT_FRAMES => {
                *frames += if is_fast { 2 } else { 1 };
                return true;
            }
            Some((pressed, _)) => {
                let (column, row) = pressed.group.iter().next().unwrap_or_default();
                let press = self.playback.press();
                let juice = juice_for(press, self.vintage.as_ref());
                self.view.pressed(pressed, self.view.layout().centre(column, row), juice, context);
                self.values = HudValues { juice, ..HudValues::of(press, Footer::Replay) };
                self.lit = None;
            }
            None if self.view.is_at_rest() => {
                self.lit = self.playback.step(true).map(|pressed| (pressed, 0));
                let group = self.lit.as_ref().map(|(pressed, _)| &pressed.group);
                self.values.worth = group.map(|group| group.worth());
                self.view.light(group);
            }
            None if context.overlay.is_at_rest() => self.hud.update(&mut context.overlay, self.values),
            None => {}
        }
        false
    }

    fn animate(&mut self, context: &mut Context) {
        if let Some(game) = self.playback.press().game() {
            self.view.animate(game.vat(), self.is_fast, context);
        }
        if self.lit.is_some() && self.view.is_at_rest() && context.overlay.is_at_rest() {
            self.hud.update(&mut context.overlay, self.values);
        }
    }

    fn sprites(&self, sprites: &mut Sprites, _: &Context) {
        self.view.sprites(sprites);
    }

    fn score(&self) -> u32 {
        self.values.score
    }

    fn is_over(&self) -> bool {
        self.lit.is_none() && self.playback.is_over()
    }
}
