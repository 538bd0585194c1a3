use boughfall_playtest::games::levels::{self, RIDDLES};
use boughfall_playtest::games::{Entry, riddles};
use boughfall_playtest::{Keys, Player};
use formats::round::RoundFile;
use logic::modes::riddles::Riddles;
use logic::session::Mode;

fn in_longest_riddle() -> (Player, RoundFile) {
    let (index, file) = riddles::longest();
    let mut player = Player::before_riddle(index);
    player.emulator.set_drawing(false);
    player.start_riddle();
    (player, file)
}

#[test]
fn undo_takes_back_a_shot_with_its_score_and_its_paint_and_costs_nothing() {
    let (mut player, file) = in_longest_riddle();
    let canvas = player.board_canvas();
    assert!(player.play_turns(&file.proof[..1]).wait(4).board_canvas() != canvas);
    let report = player.press(Keys::B).press(Keys::B).report();
    assert_eq!([report.value("shots"), report.value("score")], [0, 0]);
    assert!(player.board_canvas() == canvas);
    assert_eq!(player.play_turns(&file.proof).expect("won").value("acorns"), 3);
    player.assert_smooth();
}

#[test]
fn each_hint_costs_an_acorn_down_to_the_last_and_following_them_wins() {
    for (hints, acorns) in [(1, 2), (2, 1), (usize::MAX, 1)] {
        let (mut player, file) = in_longest_riddle();
        for (shot, turn) in file.proof.iter().enumerate() {
            if shot < hints {
                // Asking again for the same shot is free.
                player.press(Keys::SELECT).press(Keys::SELECT);
                assert_eq!(player.value("aim"), turn.aim.degrees());
                assert_eq!(player.value("hints"), shot as i32 + 1);
            }
            player.play_turns(&[*turn]);
        }
        assert_eq!(player.expect("won").wait(20).value("acorns"), acorns);
        let kept = player.profile().best(levels::at(*RIDDLES, riddles::longest().0).id()).unwrap().acorns;
        assert_eq!(i32::from(kept), acorns);
        player.assert_smooth();
    }
}

#[test]
fn a_loss_can_be_undone_and_a_hint_takes_back_the_wrong_shots() {
    let (mut player, file) = in_longest_riddle();
    let wasted = riddles::wasted_turns(&file.round);
    player.play_turns(&wasted).expect("lost").press(Keys::B).wait(2).expect("bough");
    assert_eq!(player.value("shots"), wasted.len() as i32 - 1);
    let kept = player.press(Keys::SELECT).value("shots") as usize;
    assert_eq!(player.play_turns(&file.proof[kept..]).expect("won").value("acorns"), 2);
    player.assert_smooth();
}

#[test]
fn the_pad_follows_the_track_from_page_to_page_as_far_as_riddles_are_open() {
    let mut player = Player::before_riddle(22);
    assert_eq!(player.enter(Entry::Riddles).expect("map").value("round"), 22);
    let walk = [
        (Keys::L, 12),
        (Keys::DOWN, 17),
        (Keys::LEFT, 18),
        (Keys::LEFT, 19),
        (Keys::LEFT, 20),
        (Keys::UP, 19),
        (Keys::L, 9),
        (Keys::UP, 0),
        (Keys::R, 10),
        (Keys::R, 20),
    ];
    for (keys, riddle) in walk {
        assert_eq!(player.press(keys).expect("map").value("round"), riddle, "after {keys:?}");
    }
    let last_open = player.profile().progress(Riddles::ID, *RIDDLES).open() - 1;
    assert_eq!(player.press(Keys::R).expect("map").value("round"), last_open as i32);
    player.press(Keys::B).expect("menu").assert_smooth();
}
