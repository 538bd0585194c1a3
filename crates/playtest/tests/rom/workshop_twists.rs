use boughfall_playtest::games::workshop::{Job, Tool};
use boughfall_playtest::games::workshop_twists::{MOVING, REDO, Row, crowded};
use boughfall_playtest::games::{seasons, twists};
use boughfall_playtest::{Keys, Player};
use logic::Fruit::{Apple, Lemon};
use logic::bough::twist::{Twist, Wheel};
use logic::bough::{Cell, Piece, Prop, Rule};
use logic::editor::{Editor, blank_round};
use logic::level::LevelId;

use crate::sight::says;
use crate::workshop::between_overlaps;

#[test]
fn every_twist_is_set_with_the_buttons_and_survives_the_power_switch() {
    let mut player = Player::in_editor();
    player.paint_two_rows().choose_twist(Row::Twigs).press(Keys::B).go_to_cell(2, 2).press(Keys::A);
    assert!(player.drafted_level().twists.has_twigs);
    player.choose_twist(Row::Seesaw).press(Keys::RIGHT);
    assert_eq!(player.drafted_level().twists.seesaw, Some(4));
    player.choose(Row::Wheel as usize).press(Keys::RIGHT).press(Keys::B);
    // The hub is the last of the palette.
    player.press(Keys::L).go_to_cell(9, 0).press(Keys::A);
    player.choose_twist(Row::Fledglings).press(Keys::B).go_to_cell(2, 1).press(Keys::A);
    player.choose_twist(Row::Order).press_times(Keys::A, 2).press(Keys::DOWN).press(Keys::B);
    player.choose(Row::Wind as usize).press_times(Keys::A, 2).press_times(Keys::L, 3).press(Keys::B);
    player.point_at(Row::Limit as usize).press(Keys::LEFT).press(Keys::B).assert_smooth();

    let level = player.wait(30).cut_power().drafted_level();
    let twists = &level.twists;
    assert_eq!((twists.to_string(), twists.limit), ("fledglings+order+wind+wheel".into(), Some(19)));
    assert_eq!(twists.wheel, Some(Wheel { hub: Cell::new(7, 3), radius: 3 }));
    assert_eq!((&twists.order[..], &twists.winds[..]), (&[(Apple, 6), (Lemon, 3)][..], &[1, -2][..]));
    assert_eq!(level.check(), Ok(()));
}

#[test]
fn a_try_out_teaches_each_twist_plays_it_as_seasons_does_and_keeps_it() {
    for (index, twist) in Twist::ALL.into_iter().filter(|&twist| twist != Twist::Climb).enumerate() {
        let round = twists::first_with(twist);
        let (file, level) = (seasons::file_of(round), seasons::file_of(round).level());
        let mut player = Player::at_shelf_with(&level);
        if index % 2 == 0 {
            player.do_job(Job::Play);
        } else {
            player.do_job(Job::Edit).skip_lessons().use_tool(Tool::TryOut);
        }
        let mut plain = Player::at_stocked_shelf();
        let usual_pages = plain.press(Keys::RIGHT).do_job(Job::Play).expect("lesson").value("pages");
        assert!(player.expect("lesson").value("pages") > usual_pages, "{twist:?}");
        player.skip_lessons().play_at_leisure(round).assert_smooth();
        let kept = player.workshop_round(0).expect("it is kept");
        assert_eq!((kept.cleared, kept.fewest_shots), (true, Some(file.proof.len() as u16)));
        assert_eq!(LevelId::of_round_level(&kept.level()), round.id());
    }
}

#[test]
fn each_refusal_fits_its_notice_and_leaves_the_cursor_on_the_cell_at_fault() {
    fn put(editor: &mut Editor, row: usize, column: usize, tile: impl Into<logic::bough::Tile>) {
        editor.point_at(Cell::new(row, column));
        editor.put_tile(Some(tile.into()));
    }
    type Fault = fn(&mut Editor);
    let faults: [(Fault, [i32; 2]); 8] = [
        (|it| (it.set_twigs(true), put(it, 4, 5, Prop::Twig)).1, [4, 5]),
        (|it| (it.set_twigs(true), put(it, 1, 0, Prop::Twig), put(it, 6, 1, Piece::Knot)).1, [6, 1]),
        (|it| (it.set_wheel(Some(2)), put(it, 8, 7, Piece::Knot)).1, [8, 7]),
        (|it| (it.set_seesaw(Some(1)), (1..7).for_each(|row| put(it, row, 6, Piece::Knot))).1, [0, 0]),
        (|it| (it.add_to_order(), it.turn_ordered_kind(0, -3), it.adjust_ordered_count(0, 99)).1, [0, 0]),
        (|it| (it.repeat_wind(0), it.adjust_wind(0, -1)).1, [0, 0]),
        (Editor::switch_limit, [0, 0]),
        (|it| (it.repeat_wind(0), it.switch_rule()).1, [0, 0]),
    ];
    for (fault, cursor) in faults {
        let mut editor = Editor::new(blank_round("Faulty"));
        editor.fill();
        fault(&mut editor);
        let mut player = Player::editing(editor.level());
        player.use_tool(Tool::TryOut).expect("unplayable").press(Keys::A).expect("editor");
        assert_eq!([player.value("row"), player.value("column")], cursor);
        player.use_tool(Tool::Keep).expect("unplayable").assert_smooth();
    }
}

