//! The screen that plays a scene's script.

use core::slice::Iter;

use gba::draw::{Area, Sprites, vec2};
use gba::report::Values;
use logic::keys::{Intake, Keys, Pad};

use super::actor::Gait;
use super::figure::Figure;
use super::script::{Beat, Cue, Scene};
use super::stage::{self, Stage, mark};
use super::words;
use crate::games::bough::rewards;
use crate::scenery::Scenery;
use crate::sounds::effects;
use crate::ui::{Context, Nav, Screen, ScreenBuilder, builder, panels};

/// How many times as fast the acting goes after a press.
const HURRY: usize = 4;
const BANNER_FRAMES: u8 = 70;
const MIST_FRAMES: u8 = 60;
const SHAKE_FRAMES: u8 = 20;
const SYLLABLE_FRAMES: u8 = 8;
const LETTERS_A_SYLLABLE: usize = 7;

/// Plays the scene, and goes on to `then`, or back.
pub fn open(scene: &'static Scene, then: Option<ScreenBuilder>) -> ScreenBuilder {
    builder(move |context| {
        let mut performance = Performance {
            scene,
            scenery: scene.scenery,
            beats: scene.beats[1..].iter(),
            cues: [].iter(),
            stage: Stage::default(),
            words: None,
            voice: None,
            frames_to_wait: 0,
            lines_read: 0,
            is_hurried: false,
            has_all_acorns: rewards::acorns(&context.save) == rewards::ALL_ACORNS,
            then,
        };
        scene.beats[0].iter().for_each(|&cue| performance.follow(cue, context));
        performance
    })
}

struct Performance {
    scene: &'static Scene,
    scenery: Scenery,
    beats: Iter<'static, Beat>,
    /// What is left of this beat.
    cues: Iter<'static, Cue>,
    stage: Stage,
    /// The cue that has put words up, and where.
    words: Option<(Cue, Area)>,
    /// Who is talking, and for how many frames more.
    voice: Option<(Figure, u8)>,
    frames_to_wait: u8,
    lines_read: u8,
    is_hurried: bool,
    has_all_acorns: bool,
    then: Option<ScreenBuilder>,
}

impl Performance {
    /// A banner goes by itself.
    fn awaits_reader(&self) -> bool {
        self.words.is_some_and(|(cue, _)| !matches!(cue, Cue::Announce(_)))
    }

    fn follow(&mut self, cue: Cue, context: &mut Context) {
        let stage = &mut self.stage;
        match cue {
            Cue::Enter(figure, x) => stage.enter(figure, mark(x, 0)),
            Cue::Put(figure, x, height) => stage.enter(figure, mark(x, height)),
            Cue::Exit(figure) => stage.exit(figure),
            Cue::Walk(figure, x) => {
                let actor = stage.actor(figure);
                actor.go(Gait::Walking, vec2(x, actor.mark().y));
            }
            Cue::Fly(figure, x, height) => stage.actor(figure).go(Gait::Flying, mark(x, height)),
            Cue::Toss(figure, x, height) => stage.actor(figure).go(Gait::Tossed, mark(x, height)),
            Cue::Fall(figure, height) => {
                let actor = stage.actor(figure);
                actor.go(Gait::Falling, mark(actor.mark().x, height));
            }
            Cue::Hop(figure) => {
                let actor = stage.actor(figure);
                actor.go(Gait::Hopping, actor.mark());
            }
            Cue::Turn(figure) => stage.actor(figure).looks_left ^= true,
            Cue::Feel(character, mood) => stage.actor(Figure::Friend(character)).mood = mood,
            Cue::Strike(visitor, pose) => stage.actor(Figure::Guest(visitor)).pose = pose,
            Cue::Think(figure, of) => stage.actor(figure).think(of),
            Cue::Scatter(..) if context.save.options.less_motion => {}
            Cue::Scatter(kind, from) => stage.scatter(kind, from),
            Cue::Say(figure, text) => {
                self.voice = Some((figure, (text.len() / LETTERS_A_SYLLABLE + 1) as u8 * SYLLABLE_FRAMES));
                self.put_up(cue, context);
            }
            Cue::Tell(_) | Cue::Post(..) => self.put_up(cue, context),
            Cue::Announce(_) => {
                self.frames_to_wait = BANNER_FRAMES;
                self.put_up(cue, context);
            }
            Cue::ClearBaskets => stage::clear_baskets(&mut context.board),
            Cue::Sound(effect) => context.sound.play(effect),
            Cue::Shake => context.shake(SHAKE_FRAMES),
            Cue::Wait(frames) => self.frames_to_wait = frames,
            Cue::Become(&scenery) => {
                (self.scenery, context.coming_scenery, self.frames_to_wait) =
                    (scenery, Some(scenery), MIST_FRAMES);
                context.board.wipe();
                self.paint_board(context);
            }
            Cue::IfAllAcorns(wanted) if wanted != self.has_all_acorns => self.cues = [].iter(),
            Cue::IfAllAcorns(_) => {}
        }
    }

