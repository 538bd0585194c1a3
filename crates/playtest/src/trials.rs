//! Stretches of play whose speed is measured: each mode as it is usually played, and each worst case.

use logic::Fruit;
use logic::bough::{Move, Piece};

use crate::games::{
    Entry, PLAY_KEYS, bough, cartload, duel, gifts, overgrowth, packs, parcels, press, riddles, rivals,
    saves, sharing, side_by_side, thicket, trips, twists, vintages, visits, workshop, workshop_twists,
};
use crate::{Keys, Player, Rig};

/// One stretch of play.
pub struct Trial {
    /// Its row in the bench's table.
    pub name: &'static str,
    /// Leads up to the stretch. Its frames are not counted.
    pub start: fn() -> Player,
    /// A button whose lag is measured there.
    pub lag_key: Option<Keys>,
    /// The stretch itself.
    pub play: fn(&mut Player),
}

/// In the order of the bench's table.
pub fn all() -> impl Iterator<Item = &'static Trial> {
    [
        BOUGH_AND_MENUS,
        gifts::TRIALS,
        twists::TRIALS,
        visits::TRIALS,
        overgrowth::TRIALS,
        thicket::TRIALS,
        riddles::TRIALS,
        cartload::TRIALS,
        trips::TRIALS,
        parcels::TRIALS,
        side_by_side::TRIALS,
        press::TRIALS,
        vintages::TRIALS,
        workshop::TRIALS,
        workshop_twists::TRIALS,
        sharing::TRIALS,
        packs::TRIALS,
        rivals::TRIALS,
        duel::TRIALS,
        NEWCOMERS,
        SAVING,
    ]
    .into_iter()
    .flatten()
}

const BOUGH_AND_MENUS: &[Trial] = &[
    Trial {
        name: "Seasons, random play",
        start: Player::in_first_round,
        lag_key: Some(Keys::LEFT),
        // Without B, which would leave from the results.
        play: |player| _ = player.fidget(1, 3600, PLAY_KEYS - Keys::B - Keys::DOWN - Keys::UP),
    },
    Trial {
        name: "Bough, a full board falls",
        start: || Player::on_board(bough::great_windfall()).0,
        lag_key: None,
        play: |player| _ = player.shoot(Move::STRAIGHT_UP).expect("won"),
    },
    Trial {
        name: "Bough, a full board pops",
        start: || Player::on_board(bough::full_board(|_| Some(Piece::Fruit(Fruit::Fig)))).0,
        lag_key: None,
        play: |player| _ = player.shoot(Move::STRAIGHT_UP).expect("won"),
    },
    Trial {
        name: "Any button, from the title on",
        start: Player::new,
        lag_key: None,
        play: |player| _ = player.fidget(2, 7200, Keys::all() - Keys::SELECT),
    },
];

/// Random play from a blank save: set-up, story, lessons, play, pause, results and restarts.
const NEWCOMERS: &[Trial] = &[
    Trial {
        name: "From a blank save: Seasons",
        play: |player| stumble_into(Entry::Seasons, player),
        ..NEWCOMER
    },
    Trial {
        name: "From a blank save: Overgrowth",
        play: |player| stumble_into(Entry::Overgrowth, player),
        ..NEWCOMER
    },
    Trial {
        name: "From a blank save: Riddles",
        play: |player| stumble_into(Entry::Riddles, player),
        ..NEWCOMER
    },
    Trial { name: "From a blank save: Duel", play: |player| stumble_into(Entry::Duel, player), ..NEWCOMER },
    Trial {
        name: "From a blank save: Cartload",
        play: |player| stumble_into(Entry::Cartload, player),
        ..NEWCOMER
    },
    Trial {
        name: "From a blank save: Cider Press",
        play: |player| stumble_into(Entry::CiderPress, player),
        ..NEWCOMER
    },
];

const NEWCOMER: Trial = Trial { name: "", start: Player::new, lag_key: None, play: |_| () };

/// Without B or Up and Down, which would soon lead back to the title.
fn stumble_into(entry: Entry, player: &mut Player) {
    player.enter(entry);
    for seed in 0..4 {
        player.fidget(seed, 1200, PLAY_KEYS - Keys::B - Keys::UP - Keys::DOWN);
        player.fidget(seed, 60, Keys::START | Keys::A);
    }
}

fn on_worn(chip: Rig, start: fn() -> Player) -> Player {
    Rig::current().with_chip_of(chip).worn().run(start)
}

/// Their flash is worn, so that it has to erase.
const SAVING: &[Trial] = &[
    Trial {
        name: "64 KB flash: Seasons, random play",
        start: || on_worn(Rig::FLASH_64, Player::in_first_round),
        ..BOUGH_AND_MENUS[0]
    },
    Trial {
        name: "64 KB flash: Cartload, a bot at full speed",
        start: || on_worn(Rig::FLASH_64, Player::in_delivery),
        ..cartload::TRIALS[1]
    },
    Trial {
        name: "128 KB flash: Overgrowth, played until it is lost",
        start: || on_worn(Rig::FLASH_128, overgrowth::TRIALS[0].start),
        ..overgrowth::TRIALS[0]
    },
    Trial {
        name: "64 KB flash: Overgrowth with the basket, a year at a shot in 1.5 s",
        start: || on_worn(Rig::FLASH_64, thicket::TRIALS[0].start),
        ..thicket::TRIALS[0]
    },
    Trial {
        name: "128 KB flash: Cider Press, random play at 20×15",
        start: || on_worn(Rig::FLASH_128, || Player::at_vat(press::HUGE)),
        ..press::TRIALS[1]
    },
    Trial {
        name: "64 KB flash: a save of format 1 is migrated",
        start: || Rig::current().with_chip_of(Rig::FLASH_64).run(|| Player::with_save(saves::RELEASE_1)),
        lag_key: None,
        play: |player| _ = player.finish_saving(),
    },
];
