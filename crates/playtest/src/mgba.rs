//! The safe face of `shim/`, and the only unsafe code in this crate.
//!
//! Every call rests on the same fact: a `Console` owns its pointer from `console_open` until it is
//! dropped, and whatever runs the console takes `&mut self`.

#![allow(unsafe_code)]

use std::borrow::Cow;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::NonNull;
use std::sync::Once;

use save::SECTOR_BYTES;

use crate::Rig;

pub const SCREEN_WIDTH: usize = 240;
pub const SCREEN_HEIGHT: usize = 160;
/// The size of the cartridge's SRAM.
pub const SAVE_BYTES: usize = 32 * 1024;
/// A link cable has room for this many consoles.
pub const PLACES: usize = 4;

type Handle = NonNull<c_void>;
type Screen = [u32; SCREEN_WIDTH * SCREEN_HEIGHT];

/// One instruction, or one stretch of the hardware's own work.
#[repr(C)]
#[derive(Default)]
pub struct Step {
    pub address: u32,
    pub cycles_awake: u32,
    pub stack_pointer: u32,
    pub in_system_mode: bool,
}

/// `shim/chip.h` explains it.
#[repr(C)]
struct ChipModel {
    bytes: u32,
    erase_frames: u32,
    id: u16,
    is_strict: bool,
}

unsafe extern "C" {
    fn console_install_logger();
    fn console_open(rom: *const u8, rom_bytes: usize, save: *const u8, chip: ChipModel) -> Option<Handle>;
    fn console_close(console: Handle);
    fn console_jam_save(console: Handle);
    fn console_begin_erase(console: Handle, offset: u32);
    fn console_is_erasing(console: Handle) -> bool;
    fn console_erases(console: Handle) -> u32;
    fn console_fit_true_stop(console: Handle);
    fn console_is_stopped(console: Handle) -> bool;
    fn console_cut_keypad_interrupt(console: Handle);
    fn console_fit_motor(console: Handle);
    fn console_is_rumbling(console: Handle) -> bool;
    fn console_port_writes(console: Handle) -> u32;
    fn console_set_keys(console: Handle, keys: u16);
    fn console_set_processor(console: Handle, takes_interrupts: bool, stack_pointer: u32);
    fn console_steady_sound(console: Handle);
    fn console_copy_state(to: Handle, from: Handle) -> bool;
    fn console_begin_frame(console: Handle, keys: u16, draw: bool);
    fn console_finish_frame(console: Handle);
    fn console_make_instant(console: Handle);
    fn console_begin_slice(console: Handle, cycles: u32);
    fn console_finish_slice(console: Handle) -> bool;
    fn console_fit_socket(console: Handle);
    fn console_is_in_multiplayer_mode(console: Handle) -> bool;
    fn console_set_line_levels(console: Handle, place: c_int, all_ready: bool);
    fn console_take_wish_to_transfer(console: Handle) -> bool;
    fn console_outgoing_word(console: Handle) -> u16;
    fn console_begin_transfer(console: Handle, words: &[u16; PLACES], consoles: c_int, has_error: bool);
    fn console_hang_transfer(console: Handle);
    fn console_step(console: Handle, step: &mut Step) -> bool;
    fn console_take_sound(console: Handle, samples: *mut [i16; 2], pairs: c_int) -> c_int;
    fn console_cycles_asleep(console: Handle) -> u32;
    fn console_faults(console: Handle) -> *const c_char;
    fn console_notes(console: Handle) -> *const c_char;
    fn console_screen(console: Handle) -> *const Screen;
    fn console_save(console: Handle, bytes: &mut usize) -> *const u8;
    fn console_read(console: Handle, address: u32) -> u8;
    fn console_write(console: Handle, address: u32, value: u8);
    fn console_write_half(console: Handle, address: u32, value: u16);
}

/// One libmgba core.
pub struct Console(Handle);

impl Console {
    pub fn open(rom: &[u8], save: &[u8], rig: Rig) -> Self {
        assert_eq!(save.len(), rig.chip.bytes());
        let chip = ChipModel {
            bytes: save.len() as u32,
            erase_frames: rig.erase_frames.max(1),
            id: rig.flash_id.unwrap_or(0),
            is_strict: rig.is_chip_strict,
        };
        static LOGGER: Once = Once::new();
        // SAFETY: the logger is global, and is set once before any core can log.
        LOGGER.call_once(|| unsafe { console_install_logger() });
        // SAFETY: the shim copies both buffers, and keeps no pointer to them.
        Self(
            unsafe { console_open(rom.as_ptr(), rom.len(), save.as_ptr(), chip) }
                .expect("mGBA refuses the ROM"),
        )
    }

    pub fn jam_save(&mut self) {
        unsafe { console_jam_save(self.0) }
    }

    pub fn begin_erase(&mut self, sector: usize) {
        assert!(sector < self.save().len() / SECTOR_BYTES);
        // SAFETY: the sector is on the chip.
        unsafe { console_begin_erase(self.0, (sector * SECTOR_BYTES) as u32) }
    }

    pub fn is_erasing(&self) -> bool {
        unsafe { console_is_erasing(self.0) }
    }

    pub fn erases(&self) -> u32 {
        unsafe { console_erases(self.0) }
    }

    pub fn steady_sound(&mut self) {
        unsafe { console_steady_sound(self.0) }
    }

    pub fn copy_state_from(&mut self, other: &Self) {
        assert!(unsafe { console_copy_state(self.0, other.0) }, "mGBA refuses its own state");
    }

