//! Sends a round over the cable: its share code, a letter in each command, and then a word in answer.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use gba::draw::{Area, Sprites};
use gba::report::Values;
use logic::job::Job;
use logic::keys::{Intake, Keys, Pad};
use logic::profile::{WorkshopRound, round_from_code_in_steps};
use logic::share::{self, Code};
use logic::versus::Command;

use super::lockstep::{self, Lockstep};
use crate::screens::challenge;
use crate::screens::initials::{InitialsPicker, Signing};
use crate::sounds::effects;
use crate::ui::menu::{Action, Look, Menu};
use crate::ui::text::LINE;
use crate::ui::{Answer, Context, Nav, Screen, panels};

const LIST: Area = Area::new(6, 14, 228, 99);
const ROWS: Area = Area::new(25, 35, 202, 65);
const NOTICE: Area = Area::new(14, 50, 212, 54);
const SLOT_NUMBERS: [&str; 16] =
    ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"];

/// It follows the last letter of the code.
const END: u8 = b'\n';

/// Each crosses as its number, which is no letter. The first to arrive ends the sending on both consoles.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Kept,
    NoRound,
    NoRoom,
    Unreadable,
    CalledOff,
}

impl Outcome {
    const ALL: [Self; 5] = [Self::Kept, Self::NoRound, Self::NoRoom, Self::Unreadable, Self::CalledOff];
}

enum Phase {
    Choosing(Menu<usize>),
    /// The chosen round is the sender's own. It is no dialog, since the cable must still be heard.
    Signing(InitialsPicker),
    Waiting,
    Over(Outcome),
}

pub struct Sending {
    lockstep: Lockstep,
    phase: Phase,
    is_sender: bool,
    /// The sender's round, or where the receiver has room for it.
    slot: usize,
    /// The round is chosen, and the making of its code has not begun.
    is_chosen: bool,
    writing: Option<Job<Code>>,
    reading: Option<Job<Option<Box<WorkshopRound>>>>,
    /// A code, its end and an outcome.
    to_send: heapless::Deque<u8, { share::LONGEST_CODE + 2 }>,
    /// Both sides have heard it, and it is yet to be shown.
    outcome: Option<Outcome>,
    received: String,
    /// It goes into the save when both sides learn that it will.
    arrived: Option<Box<WorkshopRound>>,
}

impl Sending {
    pub fn open(is_sender: bool) -> Nav {
        Nav::dialog(move |context| {
            let mut sending = Self {
                lockstep: Lockstep::default(),
                phase: Phase::Waiting,
                is_sender,
                slot: 0,
                is_chosen: false,
                writing: None,
                reading: None,
                to_send: heapless::Deque::new(),
                outcome: None,
                received: String::new(),
                arrived: None,
            };
            if is_sender {
                sending.offer_rounds(context);
            } else if let Some(slot) = context.save.free_slot() {
                sending.slot = slot;
            } else {
                sending.say(Outcome::NoRoom);
            }
            sending
        })
    }

    fn say(&mut self, outcome: Outcome) {
        // With no room, one is on its way already.
        _ = self.to_send.push_back(outcome as u8);
    }

    fn offer_rounds(&mut self, context: &Context) {
        let cleared = || context.save.cleared_rounds();
        if cleared().next().is_none() {
            return self.say(Outcome::NoRound);
        }
        let rows = cleared().map(|(slot, _)| (slot, SLOT_NUMBERS[slot]));
        let mut menu = Menu::new(Look::Notice, ROWS, rows).with_fixed_values();
        cleared().for_each(|(slot, made)| menu.set_value(slot, made.name()));
        if cleared().any(|(slot, _)| slot == self.slot) {
            menu.choose(self.slot);
        }
        self.phase = Phase::Choosing(menu);
    }

    /// The list and the initials are the sender's alone, so they are steered without the cable.
    fn steer(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        match &mut self.phase {
            Phase::Choosing(menu) => match menu.handle(pad, &mut context.sound, &mut context.overlay) {
                Some(Action::Chose(slot)) => {
                    let is_own =
                        context.save.workshop[slot].as_ref().is_some_and(|made| made.maker.is_none());
                    self.phase = if is_own {
                        Phase::Signing(InitialsPicker::for_round(context))
                    } else {
                        Phase::Waiting
                    };
                    (self.slot, self.is_chosen) = (slot, !is_own);
                    return Nav::Repaint;
                }
                Some(Action::Back) => self.say(Outcome::CalledOff),
                _ => {}
            },
            Phase::Signing(picker) => {
                match picker.handle(pad, context) {
                    Some(Signing::Signed(initials)) => {
                        context.save.choices.set(|choices| &mut choices.initials, initials);
                        (self.is_chosen, self.phase) = (true, Phase::Waiting);
                    }
                    Some(Signing::Left) => self.offer_rounds(context),
                    None => return Nav::Stay,
                }
                return Nav::Repaint;
            }
            _ if pad.pressed(Keys::B) => self.say(Outcome::CalledOff),
            _ => {}
        }
        Nav::Stay
    }

    fn write_out(&mut self, context: &Context) {
        if core::mem::take(&mut self.is_chosen)
            && let Some(made) = (*context.save.workshop[self.slot]).clone()
        {
            let initials = context.save.choices.initials;
            self.writing = Some(Job::new(async move { made.code_in_steps(initials).await }));
        } else if let Some(code) = context.work_on(&mut self.writing) {
            code.bytes().chain([END]).for_each(|byte| _ = self.to_send.push_back(byte));
        }
    }

