//! A trip that plays itself.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use gba::draw::{Area, Sprites};
use logic::cartload::MOST_NEXT;
use logic::clock::{self, Seconds};
use logic::modes::cartload::CartloadPlayback;
use logic::profile::Replay;
use logic::session::Playback;

use super::choices::{goal_name, set_and_deal};
use super::stage::Stage;
use crate::levels;
use crate::scenery::Scenery;
use crate::screens::mode::{BADGE, ReplayView};
use crate::ui::{Context, boxed};

struct CartloadReplay {
    playback: CartloadPlayback,
    stage: Box<Stage>,
    /// A game that was continued after a power cut is taped only from there.
    first_second: u32,
    /// Since the last picture.
    steps: u8,
}

pub fn open(replay: &Replay) -> Option<Box<dyn ReplayView>> {
    let playback = CartloadPlayback::open(replay, levels::find_set as fn(_) -> _)?;
    // The badge takes the place of a market's last figure to come.
    let next_figures = MOST_NEXT as u8 - u8::from(playback.trip().market().is_some());
    let (stage, first_second) = (
        boxed(|| Stage::new(playback.trip(), next_figures)),
        clock::seconds(playback.trip().game().frames()),
    );
    Some(Box::new(CartloadReplay { playback, stage, first_second, steps: 0 }))
}

impl ReplayView for CartloadReplay {
    fn caption(&self) -> String {
        let trip = self.playback.trip();
        match self.first_second {
            0 => format!("Cartload, {}\n{}", goal_name(trip.goal()), set_and_deal(trip)),
            second => format!("Cartload, {}\nas continued at {}", goal_name(trip.goal()), Seconds(second)),
        }
    }

    fn scenery(&self) -> Scenery {
        self.stage.scenery(self.playback.trip())
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.stage.paint_board(self.playback.trip(), context);
    }

    fn paint(&mut self, context: &mut Context) {
        self.stage.hud.paint(self.playback.trip(), context);
    }

    /// Beside a wide cart, the slates reach down to the usual corner. In Market Day a customer stands there.
    fn badge(&self) -> Area {
        match (self.stage.hud.medlar, self.playback.trip().market()) {
            (None, _) => Area::new(1, 1, BADGE.width(), BADGE.height()),
            (_, Some(_)) => Area::new(BADGE.left - 4, 69, BADGE.width(), BADGE.height()),
            _ => BADGE,
        }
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
