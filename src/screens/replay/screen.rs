//! The screen on which a replay is watched.

use alloc::boxed::Box;
use alloc::format;

use gba::draw::{Area, Canvas, Sprites, vec2};
use gba::report::Values;
use gba::timing;
use logic::clock::Time;
use logic::keys::{Keys, Pad};

use super::{Source, refuse, watch};
use crate::scenery::Scenery;
use crate::screens::mode::ReplayView;
use crate::sounds::effects;
use crate::ui::panels::{self, INK};
use crate::ui::question::Question;
use crate::ui::{Answer, Context, Nav, Screen};

const CARD: Area = Area::new(28, 50, 184, 54);
const CARD_FRAMES: u8 = 110;
/// The most frames of the game in one of fast-forward.
const FAST_STEPS: usize = 4;
/// Any step may turn out to be a landing, so an extra one must begin by this line.
const LAST_STEP_LINE: u32 = timing::line_at_percent(36);
const LAST_LOOK_FRAMES: u8 = 90;

struct WatchAgain;

pub struct ReplayScreen {
    game: Box<dyn ReplayView>,
    source: Source,
    /// Until the card that names the game makes way for it.
    card_frames: u8,
    is_paused: bool,
    is_fast: bool,
    frames_over: u8,
}

impl ReplayScreen {
    pub fn new(game: Box<dyn ReplayView>, source: Source) -> Self {
        Self { game, source, card_frames: CARD_FRAMES, is_paused: false, is_fast: false, frames_over: 0 }
    }

    fn title(&self) -> &'static str {
        if matches!(self.source, Source::Proof(..)) { "Hint" } else { "Replay" }
    }

    fn chalk_badge(&self, canvas: &mut Canvas) {
        let word = match (self.is_paused, self.is_fast) {
            (true, _) => "Paused",
            (false, true) => "Fast",
            (false, false) => self.title(),
        };
        panels::chalk(canvas, self.game.badge(), word);
    }

    fn paint_card(&self, canvas: &mut Canvas) {
        panels::titled_notice(canvas, CARD, self.title());
        panels::lines(canvas, &self.game.caption(), vec2(CARD.centre().x, CARD.top + 20), INK.centred());
        panels::hints(canvas, "Ⓐ Pause    Ⓡ Fast    Ⓑ Leave");
    }

    /// Says whether a button has changed the speed.
    fn steer(&mut self, pad: &Pad) -> bool {
        if pad.pressed(Keys::A | Keys::START) {
            self.is_paused = !self.is_paused;
        } else if pad.pressed(Keys::R | Keys::RIGHT) {
            (self.is_fast, self.is_paused) = (!self.is_fast || self.is_paused, false);
        } else {
            return false;
        }
        true
    }

    fn ending(&self, context: &Context) -> Nav {
        let score = self.game.score();
        let mut result = format!("made {score} points");
        if let Source::Kept(solo, which) = self.source
            && let Some(replay) = context.save.replay(solo.id, which)
        {
            if replay.score != score {
                return refuse();
            }
            if solo.is_race {
                result = format!("took {}", Time(replay.frames));
            }
        }
        Question::new("replay over", "The end", format!("{}\nThat game {result}.", self.game.caption()))
            .dismiss("Leave")
            .answer("Watch again", &WatchAgain)
            .ask()
    }
}

impl Screen for ReplayScreen {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn report(&self, values: &mut Values) {
        values.add("score", self.game.score()).add("over", self.game.is_over());
        values.add("paused", self.is_paused).add("fast", self.is_fast);
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(self.game.scenery())
    }

    fn is_playback(&self) -> bool {
        true
    }

    fn hides_board(&self) -> bool {
        self.card_frames > 0
    }

    fn is_under_way(&self) -> bool {
        self.card_frames > 0
    }

    fn is_being_watched(&self) -> bool {
        !self.is_paused
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.game.paint_board(context);
    }

    fn paint(&mut self, context: &mut Context) {
        if self.card_frames > 0 {
            return self.paint_card(&mut context.overlay);
        }
        self.game.paint(context);
        panels::slate(&mut context.overlay, self.game.badge());
        self.chalk_badge(&mut context.overlay);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if pad.pressed(Keys::B) {
            context.sound.play(effects::BACK);
            return Nav::BACK;
        }
        let has_changed = self.steer(pad);
        if has_changed {
            context.sound.play(effects::CURSOR);
        }
        if self.card_frames > 0 {
            self.card_frames = if pad.all_pressed().is_empty() { self.card_frames - 1 } else { 0 };
            return if self.card_frames == 0 { Nav::Repaint } else { Nav::Stay };
        }
        if has_changed {
            self.chalk_badge(&mut context.overlay);
        }
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if self.is_paused || self.card_frames > 0 {
            return Nav::Stay;
        }
        for _ in 0..if self.is_fast { FAST_STEPS } else { 1 } {
            if self.game.is_over() {
                self.frames_over += 1;
            }
            if !self.game.step(self.is_fast, context) || timing::lines_used() > LAST_STEP_LINE {
                break;
            }
        }
        if self.frames_over >= LAST_LOOK_FRAMES { self.ending(context) } else { Nav::Stay }
    }

    fn animate(&mut self, context: &mut Context) {
        if self.card_frames == 0 {
            self.game.animate(context);
        }
    }

    fn resume(&mut self, answer: Answer, _: &mut Context) -> Nav {
        if answer.is::<WatchAgain>() { watch(self.source, Nav::Replace) } else { Nav::BACK }
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.game.sprites(sprites, context);
    }
}
