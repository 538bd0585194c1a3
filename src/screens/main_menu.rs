use logic::keys::Pad;
use logic::save::Solo;

use super::title::STUMP;
use super::{Context, Go, Reply, Screen, waiting};
use crate::console::report::Values;
use crate::draw::medlar::Mood;
use crate::draw::menu::{Action, Look, Menu};
use crate::draw::signs::{self, INK};
use crate::draw::{Area, Colour, Sprites, vec2};
use crate::places::{self, Place};

const SIGNPOST: Area = Area::new(18, 22, 92, 112);
const NOTICE: Area = Area::new(120, 14, 116, 72);

/// One plank of the signpost.
struct Entry {
    label: &'static str,
    about: &'static str,
    open: fn() -> Go,
}

static ENTRIES: &[Entry] = &[
    Entry {
        label: "Seasons",
        about: "Aim, match, and cut\nthe orchard's fruit\ndown before winter.",
        open: super::bough::open_seasons,
    },
    Entry {
        label: "Overgrowth",
        about: "New rows grow ever\nfaster. How long\ncan you hold out?",
        open: super::bough::open_overgrowth,
    },
    Entry {
        label: "Riddles",
        about: "A few shots, and\none right way\nto spend them.",
        open: super::bough::open_riddles,
    },
    Entry {
        label: "Duel",
        about: "Two boards: five\nrivals, or a friend\non the link cable.",
        open: super::versus::open,
    },
    Entry {
        label: "Cartload",
        about: "Turn the falling\ncrates, and cart off\nevery full row.",
        open: super::cartload::open,
    },
    Entry {
        label: "Cider Press",
        about: "Press great groups\nof fruit, and leave\nthe vat empty.",
        open: super::press::open,
    },
    Entry {
        label: "Workshop",
        about: "Make rounds of your\nown, and pass them\non to friends.",
        open: super::workshop::open,
    },
    Entry {
        label: "Records",
        about: "The best scores, and\nall that you have\nbrought in so far.",
        open: super::records::open,
    },
    Entry {
        label: "Options",
        about: "Sound, picture,\nbuttons, and a\ngentler game.",
        open: super::options::open_with_erase,
    },
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Continue(Solo),
    Entry(usize),
}

pub struct MainMenu {
    menu: Menu<Row>,
    has_continue: bool,
    /// The entry that the notice is about.
    described: Option<Row>,
}

impl MainMenu {
    pub fn new(context: &mut Context) -> Self {
        let waiting = context.save.latest_game().map(|solo| (Row::Continue(solo), "Continue"));
        let has_continue = waiting.is_some();
        let rows = waiting
            .into_iter()
            .chain(ENTRIES.iter().zip(0..).map(|(entry, index)| (Row::Entry(index), entry.label)));
        Self { menu: Menu::new(Look::Signpost, SIGNPOST, rows), has_continue, described: None }
    }

    fn describe(&mut self, context: &mut Context) {
        if self.described.replace(self.menu.chosen()) != Some(self.menu.chosen()) {
            let (label, about) = match self.menu.chosen() {
                Row::Continue(solo) => ("Continue", waiting::describe(solo, context)),
                Row::Entry(index) => (ENTRIES[index].label, ENTRIES[index].about.into()),
            };
            let top = vec2(NOTICE.centre().x, NOTICE.top + 10);
            context.signs.fill(NOTICE.inset(8), Colour::Paper);
            context.signs.text(label, top, Colour::Red.pen().in_font(&crate::draw::text::HEADING).centred());
            signs::lines(&mut context.signs, &about, top + vec2(0, 18), INK.centred());
        }
    }
}

impl Screen for MainMenu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn report(&self, values: &mut Values) {
        values.add("row", self.menu.position()).add("has continue", self.has_continue);
    }

    fn place(&self) -> Option<Place> {
        Some(places::TITLE)
    }

    fn paint(&mut self, context: &mut Context) {
        self.menu.paint(&mut context.signs);
        signs::notice(&mut context.signs, NOTICE);
        signs::hints(&mut context.signs, "↕ Choose    Ⓐ Go    Ⓑ Back");
        self.described = None;
        self.describe(context);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go {
        match self.menu.steer(pad, &mut context.sound, &mut context.signs) {
            Some(Action::Chose(Row::Continue(solo))) => waiting::carry_on(solo),
            Some(Action::Chose(Row::Entry(index))) => (ENTRIES[index].open)(),
            Some(Action::Back) => Go::BACK,
            _ => Go::Stay,
        }
    }

    fn work(&mut self, context: &mut Context) -> Go {
        self.describe(context);
        Go::Stay
    }

    /// Continue may have come or gone.
    fn resume(&mut self, _: Reply, context: &mut Context) -> Go {
        let chosen = self.menu.chosen();
        *self = Self::new(context);
        self.menu.choose(chosen);
        Go::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        Mood::Idle.show(sprites, STUMP, context.frame);
        self.menu.sprites(sprites, context.frame);
    }
}
