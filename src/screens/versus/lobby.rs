//! Where two consoles meet, and choose a game together.

use gba::cable::Cable;
use gba::draw::{Area, Sprites, vec2};
use gba::report::Values;
use logic::keys::{Intake, Keys, Pad};
use logic::link::Status;
use logic::versus::Command;
use logic::{Character, Rng};

use super::lockstep::{self, HungUp, Lockstep};
use super::roster::Roster;
use super::sending::Sending;
use super::setup::{Row, Setup, VersusGame};
use crate::scenery::{self, Scenery};
use crate::sounds::effects;
use crate::ui::cast::Mood;
use crate::ui::menu::{Action, Look, Menu};
use crate::ui::panels::{self, FAINT, INK};
use crate::ui::{Answer, Colour, Context, Nav, Screen};

const NOTICE: Area = Area::new(34, 13, 172, 121);
const ROWS: Area = Area::new(53, 30, 144, 78);
const ABOUT: Area = Area::new(42, 113, 156, 11);

pub struct Lobby {
    menu: Menu<Row>,
    setup: Setup,
    lockstep: Lockstep,
    /// Our side, and the seeds of the matches to come, once there is a partner.
    partnership: Option<(usize, Rng)>,
    /// By side. They are the first thing that the consoles tell each other, so from then on both can follow either
    /// player's choice by the presses alone.
    rosters: Option<[Roster; 2]>,
    has_sent_roster: bool,
    /// The settings are painted after the picture has gone out.
    is_stale: bool,
}

impl Lobby {
    pub fn new(games: &'static [&'static VersusGame], context: &mut Context) -> Self {
        context.cable = Some(Cable::plug_in(version(), context.new_seed()));
        Self {
            menu: Self::menu(0),
            setup: Setup::new(games, 0).without_packs(),
            lockstep: Lockstep::default(),
            partnership: None,
            rosters: None,
            has_sent_roster: false,
            is_stale: false,
        }
    }

    /// The rows are in the same order on both consoles, because they share the pointer.
    fn menu(our_side: usize) -> Menu<Row> {
        let handicap =
            |side| (Row::Handicap(side), if side == our_side { "Our handicap" } else { "Their handicap" });
        Menu::new(
            Look::Notice,
            ROWS,
            [
                (Row::Play, "Play"),
                (Row::Game, "Game"),
                (Row::Character, "Play as"),
                handicap(0),
                handicap(1),
                (Row::Send, "Send a round"),
            ],
        )
    }

    fn show_settings(&mut self, context: &mut Context) {
        let character = context.save.character();
        self.setup.show_in(&mut self.menu, character);
        context.overlay.fill(ABOUT, Colour::Paper);
        context.overlay.text(
            &self.setup.about(self.menu.chosen(), character),
            vec2(ABOUT.centre().x, ABOUT.top),
            FAINT.centred(),
        );
    }

    fn exchange_rosters(&mut self, pad: &Pad, context: &mut Context) {
        let ours = |_: &Pad, context: &Context| match core::mem::replace(&mut self.has_sent_roster, true) {
            false => Command::Byte(Roster::of(&context.save).to_byte()),
            true => Command::NOTHING,
        };
        let orders = self.lockstep.exchange(pad, context, ours);
        self.rosters = orders.map(|orders| orders.map(|order| Roster::from_byte(order.to_bits() as u8)));
    }

    /// Ours, and theirs.
    fn characters(&self) -> Option<[Character; 2]> {
        let ((side, _), rosters) = self.partnership.zip(self.rosters)?;
        Some([side, 1 - side].map(|side| rosters[side].chosen()))
    }

    fn meet(&mut self, context: &mut Context) -> Nav {
        let Some(cable) = &context.cable else { return Nav::Stay };
        self.partnership = Some((cable.link.side(), Rng::new(cable.link.seed())));
        self.menu = Self::menu(cable.link.side());
        context.sound.play(effects::LEVEL);
        Nav::Repaint
    }
}

