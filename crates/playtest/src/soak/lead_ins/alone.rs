//! Lead-ins to the menus, to the games of one console, and to what it says about its save.

use logic::cartload::Goal;
use logic::modes::seasons::Seasons;
use logic::press::Deal;
use logic::replay::Which;
use logic::rivals::Rival;
use logic::save::Solo;
use logic::session::Mode;

use super::LeadIn;
use crate::games::cartload::{SetupRow, figure_set};
use crate::games::options::Setting;
use crate::games::story::Scene;
use crate::games::trips::DEEP;
use crate::games::{Entry, PauseRow, packs, profiles, saves, stores};
use crate::soak::alone::IDLE_FRAMES;
use crate::{Keys, Player, Rig};

pub const MENUS: &[LeadIn] = &[
    LeadIn::at("title", Player::new),
    LeadIn::fresh("demonstration", |it| it.wait(IDLE_FRAMES)),
    LeadIn::fresh("menu", |it| it.press(Keys::START)),
    LeadIn::fresh("options", |it| it.enter(Entry::Options)),
    LeadIn::fresh("buttons", |it| it.enter(Entry::Options).choose(Setting::SlingButtons as usize)),
    LeadIn::fresh("erase", |it| it.enter(Entry::Options).choose(Setting::Erase as usize)),
    LeadIn::fresh("erase-again", |it| it.enter(Entry::Options).choose(Setting::Erase as usize).choose(1)),
    LeadIn::fresh("records", |it| it.enter(Entry::Records)),
    LeadIn::alone("replays", at_page_with_replay, |it| it.press(Keys::A)),
    LeadIn::alone("replay", at_page_with_replay, |it| it.start_replay(Which::Last)),
    LeadIn::alone("replay over", at_page_with_replay, |it| {
        it.start_replay(Which::Last).watch_to_the_end();
        it
    }),
    LeadIn::at("unfit replay", || Player::at_unfit_replay(0)),
    LeadIn::alone("packs", with_example_pack, Player::open_packs),
    LeadIn::alone("pack", with_example_pack, |it| it.open_pack(0)),
];

pub const GAMES: &[LeadIn] = &[
    LeadIn::fresh("map", |it| it.enter(Entry::Seasons)),
    LeadIn::fresh("map", |it| it.enter(Entry::Riddles)),
    LeadIn::at("story", || Player::at_scene(Scene::Opening)),
    LeadIn::at("ending", || Player::at_scene(Scene::Ending { has_all_acorns: false })),
    LeadIn::at("credits", || Player::at_scene(Scene::Credits)),
    LeadIn::alone("bandstand", || Player::with_acorns(30), Player::enter_bandstand),
    LeadIn::at("bough", Player::in_first_round),
    LeadIn::alone("pause", Player::in_first_round, |it| it.press(Keys::START)),
    LeadIn::alone("lesson", Player::in_first_round, |it| it.pause_and_choose(PauseRow::HowToPlay)),
    LeadIn::alone("sleep", Player::in_first_round, |it| it.pause_and_choose(PauseRow::Sleep)),
    LeadIn::alone("throw game away", after_first_shot, |it| {
        it.press(Keys::START).choose(PauseRow::Restart as usize)
    }),
    LeadIn::alone("game waiting", after_first_shot, |it| it.pause_and_choose(PauseRow::Leave).press(Keys::A)),
    LeadIn::at("won", || Player::after_game(Solo::Seasons).0),
    LeadIn::alone("lost", Player::in_delivery, Player::fill_cart),
    LeadIn::fresh("overgrowth setup", |it| it.enter(Entry::Overgrowth)),
    LeadIn::fresh("hall", |it| it.enter(Entry::Duel)),
    LeadIn::alone("bout", || Player::before_rival(Rival::Vesper), Player::start_bout),
    LeadIn::at("bout", || Player::in_side_by_side(0)),
    LeadIn::fresh("cartload setup", |it| it.enter(Entry::Cartload)),
    LeadIn::at("cartload", Player::in_delivery),
    LeadIn::fresh("market day", |it| it.start_trip(Goal::MarketDay, 0)),
    LeadIn::fresh("dig out", |it| it.start_trip(DEEP, 0)),
    LeadIn::alone("set too broad", with_only_squares, |it| {
        it.set_up_trip(DEEP, 0).choose(SetupRow::Play as usize)
    }),
    LeadIn::fresh("set too large", |it| {
        it.enter(Entry::Cartload).step_right(SetupRow::Set as usize, 1).choose(SetupRow::SideBySide as usize)
    }),
    LeadIn::fresh("parcel shelves", Player::open_shelves),
    LeadIn::at("parcel", || Player::in_parcel(0)),
    LeadIn::fresh("press setup", |it| it.enter(Entry::CiderPress)),
    LeadIn::at("press", || Player::at_vat(Deal::default())),
    LeadIn::fresh("vintage shelf", Player::open_shelf),
    LeadIn::at("vintage", || Player::in_vintage(0)),
];

pub const SAVES: &[LeadIn] = &[
    LeadIn::at("newer save", || Player::with_save(&stores::from_the_future(&played_save(), stores::OPTIONS))),
    LeadIn::at("damaged save", || {
        Player::with_save(&stores::damaged(&played_save(), stores::scores_of(Seasons::ID)))
    }),
    LeadIn::alone(
        "damaged save",
        || Player::with_save(&saves::with_impossible_vat()),
        |it| it.carry_on().skip_lessons(),
    ),
    LeadIn::fresh("cannot save", |it| {
        it.emulator.jam_save();
        it.enter(Entry::Seasons).press(Keys::A).skip_lessons()
    }),
    LeadIn::alone("save full", with_full_save, Player::overfill_save),
];

fn at_page_with_replay() -> Player {
    let (mut player, _) = Player::after_game(Solo::Seasons);
    player.finish_saving().cut_power().open_page(Solo::Seasons);
    player
}

fn with_example_pack() -> Player {
    Player::of(&packs::EXAMPLE, &[])
}

fn after_first_shot() -> Player {
    let mut player = Player::in_first_round();
    player.tap(Keys::A).see_out();
    player
}

/// At the title of a ROM whose first set cannot dig.
fn with_only_squares() -> Player {
    let mut set = figure_set("market");
    set.figures.truncate(1);
    set.figures[0].blocks = [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().collect();
    Player::with_set(&set).switched_off_and_on()
}

/// Flash is not worn here, since wearing it takes free pages.
fn with_full_save() -> Player {
    Rig { is_worn: false, ..Rig::current() }.run(|| Player::with_save(&stores::crowded(&played_save(), 0)))
}

/// The first release's, migrated.
fn played_save() -> saves::Sram {
    profiles::edited(saves::RELEASE_1, |_| {})
}
