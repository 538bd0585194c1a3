//! The screen stack, and the steps of a change of scene.

use alloc::boxed::Box;

use gba::report::{self, Status};
use logic::keys::{Chord, KeyMap, Keys};
use logic::level::Level;

use super::compositor::Compositor;
use super::input::{Cause, Input};
use super::{Built, Context, Nav, Screen, ScreenBuilder};

/// About twice as many as the deepest way through the screens needs.
const MOST_SCREENS: usize = 16;

/// A change of scene goes through these in order, each but the fades in a frame of its own.
enum Phase {
    Showing,
    FadingOut(Nav),
    Changing(Nav),
    Loading,
    QueueingBoard,
    QueueingOverlay,
    Painting,
    /// After sleep, in the place of all before `Painting`.
    Waking,
}

type Alerts = dyn FnMut(&mut Context) -> Option<Nav>;

pub struct Stack {
    screens: heapless::Vec<Box<dyn Screen>, MOST_SCREENS>,
    /// For each of them, the index of the topmost scene up to it. Asking the screens in every frame costs more.
    scenes: [Option<u8>; MOST_SCREENS],
    phase: Phase,
    compositor: Compositor,
    input: Input,
    /// What the top screen asked for in this frame's blank.
    asked: Nav,
    /// The scene saves its game in the frame after it has asked to, since that one has a dialog to paint.
    is_suspend_due: bool,
    /// Nothing moves, and the picture fades out: the console is about to sleep or reset.
    is_frozen: bool,
    /// Asked between a scene's frames for a dialog that has to come up by itself.
    alerts: Box<Alerts>,
    start_added_level: fn(Level) -> ScreenBuilder,
}

impl Stack {
    pub fn new(first_scene: Nav, alerts: Box<Alerts>, start_added_level: fn(Level) -> ScreenBuilder) -> Self {
        Self {
            screens: heapless::Vec::new(),
            scenes: [None; _],
            phase: Phase::Changing(first_scene),
            compositor: Compositor::new(),
            input: Input::new(),
            asked: Nav::Stay,
            is_suspend_due: false,
            is_frozen: false,
            alerts,
            start_added_level,
        }
    }

    /// Gives the buttons to the top screen.
    pub fn update(&mut self, keys: Keys, context: &mut Context) {
        if self.is_frozen {
            return;
        }
        context.tick();
        let is_ready = matches!((&self.phase, &self.asked), (Phase::Showing, Nav::Stay))
            && !self.compositor.awaits_overlay;
        let asked = self.input.update(keys, &mut self.screens, is_ready, context);
        if is_ready {
            self.asked = asked;
        }
        context.sound.set_volumes(context.save.options.music, context.save.options.effects);
    }

    /// Hands the whole picture to the screen.
    pub fn show(&mut self, context: &mut Context) {
        self.compositor.fade(matches!(self.phase, Phase::Showing) && !self.is_frozen);
        let is_built = matches!(self.phase, Phase::Showing | Phase::FadingOut(_) | Phase::Painting);
        let in_sight = self.scene().filter(|_| is_built).map_or(&[][..], |scene| &self.screens[scene..]);
        self.compositor.show(in_sight, self.input.gate(), context);
    }

    /// Does the slow part of the frame: the screens' work, changes of screen, and painting.
    pub fn work(&mut self, context: &mut Context) {
        self.compositor.follow_brightness(context);
        if core::mem::take(&mut self.is_suspend_due) {
            self.suspend(context);
        }
        self.phase = match core::mem::replace(&mut self.phase, Phase::Showing) {
            Phase::Showing => self.run(context),
            Phase::FadingOut(nav) if !self.is_dark() => Phase::FadingOut(nav),
            Phase::FadingOut(nav) => Phase::Changing(nav),
            Phase::Changing(nav) => self.change_scene(nav, context),
            Phase::Loading => {
                self.compositor
                    .move_to(self.scene().and_then(|scene| self.screens[scene].scenery()), context);
                Phase::QueueingBoard
            }
            Phase::QueueingBoard => self.queue_board(context),
            Phase::QueueingOverlay => {
                self.paint_overlay(context);
                Phase::Painting
            }
            Phase::Painting if context.canvases_at_rest() => Phase::Showing,
            Phase::Painting => Phase::Painting,
            Phase::Waking => self.wake(context),
        };
        if matches!(self.phase, Phase::Showing) && self.screens.last().is_some_and(|top| !top.is_playback()) {
            context.drive_motor();
        } else {
            context.stop_motor();
        }
        context.write_save();
        self.compositor.follow_scenery(context);
        self.compositor.paint(context);
    }