    fn read_in(&mut self, context: &Context) {
        if self.received.ends_with(char::from(END)) {
            let code = core::mem::take(&mut self.received);
            self.reading =
                Some(Job::new(async move { round_from_code_in_steps(&code).await.ok().map(Box::new) }));
        } else if let Some(arrived) = context.work_on(&mut self.reading) {
            self.say(if arrived.is_some() { Outcome::Kept } else { Outcome::Unreadable });
            self.arrived = arrived;
        }
    }

    fn end(&mut self, outcome: Outcome, context: &mut Context) -> Nav {
        if let Some(made) = self.arrived.take().filter(|_| outcome == Outcome::Kept) {
            context.save.put_round(self.slot, *made);
        }
        context.sound.play(if outcome == Outcome::Kept { effects::LEVEL } else { effects::REFUSE });
        (self.writing, self.reading) = (None, None);
        (self.phase, self.lockstep) = (Phase::Over(outcome), Lockstep::default());
        Nav::Repaint
    }

    fn words(&self, context: &Context) -> (&'static str, String) {
        let made = context.save.workshop[self.slot].as_ref();
        let name = made.map_or("", WorkshopRound::name);
        let Phase::Over(outcome) = self.phase else {
            let text =
                if self.is_sender { "One moment..." } else { "The other player is\nsending you a round." };
            return ("Send a round", text.into());
        };
        let reason = match (outcome, self.is_sender) {
            (Outcome::Kept, true) => return ("Sent", format!("{name}\nis in their Workshop.")),
            (Outcome::Kept, false) => {
                let invitation =
                    made.and_then(|made| challenge::invitation(&made.maker?)).unwrap_or_default();
                return (
                    "A new round",
                    format!("{name}\nis in slot {} of your Workshop.\n{invitation}", self.slot + 1),
                );
            }
            (Outcome::NoRound, true) => "Make a round in the Workshop,\nand clear it first.",
            (Outcome::NoRound, false) => "The other player has\nno cleared round to send.",
            (Outcome::NoRoom, true) => "The other player's Workshop\nhas no free slot.",
            (Outcome::NoRoom, false) => "Your Workshop has no free slot.\nDelete a round first.",
            (Outcome::Unreadable, _) => "The round could not be read\nwhen it arrived.",
            (Outcome::CalledOff, _) => "One of you has called it off.",
        };
        ("Not sent", reason.into())
    }
}

impl Screen for Sending {
    fn name(&self) -> &'static str {
        match self.phase {
            Phase::Choosing(_) => "send which",
            Phase::Signing(_) => "send initials",
            Phase::Waiting => "send waiting",
            Phase::Over(Outcome::Kept) => "send kept",
            Phase::Over(Outcome::NoRound) => "send no round",
            Phase::Over(Outcome::NoRoom) => "send no room",
            Phase::Over(Outcome::Unreadable) => "send unreadable",
            Phase::Over(Outcome::CalledOff) => "send called off",
        }
    }

    fn report(&self, values: &mut Values) {
        if let Phase::Signing(picker) = &self.phase {
            picker.report(values);
        }
    }

    /// Either player can call it up.
    fn intake(&self) -> Intake {
        Intake::AfterRest
    }

    fn paint(&mut self, context: &mut Context) {
        if let Phase::Choosing(menu) = &mut self.phase {
            panels::titled_notice(&mut context.overlay, LIST, "Send a round");
            panels::hints(&mut context.overlay, "↕ Choose    Ⓐ Send    Ⓑ Back");
            return menu.paint(&mut context.overlay);
        }
        if let Phase::Signing(picker) = &mut self.phase {
            return picker.paint(&mut context.overlay);
        }
        let (title, text) = self.words(context);
        let notice = Area { top: NOTICE.top - (text.lines().count() as i32 - 2).max(0) * LINE, ..NOTICE };
        let hint = if matches!(self.phase, Phase::Over(_)) {
            "Either player:  Ⓐ Go on"
        } else {
            "Ⓑ Call it off"
        };
        lockstep::paint_message(&mut context.overlay, notice, title, &text, hint);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if let Phase::Over(_) = self.phase {
            if !self.lockstep.shared_pad(pad, context).is_some_and(|pad| pad.pressed(Keys::A | Keys::B)) {
                return Nav::Stay;
            }
            context.sound.play(effects::CONFIRM);
            return Nav::BACK;
        }
        let nav = self.steer(pad, context);
        let next = |_: &Pad, _: &Context| self.to_send.pop_front().map_or(Command::NOTHING, Command::Byte);
        for order in self.lockstep.exchange(pad, context, next).into_iter().flatten() {
            let Command::Byte(byte) = order.command() else { continue };
            if let Some(&outcome) = Outcome::ALL.get(usize::from(byte)) {
                self.outcome = Some(outcome);
                return Nav::Stay;
            }
            if !self.is_sender && self.received.len() <= share::LONGEST_CODE {
                self.received.push(byte.into());
            }
        }
        nav
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if let Some(outcome) = self.outcome.take() {
            return self.end(outcome, context);
        }
        self.write_out(context);
        self.read_in(context);
        if let Phase::Signing(picker) = &mut self.phase {
            picker.catch_up(&mut context.overlay);
        }
        lockstep::watch(context)
    }

    fn resume(&mut self, answer: Answer, _: &mut Context) -> Nav {
        Nav::pass_on(answer)
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        match &self.phase {
            Phase::Choosing(menu) => menu.sprites(sprites, context.frame),
            Phase::Signing(picker) => picker.sprites(sprites, context.frame),
            _ => {}
        }
    }
}
