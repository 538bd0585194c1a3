//! Stretches of play whose speed is measured: each mode as it is usually played, and each worst case.

use logic::Fruit;
use logic::bough::{Move, Piece};

use crate::games::{
    PLAY_KEYS, bough, cartload, overgrowth, press, riddles, rivals, sharing, side_by_side, workshop,
};
use crate::{Keys, Player};

pub struct Trial {
    pub name: &'static str,
    /// Leads up to the stretch. Its frames are not counted.
    pub start: fn() -> Player,
    /// A button whose lag is measured there.
    pub lag_key: Option<Keys>,
    pub play: fn(&mut Player),
}

pub fn all() -> impl Iterator<Item = &'static Trial> {
    [
        BOUGH_AND_MENUS,
        overgrowth::TRIALS,
        riddles::TRIALS,
        cartload::TRIALS,
        side_by_side::TRIALS,
        press::TRIALS,
        workshop::TRIALS,
        sharing::TRIALS,
        rivals::TRIALS,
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
