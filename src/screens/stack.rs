//! The screen stack, and the fades between scenes.

use alloc::boxed::Box;
use alloc::vec::Vec;

use agb::display::GraphicsFrame;
use logic::keys::{KeyMap, Keys, Pad};

use super::title::Title;
use super::troubles::Told;
use super::{Context, Go, Screen};
use crate::art;
use crate::console::beam::{self, BLANK_LINES};
use crate::console::light;
use crate::console::report::{self, Report};
use crate::console::video::{self, BLACK, View};
use crate::draw::{Depth, SpriteStore, Sprites};
use crate::places::Place;

const FADE_STEP: u8 = 2;
/// How dark a scene is behind a sign.
const SHADE: u8 = 5;
/// Painting stops early in play, to spare the battery, and a little later where the player is waiting for it.
const PAINT_IN_PLAY: u32 = beam::line_at_percent(34);
const PAINT_WHEN_AWAITED: u32 = beam::line_at_percent(38);
/// A frame that is already too busy is spared, but not two running, unless they are busier than this.
const PAINT_AT_ALL: u32 = beam::line_at_percent(55);
const SAVE_UNTIL: u32 = beam::line_at_percent(30);
/// A strip that starts on its way to the screen by this line is there before the blank ends.
const LAST_COPY_LINE: u32 = BLANK_LINES - 4;

/// A change of scene goes through these in order, each but the fades in a frame of its own.
enum Phase {
    Showing,
    FadingOut(Go),
    Changing(Go),
    Loading,
    DressingBoard,
    DressingSigns,
    Painting,
}

pub struct Stack {
    screens: Vec<Box<dyn Screen>>,
    /// That of the topmost scene.
    place: Option<Place>,
    phase: Phase,
    view: View,
    pad: Pad,
    /// Presses that came while no screen could take them.
    kept_presses: heapless::Deque<Keys, 8>,
    /// What the top screen asked for in this frame's blank.
    asked: Go,
    /// The top screen has changed, and what it paints is not shown yet.
    awaits_signs: bool,
    has_put_off_painting: bool,
    /// Nothing moves, and the picture fades out: the console is about to sleep or reset.
    is_frozen: bool,
    wishes_to_sleep: bool,
    told: Told,
    sprite_store: SpriteStore,
}

impl Stack {
    pub fn new() -> Self {
        Self {
            screens: Vec::new(),
            place: None,
            phase: Phase::Changing(Go::scene(|_| Title::default())),
            view: View { fade: BLACK, ..View::default() },
            pad: Pad::default(),
            kept_presses: heapless::Deque::new(),
            asked: Go::Stay,
            awaits_signs: false,
            has_put_off_painting: false,
            is_frozen: false,
            wishes_to_sleep: false,
            told: Told::default(),
            sprite_store: SpriteStore::new(),
        }
    }

    /// Gives the buttons to the top screen.
    pub fn update(&mut self, keys: Keys, context: &mut Context) {
        self.pad.update(keys);
        if self.is_frozen {
            return;
        }
        context.tick();
        let takes_input = matches!(self.phase, Phase::Showing) && !self.awaits_signs;
        if !takes_input || !self.kept_presses.is_empty() {
            let pressed = self.pad.take_presses();
            if !pressed.is_empty() {
                let _ = self.kept_presses.push_back(pressed);
            }
        }
        if takes_input && let Some(top) = self.screens.last_mut() {
            self.pad.replay_press(self.kept_presses.pop_front().unwrap_or_default());
            self.asked = top.update(&self.pad, context);
        }
        context.sound.set_volumes(context.save.options.music, context.save.options.effects);
    }

    /// Hands the whole picture to the screen.
    pub fn show(&mut self, mut frame: GraphicsFrame, context: &mut Context) {
        self.view.fade = match self.phase {
            Phase::Showing if !self.is_frozen => self.view.fade.saturating_sub(FADE_STEP),
            _ => (self.view.fade + FADE_STEP).min(BLACK),
        };
        // In the dark nothing tears, and the sprites are only named to get them into sprite memory.
        let is_dark = self.view.fade == BLACK;
        context.is_dark = is_dark;
        if !matches!(
            self.phase,
            Phase::Changing(_) | Phase::Loading | Phase::DressingBoard | Phase::DressingSigns
        ) {
            self.name_sprites(&mut frame, context);
        }
        if !is_dark {
            frame.commit();
        }
        self.view.sky_drift = if context.save.options.less_motion { 0 } else { (context.frame / 16) as i32 };
        self.view.board_shake = context.shake_offset();
        video::show(self.view);
        context.board.show(LAST_COPY_LINE);
        context.signs.show(LAST_COPY_LINE);
        self.awaits_signs &= !context.signs.is_at_rest();
    }

    fn name_sprites(&mut self, frame: &mut GraphicsFrame, context: &Context) {
        let Some(scene) = self.scene() else { return };
        let mut sprites = Sprites::new(&mut self.sprite_store, frame);
        let sign = self.screens[scene + 1..].last();
        if let Some(sign) = sign.filter(|_| !self.awaits_signs) {
            sign.sprites(&mut sprites, context);
        }
        self.view.hides_board = self.screens[scene + 1..].iter().any(|sign| sign.hides_board());
        self.view.shade =
            if sign.is_some() { SHADE.min(self.view.shade + 1) } else { self.view.shade.saturating_sub(1) };
        if !self.view.hides_board {
            sprites.set_covered(sign.is_some() || self.awaits_signs);
            sprites.set_depth(Depth::OverBoard);
            self.screens[scene].sprites(&mut sprites, context);
        }
        if let Some(weather) =
            self.place.and_then(|place| place.weather).filter(|_| !context.save.options.less_motion)
        {
            weather.sprites(&mut sprites, context.frame);
        }
    }

