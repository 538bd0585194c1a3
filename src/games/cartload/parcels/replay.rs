//! A parcel that unpacks itself.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use gba::draw::Sprites;
use logic::level::Level;
use logic::modes::parcels::ParcelsPlayback;
use logic::profile::Replay;
use logic::session::Playback;

use super::super::BARN;
use super::bench::Bench;
use crate::levels::{PARCELS, numbered_name};
use crate::scenery::Scenery;
use crate::screens::mode::ReplayView;
use crate::ui::Context;

struct ParcelReplay {
    level: Level,
    playback: ParcelsPlayback,
    bench: Bench,
}

pub fn open(replay: &Replay) -> Option<Box<dyn ReplayView>> {
    let (level, playback) = (Level::find(PARCELS, replay.level?)?, ParcelsPlayback::open(replay, PARCELS)?);
    Some(Box::new(ParcelReplay {
        bench: Bench::new(level.index(), playback.game(), &playback.set),
        level,
        playback,
    }))
}

impl ReplayView for ParcelReplay {
    fn caption(&self) -> String {
        format!("Parcels\n{}", numbered_name(self.level))
    }

    fn scenery(&self) -> Scenery {
        BARN
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.bench.paint_board(self.playback.game(), &mut context.board);
    }

    fn paint(&mut self, context: &mut Context) {
        self.bench.paint(self.playback.game(), &self.playback.set, &self.playback.parcel.note, context);
    }

    fn step(&mut self, _: bool, context: &mut Context) -> bool {
        let events = self.playback.step(true);
        self.bench.happened(self.playback.game(), &self.playback.set, &events, context);
        self.bench.view.is_at_rest()
    }

    fn animate(&mut self, context: &mut Context) {
        self.bench.animate(context);
        self.bench.refresh(self.playback.game(), &self.playback.set, context);
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.bench.sprites(sprites, self.playback.game(), &self.playback.set, context.frame);
    }

    fn score(&self) -> u32 {
        self.playback.score()
    }

    fn is_over(&self) -> bool {
        self.playback.is_over()
    }
}
