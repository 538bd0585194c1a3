//! The screen stack, and the steps of a change of scene.

use alloc::boxed::Box;

use agb::display::GraphicsFrame;
use logic::keys::{Chord, KeyMap, Keys};

use super::input::{Cause, Input};
use super::stage::Stage;
use super::title::Title;
use super::troubles::Told;
use super::{Context, Go, Screen};
use crate::console::beam;
use crate::console::report::{self, Status};

const SAVE_UNTIL: u32 = beam::line_at_percent(30);
/// About twice as many as the deepest way through the screens needs.
const MOST_SCREENS: usize = 16;

/// A change of scene goes through these in order, each but the fades in a frame of its own.
enum Phase {
    Showing,
    FadingOut(Go),
    Changing(Go),
    Loading,
    DressingBoard,
    DressingSigns,
    Painting,
    /// After sleep, in the place of all before `Painting`.
    Waking,
}

pub struct Stack {
    screens: heapless::Vec<Box<dyn Screen>, MOST_SCREENS>,
    phase: Phase,
    stage: Stage,
    input: Input,
    /// What the top screen asked for in this frame's blank.
    asked: Go,
    /// Nothing moves, and the picture fades out: the console is about to sleep or reset.
    is_frozen: bool,
    told: Told,
}

impl Stack {
    pub fn new() -> Self {
        Self {
            screens: heapless::Vec::new(),
            phase: Phase::Changing(Go::scene(|_| Title::default())),
            stage: Stage::new(),
            input: Input::new(),
            asked: Go::Stay,
            is_frozen: false,
            told: Told::default(),
        }
    }

    /// Gives the buttons to the top screen.
    pub fn update(&mut self, keys: Keys, context: &mut Context) {
        if self.is_frozen {
            return;
        }
        context.tick();
        let is_ready = matches!(self.phase, Phase::Showing) && !self.stage.awaits_signs;
        self.asked = self.input.update(keys, &mut self.screens, is_ready, context);
        context.sound.set_volumes(context.save.options.music, context.save.options.effects);
    }

    /// Hands the whole picture to the screen.
    pub fn show(&mut self, frame: GraphicsFrame, context: &mut Context) {
        self.stage.fade(matches!(self.phase, Phase::Showing) && !self.is_frozen);
        let is_dressed = matches!(self.phase, Phase::Showing | Phase::FadingOut(_) | Phase::Painting);
        let in_sight = self.scene().filter(|_| is_dressed).map_or(&[][..], |scene| &self.screens[scene..]);
        self.stage.show(in_sight, self.input.gate(), frame, context);
    }

    /// Does the slow part of the frame: the screens' work, changes of screen, and painting.
    pub fn work(&mut self, context: &mut Context) {
        self.stage.keep_lit(context);
        self.phase = match core::mem::replace(&mut self.phase, Phase::Showing) {
            Phase::Showing => self.run(context),
            Phase::FadingOut(go) if !self.is_dark() => Phase::FadingOut(go),
            Phase::FadingOut(go) => Phase::Changing(go),
            Phase::Changing(go) => self.change_scene(go, context),
            Phase::Loading => {
                self.stage.move_to(self.scene().and_then(|scene| self.screens[scene].place()), context);
                Phase::DressingBoard
            }
            Phase::DressingBoard => self.dress_board(context),
            Phase::DressingSigns => {
                self.paint_signs(context);
                Phase::Painting
            }
            Phase::Painting if context.canvases_at_rest() => Phase::Showing,
            Phase::Painting => Phase::Painting,
            Phase::Waking => self.wake(context),
        };
        context.write_save(SAVE_UNTIL);
        self.stage.paint(context);
    }

    fn run(&mut self, context: &mut Context) -> Phase {
        let mut go = core::mem::replace(&mut self.asked, Go::Stay);
        let cause = if matches!(go, Go::Stay) { Cause::Time } else { Cause::Press };
        if let (Cause::Time, false, Some(top)) = (cause, self.stage.awaits_signs, self.screens.last_mut()) {
            go = top.work(context);
            if matches!(go, Go::Stay) && top.place().is_some() {
                go = self.told.news(context).unwrap_or(go);
            }
        }
        let phase = self.follow(go, cause, context);
        // Last, so that it can tell how much of the frame is left.
        if let Some(scene) = self.scene() {
            self.screens[scene].animate(context);
        }
        phase
    }

    /// Puts signs up and takes them down at once. Anything that changes the scene starts a fade.
    fn follow(&mut self, mut go: Go, cause: Cause, context: &mut Context) -> Phase {
        let mut signs_changed = false;
        loop {
            let top_is_sign = self.screens.last().is_some_and(|top| top.place().is_none());
            go = match go {
                Go::Stay => break,
                Go::Later(decide) => {
                    go = decide(context);
                    continue;
                }
                Go::Suspend(then) => {
                    self.suspend(context);
                    go = *then;
                    continue;
                }
                Go::Sleep => {
                    self.request(Chord::Sleep);
                    go = Go::BACK;
                    continue;
                }
                // The player has turned a page, and it is still the same screen.
                Go::Repaint if cause == Cause::Press => {
                    signs_changed = true;
                    break;
                }
                Go::Repaint => Go::Stay,
                Go::Sign(open) => {
                    self.push(open(context));
                    Go::Stay
                }
                Go::Close(reply) if top_is_sign => {
                    self.screens.pop();
                    self.screens.last_mut().map_or(Go::Stay, |top| top.resume(reply, context))
                }
                go => {
                    if signs_changed {
                        context.signs.wipe();
                    }
                    self.input.change_screen(cause);
                    return Phase::FadingOut(go);
                }
            };
            self.input.change_screen(cause);
            signs_changed = true;
        }
        if signs_changed {
            self.paint_signs(context);
        }
        Phase::Showing
    }

