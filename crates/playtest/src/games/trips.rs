//! Cartload's Market Day and Dig Out, and its starts.

use logic::cartload::bot::{Bot, Style};
use logic::cartload::{Depth, Goal, Start};
use logic::modes::cartload::{Trip, mode_of};

use super::Entry;
use super::cartload::{Mirror, SetupRow, figure_set};
use super::records::Page;
use crate::tour::Album;
use crate::trials::Trial;
use crate::{Keys, Player};

/// Dig Out with the most rubble.
pub const DEEP: Goal = Goal::DigOut(Depth::Deep);
/// The files of the sets, in the order in which they are offered.
const SETS: [&str; 2] = ["market", "barn-floor"];

impl Player {
    /// On a new cartridge, with one of the first two sets.
    pub fn on_trip(goal: Goal, set: usize, start: Start) -> (Self, Mirror) {
        let mut player = Self::new();
        player.set_up_trip(goal, set).step_right(SetupRow::Level as usize, usize::from(start.level) - 1);
        player.step_right(SetupRow::Deal as usize, start.deal.unwrap_or(0).into());
        player.choose(SetupRow::Play as usize).skip_lessons().expect(mode_of(goal).name);
        let mirror = Mirror::of(&player, figure_set(SETS[set]), goal, start);
        (player, mirror)
    }
}

const NUMBERED: Start = Start { level: 1, deal: Some(1) };

fn bot_plays(player: &mut Player, goal: Goal, frames: u32) {
    Mirror::of(player, figure_set(SETS[0]), goal, NUMBERED).play_well(player, |game| game.frames() >= frames);
}

/// A minute of a bot in each mode.
pub const TRIALS: &[Trial] = &[
    Trial {
        name: "Market Day, a bot at full speed",
        start: || Player::on_trip(Goal::MarketDay, 0, NUMBERED).0,
        lag_key: Some(Keys::LEFT),
        play: |player| bot_plays(player, Goal::MarketDay, 3600),
    },
    Trial {
        name: "Dig Out, a bot at full speed",
        start: || Player::on_trip(DEEP, 0, NUMBERED).0,
        lag_key: Some(Keys::LEFT),
        play: |player| bot_plays(player, DEEP, 3600),
    },
];

fn has_coin_on_a_high_load(trip: &Trip) -> bool {
    let (market, cart) = (trip.market().expect("it is Market Day"), trip.game().cart());
    market.served() > 0 && cart.height() > 3 && (0..cart.height()).any(|row| market.is_rich(cart, row))
}

/// Pictures of each mode's lessons, play, results and records.
pub fn walk(album: &mut Album) {
    let player = &mut Player::new();
    album.take(
        "market-setup",
        player.set_up_trip(Goal::MarketDay, 0).point_at(SetupRow::Mode as usize).wait(10),
    );
    player.choose(SetupRow::HowToPlay as usize).expect("lesson");
    album.take("market-lesson-rows", player.wait(30));
    album.take("market-lesson-run", player.press(Keys::A).wait(200));
    album.take("market-lesson-customer", player.press(Keys::A).wait(48));
    player.press(Keys::B).step_right(SetupRow::Mode as usize, 1);
    album.take("dig-lesson", player.choose(SetupRow::HowToPlay as usize).expect("lesson").wait(20));

    let (mut player, mut mirror) = Player::on_trip(Goal::MarketDay, 0, Start { level: 2, deal: Some(3) });
    let mut bot = Bot::new(Style::CAREFUL);
    while !has_coin_on_a_high_load(mirror.trip()) {
        assert_eq!(mirror.game.verdict(), None);
        mirror.follow(&mut player, |set, game| bot.play(set, game));
    }
    album.take("market", player.twin().wait(90));
    let rows = mirror.game.rows();
    mirror.play_well(&mut player, |game| game.rows() > rows + 3);
    album.take("market-sale", player.wait(14));
    album.take("market-results", player.fill_cart().expect("lost").wait(60));
    album.take("market-records", player.cut_power().enter(Entry::Records).turn_to(Page::MarketDay));
    let (mut player, mut mirror) = Player::on_trip(Goal::MarketDay, 1, NUMBERED);
    mirror.play_well(&mut player, |game| game.rows() >= 3);
    album.take("market-wide", player.wait(90));

    let (mut player, mut mirror) = Player::on_trip(Goal::DigOut(Depth::Shallow), 0, NUMBERED);
    album.take("dig-out", player.twin().wait(60));
    mirror.play_well(&mut player, |_| false);
    album.take("dig-out-won", player.expect("won").wait(60));
    album.take("dig-out-records", player.cut_power().enter(Entry::Records).turn_to(Page::DigOut));
}
