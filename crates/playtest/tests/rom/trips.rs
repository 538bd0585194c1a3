use boughfall_playtest::games::Entry;
use boughfall_playtest::games::cartload::{Mirror, SetupRow, figure_set, posts};
use boughfall_playtest::games::records::Page;
use boughfall_playtest::games::trips::DEEP;
use boughfall_playtest::{Keys, Player, canvas_pixel};
use logic::cartload::bot::{Bot, Style};
use logic::cartload::{Depth, Figure, FigureSet, Goal, Input, Mode, Start};
use logic::level::LevelId;
use logic::modes::cartload::{mode_of, table_of};
use logic::profile::{DealName, Marks};
use logic::replay::Which;

use crate::sight::says;

/// Plays to the end, at about a figure a second.
fn play_calmly(player: &mut Player, mirror: &mut Mirror) {
    let mut bot = Bot::new(Style::CAREFUL);
    let wish = |set: &FigureSet, game: &logic::cartload::Game| {
        let is_due = game.frames() % 64 < 24 || game.falling().is_none();
        if is_due { bot.play(set, game) } else { Input::default() }
    };
    mirror.play(player, wish, |_| false);
}

#[test]
fn market_day_and_dig_out_are_finished_recorded_and_replayed() {
    let start = Start { level: 2, deal: Some(5) };
    for (goal, page) in [
        (Goal::MarketDay, Page::MarketDay),
        (Goal::DigOut(Depth::Shallow), Page::DigOut),
        (DEEP, Page::DigOut),
    ] {
        let (mut player, mut mirror) = Player::on_trip(goal, 0, start);
        player.emulator.set_drawing(false);
        play_calmly(&mut player, &mut mirror);
        player.expect("won").finish_saving().assert_smooth();
        let (score, frames) = (mirror.trip().score(), mirror.game.frames());
        assert!(mirror.trip().market().is_none_or(|market| market.served() > 3));

        let (profile, table) = (player.profile(), table_of(goal, LevelId::of_set(&mirror.set)));
        let best = profile.scores(mode_of(goal), table)[0];
        let value = if goal.is_timed() { frames } else { score };
        assert_eq!(
            (best.value, best.marks, best.deal),
            (value, Marks::HEAD_START, Some(DealName::Numbered(5)))
        );
        player.cut_power().enter(Entry::Records).turn_to(page);
        assert_eq!(player.winner().map(|(best, _)| best), Some(value));
        assert_eq!(player.start_replay(Which::Best).tap(Keys::R).watch_to_the_end().0, score);
        assert!(says(&player, if goal.is_timed() { "That game took" } else { "That game made" }));
        player.assert_smooth();
    }
}

#[test]
fn a_numbered_deal_comes_again_and_the_next_is_remembered() {
    let (mut player, _) = Player::on_trip(Goal::Plain(Mode::Endless), 0, Start { level: 1, deal: Some(4) });
    assert_eq!(player.fill_cart().expect("lost").choose(0).expect("cartload").value("seed"), 4);
    assert_eq!(player.fill_cart().expect("lost").choose(1).expect("cartload").value("seed"), 5);
    player
        .finish_saving()
        .cut_power()
        .enter(Entry::Cartload)
        .point_at(SetupRow::Deal as usize)
        .press(Keys::R);
    assert_eq!(player.choose(SetupRow::Play as usize).expect("cartload").value("seed"), 105);
}

#[test]
fn after_digging_the_painted_cart_is_the_one_that_the_rules_have() {
    let (mut player, mut mirror) = Player::on_trip(DEEP, 0, Start { level: 1, deal: Some(2) });
    mirror.play_well(&mut player, |game| game.rows() >= 20 && game.falling().is_some());
    assert!(mirror.trip().dig_out().unwrap().rows_left() < 24);
    let canvas = player.wait(30).board_canvas();
    for (column, row) in (0..9).flat_map(|column| (0..12).map(move |row| (column, row))) {
        let pixel = canvas_pixel(&canvas, 66 + column * 12 + 6, 144 - row * 12 + 6);
        assert_eq!(pixel != 0, mirror.game.cart().get(column, row).is_some(), "{column}, {row}");
    }
}

#[test]
fn as_many_figures_are_shown_as_were_asked_for() {
    let painted = [1, 2, 0].map(|steps| {
        let mut player = Player::new();
        player.set_up_trip(Goal::Plain(Mode::Rush), 0).step_right(SetupRow::Next as usize, steps);
        let canvas = player.choose(0).skip_lessons().expect("cartload").wait(10).board_canvas();
        // Lines of the window that have more than its dark back are runs, one for each figure.
        let has_crate = |y| (190..232).any(|x| canvas_pixel(&canvas, x, y) > 1);
        (17..84).filter(|&y| has_crate(y) && !has_crate(y - 1) && !has_crate(y - 2)).count()
    });
    assert_eq!(painted, [1, 2, 3]);
}

#[test]
fn the_fullest_lessons_play_through_without_a_torn_picture() {
    let player = &mut Player::new();
    player.set_up_trip(Goal::MarketDay, 0).choose(SetupRow::HowToPlay as usize);
    for _ in 0..player.value("pages") {
        player.wait(420).press(Keys::A).assert_smooth();
    }
}

#[test]
fn a_set_that_cannot_dig_is_refused() {
    let square = Figure {
        blocks: [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().collect(),
        ..posts(9, 13, 12).figures[0].clone()
    };
    let mut player =
        Player::with_set(&FigureSet { figures: [square].into_iter().collect(), ..figure_set("market") });
    player.cut_power().set_up_trip(DEEP, 0).choose(SetupRow::Play as usize).expect("set too broad");
}

#[test]
fn every_mode_has_whole_words_beside_the_widest_cart() {
    for goal in Goal::ALL {
        // Text that does not fit its slate fails any playtest.
        let mut player = Player::with_set(&posts(32, 24, 12));
        player.cut_power().start_trip(goal, 0).wait(90).tap(Keys::L).wait(20).assert_smooth();
    }
}
