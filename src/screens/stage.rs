//! The picture around the screens: the backdrop, the fades, the shade behind a sign, and the canvases' turns.

use alloc::boxed::Box;

use agb::display::GraphicsFrame;
use logic::keys::Gate;

use super::{Context, Screen};
use crate::art;
use crate::console::beam::{self, BLANK_LINES};
use crate::console::video::{self, BLACK, View};
use crate::console::{light, report};
use crate::draw::{Depth, Point, SpriteStore, Sprites, vec2};
use crate::places::Place;

/// Clear of the sling, and of the words of every sign.
const LET_GO: Point = vec2(196, 137);
const FADE_STEP: u8 = 2;
/// How dark a scene is behind a sign.
const SHADE: u8 = 5;
/// Painting stops early in play, to spare the battery, and a little later where the player is waiting for it.
const PAINT_IN_PLAY: u32 = beam::line_at_percent(34);
const PAINT_WHEN_AWAITED: u32 = beam::line_at_percent(38);
/// A frame that is already too busy is spared, but not two running, unless they are busier than this.
const PAINT_AT_ALL: u32 = beam::line_at_percent(55);
/// A strip that starts on its way to the screen by this line is there before the blank ends.
const LAST_COPY_LINE: u32 = BLANK_LINES - 4;
/// The moment that frozen decoration shows.
const FROZEN_FRAME: u32 = 64;

pub struct Stage {
    place: Option<Place>,
    view: View,
    sprite_store: SpriteStore,
    /// The top screen has changed, and what it paints is not shown yet.
    pub awaits_signs: bool,
    has_put_off_painting: bool,
}

impl Stage {
    pub fn new() -> Self {
        Self {
            place: None,
            view: View { fade: BLACK, ..View::default() },
            sprite_store: SpriteStore::new(&art::PALETTES, art::IMAGE_COUNT),
            awaits_signs: false,
            has_put_off_painting: false,
        }
    }

    pub fn is_dark(&self) -> bool {
        self.view.fade == BLACK
    }

    pub fn is_fully_lit(&self) -> bool {
        self.view.fade == 0
    }

    /// Takes one step towards the light, or towards the dark.
    pub fn fade(&mut self, to_light: bool) {
        let fade = self.view.fade;
        self.view.fade =
            if to_light { fade.saturating_sub(FADE_STEP) } else { (fade + FADE_STEP).min(BLACK) };
    }

    /// Hands the whole picture to the screen. `screens` are a scene and the signs in front of it, or none.
    pub fn show(
        &mut self,
        screens: &[Box<dyn Screen>],
        gate: &Gate,
        mut frame: GraphicsFrame,
        context: &mut Context,
    ) {
        context.is_dark = self.is_dark();
        // All that drifts, bobs or blinks takes its time from this count.
        let frames_in_scene = context.frame;
        if report::is_decoration_frozen() {
            context.frame = FROZEN_FRAME;
        }
        if let [scene, signs @ ..] = screens {
            self.name_sprites(scene.as_ref(), signs, gate, &mut frame, context);
        }
        // In the dark, the sprites are only named to get them into sprite memory.
        if !self.is_dark() {
            frame.commit();
        }
        self.view.sky_drift = if context.save.options.less_motion { 0 } else { (context.frame / 16) as i32 };
        context.frame = frames_in_scene;
        self.view.board_shake = context.shake_offset();
        video::show(self.view);
        context.board.show(LAST_COPY_LINE);
        context.signs.show(LAST_COPY_LINE);
        self.awaits_signs &= !context.signs.is_at_rest();
    }

    fn name_sprites(
        &mut self,
        scene: &dyn Screen,
        signs: &[Box<dyn Screen>],
        gate: &Gate,
        frame: &mut GraphicsFrame,
        context: &Context,
    ) {
        let mut sprites = Sprites::new(&mut self.sprite_store, frame, !gate.awaits_rest());
        // More tapping is the natural answer to a screen that does not listen, and would only prolong it.
        if gate.is_refusing() {
            for (third, x) in art::ui::LET_GO.iter().zip([-32, 0, 32]) {
                sprites.show(third, LET_GO + vec2(x, 0));
            }
        }
        if let Some(sign) = signs.last().filter(|_| !self.awaits_signs) {
            sign.sprites(&mut sprites, context);
        }
        self.view.hides_board = signs.iter().any(|sign| sign.hides_board());
        self.view.shade =
            if signs.is_empty() { self.view.shade.saturating_sub(1) } else { SHADE.min(self.view.shade + 1) };
        if !self.view.hides_board {
            sprites.set_covered(!signs.is_empty() || self.awaits_signs);
            sprites.set_depth(Depth::OverBoard);
            scene.sprites(&mut sprites, context);
        }
        if let Some(weather) =
            self.place.and_then(|place| place.weather).filter(|_| !context.save.options.less_motion)
        {
            weather.sprites(&mut sprites, context.frame);
        }
    }

    /// Gives the canvases what is left of the frame.
    pub fn paint(&mut self, context: &mut Context) {
        let is_awaited = self.awaits_signs || self.is_dark();
        let last_line = if is_awaited { PAINT_WHEN_AWAITED } else { PAINT_IN_PLAY };
        self.has_put_off_painting =
            beam::lines_used() >= if self.has_put_off_painting { PAINT_AT_ALL } else { last_line };
        if !self.has_put_off_painting {
            context.board.paint(last_line);
            context.signs.paint(last_line);
        }
    }

    /// Clears everything away, and sets up a place.
    pub fn move_to(&mut self, place: Option<Place>, context: &mut Context) {
        self.sprite_store.empty();
        context.board.wipe();
        context.signs.wipe();
        self.place = place;
        let Some(place) = place else { return };
        video::load_backdrop(place.backdrop);
        self.light_backdrop();
        context.board.use_palette(&crate::art::PALETTES[art::board::PALETTE]);
        context.signs.use_palette(&crate::art::PALETTES[art::ui::PALETTE]);
        context.sound.play_tune(place.tune);
        (context.frame, self.view.shade) = (0, 0);
    }

    /// Follows the Brighter colours option.
    pub fn keep_lit(&self, context: &Context) {
        if light::set_bright(context.save.options.bright) {
            self.light_backdrop();
            context.board.relight();
            context.signs.relight();
            self.sprite_store.relight();
        }
    }

    fn light_backdrop(&self) {
        for (bank, colours) in self.place.iter().flat_map(|place| place.backdrop.palettes).enumerate() {
            video::load_palette(bank, colours);
        }
    }
}
