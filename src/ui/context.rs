use alloc::boxed::Box;

use gba::cable::Cable;
use gba::draw::{Canvas, Point, vec2};
use gba::save_chip::SaveChip;
use gba::sound::Sound;
use gba::video::Layer;
use gba::{report, rumble, timing};
use logic::Rng;
use logic::job::Job;
use logic::keys::{KeyMap, Pad};
use logic::profile::{Profile, Step};
use logic::save::Controlled;

use crate::scenery::Scenery;
use crate::{levels, sounds};

const WORK_UNTIL: u32 = timing::line_at_percent(29);
const SAVE_UNTIL: u32 = timing::line_at_percent(25);
/// Flash is many times slower.
const SAVE_TO_FLASH_UNTIL: u32 = timing::line_at_percent(28);

/// Builds a large value in a call of its own, so that it is on the stack only for that long.
#[inline(never)]
pub fn boxed<T>(make: impl FnOnce() -> T) -> Box<T> {
    Box::new(make())
}

/// What all screens share.
pub struct Context {
    /// In the fruit's colours. It belongs to the scene.
    pub board: Canvas,
    /// In front of that, in the colours of wood and paper. It belongs to the top screen.
    pub overlay: Canvas,
    pub sound: Sound,
    /// Counts up from the start of the scene, for animation.
    pub frame: u32,
    /// For decoration, and as a part of each new seed. It moves on with every frame.
    pub rng: Rng,
    pub save: Box<Profile>,
    /// That of the scene's game, for a dialog that names the game's buttons.
    pub key_map: KeyMap,
    /// The scene is being changed.
    pub is_dark: bool,
    /// The scene that is being animated has a dialog in front of it.
    pub is_covered: bool,
    /// A scene that has changed its scenery puts it here, and the picture and the tune follow while it plays on.
    pub coming_scenery: Option<Scenery>,
    /// There while a screen plays over the link cable. The frame loop keeps it talking.
    pub cable: Option<Box<Cable>>,
    /// A scene whose own work leaves too little of a frame for painting sets this. It lasts until the scene changes.
    pub is_heavy_scene: bool,
    /// For each topic that a character has several remarks on, the one that was made last since power-on.
    pub last_remarks: [Option<u8>; 16],
    chip: SaveChip,
    has_put_off_saving: bool,
    shake_frames: u8,
    pub(super) rumble_frames: u8,
}

impl Context {
    #[inline(never)] // So that what it needs of the stack is free again afterwards.
    pub fn new() -> Box<Self> {
        let mut chip = SaveChip::detect();
        let mut save = boxed(Profile::default);
        save.load(&mut chip, levels::FIGURE_SETS);
        boxed(|| Self {
            board: Canvas::new(Layer::Board),
            overlay: Canvas::new(Layer::Overlay),
            sound: Sound::with_percussion(&sounds::PERCUSSION),
            frame: 0,
            rng: Rng::new(0),
            save,
            chip,
            key_map: KeyMap::default(),
            is_dark: true,
            is_covered: false,
            coming_scenery: None,
            cable: None,
            is_heavy_scene: false,
            last_remarks: [None; 16],
            has_put_off_saving: false,
            shake_frames: 0,
            rumble_frames: 0,
        })
    }

    /// Dips the board canvas for this many frames, and rumbles for as long.
    pub fn shake(&mut self, frames: u8) {
        self.shake_frames = if self.save.options.less_motion { 0 } else { frames };
        self.rumble(frames);
    }

    /// Runs the cartridge's motor for this many frames, if the player wants that. It has only one speed, but takes
    /// time to reach it, so longer feels stronger. A shorter rumble does not cut a longer one off.
    pub fn rumble(&mut self, frames: u8) {
        self.rumble_frames = self.rumble_frames.max(frames);
    }

    /// Once in each frame in which the player is in control.
    pub(super) fn drive_motor(&mut self) {
        rumble::set_running(self.rumble_frames > 0 && self.save.preferences.rumble);
        self.rumble_frames = self.rumble_frames.saturating_sub(1);
    }

    pub(super) fn stop_motor(&mut self) {
        self.rumble_frames = 0;
        rumble::set_running(false);
    }

    /// The pad as a game should see it, with the player's own choice of buttons.
    pub fn pad_for(&self, game: Controlled, pad: &Pad) -> Pad {
        self.save.options.key_maps[game as usize].apply(pad)
    }

    /// For a deal that is left to chance.
    pub fn new_seed(&mut self) -> u32 {
        self.save.new_seed(&mut self.rng)
    }

    /// Gives a job the quiet part of this frame, and at least one step. It is taken away when it gives its result.
    pub fn work_on<T>(&self, job: &mut Option<Job<T>>) -> Option<T> {
        loop {
            if let Some(result) = job.as_mut()?.step() {
                *job = None;
                return Some(result);
            }
            if timing::lines_used() >= WORK_UNTIL {
                return None;
            }
        }
    }

    /// Whether this frame has room for a step of slow thinking that can as well wait for the next.
    pub fn has_time_to_think(&self) -> bool {
        timing::lines_used() < timing::line_at_percent(20)
    }

    /// Writes what has changed, for a part of the frame. A busy frame is spared, but not two running.
    pub(super) fn write_save(&mut self) {
        let last_line = if self.chip.is_flash() { SAVE_TO_FLASH_UNTIL } else { SAVE_UNTIL };
        let first_line = if self.has_put_off_saving { timing::line_at_percent(43) } else { last_line };
        self.has_put_off_saving = timing::lines_used() >= first_line;
        if !self.has_put_off_saving {
            self.write_save_until(last_line);
        }
    }

    /// Always takes a step. Says whether every change is written.
    pub(super) fn write_save_until(&mut self, last_line: u32) -> bool {
        loop {
            match self.save.step(&mut self.chip) {
                Step::Idle => return true,
                Step::Waiting => return false,
                Step::Worked if timing::lines_used() >= last_line => {
                    return !self.save.has_unwritten_changes();
                }
                Step::Worked => {}
            }
        }
    }

    pub(super) fn tick(&mut self) {
        self.frame = self.frame.wrapping_add(1);
        self.rng.next_u32();
        if report::is_decoration_frozen() {
            self.rng = Rng::new(0);
        }
        self.shake_frames = self.shake_frames.saturating_sub(1);
    }

    pub(super) fn shake_offset(&self) -> Point {
        vec2(0, [0, 1, 1, 0, 2, 2, 1, 1][usize::from(self.shake_frames) / 2 % 8])
    }

    pub(super) fn canvases_at_rest(&self) -> bool {
        self.board.is_at_rest() && self.overlay.is_at_rest()
    }
}
