//! Someone at the buttons, who finds the way through the menus.

use logic::Rng;

use crate::{Cartridge, Emulator, Figures, Keys, Report, report};

/// The lines of the vertical blank. A picture that is handed over later tears.
pub(crate) const BLANK_LINES: u32 = 68;
/// Nothing that a player waits for takes this many frames.
pub(crate) const PATIENCE: u32 = 900;

/// A console, and what its ROM reports. Steps can be chained, and one that cannot be done panics.
pub struct Player {
    /// For pictures, sound, memory and the save chip.
    pub emulator: Emulator,
    report_address: u32,
    latest_picture_line: u32,
    /// Frames from power-on until the title was at rest.
    pub frames_to_title: usize,
}

impl Player {
    /// At the title of a new cartridge.
    pub fn new() -> Self {
        Self::switch_on(Emulator::new(&Cartridge::built()))
    }

    /// At the title of a ROM that has been given other contents, with a blank save.
    pub fn with_patch(old: &[u8], new: &[u8]) -> Self {
        Self::switch_on(Emulator::new(&Cartridge::built().patched(old, new)))
    }

    /// Waits for the first screen.
    pub fn switch_on(emulator: Emulator) -> Self {
        let report_address = emulator.cartridge().symbol(report::SYMBOL);
        let mut player = Self { emulator, report_address, latest_picture_line: 0, frames_to_title: 0 };
        player.wait_until("the first screen", |report| report.at_rest);
        player.frames_to_title = player.emulator.take_figures().frames;
        player
    }

    /// A copy that can go its own way.
    pub fn twin(&self) -> Self {
        let mut emulator = self.emulator.twin();
        emulator.set_drawing(self.emulator.is_drawing());
        Self { emulator, latest_picture_line: 0, ..*self }
    }

    /// As of the end of the last frame.
    pub fn report(&self) -> Report {
        Report::read(&self.emulator, self.report_address)
    }

    /// The name of the top screen.
    pub fn screen(&self) -> String {
        self.report().screen
    }

    /// See [`Report::value`].
    #[track_caller]
    pub fn value(&self, name: &str) -> i32 {
        self.report().value(name)
    }

    /// See [`Report::is`].
    #[track_caller]
    pub fn is(&self, name: &str) -> bool {
        self.report().is(name)
    }

    /// The board canvas alone, from video memory: 30 upright strips of 160 rows, four bytes to a row.
    pub fn board_canvas(&self) -> Vec<u8> {
        self.emulator.read_bytes(0x0600_0000, 240 * 160 / 2)
    }

    /// The overlay alone, laid out like the board canvas.
    pub fn signs_canvas(&self) -> Vec<u8> {
        self.emulator.read_bytes(0x0600_0000 + 601 * 32, 240 * 160 / 2)
    }

    /// Runs so many frames with these buttons down, and does not let go after them.
    pub fn hold(&mut self, keys: Keys, frames: u32) -> &mut Self {
        for _ in 0..frames {
            self.emulator.frame(keys);
            self.watch_frame();
        }
        self
    }

    /// Takes note of the frame that has just ended.
    pub(crate) fn watch_frame(&mut self) -> Report {
        let report = self.report();
        if report.picture_line >= BLANK_LINES {
            println!("torn: {report:?}");
        }
        self.latest_picture_line = self.latest_picture_line.max(report.picture_line);
        report
    }

    /// Runs so many frames with no button down.
    pub fn wait(&mut self, frames: u32) -> &mut Self {
        self.hold(Keys::empty(), frames)
    }

    /// Down for a frame, and up for two: one would be a bounce.
    pub fn tap(&mut self, keys: Keys) -> &mut Self {
        self.hold(keys, 1).wait(2)
    }

    /// Taps, and waits for all that follows to be shown.
    pub fn press(&mut self, keys: Keys) -> &mut Self {
        self.tap(keys).wait_until("rest", |report| report.at_rest)
    }

