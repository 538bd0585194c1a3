//! What a game leaves in the save, when it is undone, continued, helped, or its level moves.

use boughfall_playtest::games::cartload::figure_set;
use boughfall_playtest::games::press::{dead_end, dealt};
use boughfall_playtest::games::{Entry, PauseRow, bough, profiles, riddles};
use boughfall_playtest::{Cartridge, Emulator, Keys, Player, project_path};
use formats::year::Year;
use logic::cartload::{self, FigureSet};
use logic::modes::press::Press;
use logic::modes::seasons::Seasons;
use logic::press::{Deal, Size};
use logic::profile::{Marks, Score};
use logic::save::Tally;
use logic::session::Mode;

const DEAL: Deal = Deal::new(Size::Small, 6, 1);
const LEAVE_ROW: usize = 3;

fn scores(player: &Player, deal: Deal) -> Vec<Score> {
    player.profile().scores(Press::ID, Press::table(deal.columns, deal.rows, deal.kinds)).into()
}

#[test]
fn a_stuck_vat_outlives_the_power_and_has_one_entry() {
    let (mut player, score) = Player::at_dead_end(DEAL);
    for _ in 0..2 {
        player.cut_power().carry_on().expect("lost").press(Keys::B).settle();
        player.finish_saving().cut_power().carry_on().settle();
        player.hold(Keys::R, 3).hold(Keys::R | Keys::B, 2).expect("lost");
    }
    assert_eq!(scores(&player, DEAL).iter().map(|entry| entry.value).collect::<Vec<_>>(), [score]);
    player.choose(LEAVE_ROW).expect("press setup").assert_smooth();
    assert!(!player.finish_saving().cut_power().is_offered_continue());
}

#[test]
fn a_lost_riddle_outlives_the_power() {
    let turns = riddles::wasted_turns(&riddles::all()[0].round);
    let player = &mut Player::new();
    player.start_riddle().play_turns(&turns).expect("lost");
    player.cut_power().carry_on().expect("lost").press(Keys::B).expect("bough").assert_smooth();
    assert_eq!(player.value("shots") as usize, turns.len() - 1);
    assert_eq!(player.finish_saving().profile().lifetime().get(Tally::Shots) as usize, turns.len() - 1);
}

#[test]
fn undone_moves_add_nothing_to_the_lifetime_counts() {
    let (mut game, moves) = (dealt(DEAL), dead_end(DEAL));
    let first_group = game.press(moves[0].0, moves[0].1).unwrap().group.len() as u32;
    let player = &mut Player::at_vat(DEAL);
    player.press_cells(&moves[..6]).finish_saving().cut_power().carry_on().settle();
    player.tap_times(Keys::B, 5).settle().pause_and_choose(PauseRow::NewDeal).settle();
    let counts = player.finish_saving().profile().lifetime();
    assert_eq!([Tally::Pressed, Tally::LargestGroup].map(|tally| counts.get(tally)), [first_group; 2]);
}

#[test]
fn a_vat_that_took_a_hint_is_marked() {
    let player = &mut Player::at_vat(DEAL);
    assert!(player.tap(Keys::SELECT).settle().is("hint given"));
    player.press_cells(&dead_end(DEAL)).expect("lost");
    assert_eq!(scores(player, DEAL)[0].marks, Marks::HINTED);
}

#[test]
fn one_round_takes_one_of_seasons_medals() {
    let (player, proof) = (&mut Player::in_first_round(), &bough::season_rounds()[0].proof);
    player.play_turns(proof).expect("won").choose(1).skip_lessons().play_turns(proof).expect("won");
    let save = player.profile();
    assert_eq!(
        (save.scores(Seasons::ID, Seasons::TABLE).len(), save.lifetime().get(Tally::RoundsWon)),
        (1, 2)
    );
}

#[test]
fn acorns_and_the_waiting_game_follow_their_rounds_down_the_list() {
    let player = &mut Player::with_profile(|save| profiles::reach_round(save, 1, |_| 3));
    player.enter(Entry::Seasons).press(Keys::A).skip_lessons().expect("bough").tap(Keys::A).wait(90);
    let before = (player.finish_saving().report().values, player.board_canvas());

    let mut year = Year::read(project_path("levels")).unwrap();
    let stored =
        |year: &Year| year.leak_campaign().levels.words().iter().flat_map(|it| it.to_le_bytes()).collect();
    let in_order: Vec<u8> = stored(&year);
    year.rounds.swap(0, 1);
    let moved = Cartridge::built().patched(&in_order, &stored(&year));
    let switch_on = || Player::switch_on(Emulator::with_save(&moved, &player.sram()));

    let mut continued = switch_on();
    continued.carry_on().expect("bough").wait(60);
    assert!((continued.report().values, continued.board_canvas()) == before);
    let mut on_the_map = switch_on();
    assert_eq!(on_the_map.enter(Entry::Seasons).expect("map").value("round"), 0);
    // With the second stop won, the first, third and fourth are the three that are open.
    assert_eq!(on_the_map.press_times(Keys::RIGHT, 5).place().unwrap().step, 3);
}

#[test]
fn a_renamed_set_is_continued_without_a_word() {
    let player = &mut Player::new();
    player
        .start_cartload(cartload::Mode::Endless, 0)
        .tap(Keys::UP)
        .wait(30)
        .press(Keys::START)
        .finish_saving();
    let stored = |set: &FigureSet| postcard::to_allocvec(set).unwrap();
    let market = figure_set("market");
    let renamed = FigureSet { name: "Bazaar".try_into().unwrap(), ..market.clone() };
    let cartridge = Cartridge::built().patched(&stored(&market), &stored(&renamed));
    let mut player = Player::switch_on(Emulator::with_save(&cartridge, &player.sram()));
    assert!(player.carry_on().expect("pause").press(Keys::START).expect("cartload").value("frames") > 30);
}