    fn run(&mut self, context: &mut Context) -> Phase {
        let mut nav = core::mem::replace(&mut self.asked, Nav::Stay);
        let cause = if matches!(nav, Nav::Stay) { Cause::Time } else { Cause::Press };
        if let (Cause::Time, false, Some(top)) =
            (cause, self.compositor.awaits_overlay, self.screens.last_mut())
        {
            nav = top.work(context);
            if matches!(nav, Nav::Stay) && top.scenery().is_some() {
                nav = (self.alerts)(context).unwrap_or(nav);
            }
        }
        let phase = if matches!(nav, Nav::Stay) { Phase::Showing } else { self.follow(nav, cause, context) };
        // Last, so that it can tell how much of the frame is left.
        if let Some(scene) = self.scene() {
            let rumble_frames = context.rumble_frames;
            // A dialog that has led away from the scene is still on the overlay while that fades.
            context.is_covered = scene + 1 < self.screens.len() || !matches!(phase, Phase::Showing);
            self.screens[scene].animate(context);
            // What goes on behind a dialog is seen, but not felt.
            if context.is_covered {
                context.rumble_frames = rumble_frames;
            }
        }
        phase
    }

    /// Puts dialogs up and takes them down at once. Anything that changes the scene starts a fade.
    fn follow(&mut self, mut nav: Nav, cause: Cause, context: &mut Context) -> Phase {
        let mut overlay_changed = false;
        loop {
            let top_is_dialog = self.screens.last().is_some_and(|top| top.scenery().is_none());
            nav = match nav {
                Nav::Stay => break,
                Nav::NextFrame(then) => {
                    self.asked = *then;
                    break;
                }
                Nav::Job(mut job) => {
                    // A screen that is about to paint has the rest of this frame.
                    let next = if overlay_changed { None } else { context.work_on(&mut job) };
                    nav = Nav::NextFrame(Box::new(next.unwrap_or(Nav::Job(job))));
                    continue;
                }
                Nav::Later(decide) => {
                    nav = decide(context);
                    continue;
                }
                Nav::Suspend(then) => {
                    self.is_suspend_due = true;
                    nav = *then;
                    continue;
                }
                Nav::Sleep => {
                    self.request(Chord::Sleep);
                    nav = Nav::BACK;
                    continue;
                }
                // The player has turned a page, and it is still the same screen.
                Nav::Repaint if cause == Cause::Press => {
                    overlay_changed = true;
                    break;
                }
                Nav::Repaint => Nav::Stay,
                Nav::Dialog(open) => self
                    .build(open, context)
                    .map_or(Nav::Stay, |rest| Nav::NextFrame(Box::new(Nav::Dialog(rest)))),
                Nav::Close(answer) if top_is_dialog => {
                    self.screens.pop();
                    self.screens.last_mut().map_or(Nav::Stay, |top| top.resume(answer, context))
                }
                nav => {
                    if overlay_changed {
                        self.compositor.leave();
                    }
                    self.input.change_screen(cause);
                    return Phase::FadingOut(nav);
                }
            };
            self.input.change_screen(cause);
            context.stop_motor();
            overlay_changed = true;
        }
        if overlay_changed {
            self.paint_overlay(context);
        }
        Phase::Showing
    }