#[test]
fn a_riddle_and_twists_give_way_to_each_other_only_when_that_is_asked_for() {
    let level = crowded(Twist::Wheel);
    let mut player = Player::editing(&level);
    player.use_tool(Tool::Kind).expect("riddle-or-twists").press(Keys::A).expect("tools");
    assert_eq!(player.drafted_level(), level);
    let riddle = player.press(Keys::A).choose(1).drafted_level();
    assert!(
        riddle.twists.is_plain() && matches!(riddle.round.rule, Rule::Shots(_)) && riddle.check().is_ok()
    );
    player.choose(Tool::Twists as usize).choose(1).expect("tools").press(Keys::A).expect("twists");
    assert_eq!(player.drafted_level().round.rule, level.round.rule);
    player.assert_smooth();
}

#[test]
fn a_twist_that_takes_pieces_away_says_so() {
    let mut player = Player::editing(&crowded(Twist::Wheel));
    assert!(!says(player.choose_twist(Row::Wheel).wait(9), "are gone"), "only the hub has gone");
    assert!(says(player.choose(Row::Seesaw as usize).wait(9), "are gone"));
}

/// The soak's random buttons do not find their way this deep.
#[test]
fn random_buttons_in_the_twists_leave_a_draft_that_is_kept_and_can_be_tried_out() {
    let rows = [Row::Order, Row::Fledglings, Row::Wind, Row::Seesaw];
    let keys = Keys::all() - Keys::START - Keys::B - Keys::L;
    for (seed, moving) in (0..).step_by(rows.len()).zip(MOVING) {
        let mut player = Player::editing(&crowded(moving));
        for (seed, row) in (seed..).zip(rows) {
            player.choose_twist(row).fidget(seed, 400, keys).wait(20);
            while player.screen() != "editor" {
                player.press(Keys::B);
            }
            let level = player.fidget(seed, 100, keys - Keys::SELECT).drafted_level();
            let mut trial = player.twin();
            trial.use_tool(Tool::TryOut).skip_lessons();
            assert_eq!(trial.screen() == "unplayable", level.check().is_err(), "{seed}");
            trial.fidget(seed, 300, keys - Keys::SELECT).assert_smooth();
            player.assert_smooth();
        }
    }
}

#[test]
fn the_largest_changes_of_rig_drop_no_frame_and_leave_the_picture_of_a_fresh_start() {
    for moving in MOVING {
        let mut player = Player::editing(&crowded(moving));
        player.wait(60).choose_twist(Row::Wheel).hold(Keys::RIGHT, 40).hold(Keys::LEFT, 30);
        player.choose(Row::Seesaw as usize).choose(Row::Wheel as usize).press(Keys::B).press(Keys::L);
        player.use_tool(Tool::Mirror).hold(Keys::A | Keys::DOWN, 40).hold(Keys::A | Keys::LEFT, 40);
        player.go_to_cell(1, 0).stroke(Keys::B, Keys::RIGHT, 11);
        let edited = player.drafted_level();
        for (keys, level) in [(Keys::empty(), &edited), (Keys::SELECT, &crowded(moving)), (REDO, &edited)] {
            assert_eq!(player.hold(keys, 240).drafted_level(), *level);
            let mut fresh = Player::editing(level);
            // The palette names the tile in hand, which is not kept with a draft.
            while fresh.value("brush") != player.value("brush") {
                fresh.press(Keys::L).wait(4);
            }
            assert!(between_overlaps(&mut player) == between_overlaps(&mut fresh), "{moving:?}, {keys:?}");
            assert!(player.signs_canvas() == fresh.signs_canvas(), "{moving:?}, {keys:?}");
        }
        let figures = player.assert_smooth();
        assert!(figures.worst <= 70.0, "{figures}");
    }
}