    /// Does the slow part of the frame: the screens' work, changes of screen, and painting.
    pub fn work(&mut self, context: &mut Context) {
        if light::set_bright(context.save.options.bright) {
            self.relight(context);
        }
        self.phase = match core::mem::replace(&mut self.phase, Phase::Showing) {
            Phase::Showing => self.run(context),
            Phase::FadingOut(go) if self.view.fade < BLACK => Phase::FadingOut(go),
            Phase::FadingOut(go) => Phase::Changing(go),
            Phase::Changing(go) => self.change_scene(go, context),
            Phase::Loading => {
                self.load_place(context);
                Phase::DressingBoard
            }
            Phase::DressingBoard => self.dress_board(context),
            Phase::DressingSigns => {
                self.paint_signs(context);
                Phase::Painting
            }
            Phase::Painting if context.canvases_at_rest() => Phase::Showing,
            Phase::Painting => Phase::Painting,
        };
        context.write_save(SAVE_UNTIL);
        let is_awaited = self.awaits_signs || self.view.fade == BLACK;
        let last_line = if is_awaited { PAINT_WHEN_AWAITED } else { PAINT_IN_PLAY };
        self.has_put_off_painting =
            beam::lines_used() >= if self.has_put_off_painting { PAINT_AT_ALL } else { last_line };
        if !self.has_put_off_painting {
            context.board.paint(last_line);
            context.signs.paint(last_line);
        }
    }

    fn run(&mut self, context: &mut Context) -> Phase {
        let mut go = core::mem::replace(&mut self.asked, Go::Stay);
        if let (Go::Stay, false, Some(top)) = (&go, self.awaits_signs, self.screens.last_mut()) {
            go = top.work(context);
            if matches!(go, Go::Stay) && top.place().is_some() {
                go = self.told.news(context).unwrap_or(go);
            }
        }
        if let Some(scene) = self.scene() {
            self.screens[scene].animate(context);
        }
        self.follow(go, context)
    }

    /// Puts signs up and takes them down at once. Anything that changes the scene starts a fade.
    fn follow(&mut self, mut go: Go, context: &mut Context) -> Phase {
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
                    self.wishes_to_sleep = true;
                    go = Go::BACK;
                    continue;
                }
                Go::Repaint => Go::Stay,
                Go::Sign(open) => {
                    self.screens.push(open(context));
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
                    return Phase::FadingOut(go);
                }
            };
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
                self.wishes_to_sleep = true;
                return Phase::Changing(Go::BACK);
            }
            Go::Sign(open) => self.screens.push(open(context)),
            Go::Scene(open) => {
                self.screens.truncate(self.scene().map_or(0, |scene| scene + 1));
                self.screens.push(open(context));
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

    fn load_place(&mut self, context: &mut Context) {
        self.sprite_store.empty();
        context.board.wipe();
        context.signs.wipe();
        self.place = self.scene().and_then(|scene| self.screens[scene].place());
        let Some(place) = self.place else { return };
        video::load_backdrop(place.backdrop);
        self.light_backdrop();
        context.board.use_palette(art::board::PALETTE);
        context.signs.use_palette(art::ui::PALETTE);
        context.sound.play_tune(place.tune);
        (context.frame, self.view.shade) = (0, 0);
    }

    fn light_backdrop(&self) {
        for (bank, colours) in self.place.iter().flat_map(|place| place.backdrop.palettes).enumerate() {
            video::load_palette(bank, colours);
        }
    }

    #[cold]
    fn relight(&self, context: &Context) {
        self.light_backdrop();
        context.board.relight();
        context.signs.relight();
        self.sprite_store.relight();
    }

    fn dress_board(&mut self, context: &mut Context) -> Phase {
        if let Some(scene) = self.scene() {
            self.screens[scene].paint_board(context);
        }
        Phase::DressingSigns
    }

    fn paint_signs(&mut self, context: &mut Context) {
        context.signs.wipe();
        self.awaits_signs = true;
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

    pub(super) fn take_wish_to_sleep(&mut self) -> bool {
        core::mem::take(&mut self.wishes_to_sleep)
    }

    /// No change of screen is under way.
    pub(super) fn is_settled(&self) -> bool {
        matches!((&self.phase, &self.asked), (Phase::Showing, Go::Stay)) && self.view.fade == 0
    }

    pub(super) fn is_dark(&self) -> bool {
        self.view.fade == BLACK
    }

    /// Has the scene save its game, and stops the screens. A game that was in play is paused as they thaw.
    pub(super) fn freeze(&mut self, context: &mut Context) {
        let stamp = context.save.next_stamp();
        self.suspend(context);
        let kept_a_game = context.save.next_stamp() > stamp;
        self.kept_presses.clear();
        if kept_a_game && self.screens.last().is_some_and(|top| top.place().is_some()) {
            let _ = self.kept_presses.push_back(Keys::START);
        }
        self.is_frozen = true;
    }

    pub(super) fn thaw(&mut self) {
        self.is_frozen = false;
    }

    /// The index of the topmost scene.
    fn scene(&self) -> Option<usize> {
        self.screens.iter().rposition(|screen| screen.place().is_some())
    }

    pub fn report(&self, picture_line: u32, context: &Context) {
        let Some(top) = self.screens.last() else { return };
        let is_still =
            self.is_settled() && !self.is_frozen && !self.wishes_to_sleep && self.kept_presses.is_empty();
        report::publish(Report {
            screen_name: top.name().as_ptr(),
            screen_name_length: top.name().len(),
            at_rest: (is_still && context.canvases_at_rest()).into(),
            picture_line: if self.view.fade == BLACK { 0 } else { picture_line },
            figures: top.figures(),
        });
    }
}
