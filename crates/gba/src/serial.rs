//! The serial port in 16-bit multiplayer mode.
//!
//! In each transfer every console on the cable sends one word and sees everyone's. Only the parent, who has the
//! cable's small plug, can start one. A child must have its word ready beforehand.

use core::cell::RefCell;

use agb::external::critical_section::{self, CriticalSection, Mutex};
use agb::interrupt::{Interrupt, InterruptHandler, add_interrupt_handler};
use heapless::Deque;
use logic::link::{IDLE_WORD, WORDS};

use crate::register::Register;

const PACE: Register<u16> = unsafe { Register::at(0x0400_0108) };
const PACE_CONTROL: Register<u16> = unsafe { Register::at(0x0400_010A) };
const PARENTS_WORD: Register<u16> = unsafe { Register::at(0x0400_0120) };
const CHILDS_WORD: Register<u16> = unsafe { Register::at(0x0400_0122) };
const THIRD_WORD: Register<u16> = unsafe { Register::at(0x0400_0124) };
const FOURTH_WORD: Register<u16> = unsafe { Register::at(0x0400_0126) };
const CONTROL: Register<u16> = unsafe { Register::at(0x0400_0128) };
const OUR_WORD: Register<u16> = unsafe { Register::at(0x0400_012A) };
const PINS: Register<u16> = unsafe { Register::at(0x0400_0134) };

/// Multiplayer mode at 115,200 bits a second, with an interrupt after each transfer.
const MULTIPLAYER: u16 = 2 << 12 | 3 | 1 << 14;
/// This only holds between transfers.
const IS_CHILD: u16 = 1 << 2;
/// The SD line is high: everyone on the cable is in multiplayer mode. This too only holds between transfers.
const ALL_READY: u16 = 1 << 3;
/// Our slot on the cable in the last transfer. The parent's is 0.
const SLOT: u16 = 3 << 4;
/// The last transfer went wrong, and its words mean nothing.
const ERROR: u16 = 1 << 6;
/// The parent sets this to start a transfer.
const BUSY: u16 = 1 << 7;
const PINS_SERIAL: u16 = 0;
const PINS_UNUSED: u16 = 1 << 15;
const TIMER_ON_WITH_INTERRUPT: u16 = 3 << 6;

/// A transfer takes 5,755 cycles. The rest gives the child time to put up its next word.
const CYCLES_A_WORD: u16 = 12_288;
/// Pulling a plug can put noise in the empty slots, but not for this many transfers in a row.
const PROOF_OF_A_THIRD: u8 = 10;
/// A port that is busy or in error for this many frames, without one good transfer, has hung. Whether the error
/// bit clears by itself is not known.
const FRAMES_OF_A_HANG: u8 = 8;

/// What a console reads from a slot where nobody sends.
const NOBODY: u16 = 0xFFFF;

type Packet = [u16; WORDS];

#[derive(Clone, Copy)]
pub struct Received {
    pub word: u16,
    pub we_are_parent: bool,
}

/// What the frame loop shares with the interrupt handlers.
struct Traffic {
    received: Deque<Received, 16>,
    sending: Packet,
    /// How many words of that have been put up.
    sent: usize,
    /// A newer packet takes its place, so that delay never builds up.
    waiting: Option<Packet>,
    /// The word that is up is no part of a packet.
    is_idle: bool,
    transfers_to_start: usize,
    crowded_transfers: u8,
    stuck_frames: u8,
}

static TRAFFIC: Mutex<RefCell<Traffic>> = Mutex::new(RefCell::new(Traffic::NONE));

impl Traffic {
    const NONE: Self = Self {
        received: Deque::new(),
        sending: [IDLE_WORD; WORDS],
        sent: WORDS,
        waiting: None,
        is_idle: true,
        transfers_to_start: 0,
        crowded_transfers: 0,
        stuck_frames: 0,
    };

    fn put_up_next_word(&mut self) {
        if self.sent == WORDS
            && let Some(packet) = self.waiting.take()
        {
            (self.sending, self.sent) = (packet, 0);
        }
        let word = self.sending.get(self.sent).copied();
        OUR_WORD.set(word.unwrap_or(IDLE_WORD));
        self.is_idle = word.is_none();
        self.sent += usize::from(word.is_some());
    }

