use boughfall_playtest::games::workshop::{self, Job, Tool, greedy_turns};
use boughfall_playtest::games::workshop_twists::{PICK_UP, REDO};
use boughfall_playtest::games::{Entry, sharing};
use boughfall_playtest::{Keys, Player};
use logic::Fruit::{Apple, Blueberry, Lemon};
use logic::bough::{Piece, Rule};
use logic::save::WORKSHOP_SLOTS;

#[test]
fn a_round_is_made_cleared_and_played_from_its_code_on_another_cartridge() {
    let mut maker = Player::in_editor();
    let round = maker.paint_two_rows().draft().expect("a draft");
    let turns = greedy_turns(&round);
    assert_eq!(round.board.filled().len(), 13);
    maker.use_tool(Tool::Keep).do_job(Job::Share).expect("not-cleared").press(Keys::A);
    maker.skip_lessons().play_turns(&turns).expect("won").press(Keys::A);
    let code = maker.show_code().read_code();
    maker.assert_smooth();

    let save = maker.profile();
    assert!(save.lifetime() == Default::default() && save.modes().all(|mode| mode.waiting.is_none()));

    let mut friend = Player::new();
    friend.enter(Entry::Workshop).press(Keys::UP).press(Keys::A).type_text(&code).press(Keys::START);
    friend.expect("challenge").press(Keys::B).expect("shelf");
    assert_eq!(friend.made(0).map(|made| (made.round().board, made.cleared)), Some((round.board, false)));
    friend.do_job(Job::Play).skip_lessons().play_turns(&turns).expect("won");
    assert!(friend.made(0).is_some_and(|made| made.cleared));
    friend.assert_smooth();
}

#[test]
fn a_draft_survives_the_power_switch_and_goes_only_when_that_is_asked_for() {
    let mut player = Player::in_editor();
    player.paint_two_rows().press(Keys::DOWN).press(Keys::DOWN).press(Keys::A).wait(12).cut_power();
    player.enter(Entry::Workshop).press(Keys::RIGHT).press(Keys::A).expect("draft-waiting").press(Keys::A);
    let report = player.expect("editor").report();
    assert_eq!([report.value("pieces"), report.value("loose")], [14, 1]);
    player.use_tool(Tool::TryOut).expect("unplayable").press(Keys::A);
    player.use_tool(Tool::Keep).expect("unplayable").choose(1).expect("shelf");
    assert!(player.made(0).is_none() && player.draft().is_some());
    player.press(Keys::A).use_tool(Tool::Discard).choose(1).expect("shelf");
    assert!(player.draft().is_none());
}

#[test]
fn an_edit_takes_the_cleared_mark_and_a_new_name_does_not() {
    let mut player = Player::at_stocked_shelf();
    player.press(Keys::RIGHT).do_job(Job::Rename).type_text("s").press(Keys::START).expect("shelf");
    let made = player.made(1).expect("it is kept");
    assert!(made.cleared && made.name().ends_with('s'));
    player.do_job(Job::Edit).skip_lessons().use_tool(Tool::Rule).choose(Tool::Keep as usize);
    assert!(player.made(1).is_some_and(|made| !made.cleared));
    assert!(player.do_job(Job::Delete).press(Keys::A).made(1).is_some());
    assert!(player.do_job(Job::Delete).choose(1).made(1).is_none());
    player.assert_smooth();
}

#[test]
fn a_riddles_shots_are_chosen_and_a_win_in_the_editor_keeps_it_as_cleared() {
    let mut player = Player::in_editor();
    player.paint_two_rows().use_tool(Tool::Kind).choose(Tool::Rule as usize).expect("shots");
    player.press(Keys::RIGHT).press(Keys::A).press(Keys::DOWN);
    assert_eq!(player.draft().expect("a draft").rule, Rule::Shots([Apple, Lemon, Blueberry].into()));
    player.press(Keys::SELECT).press(Keys::UP).press(Keys::LEFT).press(Keys::DOWN).press(Keys::B);
    let round = player.draft().expect("a draft");
    player.choose(Tool::TryOut as usize).skip_lessons().play_turns(&greedy_turns(&round)).expect("won");
    assert!(player.made(0).is_some_and(|made| made.cleared && made.round() == round));
    assert!(player.draft().is_none());
    player.assert_smooth();
}

#[test]
fn a_piece_is_picked_up_and_what_was_undone_is_redone_until_something_new_is_painted() {
    let mut player = Player::in_editor();
    let brush = |player: &mut Player| Piece::from_code(player.value("brush") as u8);
    let pieces = |player: &mut Player| player.wait(2).value("pieces");
    assert_eq!(brush(player.paint_two_rows().press(Keys::UP).press(PICK_UP)), Some(Piece::Fruit(Apple)));
    assert_eq!(pieces(player.press_times(Keys::SELECT, 2)), 4);
    assert_eq!(pieces(player.press(REDO)), 7);
    assert_eq!(pieces(player.hold(Keys::R, 4).hold(REDO, 4).wait(4)), 13);
    assert_eq!(brush(player.go_to_cell(2, 0).press(PICK_UP)), Some(Piece::Fruit(Apple)));
    assert_eq!(pieces(player.press(Keys::SELECT).press(Keys::A).press(REDO)), 8);
    player.assert_smooth();
}

#[test]
fn a_copy_goes_to_the_first_free_slot_with_its_maker_and_mark_until_the_shelf_is_full() {
    let last = WORKSHOP_SLOTS - 1;
    let mut player = sharing::with_received(&sharing::challenge(3), last, 2);
    player.enter(Entry::Workshop).do_job(Job::Copy).expect("shelf");
    assert_eq!([player.value("row"), player.value("column")], [3, 3]);
    let copy = player.workshop_round(last).expect("a copy");
    assert!(copy.cleared && copy.maker.is_some() && player.workshop_round(0) == Some(copy));
    player.do_job(Job::Copy).expect("shelf-full").press(Keys::A).expect("shelf").assert_smooth();
}

/// The board canvas without the two lines that each row shares with the next, where the later piece is on top.
pub fn between_overlaps(player: &mut Player) -> Vec<u8> {
    let canvas = player.wait(60).board_canvas();
    let lines = canvas.chunks(4).zip((0..160).cycle());
    lines.filter(|(_, y)| y % 12 < 10).flat_map(|(line, _)| line).copied().collect()
}

#[test]
fn the_largest_changes_drop_no_frame_and_undo_restores_the_picture() {
    let mut player = Player::at_stocked_shelf();
    player.fidget(1, 300, Keys::LEFT | Keys::RIGHT);
    while player.value("column") != 0 {
        player.press(Keys::LEFT);
    }
    let canvas = between_overlaps(player.do_job(Job::Edit).skip_lessons());
    player.use_tool(Tool::Mirror).stroke(Keys::B, Keys::RIGHT, 11).hold(Keys::DOWN, 60);
    assert_eq!(player.value("loose"), 103);
    player.use_tool(Tool::Clear).use_tool(Tool::Fill).press(Keys::START).point_at(Tool::Width as usize);
    player.hold(Keys::LEFT, 40).press(Keys::B);
    assert_eq!(player.value("pieces"), 75);
    player.hold(Keys::SELECT, 90);
    assert_eq!(player.draft(), Some(workshop::crowded_round()));
    assert!(between_overlaps(&mut player) == canvas);
    player.assert_smooth();
}
