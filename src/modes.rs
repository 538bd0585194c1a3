//! The one table of modes. The main menu, Continue, the records, replays and the title's demonstration read it.

use crate::games::{bough, cartload, press};
use crate::screens::mode::Mode;
use crate::screens::mode::records::Page;
use crate::screens::versus::{self, VersusGame};
use crate::screens::{options, records};

/// In the order of the main menu, and of the records' pages.
pub static MODES: &[Mode] = &[
    Mode::new(
        "Seasons",
        "Aim, match, and cut\nthe orchard's fruit\ndown before winter.",
        bough::open_seasons,
    )
    .solo(&bough::solo::SEASONS)
    .records(&bough::records::SEASONS)
    .demonstration(bough::show::of_showpiece),
    Mode::new(
        "Overgrowth",
        "New rows grow ever\nfaster. How long\ncan you hold out?",
        bough::open_overgrowth,
    )
    .solo(&bough::solo::OVERGROWTH)
    .records(&bough::records::OVERGROWTH),
    Mode::new("Riddles", "A few shots, and\none right way\nto spend them.", bough::open_riddles)
        .solo(&bough::solo::RIDDLES)
        .records(&bough::records::RIDDLES),
    Mode::new("Duel", "Two boards: five\nrivals, or a friend\non the link cable.", || {
        versus::open(VERSUS, 0)
    }),
    Mode::new("Cartload", "Turn the falling\ncrates, and cart off\nevery full row.", || {
        cartload::open(|| versus::open(VERSUS, 1))
    })
    .solo(&cartload::SOLO)
    .records(&cartload::records::PAGE),
    Mode::new("Cider Press", "Press great groups\nof fruit, and leave\nthe vat empty.", press::open)
        .solo(&press::SOLO)
        .records(&press::records::PAGE),
    Mode::new("Workshop", "Make rounds of your\nown, and pass them\non to friends.", bough::workshop::open),
    Mode::new("Records", "The best scores, and\nall that you have\nbrought in so far.", || {
        records::open(MODES)
    })
    .records(&LIFETIME),
    Mode::new("Options", "Sound, picture,\nbuttons, and a\ngentler game.", options::open_with_erase),
];

/// The save keeps each game's ladder by its index here, so a new one goes at the end.
static VERSUS: &[&VersusGame] = &[&bough::DUEL, &cartload::SIDE_BY_SIDE];

static LIFETIME: Page = Page::Counts {
    title: "Lifetime",
    columns: &[&[&bough::records::COUNTS], &[&cartload::records::COUNTS, &press::records::COUNTS]],
};
