//! A trip that plays itself.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use gba::draw::{Area, Sprites};
use logic::cartload::MOST_NEXT;
use logic::modes::cartload::CartloadPlayback;
use logic::profile::Replay;
use logic::session::Playback;

use super::choices::{goal_name, scenery_for, set_and_deal};
use super::stage::Stage;
use crate::levels;
use crate::scenery::Scenery;
use crate::screens::mode::{BADGE, ReplayView};
use crate::ui::Context;

struct CartloadReplay {
    playback: CartloadPlayback,
    stage: Stage,
    /// Since the last picture.
    steps: u8,
}

pub fn open(replay: &Replay) -> Option<Box<dyn ReplayView>> {
    let playback = CartloadPlayback::open(replay, &levels::FIGURE_SETS)?;
    Some(Box::new(CartloadReplay { stage: Stage::new(playback.trip(), MOST_NEXT as u8), playback, steps: 0 }))
}

impl ReplayView for CartloadReplay {
    fn caption(&self) -> String {
        let trip = self.playback.trip();
        format!("Cartload, {}\n{}", goal_name(trip.goal()), set_and_deal(trip))
    }

    fn scenery(&self) -> Scenery {
        scenery_for(self.playback.trip().goal())
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.stage.paint_board(self.playback.trip(), context);
    }

    fn paint(&mut self, context: &mut Context) {
        self.stage.hud.paint(self.playback.trip(), context);
    }

    /// Beside a wide cart, the slates reach down to the usual corner.
    fn badge(&self) -> Area {
        if self.stage.hud.medlar.is_some() { BADGE } else { Area::new(1, 1, BADGE.width(), BADGE.height()) }
    }

    fn step(&mut self, _: bool, context: &mut Context) -> bool {
        if self.steps > 0 {
            self.stage.animate(context);
        }
        self.steps += 1;
        let step = self.playback.step(true);
        self.stage.happened(self.playback.trip(), &step, context);
        // The canvas keeps up with a carting at double speed, and no more.
        self.steps < 2 || self.stage.view.is_at_rest()
    }

    fn animate(&mut self, context: &mut Context) {
        self.steps = 0;
        self.stage.animate(context);
        self.stage.hud.refresh(self.playback.trip(), context);
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.stage.sprites(sprites, self.playback.trip(), context.frame);
    }

    fn score(&self) -> u32 {
        self.playback.score()
    }

    fn is_over(&self) -> bool {
        self.playback.is_over()
    }
}
