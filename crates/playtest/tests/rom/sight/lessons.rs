//! Bough's lessons come when they are needed, and can be read.

use boughfall_playtest::games::{Entry, PauseRow, bough, seasons};
use boughfall_playtest::{Keys, Player, canvas_pixel};

use super::says;

/// Turns every page of the lesson that is up, if one is.
fn read_lessons(player: &mut Player, mut read: impl FnMut(&Player)) {
    while player.screen() == "lesson" {
        read(player.wait(10));
        player.press(Keys::A);
    }
}

#[test]
fn par_the_basket_streaks_and_the_lift_are_taught_in_the_first_rounds_and_a_few_at_a_time() {
    let mut untaught =
        vec!["Win within par", "fills your basket", "It bursts", "hit in a row", "six or more"];
    let player = &mut Player::new();
    player.enter(Entry::Seasons).press(Keys::A);
    for round in &bough::season_rounds()[..5] {
        assert!(player.screen() != "lesson" || player.value("pages") <= 3);
        read_lessons(player, |page| untaught.retain(|words| !says(page, words)));
        player.play_turns(&round.proof).expect("won").press(Keys::A);
    }
    assert_eq!(untaught, [""; 0]);
}

#[test]
fn every_lesson_fits_its_notice() {
    // The paper to the left and right of the two lines.
    let margins = |page: &Player| {
        let (canvas, columns) = (page.signs_canvas(), (10..21).chain(219..230));
        columns
            .flat_map(|x| (108..132).map(move |y| (x, y)))
            .map(|(x, y)| canvas_pixel(&canvas, x, y))
            .collect()
    };
    let mut blank: Option<Vec<u8>> = None;
    for entry in [Entry::Seasons, Entry::Riddles, Entry::Overgrowth, Entry::Duel] {
        let player = &mut Player::before_round(seasons::ROUNDS_A_SEASON);
        player.press(Keys::B).enter(entry);
        while player.screen() != "lesson" {
            player.press(Keys::A);
        }
        player
            .press(Keys::B)
            .wait(60)
            .press(Keys::START)
            .choose(PauseRow::HowToPlay as usize - 1)
            .expect("lesson");
        read_lessons(player, |page| {
            let blank = blank.get_or_insert_with(|| margins(page));
            assert!(*blank == margins(page), "page {} of {entry:?}", page.value("page") + 1);
        });
    }
}
