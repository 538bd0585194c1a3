//! Lead-ins to the Workshop's shelf, editor and codes.

use logic::bough::twist::Twist;
use logic::save::{Slot, WORKSHOP_SLOTS};
use logic::share;

use super::LeadIn;
use crate::games::sharing::{challenge, short_round, with_received};
use crate::games::workshop::{Job, Tool};
use crate::games::workshop_twists::{Row, crowded};
use crate::games::{Entry, saves};
use crate::{Keys, Player};

pub const ALL: &[LeadIn] = &[
    LeadIn::at("shelf", Player::at_stocked_shelf),
    LeadIn::alone("slot", Player::at_stocked_shelf, |it| it.press(Keys::A)),
    LeadIn::alone("delete", Player::at_stocked_shelf, |it| it.do_job(Job::Delete)),
    LeadIn::alone("not-cleared", Player::at_stocked_shelf, |it| it.do_job(Job::Share)),
    LeadIn::alone("not-yours", || with_challenges(1), |it| it.enter(Entry::Workshop).do_job(Job::Edit)),
    LeadIn::alone("shelf-full", || with_challenges(WORKSHOP_SLOTS), Player::open_code_keyboard),
    LeadIn::alone("slot-taken", with_newer_round, |it| {
        it.press(Keys::A).enter(Entry::Workshop).press(Keys::A)
    }),
    LeadIn::alone("draft-waiting", with_draft, |it| {
        it.enter(Entry::Workshop).press(Keys::RIGHT).press(Keys::A)
    }),
    LeadIn::at("editor", editing_twists),
    LeadIn::alone("tools", editing_twists, |it| it.press(Keys::START)),
    LeadIn::alone("discard", editing_twists, |it| it.use_tool(Tool::Discard)),
    LeadIn::alone("twists", editing_twists, |it| it.use_tool(Tool::Twists)),
    LeadIn::alone("order", editing_twists, |it| it.choose_twist(Row::Order)),
    LeadIn::alone("winds", editing_twists, |it| it.choose_twist(Row::Wind)),
    LeadIn::alone("riddle-or-twists", editing_twists, |it| it.use_tool(Tool::Kind)),
    LeadIn::alone("shots", Player::in_editor, |it| it.use_tool(Tool::Kind).choose(Tool::Rule as usize)),
    LeadIn::alone("unplayable", Player::in_editor, |it| it.use_tool(Tool::TryOut)),
    LeadIn::alone("naming", with_own_round, Player::open_name_keyboard),
    LeadIn::alone("no name", with_own_round, |it| {
        it.open_name_keyboard().hold(Keys::B, 150).wait(1).press(Keys::START)
    }),
    LeadIn::alone("initials", with_own_round, |it| it.enter(Entry::Workshop).do_job(Job::Share)),
    LeadIn::alone("code", with_own_round, Player::show_first_code),
    LeadIn::fresh("entering code", Player::open_code_keyboard),
    LeadIn::fresh("drop code", |it| it.open_code_keyboard().press(Keys::A).press(Keys::SELECT)),
    LeadIn::fresh("code refused", |it| it.open_code_keyboard().press(Keys::A).press(Keys::START)),
    LeadIn::fresh("challenge", |it| {
        it.open_code_keyboard().type_text(&share::encode_shared(&challenge(12))).press(Keys::START)
    }),
];

/// At the title, with a round that can be shared in the first slot.
pub fn with_own_round() -> Player {
    Player::with_profile(|save| save.keep_won_round(0, &short_round().into(), 12))
}

/// At the title, with another maker's round in so many slots.
pub fn with_challenges(slots: usize) -> Player {
    with_received(&challenge(12), slots, 14)
}

/// At the notice of a later version's round in the first slot.
fn with_newer_round() -> Player {
    Player::with_save(&saves::from_the_future(&[Slot::Workshop(0)]))
}

fn with_draft() -> Player {
    Player::with_profile(|save| save.keep_draft(0, &short_round().into()))
}

fn editing_twists() -> Player {
    Player::editing(&crowded(Twist::Wheel))
}