    fn change_scene(&mut self, go: Go, context: &mut Context) -> Phase {
        match go {
            Go::Later(decide) | Go::InTheDark(decide) => return Phase::Changing(decide(context)),
            Go::Suspend(then) => {
                self.suspend(context);
                return Phase::Changing(*then);
            }
            Go::Sleep => {
                self.request(Chord::Sleep);
                return Phase::Changing(Go::BACK);
            }
            Go::Sign(open) => self.push(open(context)),
            Go::Scene(open) => {
                self.screens.truncate(self.scene().map_or(0, |scene| scene + 1));
                self.push(open(context));
            }
            Go::Instead(open) => {
                self.screens.truncate(self.scene().unwrap_or(0));
                return Phase::Changing(Go::Sign(open));
            }
            Go::Close(reply) => {
                self.screens.pop();
                return Phase::Changing(
                    self.screens.last_mut().map_or(Go::Stay, |top| top.resume(reply, context)),
                );
            }
            Go::Stay | Go::Repaint => {}
        }
        Phase::Loading
    }

    fn push(&mut self, screen: Box<dyn Screen>) {
        assert!(self.screens.push(screen).is_ok(), "too many screens");
    }

    fn dress_board(&mut self, context: &mut Context) -> Phase {
        if let Some(scene) = self.scene() {
            self.screens[scene].paint_board(context);
        }
        Phase::DressingSigns
    }

    fn paint_signs(&mut self, context: &mut Context) {
        context.signs.wipe();
        self.stage.awaits_signs = true;
        let game = self.scene().and_then(|scene| self.screens[scene].controlled());
        context.key_map = game.map(|game| context.save.options.key_maps[game as usize]).unwrap_or_default();
        if let Some(top) = self.screens.last_mut() {
            context.signs.use_key_map(if top.place().is_some() {
                context.key_map
            } else {
                KeyMap::default()
            });
            top.paint(context);
        }
    }

    fn suspend(&mut self, context: &mut Context) {
        if let Some(scene) = self.scene() {
            self.screens[scene].suspend(context);
        }
    }

    /// Asks for what a chord would, unless something has been asked for already.
    pub(super) fn request(&mut self, chord: Chord) {
        self.input.request.get_or_insert(chord);
    }

    pub(super) fn idle_frames(&self) -> u32 {
        self.input.idle_frames
    }

    /// No change of screen is under way.
    fn is_settled(&self) -> bool {
        matches!((&self.phase, &self.asked), (Phase::Showing, Go::Stay)) && self.stage.is_fully_lit()
    }

    pub(super) fn is_dark(&self) -> bool {
        self.stage.is_dark()
    }

    /// Stops the screens for a sleep or a reset. A change of scene is let finish, so that the scene which saves is
    /// the one that stays.
    pub(super) fn freeze_if_requested(&mut self) -> Option<Chord> {
        let request = self.input.request.filter(|_| self.is_settled())?;
        self.is_frozen = true;
        Some(request)
    }

    /// Has the scene take back what a chord's first buttons did, and save its game.
    pub(super) fn put_away(&mut self, context: &mut Context) {
        if let Some(scene) = self.scene() {
            self.screens[scene].restore_checkpoint(context);
        }
        self.suspend(context);
    }

    pub(super) fn thaw(&mut self) {
        (self.is_frozen, self.input, self.phase) = (false, Input::new(), Phase::Waking);
    }

    /// A game that was in play comes back paused.
    fn wake(&mut self, context: &mut Context) -> Phase {
        let go = self.screens.last().and_then(|top| top.pause()).unwrap_or(Go::Repaint);
        match self.follow(go, Cause::Press, context) {
            Phase::Showing => Phase::Painting,
            phase => phase,
        }
    }

    /// The index of the topmost scene.
    fn scene(&self) -> Option<usize> {
        self.screens.iter().rposition(|screen| screen.place().is_some())
    }

    pub fn report(&self, picture_line: u32, context: &Context) {
        let Some(top) = self.screens.last() else { return };
        let is_still = self.is_settled() && self.input.is_at_rest() && !top.is_counting_down();
        let status = Status {
            at_rest: is_still && context.canvases_at_rest(),
            awaits_rest: self.input.gate().awaits_rest(),
            picture_line: if self.stage.is_dark() { 0 } else { picture_line },
        };
        top.report(&mut report::publish(top.name(), status));
    }
}