impl Screen for Lobby {
    fn name(&self) -> &'static str {
        if self.partnership.is_some() { "lobby" } else { "link searching" }
    }

    fn report(&self, values: &mut Values) {
        values.add("row", self.menu.position());
        if let Some((side, _)) = self.partnership {
            values.add("side", side);
        }
        if let Some([ours, theirs]) = self.characters() {
            values.add("character", ours as u8).add("their character", theirs as u8);
        }
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(scenery::DUEL)
    }

    /// The other player can bring us back here.
    fn intake(&self) -> Intake {
        Intake::AfterRest
    }

    fn paint(&mut self, context: &mut Context) {
        panels::titled_notice(&mut context.overlay, NOTICE, "Link cable");
        if self.partnership.is_none() {
            let text =
                "Nobody answers yet.\n\nJoin two consoles with a cable,\nand choose Link cable on both.";
            panels::lines(&mut context.overlay, text, vec2(120, NOTICE.top + 36), INK.centred());
            return panels::hints(&mut context.overlay, "Ⓑ Leave");
        }
        panels::hints(&mut context.overlay, "Either player:  ✚ Choose   Ⓐ Go   Ⓑ Leave");
        self.show_settings(context);
        self.menu.paint(&mut context.overlay);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if pad.pressed(Keys::B) {
            context.sound.play(effects::BACK);
            return lockstep::hang_up(context);
        }
        let Some((side, seeds)) = &mut self.partnership else { return Nav::Stay };
        let Some(rosters) = &mut self.rosters else {
            self.exchange_rosters(pad, context);
            return Nav::Stay;
        };
        let Some(pad) = self.lockstep.shared_pad(pad, context) else { return Nav::Stay };
        if self.menu.chosen() == Row::Character {
            for (roster, keys) in rosters.iter_mut().zip(self.lockstep.presses) {
                roster.turn(i32::from(keys.contains(Keys::RIGHT)) - i32::from(keys.contains(Keys::LEFT)));
                self.is_stale |= !keys.is_empty();
            }
            rosters[*side].keep(&mut context.save);
        }
        match self.menu.handle(&pad, &mut context.sound, &mut context.overlay) {
            Some(Action::Chose(Row::Send)) => return Sending::open(*side == self.lockstep.chooser()),
            Some(Action::Chose(_)) => {
                return self.setup.start(seeds.next_u32(), rosters.map(Roster::chosen), *side, None);
            }
            Some(Action::Adjusted(row, step)) => self.setup.adjust(row, step),
            Some(Action::Moved(_)) => {}
            _ => return Nav::Stay,
        }
        self.is_stale = true;
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if context.overlay.is_at_rest() && core::mem::take(&mut self.is_stale) {
            self.show_settings(context);
            self.menu.paint_stale_rows(&mut context.overlay);
        }
        match lockstep::status(context) {
            Some(Status::Linked) if self.partnership.is_none() => self.meet(context),
            _ => lockstep::watch(context),
        }
    }

    fn resume(&mut self, answer: Answer, _: &mut Context) -> Nav {
        if answer.is::<HungUp>() { Nav::BACK } else { Nav::Stay }
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        Mood::Idle.show_as(context.save.character(), sprites, vec2(17, 128), context.frame, false);
        if let Some([_, theirs]) = self.characters() {
            Mood::Idle.show_as(theirs, sprites, vec2(223, 128), context.frame + 100, true);
            self.menu.sprites(sprites, context.frame);
        }
    }
}

/// Cartridges of the same release still play differently if they were built with other figure sets.
fn version() -> u16 {
    /// The revision rises with each change to what two linked consoles do in step.
    const RELEASE: &str = concat!("Boughfall link ", env!("CARGO_PKG_VERSION"), ", revision 5");
    // Kept as text in the ROM, where the playtests change it to make another version.
    let release = core::hint::black_box(RELEASE).bytes();
    let sets = crate::levels::FIGURE_SETS.words().iter().flat_map(|word| word.to_le_bytes());
    logic::Rng::from_bytes(release.chain(sets)).next_u32() as u16
}
