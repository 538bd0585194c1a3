//! The picture around the screens: the backdrop, the fades, the shade behind a dialog, and the canvases' turns.

use alloc::boxed::Box;

use gba::draw::{Depth, Point, SpriteCache, Sprites, vec2};
use gba::timing::{self, BLANK_LINES};
use gba::video::{self, BLACK, View};
use gba::{brightness, report};
use logic::keys::Gate;

use super::mist::Mist;
use super::{Context, Screen};
use crate::art;
use crate::scenery::Scenery;

/// Clear of every game's controls, and of the words of every dialog.
const LET_GO: Point = vec2(196, 137);
const FADE_STEP: u8 = 2;
/// How dark a scene is behind a dialog.
const SHADE: u8 = 5;
/// Painting stops early in play, to spare the battery, and a little later where the player is waiting for it.
const PAINT_IN_PLAY: u32 = timing::line_at_percent(29);
const PAINT_WHEN_AWAITED: u32 = timing::line_at_percent(31);
/// The title is waited for most.
const PAINT_AT_POWER_ON: u32 = timing::line_at_percent(48);
const PAINT_IN_HEAVY_SCENE: u32 = timing::line_at_percent(34);
/// A frame that is already too busy is spared, but not two running, unless they are busier than this.
const PAINT_AT_ALL: u32 = timing::line_at_percent(48);
/// The mist waits a little for a frame that is no busier than this.
const LAST_MIST_LINE: u32 = timing::line_at_percent(23);
/// A strip that starts on its way to the screen by this line is there before the blank ends, on a slow cartridge too.
const LAST_COPY_LINE: u32 = BLANK_LINES - 7;
/// The moment that frozen decoration shows.
const FROZEN_FRAME: u32 = 64;

pub struct Compositor {
    scenery: Option<Scenery>,
    mist: Option<Mist>,
    view: View,
    sprite_cache: SpriteCache,
    /// The top screen has changed, and what it paints is not shown yet.
    pub awaits_overlay: bool,
    /// The overlay that is shown belongs to a dialog, which may have closed since.
    shows_dialog: bool,
    /// The picture stays as it is until the next scene.
    is_leaving: bool,
    has_put_off_painting: bool,
    has_been_lit: bool,
}

impl Compositor {
    pub fn new() -> Self {
        Self {
            scenery: None,
            mist: None,
            view: View { fade: BLACK, ..View::default() },
            sprite_cache: SpriteCache::new(&art::PALETTES, art::IMAGE_COUNT),
            awaits_overlay: false,
            shows_dialog: false,
            is_leaving: false,
            has_put_off_painting: false,
            has_been_lit: false,
        }
    }

    pub fn is_dark(&self) -> bool {
        self.view.fade == BLACK
    }

    pub fn is_fully_lit(&self) -> bool {
        self.view.fade == 0
    }

    /// Keeps a dialog that has closed on the screen, while its scene fades out.
    pub fn leave(&mut self) {
        self.is_leaving = true;
    }

    /// Takes one step towards the light, or towards the dark. A scene that opens with a dialog comes up with it.
    pub fn fade(&mut self, to_light: bool) {
        if !to_light {
            self.view.fade = (self.view.fade + FADE_STEP).min(BLACK);
        } else if !self.awaits_overlay {
            (self.view.fade, self.has_been_lit) = (self.view.fade.saturating_sub(FADE_STEP), true);
        }
    }

    /// Hands the whole picture to the screen. `screens` are a scene and the dialogs in front of it, or none.
    ///
    /// When the top screen changes, its sprites and both canvases go out in one frame, as soon as it has painted.
    pub fn show(&mut self, screens: &[Box<dyn Screen>], gate: &Gate, context: &mut Context) {
        context.is_dark = self.is_dark();
        // All that drifts, bobs or blinks takes its time from this count.
        let frames_in_scene = context.frame;
        if report::is_decoration_frozen() {
            context.frame = FROZEN_FRAME;
        }
        let is_behind =
            !self.is_dark() && (self.is_leaving || self.awaits_overlay && !context.overlay.is_painted());
        let hides_board = screens.iter().any(|screen| screen.hides_board());
        // A scene that stays in sight moves on until a dialog is ready. Any other picture stands still.
        let is_held = is_behind && (self.shows_dialog || self.view.hides_board || hides_board);
        if !is_behind {
            (self.shows_dialog, self.view.hides_board) = (screens.len() > 1, hides_board);
        }
        self.sprite_cache.set_pinned(is_held);
        if let [scene, dialogs @ ..] = screens {
            self.shade(!dialogs.is_empty());
            let dialog = dialogs.last().filter(|_| is_held || !is_behind).map(Box::as_ref);
            self.name_sprites(Some(scene.as_ref()).filter(|_| !hides_board), dialog, gate, context);
        }
        self.view.sky_drift = if context.save.options.less_motion { 0 } else { (context.frame / 16) as i32 };
        context.frame = frames_in_scene;
        self.view.board_shake = context.shake_offset();
        video::show(self.view);
        if !is_behind || self.view.hides_board {
            context.board.show(LAST_COPY_LINE);
        }
        if !is_behind {
            context.overlay.show(LAST_COPY_LINE);
        }
        self.awaits_overlay &= !context.overlay.is_at_rest();
    }

