//! The Workshop's rounds and its draft as they are stored. They stay packed in RAM, and are unpacked one at a time.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use crate::Fruit;
use crate::bough::twist::{MAX_ORDERED_KINDS, MAX_WINDS, Twists, Wheel};
use crate::bough::{Piece, Prop, Round, RoundError, RoundLevel, Rule, Tile};
use crate::job;
use crate::save::{Draft, Initials, Made, Packed, WORKSHOP_SLOTS};
use crate::share::{self, Code, Maker, SharedRound};

/// A round in one of the Workshop's slots.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorkshopRound {
    level: PackedLevel,
    /// Of a round that has come from elsewhere, and plays as it did then. Without one it is this player's own.
    pub maker: Option<Maker>,
    /// It has been won as it stands, so it may be shared.
    pub cleared: bool,
    /// Of this player's wins. A round may have been cleared by its proof, or before shots were counted.
    pub fewest_shots: Option<u16>,
}

impl WorkshopRound {
    /// This player's own, with no shots yet. The level must pass [`RoundLevel::check`] and
    /// [fit one screen](Twists::fit_one_screen), or it will not be loaded again.
    pub fn new(level: &RoundLevel, cleared: bool) -> Self {
        Self { level: PackedLevel::new(level), maker: None, cleared, fewest_shots: None }
    }

    /// It is unpacked at each call.
    pub fn level(&self) -> RoundLevel {
        self.level.unpack()
    }

    /// Its level without the twists' settings.
    pub fn round(&self) -> Round {
        self.level.round()
    }

    /// This unpacks nothing.
    pub fn name(&self) -> &str {
        self.level.round.name()
    }

    /// Who its code names: its maker, or else this player, who has these initials.
    pub fn signed(&self, initials: Initials) -> Maker {
        self.maker.unwrap_or(Maker { initials: Some(initials), shots: self.fewest_shots })
    }

    /// As a player with these initials shares it.
    pub fn code(&self, initials: Initials) -> Code {
        job::finish(self.code_in_steps(initials))
    }

    /// The same for a [`Job`](job::Job).
    pub async fn code_in_steps(&self, initials: Initials) -> Code {
        let shared = SharedRound { level: self.level(), maker: self.signed(initials) };
        job::breathe().await;
        share::encode_in_steps(&shared).await
    }

    /// Whether a win of one is a win of the other. Names and pars make no difference.
    pub fn plays_as(&self, other: &Self) -> bool {
        self.level.round.plays_as(&other.level.round) && self.level.extras == other.level.extras
    }

    /// The same without its maker and shots, unless it has a twist or `basket: no`.
    pub fn in_format_1(&self) -> Option<Made> {
        self.level.extras.is_none().then(|| Made::new(&self.round(), self.cleared))
    }

    pub(super) fn is_possible(&self) -> bool {
        // Every slot is checked at power-on, and most need only the quicker check.
        let can_be_played = if self.level.extras.is_none() {
            self.round().check().is_ok()
        } else {
            self.level().check().is_ok()
        };
        can_be_played
            && self.level.round.has_possible_name()
            && self.maker.is_none_or(|maker| maker.is_possible())
            && self.fewest_shots != Some(0)
    }
}

impl From<Made> for WorkshopRound {
    fn from(Made { round, cleared }: Made) -> Self {
        Self { level: PackedLevel { round, extras: None }, maker: None, cleared, fewest_shots: None }
    }
}

/// The round that is being edited, which need not be playable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorkshopDraft {
    /// Where it is to be kept, from 0.
    pub slot: u8,
    level: PackedLevel,
}

impl WorkshopDraft {
    /// Its twists must pass [`Twists::check_ranges`], or it will not be loaded again.
    pub fn new(level: &RoundLevel, slot: u8) -> Self {
        Self { slot, level: PackedLevel::new(level) }
    }

    /// It is unpacked at each call, and may fail its [check](RoundLevel::check).
    pub fn level(&self) -> RoundLevel {
        self.level.unpack()
    }

    /// Its level without the twists' settings.
    pub fn round(&self) -> Round {
        self.level.round()
    }

    pub(super) fn is_possible(&self) -> bool {
        let Self { slot, level: PackedLevel { round, extras } } = self;
        usize::from(*slot) < WORKSHOP_SLOTS
            && round.has_possible_name()
            && round.rule().check() != Err(RoundError::Sag)
            && extras.as_ref().is_none_or(|extras| extras.twists().check_ranges().is_ok())
    }
}

impl From<Draft> for WorkshopDraft {
    fn from(Draft { slot, round }: Draft) -> Self {
        Self { slot, level: PackedLevel { round, extras: None } }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct PackedLevel {
    round: Packed,
    /// Nothing for a round that format 1 could hold. Only with these may its cells have props.
    extras: Option<Extras>,
}

/// The settings of the twists that fit one screen. A whole [`Twists`] has room for 40 rows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Extras {
    forbids_basket: bool,
    order: Vec<(Fruit, u8), MAX_ORDERED_KINDS>,
    limit: Option<u8>,
    winds: Vec<i8, MAX_WINDS>,
    seesaw: Option<u8>,
    wheel: Option<Wheel>,
}

impl Extras {
    fn twists(&self) -> Twists {
        let Self { order, limit, winds, seesaw, wheel, forbids_basket: _ } = self.clone();
        Twists { order, limit, winds, seesaw, wheel, ..Twists::default() }
    }
}

impl PackedLevel {
    fn new(RoundLevel { round, has_basket, twists }: &RoundLevel) -> Self {
        let extras = Extras {
            forbids_basket: !has_basket && matches!(round.rule, Rule::Sag(_)),
            order: twists.order.clone(),
            limit: twists.limit,
            winds: twists.winds.clone(),
            seesaw: twists.seesaw,
            wheel: twists.wheel,
        };
        let has_props = !round.board.fixed().is_empty() || !round.board.props(Prop::Chick).is_empty();
        Self {
            round: Packed::with_codes(round, |cell| round.board.tile(cell).map_or(0, Tile::code)),
            extras: (has_props || extras != Extras::default()).then_some(extras),
        }
    }

    fn round(&self) -> Round {
        // The codes of a chick, a twig and a hub follow those of the pieces.
        let highest = if self.extras.is_some() { Tile::Prop(Prop::Hub).code() } else { Piece::COUNT as u8 };
        self.round.unpack_up_to(highest)
    }

    fn unpack(&self) -> RoundLevel {
        let mut level = RoundLevel::from(self.round());
        if let Some(extras) = &self.extras {
            (level.has_basket, level.twists) = (!extras.forbids_basket, extras.twists());
            level.twists.follow(&level.round.board);
        }
        level
    }
}
