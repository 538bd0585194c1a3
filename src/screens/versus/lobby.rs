//! Where two consoles meet, and choose a game together.

use logic::Rng;
use logic::keys::{Intake, Keys, Pad};
use logic::link::Status;

use super::cast::{self, Spirits};
use super::line::{self, Line};
use super::sending::Sending;
use super::setup::{Row, Setup, Sport};
use crate::console::cable::Cable;
use crate::console::report::Values;
use crate::draw::medlar::Mood;
use crate::draw::menu::{Action, Look, Menu};
use crate::draw::signs::{self, FAINT, INK};
use crate::draw::{Area, Colour, Sprites, vec2};
use crate::places::{self, Place};
use crate::screens::{Context, Go, Reply, Screen};
use crate::sounds::effects;

const NOTICE: Area = Area::new(30, 11, 180, 103);
const ROWS: Area = Area::new(50, 27, 148, 65);
const ABOUT: Area = Area::new(40, 95, 160, 11);

pub struct Lobby {
    menu: Menu<Row>,
    setup: Setup,
    line: Line,
    /// Our side, and the seeds of the matches to come, once there is a partner.
    partnership: Option<(usize, Rng)>,
    /// It is painted after the picture has gone out.
    adjustment: Option<(Row, i32)>,
}

impl Lobby {
    pub fn new(context: &mut Context) -> Self {
        context.cable = Some(Cable::plug_in(version(), context.new_seed()));
        Self {
            menu: Self::menu(0),
            setup: Setup::new(Sport::Duel),
            line: Line::default(),
            partnership: None,
            adjustment: None,
        }
    }

    /// The rows are in the same order on both consoles, because they share the pointer.
    fn menu(our_side: usize) -> Menu<Row> {
        let handicap =
            |side| (Row::Handicap(side), if side == our_side { "Our handicap" } else { "Their handicap" });
        Menu::new(
            Look::Notice,
            ROWS,
            [(Row::Play, "Play"), (Row::Game, "Game"), handicap(0), handicap(1), (Row::Send, "Send a round")],
        )
    }

    fn show_settings(&mut self, context: &mut Context) {
        self.setup.show_in(&mut self.menu);
        context.signs.fill(ABOUT, Colour::Paper);
        context.signs.text(self.setup.about(), vec2(ABOUT.centre().x, ABOUT.top), FAINT.centred());
    }

    fn meet(&mut self, context: &mut Context) -> Go {
        let Some(cable) = &context.cable else { return Go::Stay };
        self.partnership = Some((cable.link.side(), Rng::new(cable.link.seed())));
        self.menu = Self::menu(cable.link.side());
        context.sound.play(effects::LEVEL);
        Go::Repaint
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
    }

    fn place(&self) -> Option<Place> {
        Some(places::DUEL)
    }

    /// The other player can bring us back here.
    fn intake(&self) -> Intake {
        Intake::AfterRest
    }

    fn paint(&mut self, context: &mut Context) {
        signs::titled_notice(&mut context.signs, NOTICE, "Link cable");
        if self.partnership.is_none() {
            let text =
                "Nobody answers yet.\n\nJoin two consoles with a cable,\nand choose Link cable on both.";
            signs::lines(&mut context.signs, text, vec2(120, NOTICE.top + 26), INK.centred());
            return signs::hints(&mut context.signs, "Ⓑ Leave");
        }
        signs::hints(&mut context.signs, "Either player:  ✚ Choose   Ⓐ Go   Ⓑ Leave");
        self.show_settings(context);
        self.menu.paint(&mut context.signs);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go {
        if pad.pressed(Keys::B) {
            context.sound.play(effects::BACK);
            return line::hang_up(context);
        }
        let Some((side, seeds)) = &mut self.partnership else { return Go::Stay };
        let Some(pad) = self.line.shared_pad(pad, context) else { return Go::Stay };
        match self.menu.steer(&pad, &mut context.sound, &mut context.signs) {
            Some(Action::Chose(Row::Send)) => return Sending::open(*side, self.line.chooser),
            Some(Action::Chose(_)) => return self.setup.start(seeds.next_u32(), *side, None),
            Some(Action::Adjusted(row, step)) => self.adjustment = Some((row, step)),
            _ => {}
        }
        Go::Stay
    }

    fn work(&mut self, context: &mut Context) -> Go {
        if let Some((row, step)) = self.adjustment.take() {
            self.setup.adjust(row, step);
            self.show_settings(context);
            self.menu.paint_stale_rows(&mut context.signs);
        }
        match line::status(context) {
            Some(Status::Linked) if self.partnership.is_none() => self.meet(context),
            _ => line::watch(context),
        }
    }

    fn resume(&mut self, reply: Reply, _: &mut Context) -> Go {
        if reply == Reply::Leave { Go::BACK } else { Go::Stay }
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        Mood::Idle.show(sprites, vec2(96, 131), context.frame);
        if self.partnership.is_some() {
            cast::show_opponent(sprites, None, Spirits::Calm, vec2(144, 131), context.frame);
            self.menu.sprites(sprites, context.frame);
        }
    }
}

/// Cartridges of the same release still play differently if they were built with other figure sets.
fn version() -> u16 {
    /// The revision rises with each change to what two linked consoles do in step.
    const RELEASE: &str = concat!("Boughfall link ", env!("CARGO_PKG_VERSION"), ", revision 2");
    // Kept as text in the ROM, where the playtests change it to make another version.
    let release = core::hint::black_box(RELEASE).bytes();
    logic::Rng::from_bytes(release.chain(crate::levels::figure_set_bytes())).next_u32() as u16
}