    /// It starts at once, and so answers the press before the dialog is painted.
    fn shade(&mut self, has_dialog: bool) {
        if !self.is_leaving {
            let shade = self.view.shade;
            self.view.shade = if has_dialog { SHADE.min(shade + 1) } else { shade.saturating_sub(1) };
        }
    }

    fn name_sprites(
        &mut self,
        scene: Option<&dyn Screen>,
        dialog: Option<&dyn Screen>,
        gate: &Gate,
        context: &Context,
    ) {
        let mut sprites = Sprites::new(&mut self.sprite_cache, !gate.awaits_rest());
        // More tapping is the natural answer to a screen that does not listen, and would only prolong it.
        if gate.is_refusing() {
            for (third, x) in art::ui::LET_GO.iter().zip([-32, 0, 32]) {
                sprites.show(third, LET_GO + vec2(x, 0));
            }
        }
        if let Some(dialog) = dialog {
            dialog.sprites(&mut sprites, context);
        }
        if let Some(scene) = scene {
            sprites.set_covered(dialog.is_some());
            sprites.set_depth(Depth::OverBoard);
            scene.sprites(&mut sprites, context);
        }
        if let Some(weather) =
            self.scenery.and_then(|scenery| scenery.weather).filter(|_| !context.save.options.less_motion)
        {
            weather.sprites(&mut sprites, context.frame);
        }
    }

    /// Gives the canvases what is left of the frame.
    pub fn paint(&mut self, context: &mut Context) {
        self.sprite_cache.make_room();
        let is_awaited = self.awaits_overlay || self.is_dark();
        let in_play = if context.is_heavy_scene { PAINT_IN_HEAVY_SCENE } else { PAINT_IN_PLAY };
        let last_line = match (self.has_been_lit, is_awaited) {
            (false, _) => PAINT_AT_POWER_ON,
            (true, true) => PAINT_WHEN_AWAITED,
            (true, false) => in_play,
        };
        self.has_put_off_painting =
            timing::lines_used() >= if self.has_put_off_painting { PAINT_AT_ALL } else { last_line };
        if !self.has_put_off_painting {
            context.board.paint(last_line);
            context.overlay.paint(last_line);
        }
    }

    /// Clears everything away, and sets up a place.
    pub fn move_to(&mut self, scenery: Option<Scenery>, context: &mut Context) {
        self.sprite_cache.empty();
        context.is_heavy_scene = false;
        context.board.wipe();
        context.overlay.wipe();
        (self.scenery, self.is_leaving) = (scenery, false);
        (self.mist, context.coming_scenery) = (None, None);
        let Some(scenery) = scenery else { return };
        video::load_backdrop(scenery.backdrop);
        self.light_backdrop();
        context.board.use_palette(&crate::art::PALETTES[art::board::PALETTE]);
        context.overlay.use_palette(&crate::art::PALETTES[art::ui::PALETTE]);
        context.sound.play_tune(scenery.tune);
        (context.frame, self.view.shade) = (0, 0);
    }

    /// Changes the place behind a scene that plays on, a step in every other frame.
    pub fn follow_scenery(&mut self, context: &mut Context) {
        if let Some(new) = context.coming_scenery.take()
            && let Some(old) = self.scenery.replace(new)
        {
            self.mist.get_or_insert_with(|| Mist::new(old.backdrop, new.backdrop)).redirect(new.backdrop);
            context.sound.play_tune(new.tune);
        }
        // A fast replay has no quiet frame.
        let last_line = || if context.frame.is_multiple_of(6) { PAINT_AT_ALL } else { LAST_MIST_LINE };
        self.mist.take_if(|mist| {
            context.frame.is_multiple_of(2) && timing::lines_used() < last_line() && mist.advance()
        });
    }

    /// Follows the Brighter colours option.
    pub fn follow_brightness(&self, context: &Context) {
        if brightness::set_bright(context.save.options.bright) {
            self.light_backdrop();
            context.board.relight();
            context.overlay.relight();
            self.sprite_cache.relight();
        }
    }

    fn light_backdrop(&self) {
        if let Some(mist) = &self.mist {
            return mist.light();
        }
        for (bank, colours) in self.scenery.iter().flat_map(|scenery| scenery.backdrop.palettes).enumerate() {
            video::load_palette(bank, colours);
        }
    }
}