    fn change_scene(&mut self, nav: Nav, context: &mut Context) -> Phase {
        match nav {
            Nav::Later(decide) | Nav::AfterFade(decide) => return Phase::Changing(decide(context)),
            Nav::Job(mut job) => return Phase::Changing(context.work_on(&mut job).unwrap_or(Nav::Job(job))),
            Nav::NextFrame(then) => return Phase::Changing(*then),
            Nav::Suspend(then) => {
                self.suspend(context);
                return Phase::Changing(*then);
            }
            Nav::Sleep => {
                self.request(Chord::Sleep);
                return Phase::Changing(Nav::BACK);
            }
            Nav::Dialog(open) => {
                if let Some(rest) = self.build(open, context) {
                    return Phase::Changing(Nav::Dialog(rest));
                }
            }
            Nav::Scene(open) => {
                self.screens.truncate(self.scene().map_or(0, |scene| scene + 1));
                return self.change_scene(Nav::Dialog(open), context);
            }
            Nav::Replace(open) => {
                self.screens.truncate(self.scene().unwrap_or(0));
                return Phase::Changing(Nav::Dialog(open));
            }
            Nav::AddedLevel(level) => return Phase::Changing(Nav::Replace((self.start_added_level)(level))),
            Nav::Close(answer) => {
                self.screens.pop();
                return Phase::Changing(
                    self.screens.last_mut().map_or(Nav::Stay, |top| top.resume(answer, context)),
                );
            }
            Nav::Stay | Nav::Repaint => {}
        }
        Phase::Loading
    }

    /// Puts the screen on top, unless it gives back what is left to build.
    fn build(&mut self, open: ScreenBuilder, context: &mut Context) -> Option<ScreenBuilder> {
        let screen = match open(context) {
            Built::Whole(screen) => screen,
            Built::Partly(rest) => return Some(rest),
        };
        let index = self.screens.len();
        let scene = if screen.scenery().is_some() { Some(index) } else { self.scene() };
        assert!(self.screens.push(screen).is_ok(), "too many screens");
        self.scenes[index] = scene.map(|scene| scene as u8);
        None
    }

    fn queue_board(&mut self, context: &mut Context) -> Phase {
        if let Some(scene) = self.scene() {
            self.screens[scene].paint_board(context);
        }
        Phase::QueueingOverlay
    }

    fn paint_overlay(&mut self, context: &mut Context) {
        context.overlay.wipe();
        self.compositor.awaits_overlay = true;
        let game = self.scene().and_then(|scene| self.screens[scene].controlled());
        context.key_map = game.map(|game| context.save.options.key_maps[game as usize]).unwrap_or_default();
        if let Some(top) = self.screens.last_mut() {
            context.overlay.use_key_map(if top.scenery().is_some() {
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
        matches!((&self.phase, &self.asked), (Phase::Showing, Nav::Stay)) && self.compositor.is_fully_lit()
    }

    pub(super) fn is_dark(&self) -> bool {
        self.compositor.is_dark()
    }

    /// Stops the screens for a sleep or a reset. A change of scene is let finish, so that the scene which saves is
    /// the one that stays.
    pub(super) fn freeze_if_requested(&mut self) -> Option<Chord> {
        let request = self.input.request.filter(|_| self.is_settled())?;
        self.is_frozen = true;
        Some(request)
    }

    /// Has the scene take back what a chord's first buttons did, and save its game.
    pub(super) fn prepare_for_power_off(&mut self, context: &mut Context) {
        context.stop_motor();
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
        let nav = self.screens.last().and_then(|top| top.pause()).unwrap_or(Nav::Repaint);
        match self.follow(nav, Cause::Press, context) {
            Phase::Showing => Phase::Painting,
            phase => phase,
        }
    }

    /// The index of the topmost scene.
    fn scene(&self) -> Option<usize> {
        self.scenes[self.screens.len().checked_sub(1)?].map(usize::from)
    }

    pub fn report(&self, picture_line: u32, context: &Context) {
        let Some(top) = self.screens.last() else { return };
        let is_still = self.is_settled() && self.input.is_at_rest() && !top.is_under_way();
        let status = Status {
            at_rest: is_still && context.canvases_at_rest(),
            awaits_rest: self.input.gate().awaits_rest(),
            picture_line: if self.compositor.is_dark() { 0 } else { picture_line },
        };
        top.report(&mut report::publish(top.name(), status));
    }
}
