//! Brings the buttons to the top screen, by the rules of the [`Gate`].

use alloc::boxed::Box;

use logic::keys::{Chord, ChordEvent, Gate, Intake, Keys};

use super::{Context, Nav, Screen};

/// Why another screen has come to the top.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Press,
    /// It has appeared by itself, under thumbs that were doing something else.
    Time,
}

pub struct Input {
    gate: Gate,
    /// Set until a new top screen has had its first frame.
    arrival: Option<Cause>,
    /// The sleep or reset that is on its way. No press counts until it is over.
    pub request: Option<Chord>,
    contacts: Keys,
    pub idle_frames: u32,
}

impl Input {
    /// At start-up and after sleep. Buttons that are still down from a chord count as old presses.
    pub fn new() -> Self {
        let contacts = Keys::all();
        Self {
            gate: Gate::ignoring(contacts),
            arrival: Some(Cause::Press),
            request: None,
            contacts,
            idle_frames: 0,
        }
    }

    pub fn change_screen(&mut self, cause: Cause) {
        self.gate.leave_screen();
        self.arrival = Some(cause);
    }

    /// Takes a frame's buttons, and gives them to the last of the `screens` if it `is_ready`.
    pub fn update(
        &mut self,
        contacts: Keys,
        screens: &mut [Box<dyn Screen>],
        is_ready: bool,
        context: &mut Context,
    ) -> Nav {
        let Some((top, below)) = screens.split_last_mut() else { return Nav::Stay };
        let is_idle = core::mem::replace(&mut self.contacts, contacts) == contacts;
        self.idle_frames = if is_idle && context.cable.is_none() && !top.is_being_watched() {
            self.idle_frames.saturating_add(1)
        } else {
            0
        };
        if let Some(cause) = self.arrival.take_if(|_| is_ready) {
            self.gate.enter_screen(match top.intake() {
                Intake::TypeAhead if cause == Cause::Time => Intake::AfterRest,
                intake => intake,
            });
        }
        let held_back =
            if is_idle && self.gate.is_at_rest() { Keys::empty() } else { top.held_back(context) };
        match self.gate.read(contacts, held_back) {
            _ if self.request.is_some() => self.gate.discard(),
            Some(ChordEvent::Completed(chord)) => self.request = Some(chord),
            Some(event) => {
                below.iter_mut().chain([&mut *top]).for_each(|screen| screen.drop_checkpoint());
                if event == ChordEvent::Begun && is_ready && top.scenery().is_some() {
                    top.set_checkpoint(context);
                }
            }
            None => {}
        }
        if is_ready { top.update(self.gate.deliver(held_back), context) } else { Nav::Stay }
    }

    /// For what it makes of the buttons just now.
    pub fn gate(&self) -> &Gate {
        &self.gate
    }

    /// Whether any press would reach the top screen, and none is on its way.
    pub fn is_at_rest(&self) -> bool {
        self.arrival.is_none() && self.request.is_none() && self.gate.is_at_rest()
    }
}