    pub fn begin_frame(&mut self, keys: u16, draw: bool) {
        unsafe { console_begin_frame(self.0, keys, draw) }
    }

    pub fn finish_frame(&mut self) {
        unsafe { console_finish_frame(self.0) }
    }

    /// Returns `None` once the frame is over.
    pub fn step(&mut self) -> Option<Step> {
        let mut step = Step::default();
        unsafe { console_step(self.0, &mut step) }.then_some(step)
    }

    /// Returns the part of `buffer` that was filled.
    pub fn take_sound<'a>(&mut self, buffer: &'a mut [[i16; 2]]) -> &'a [[i16; 2]] {
        let room = c_int::try_from(buffer.len()).unwrap_or(c_int::MAX);
        // SAFETY: the shim writes at most `room` pairs.
        let pairs = unsafe { console_take_sound(self.0, buffer.as_mut_ptr(), room) };
        &buffer[..pairs as usize]
    }

    /// How long the processor was halted in this frame.
    pub fn cycles_asleep(&self) -> u32 {
        unsafe { console_cycles_asleep(self.0) }
    }

    /// This frame's emulator faults and the ROM's errors, one to a line.
    pub fn faults(&self) -> Cow<'_, str> {
        // SAFETY: the shim always ends the text, and changes it only while the console runs.
        unsafe { CStr::from_ptr(console_faults(self.0)) }.to_string_lossy()
    }

    /// What else the ROM printed in this frame.
    pub fn notes(&self) -> Cow<'_, str> {
        // SAFETY: as for `faults`.
        unsafe { CStr::from_ptr(console_notes(self.0)) }.to_string_lossy()
    }

    /// Each pixel has red in its lowest byte, then green and blue.
    pub fn screen(&self) -> &Screen {
        // SAFETY: the shim's buffer has this size, and lives as long as the console.
        unsafe { &*console_screen(self.0) }
    }

    pub fn save(&self) -> &[u8] {
        let mut length = 0;
        let start = unsafe { console_save(self.0, &mut length) };
        assert!(!start.is_null(), "mGBA has not chosen a save chip yet");
        // SAFETY: mGBA keeps that many bytes there, and changes them only while the console runs.
        unsafe { std::slice::from_raw_parts(start, length) }
    }

    pub fn read(&self, address: u32) -> u8 {
        unsafe { console_read(self.0, address) }
    }

    pub fn write(&mut self, address: u32, value: u8) {
        unsafe { console_write(self.0, address, value) }
    }
}

/// What makes a console unlike mGBA's own.
impl Console {
    /// From here on, the clock runs only while the processor is halted.
    pub fn make_instant(&mut self) {
        unsafe { console_make_instant(self.0) }
    }

    pub fn fit_true_stop(&mut self) {
        unsafe { console_fit_true_stop(self.0) }
    }

    pub fn is_stopped(&self) -> bool {
        unsafe { console_is_stopped(self.0) }
    }

    pub fn cut_keypad_interrupt(&mut self) {
        unsafe { console_cut_keypad_interrupt(self.0) }
    }

    pub fn fit_motor(&mut self) {
        unsafe { console_fit_motor(self.0) }
    }

    pub fn is_rumbling(&self) -> bool {
        unsafe { console_is_rumbling(self.0) }
    }

    pub fn port_writes(&self) -> u32 {
        unsafe { console_port_writes(self.0) }
    }

    /// In the middle of a frame.
    pub fn set_keys(&mut self, keys: u16) {
        unsafe { console_set_keys(self.0, keys) }
    }

    pub fn set_processor(&mut self, takes_interrupts: bool, stack_pointer: u32) {
        unsafe { console_set_processor(self.0, takes_interrupts, stack_pointer) }
    }

    pub fn write_half(&mut self, address: u32, value: u16) {
        unsafe { console_write_half(self.0, address, value) }
    }
}

/// What a link cable needs.
impl Console {
    /// This comes before any of the others, and again after the console has run by whole frames.
    pub fn fit_socket(&mut self) {
        unsafe { console_fit_socket(self.0) }
    }

    pub fn begin_slice(&mut self, cycles: u32) {
        unsafe { console_begin_slice(self.0, cycles) }
    }

    /// Returns `false` if the frame ended first.
    pub fn finish_slice(&mut self) -> bool {
        unsafe { console_finish_slice(self.0) }
    }

    /// What the console would send in a transfer, if it would take part.
    pub fn outgoing_word(&self) -> Option<u16> {
        unsafe { console_is_in_multiplayer_mode(self.0).then(|| console_outgoing_word(self.0)) }
    }

    pub fn set_line_levels(&mut self, place: usize, all_ready: bool) {
        unsafe { console_set_line_levels(self.0, place as c_int, all_ready) }
    }

    pub fn take_wish_to_transfer(&mut self) -> bool {
        unsafe { console_take_wish_to_transfer(self.0) }
    }

    pub fn hang_transfer(&mut self) {
        unsafe { console_hang_transfer(self.0) }
    }

    pub fn begin_transfer(&mut self, words: &[u16; PLACES], consoles: usize, has_error: bool) {
        assert!((1..=PLACES).contains(&consoles));
        // SAFETY: the shim looks up a time by that number, which is in range.
        unsafe { console_begin_transfer(self.0, words, consoles as c_int, has_error) }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        unsafe { console_close(self.0) }
    }
}