    /// Repeats [`Self::tap`], without waiting for what follows.
    pub fn tap_times(&mut self, keys: Keys, times: usize) -> &mut Self {
        (0..times).fold(self, |player, _| player.tap(keys))
    }

    /// Repeats [`Self::press`].
    pub fn press_times(&mut self, keys: Keys, times: usize) -> &mut Self {
        (0..times).fold(self, |player, _| player.press(keys))
    }

    /// It panics after fifteen seconds of the console's time, and names `what` it waited for.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_there: impl Fn(&Report) -> bool) -> &mut Self {
        for _ in 0..PATIENCE {
            if is_there(&self.report()) {
                return self;
            }
            self.wait(1);
        }
        panic!("waited in vain for {what}: {:?}", self.report());
    }

    /// Waits until this screen is up and at rest.
    #[track_caller]
    pub fn expect(&mut self, screen: &str) -> &mut Self {
        self.wait_until(screen, |report| report.screen == screen && report.at_rest)
    }

    /// Moves down the menu that is up to this row, from 0.
    #[track_caller]
    pub fn point_at(&mut self, row: usize) -> &mut Self {
        for _ in 0..40 {
            if self.value("row") == row as i32 {
                return self;
            }
            self.press(Keys::DOWN);
        }
        panic!("the menu has no row {row}: {:?}", self.report());
    }

    /// Moves to this row of the menu that is up, and presses A.
    #[track_caller]
    pub fn choose(&mut self, row: usize) -> &mut Self {
        self.point_at(row).press(Keys::A)
    }

    /// Moves the value of a row on by so many steps. For none, it does not go to that row.
    #[track_caller]
    pub fn step_right(&mut self, row: usize, steps: usize) -> &mut Self {
        if steps == 0 { self } else { self.point_at(row).press_times(Keys::RIGHT, steps) }
    }

    /// And any scenes before them.
    pub fn skip_lessons(&mut self) -> &mut Self {
        if self.skip_scenes().screen() == "lesson" { self.press(Keys::B) } else { self }
    }

    /// Holds seeded random buttons from among `allowed`, each time for up to a quarter of a second. It lets go
    /// for a screen that waits for that, or it would stay at the first results for good.
    pub fn fidget(&mut self, seed: u32, frames: u32, allowed: Keys) -> &mut Self {
        let mut rng = Rng::new(seed);
        let mut frames_left = frames;
        while frames_left > 0 {
            let keys =
                if self.report().awaits_rest { Keys::empty() } else { random_keys(&mut rng) & allowed };
            let length = frames_left.min(rng.between(1, 14) as u32);
            self.hold(keys, length);
            frames_left -= length;
        }
        self
    }

    /// The load since it was last taken, and the latest line at which a picture was handed over.
    pub fn take_figures(&mut self) -> (Figures, u32) {
        (self.emulator.take_figures(), std::mem::take(&mut self.latest_picture_line))
    }

    /// No frame was dropped or torn since the figures were last taken.
    #[track_caller]
    pub fn assert_smooth(&mut self) -> Figures {
        let (figures, picture_line) = self.take_figures();
        assert_eq!(figures.dropped, 0, "{figures}");
        assert!(picture_line < BLANK_LINES, "a picture went out at line {picture_line}, after the blank");
        figures
    }
}

/// Each is down one time in four.
pub(crate) fn random_keys(rng: &mut Rng) -> Keys {
    Keys::from_bits_truncate((rng.next_u32() & rng.next_u32()) as u16)
}

/// The palette index of one pixel of a [`Player::board_canvas`].
pub fn canvas_pixel(canvas: &[u8], x: usize, y: usize) -> u8 {
    canvas[(x / 8 * 160 + y) * 4 + x % 8 / 2] >> (x % 2 * 4) & 15
}

impl Default for Player {
    fn default() -> Self {
        Self::new()
    }
}
