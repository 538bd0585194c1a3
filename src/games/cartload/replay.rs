//! A game of Cartload that plays itself.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use gba::draw::{Area, Sprites};
use logic::modes::cartload::CartloadPlayback;
use logic::profile::Replay;
use logic::session::Playback;

use super::BARN;
use super::choices::mode_name;
use super::hud::Hud;
use super::view::View;
use super::wagon::Wagon;
use crate::levels;
use crate::scenery::Scenery;
use crate::screens::mode::{BADGE, ReplayView};
use crate::ui::Context;
use crate::ui::cast::Mood;

struct CartloadReplay {
    playback: CartloadPlayback,
    view: View,
    hud: Hud,
    /// Since the last picture.
    steps: u8,
}

pub fn open(replay: &Replay) -> Option<Box<dyn ReplayView>> {
    let playback = CartloadPlayback::open(replay, &levels::FIGURE_SETS)?;
    let wagon = Wagon::new(&playback.set);
    Some(Box::new(CartloadReplay {
        view: View::new(wagon, playback.game()),
        hud: Hud::new(&wagon),
        playback,
        steps: 0,
    }))
}

impl ReplayView for CartloadReplay {
    fn caption(&self) -> String {
        format!("Cartload, {}\n{}", mode_name(self.playback.game().mode()), self.playback.set.name)
    }

    fn scenery(&self) -> Scenery {
        BARN
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.view.wagon().paint(&mut context.board, self.playback.game().cart());
    }

    fn paint(&mut self, context: &mut Context) {
        self.hud.paint(self.playback.game(), &self.playback.set, context);
    }

    /// Beside a wide cart, the slates reach down to the usual corner.
    fn badge(&self) -> Area {
        if self.hud.company.is_some() { BADGE } else { Area::new(1, 1, BADGE.width(), BADGE.height()) }
    }

    fn step(&mut self, _: bool, context: &mut Context) -> bool {
        if self.steps > 0 {
            self.view.animate(context);
        }
        self.steps += 1;
        let events = self.playback.step(true);
        self.view.happened(self.playback.game(), &self.playback.set, &events, context);
        // The canvas keeps up with a carting at double speed, and no more.
        self.steps < 2 || self.view.is_at_rest()
    }

    fn animate(&mut self, context: &mut Context) {
        self.steps = 0;
        self.view.animate(context);
        self.hud.refresh(self.playback.game(), &self.playback.set, context);
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.view.sprites(sprites, self.playback.game(), &self.playback.set);
        self.hud.sprites(sprites, self.playback.game(), Mood::Watching(45), context.frame);
    }

    fn score(&self) -> u32 {
        self.playback.score()
    }

    fn is_over(&self) -> bool {
        self.playback.is_over()
    }
}
