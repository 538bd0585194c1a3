//! How a screen takes part in the lockstep, and what it says when the link is in trouble.

use gba::draw::{Area, Canvas, vec2};
use logic::keys::{Keys, Pad};
use logic::link::{Fault, Status};
use logic::versus::{Command, Order};

use crate::sounds::effects;
use crate::ui::panels::{self, INK};
use crate::ui::{Context, Nav, Screen};

const NOTICE: Area = Area::new(22, 50, 196, 54);

/// A screen's end of the stream of commands.
#[derive(Default)]
pub struct Lockstep {
    /// Presses that came while the link could take no command.
    kept: Keys,
    /// What each side has put into the last shared pad.
    pub presses: [Keys; 2],
}

impl Lockstep {
    /// Sends our order, and gives both sides' next, unless the partner's is late.
    pub fn exchange<T: Into<Order>>(
        &mut self,
        pad: &Pad,
        context: &mut Context,
        order: impl FnOnce(&Pad, &Context) -> T,
    ) -> Option<[Order; 2]> {
        self.kept |= pad.all_pressed();
        if context.cable.as_ref()?.link.wants_command() {
            let mut pad = pad.clone();
            pad.replay_press(core::mem::take(&mut self.kept));
            let order = order(&pad, context).into();
            context.cable.as_mut()?.link.give_order(order);
        }
        context.cable.as_mut()?.link.take_orders()
    }

    /// One pad for a menu that both sides steer. Without a cable it is the player's own.
    pub fn shared_pad(&mut self, pad: &Pad, context: &mut Context) -> Option<Pad> {
        if context.cable.is_none() {
            return Some(pad.clone());
        }
        let orders = self.exchange(pad, context, |pad, _| Command::Menu(pad.all_pressed()))?;
        self.presses = orders.map(|order| order.command().presses());
        let mut shared = Pad::default();
        shared.replay_press(self.presses[0] | self.presses[1]);
        Some(shared)
    }

    /// The side whose A is in the last shared pad, if either's is.
    pub fn chooser(&self) -> usize {
        usize::from(!self.presses[0].contains(Keys::A))
    }
}

pub fn status(context: &Context) -> Option<Status> {
    context.cable.as_ref().map(|cable| cable.link.status())
}

/// The answer of a screen that has left the cable.
pub struct HungUp;

/// Tells the partner that we are going, and goes. Every screen down to the ladder follows suit.
pub fn hang_up(context: &mut Context) -> Nav {
    if let Some(cable) = &mut context.cable {
        cable.link.leave();
    }
    Nav::Close(&HungUp)
}

/// Puts up a dialog if the link is in trouble.
pub fn watch(context: &Context) -> Nav {
    match status(context) {
        Some(status @ (Status::Interrupted | Status::Broken(_))) => Nav::dialog(move |context| {
            context.sound.play(effects::WARNING);
            LinkTrouble(status)
        }),
        _ => Nav::Stay,
    }
}

pub fn paint_message(canvas: &mut Canvas, notice: Area, title: &str, text: &str, hint: &str) {
    panels::titled_notice(canvas, notice, title);
    panels::lines(canvas, text, vec2(120, notice.top + 20), INK.centred());
    panels::hints(canvas, hint);
}

/// It closes by itself when the link comes back.
struct LinkTrouble(Status);

impl LinkTrouble {
    /// For the playtests, the banner, and the notice.
    fn words(&self) -> (&'static str, &'static str, &'static str) {
        let Status::Broken(fault) = self.0 else {
            return (
                "link silent",
                "No answer",
                "Is the cable in at both ends?\nPlay goes on when it is back.",
            );
        };
        match fault {
            Fault::CableLost => (
                "link lost",
                "Link lost",
                "The cable has been silent too long.\nNothing that was saved is lost.",
            ),
            Fault::PartnerLeft => ("link left", "All alone", "The other player has left."),
            Fault::PartnerReset => ("link reset", "All alone", "The other console has started again."),
            Fault::OtherVersion => {
                ("link version", "Not the same", "The other cartridge is another\nversion of Boughfall.")
            }
            Fault::ThirdConsole => {
                ("link crowded", "Three's a crowd", "Only two consoles can play.\nPlease unplug the third.")
            }
            Fault::Drifted => {
                ("link drifted", "Out of step", "The two games no longer agree,\nso this one cannot count.")
            }
        }
    }
}

impl Screen for LinkTrouble {
    fn name(&self) -> &'static str {
        self.words().0
    }

    fn hides_board(&self) -> bool {
        true
    }

    fn paint(&mut self, context: &mut Context) {
        let (_, title, text) = self.words();
        paint_message(&mut context.overlay, NOTICE, title, text, "Ⓑ Leave");
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if pad.pressed(Keys::B) {
            context.sound.play(effects::BACK);
            return hang_up(context);
        }
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        match status(context) {
            Some(status) if status == self.0 => Nav::Stay,
            Some(status @ Status::Broken(_)) => {
                self.0 = status;
                Nav::Repaint
            }
            _ => Nav::BACK,
        }
    }
}
