//! Plays a cartridge frame by frame, and watches it from outside.

use std::{array, mem};

use crate::games::stores;
use crate::mgba::{Console, SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::trace::Trace;
use crate::{Cartridge, Figures, Keys, Picture, Rig};

/// Stereo samples a second in a recording.
pub const SAMPLE_RATE: u32 = 32_768;

const FREEZE_SYMBOL: &str = "PLAYTEST_FREEZE";
/// What a chip holds before it is first written.
const BLANK_SAVE_BYTE: u8 = 0xFF;
/// A press that shows later than this counts as unanswered.
const LONGEST_LAG: u32 = 12;
/// A frame makes about 549 samples.
const SOUND_BUFFER: usize = 1024;

/// One console that is switched on. It knows nothing of the game: a [`Player`](crate::Player) does.
pub struct Emulator {
    console: Console,
    cartridge: Cartridge,
    rig: Rig,
    frames_played: u64,
    drawing: bool,
    last_frame_was_skipped: bool,
    cycles_asleep: Vec<u32>,
    recording: Option<Vec<[i16; 2]>>,
    trace: Option<Trace>,
}

impl Emulator {
    /// Switches on with a blank save.
    pub fn new(cartridge: &Cartridge) -> Self {
        Self::with_save(cartridge, &[])
    }

    /// Switches on with a copy of `save`, on the chip of the [`Rig`]. If it is short, the rest of the chip is blank.
    pub fn with_save(cartridge: &Cartridge, save: &[u8]) -> Self {
        let (rig, mut contents) = (Rig::current(), save.to_vec());
        assert!(save.len() <= rig.chip.bytes(), "a save of {} bytes does not fit {:?}", save.len(), rig.chip);
        contents.resize(rig.chip.bytes(), BLANK_SAVE_BYTE);
        if rig.is_worn && save.len() < contents.len() {
            contents = stores::worn(&contents);
        }
        let slowed = rig.has_slow_memory.then(|| cartridge.for_slow_memory());
        let mut console = Console::open(slowed.as_ref().unwrap_or(cartridge).bytes(), &contents, rig);
        if rig.is_frozen {
            console.make_instant();
        }
        Self {
            console,
            cartridge: cartridge.clone(),
            rig,
            frames_played: 0,
            drawing: true,
            last_frame_was_skipped: false,
            cycles_asleep: Vec::new(),
            recording: None,
            trace: None,
        }
    }

    /// The ROM that it plays, for its symbols.
    pub fn cartridge(&self) -> &Cartridge {
        &self.cartridge
    }

    /// Runs from the start of one vertical blank to the start of the next, with `keys` held.
    ///
    /// # Panics
    /// On an emulator fault, and when the ROM logs an error, which is how it reports a panic.
    #[track_caller]
    pub fn frame(&mut self, keys: Keys) {
        self.begin_frame(keys);
        match &mut self.trace {
            None => self.console.finish_frame(),
            Some(trace) => {
                while let Some(step) = self.console.step() {
                    trace.record(&step);
                }
                trace.end_frame();
            }
        }
        self.end_frame();
    }

    pub(crate) fn console(&mut self) -> &mut Console {
        &mut self.console
    }

    pub(crate) fn begin_frame(&mut self, keys: Keys) {
        if self.rig.is_frozen {
            // In every frame, since starting up clears it.
            self.write_u8(self.cartridge.symbol(FREEZE_SYMBOL), 1);
        }
        self.console.begin_frame(keys.bits(), self.drawing);
    }

    #[track_caller]
    pub(crate) fn end_frame(&mut self) {
        self.frames_played += 1;
        self.last_frame_was_skipped = !self.drawing;
        self.cycles_asleep.push(self.console.cycles_asleep());
        self.collect_sound();

        eprint!("{}", self.console.notes());
        let faults = self.console.faults();
        assert!(faults.is_empty(), "the ROM failed in frame {}:\n{faults}", self.frames_played);
    }

    /// Runs so many frames with the same buttons down.
    #[track_caller]
    pub fn hold(&mut self, keys: Keys, frames: u32) {
        for _ in 0..frames {
            self.frame(keys);
        }
    }

    /// All that is on the save chip, as a power cut would leave it now.
    pub fn save(&self) -> Vec<u8> {
        self.console.save().to_vec()
    }

    /// From here on, no write to the chip sticks. With blank SRAM, that is how a cartridge without any behaves.
    pub fn jam_save(&mut self) {
        self.console.jam_save();
    }

    /// Whether strict flash is in the middle of an erase.
    pub fn is_erasing(&self) -> bool {
        self.console.is_erasing()
    }

    /// The erases that strict flash has begun since power-on.
    pub fn erases(&self) -> u32 {
        self.console.erases()
    }

    /// The one that was current when it was switched on.
    pub fn rig(&self) -> Rig {
        self.rig
    }

    /// From any address of the console's memory map.
    pub fn read_u8(&self, address: u32) -> u8 {
        self.console.read(address)
    }

    /// Little-endian, at any alignment.
    pub fn read_u16(&self, address: u32) -> u16 {
        u16::from_le_bytes(self.read_array(address))
    }

    /// Little-endian, at any alignment.
    pub fn read_u32(&self, address: u32) -> u32 {
        u32::from_le_bytes(self.read_array(address))
    }

    /// A copy of a stretch of the console's memory.
    pub fn read_bytes(&self, address: u32, length: usize) -> Vec<u8> {
        (address..).take(length).map(|address| self.read_u8(address)).collect()
    }

    /// Writes as the processor would, so the ROM itself cannot be changed this way.
    pub fn write_u8(&mut self, address: u32, value: u8) {
        self.console.write(address, value);
    }

    /// Frames run faster when they are not drawn, and the ROM cannot tell.
    pub fn set_drawing(&mut self, drawing: bool) {
        self.drawing = drawing;
    }

    /// Whether frames give a [`Self::picture`]. They do from power-on.
    pub fn is_drawing(&self) -> bool {
        self.drawing
    }

    /// What the last frame showed.
    #[track_caller]
    pub fn picture(&self) -> Picture {
        assert!(!self.last_frame_was_skipped, "the last frame was run with drawing off");
        let screen = self.console.screen();
        Picture::from_fn(SCREEN_WIDTH, SCREEN_HEIGHT, |x, y| {
            let [red, green, blue, _] = screen[y * SCREEN_WIDTH + x].to_le_bytes();
            [red, green, blue]
        })
    }

    /// While sound is on. It makes two recordings of the same samples equal, whatever else the processor does.
    pub fn steady_sound(&mut self) {
        self.console.steady_sound();
    }

    /// Keeps the sound of each frame from here on, in place of any earlier recording.
    pub fn start_recording(&mut self) {
        self.recording = Some(Vec::new());
    }

    /// Ends the recording, and returns its left and right samples.
    #[track_caller]
    pub fn take_recording(&mut self) -> Vec<[i16; 2]> {
        self.recording.take().expect("no recording was started")
    }

    /// The load of the frames since the last call.
    pub fn take_figures(&mut self) -> Figures {
        Figures::from_cycles_asleep(&mem::take(&mut self.cycles_asleep))
    }

    /// The number of frames from pressing `keys` to the first picture that shows it.
    /// It is tried on two copies, so this emulator stays as it is.
    pub fn lag(&self, keys: Keys) -> Option<u32> {
        let (mut pressed, mut untouched) = (self.twin(), self.twin());
        (1..=LONGEST_LAG).find(|_| {
            pressed.frame(keys);
            untouched.frame(Keys::empty());
            pressed.picture() != untouched.picture()
        })
    }

    /// Watches every instruction from here on, which is slow.
    pub fn start_trace(&mut self) {
        self.trace = Some(Trace::new());
    }

    /// Ends the trace. It panics if none was started.
    pub fn take_trace(&mut self) -> Trace {
        self.trace.take().expect("a trace was started")
    }

    /// A copy that can go its own way. It has the same [`Rig`], but nothing else that was done to this one.
    pub fn twin(&self) -> Self {
        let mut twin = self.rig.run(|| Self::with_save(&self.cartridge, self.console.save()));
        twin.console.copy_state_from(&self.console);
        twin
    }

    fn read_array<const LENGTH: usize>(&self, address: u32) -> [u8; LENGTH] {
        array::from_fn(|offset| self.read_u8(address + offset as u32))
    }

    /// Sound is taken even when nobody listens, so that a recording does not start with stale samples.
    fn collect_sound(&mut self) {
        let mut buffer = [[0; 2]; SOUND_BUFFER];
        let sound = self.console.take_sound(&mut buffer);
        if let Some(recording) = &mut self.recording {
            recording.extend_from_slice(sound);
        }
    }
}
