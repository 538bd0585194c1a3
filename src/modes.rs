//! The one table of modes. The main menu, Continue, the records, replays and the title's demonstration read it.

use crate::games::bough::modes::{overgrowth, riddles, seasons};
use crate::games::{bough, cartload, packs, press};
use crate::screens::mode::records::Page;
use crate::screens::mode::{self, ModeRow};
use crate::screens::versus::{self, VersusGame};
use crate::screens::{options, records};
use crate::ui::Nav;

/// In the order of the main menu, and of the records' pages.
pub static MODES: &[ModeRow] = &[
    ModeRow::new(
        "Seasons",
        "Aim, match, and cut\nthe orchard's fruit\ndown before winter.",
        bough::open_seasons,
    )
    .solo(&seasons::SOLO)
    .records(&bough::records::SEASONS)
    .demonstration(bough::replay::demonstration)
    .ornaments(bough::rewards::ornaments),
    ModeRow::new(
        "Overgrowth",
        "New rows grow ever\nfaster. How long\ncan you hold out?",
        bough::open_overgrowth,
    )
    .solo(&overgrowth::SOLO)
    .records(&bough::records::OVERGROWTH),
    ModeRow::new("Riddles", "A few shots, and\none right way\nto spend them.", bough::open_riddles)
        .solo(&riddles::SOLO)
        .records(&bough::records::RIDDLES),
    ModeRow::new("Duel", "Two boards: five\nrivals, or a friend\non the link cable.", || {
        versus::open(VERSUS, 0)
    })
    .records(&MATCHES),
    ModeRow::new("Cartload", "Turn the falling\ncrates, and cart off\nevery full row.", open_cartload)
        .solo(&cartload::SOLO)
        .records(&cartload::records::PAGE),
    ModeRow::unlisted("Market Day", open_cartload)
        .solo(&cartload::MARKET_DAY)
        .records(&cartload::records::MARKET_DAY),
    ModeRow::unlisted("Dig Out", open_cartload).solo(&cartload::DIG_OUT).records(&cartload::records::DIG_OUT),
    ModeRow::unlisted("Parcels", cartload::parcels::open)
        .solo(&cartload::parcels::SOLO)
        .records(&cartload::records::PARCELS),
    ModeRow::new("Cider Press", "Press great groups\nof fruit, and leave\nthe vat empty.", press::open)
        .solo(&press::dealt::SOLO)
        .records(&press::records::PAGE),
    ModeRow::unlisted("Vintages", press::open_vintages)
        .solo(&press::vintages::SOLO)
        .records(&press::records::VINTAGES),
    ModeRow::new(
        "Workshop",
        "Make rounds of your\nown, and pass them\non to friends.",
        bough::workshop::open,
    ),
    ModeRow::new("Packs", "Levels that people\nhave made, and added\nto this cartridge.", || {
        packs::open(open_cartload)
    })
    .only_if(packs::are_there)
    .solo(&packs::SOLO),
    ModeRow::new("Records", "The best scores, and\nall that you have\nbrought in so far.", || {
        records::open(MODES)
    })
    .records(&LIFETIME),
    ModeRow::new("Options", "Sound, picture,\nbuttons, and a\ngentler game.", options::open_with_erase),
];

const _: () = assert!(mode::have_distinct_numbers(MODES), "two modes would share their place in the save");

fn open_cartload() -> Nav {
    cartload::open(|| versus::open(VERSUS, 1))
}

/// The save keeps each game's ladder by its index here, so a new one goes at the end.
static VERSUS: &[&VersusGame] = &[&bough::DUEL, &cartload::SIDE_BY_SIDE];

static MATCHES: Page = Page::Matches { games: VERSUS };

static LIFETIME: Page = Page::Counts {
    title: "Lifetime",
    columns: &[&[&bough::records::COUNTS], &[&cartload::records::COUNTS, &press::records::COUNTS]],
};