    fn put_up(&mut self, cue: Cue, context: &mut Context) {
        let canvas = &mut context.overlay;
        let area = match cue {
            Cue::Say(figure, text) => {
                words::bubble(canvas, text, self.stage.actor(figure).area(), &self.stage.taken())
            }
            Cue::Tell(text) => words::tale(canvas, text),
            Cue::Post(title, text) => words::notice(canvas, title, text),
            Cue::Announce(title) => words::banner(canvas, title),
            _ => return,
        };
        self.words = Some((cue, area));
    }

    fn take_down(&mut self, context: &mut Context) {
        self.voice = None;
        if let Some((_, area)) = self.words.take() {
            context.overlay.clear(area);
        }
    }

    fn speak(&mut self, context: &mut Context) {
        self.voice.take_if(|(figure, frames_left)| {
            if frames_left.is_multiple_of(SYLLABLE_FRAMES) {
                let lilt = usize::from((*frames_left / SYLLABLE_FRAMES).is_multiple_of(3));
                context.sound.play_note(effects::TALK, figure.voice() + lilt);
            }
            *frames_left -= 1;
            *frames_left == 0
        });
    }

    /// Only now has the scene been seen, so a power cut does not take it away.
    fn leave(&mut self, context: &mut Context) -> Nav {
        context.sound.play(effects::CONFIRM);
        context.save.milestones.edit().lessons_seen |= 1 << self.scene.seen_bit;
        self.then.take().map_or(Nav::BACK, Nav::Replace)
    }
}

impl Screen for Performance {
    fn name(&self) -> &'static str {
        self.scene.name
    }

    fn report(&self, values: &mut Values) {
        values.add("scene", self.scene.seen_bit).add("line", self.lines_read);
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(self.scenery)
    }

    /// The player asked for a round, and would tap right through this.
    fn intake(&self) -> Intake {
        Intake::AfterRest
    }

    fn is_under_way(&self) -> bool {
        !self.awaits_reader()
    }

    fn paint_board(&mut self, context: &mut Context) {
        stage::paint_set(&mut context.board, self.scene.set, self.scenery.season);
    }

    fn paint(&mut self, context: &mut Context) {
        panels::hints(&mut context.overlay, "Ⓐ Go on    ⏵ Skip");
        if let Some((cue, _)) = self.words {
            self.put_up(cue, context);
        }
    }

    /// A scene always ends on a press, by which the round that follows knows to wait for the tapping to stop.
    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if pad.pressed(Keys::START) {
            return self.leave(context);
        }
        if pad.pressed(Keys::A | Keys::B) {
            self.is_hurried = !self.awaits_reader();
            if self.awaits_reader() && context.overlay.is_at_rest() {
                if self.beats.len() == 0 {
                    return self.leave(context);
                }
                self.lines_read += 1;
                self.take_down(context);
            }
        }
        Nav::Stay
    }

    /// One cue in a frame, because each may bring a picture that has to be loaded in the next blank.
    fn work(&mut self, context: &mut Context) -> Nav {
        for _ in 0..if self.is_hurried { HURRY } else { 1 } {
            self.stage.advance();
            self.frames_to_wait = self.frames_to_wait.saturating_sub(1);
        }
        self.speak(context);
        if let Some(&cue) = self.cues.next() {
            self.follow(cue, context);
        } else if self.stage.is_still() && self.frames_to_wait == 0 && !self.awaits_reader() {
            self.take_down(context);
            self.cues = self.beats.next().copied().unwrap_or_default().iter();
        }
        self.is_hurried &= !self.awaits_reader();
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.stage.sprites(sprites, self.voice.map(|(figure, _)| figure), context);
    }
}