    fn start_transfer(&mut self) {
        if may_start_transfer() {
            CONTROL.set(MULTIPLAYER | BUSY);
        }
        self.transfers_to_start = self.transfers_to_start.saturating_sub(1);
        if self.transfers_to_start == 0 {
            PACE_CONTROL.set(0);
        }
    }

    fn finish_transfer(&mut self) {
        self.put_up_next_word();
        let control = CONTROL.get();
        if control & ERROR != 0 {
            return;
        }
        self.stuck_frames = 0;
        let we_are_parent = control & SLOT == 0;
        let word = if we_are_parent { CHILDS_WORD.get() } else { PARENTS_WORD.get() };
        // With no room the word is lost, as it might have been on the wire.
        let _ = self.received.push_back(Received { word, we_are_parent });
        self.crowded_transfers = match [THIRD_WORD.get(), FOURTH_WORD.get()] {
            [NOBODY, NOBODY] => 0,
            // Some emulators leave zeros in an empty slot, but a console may send them too.
            [0 | NOBODY, 0 | NOBODY] => self.crowded_transfers,
            _ => self.crowded_transfers.saturating_add(1),
        };
    }
}

fn may_start_transfer() -> bool {
    CONTROL.get() & (IS_CHILD | ALL_READY | BUSY) == ALL_READY
}

fn with_traffic<T>(act: impl FnOnce(&mut Traffic) -> T) -> T {
    critical_section::with(|section| act(&mut TRAFFIC.borrow_ref_mut(section)))
}

/// The port is on for as long as this lives. There must be only one at a time.
pub struct Port {
    _handlers: [InterruptHandler; 2],
}

impl Port {
    pub fn open() -> Self {
        let on_transfer = |section: CriticalSection| TRAFFIC.borrow_ref_mut(section).finish_transfer();
        let on_timer = |section: CriticalSection| TRAFFIC.borrow_ref_mut(section).start_transfer();
        with_traffic(|traffic| *traffic = Traffic::NONE);
        // SAFETY: neither handler allocates.
        let handlers = unsafe {
            [
                add_interrupt_handler(Interrupt::Serial, on_transfer),
                add_interrupt_handler(Interrupt::Timer2, on_timer),
            ]
        };
        switch_on();
        Self { _handlers: handlers }
    }

    /// A parent sends this at once, and a child as soon as the parent next sends.
    pub fn send(&mut self, packet: Packet) {
        with_traffic(|traffic| {
            traffic.stuck_frames =
                if CONTROL.get() & (BUSY | ERROR) == 0 { 0 } else { traffic.stuck_frames + 1 };
            if traffic.stuck_frames == FRAMES_OF_A_HANG {
                switch_off();
                *traffic = Traffic::NONE;
                switch_on();
            }
            traffic.waiting = Some(packet);
            if traffic.is_idle && CONTROL.get() & BUSY == 0 {
                traffic.put_up_next_word();
            }
            if may_start_transfer() && traffic.transfers_to_start == 0 {
                traffic.transfers_to_start = WORDS;
                PACE_CONTROL.set(TIMER_ON_WITH_INTERRUPT);
                traffic.start_transfer();
            }
        });
    }

    /// The oldest word from the partner's slot that has not been taken yet.
    pub fn receive(&mut self) -> Option<Received> {
        with_traffic(|traffic| traffic.received.pop_front())
    }

    pub fn has_third_console(&self) -> bool {
        with_traffic(|traffic| traffic.crowded_transfers >= PROOF_OF_A_THIRD)
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        with_traffic(|_| switch_off());
    }
}

fn switch_on() {
    PACE.set(CYCLES_A_WORD.wrapping_neg());
    PINS.set(PINS_SERIAL);
    CONTROL.set(MULTIPLAYER);
    OUR_WORD.set(IDLE_WORD);
}

/// Leaves the port and its timer as they are at power-on.
pub(crate) fn switch_off() {
    PACE_CONTROL.set(0);
    CONTROL.set(0);
    PINS.set(PINS_UNUSED);
}
