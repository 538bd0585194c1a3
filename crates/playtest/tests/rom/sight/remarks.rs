//! The rivals have plenty to say, it fits, and they do not repeat themselves.

use std::collections::HashSet;

use boughfall_playtest::gallery::art;
use boughfall_playtest::games::PauseRow;
use boughfall_playtest::games::rivals::{GAME_ROW, HANDICAP_ROWS, TO_SIDE_BY_SIDE};
use boughfall_playtest::{Keys, Player};
use logic::Character;
use logic::rivals::Rival;

use super::says;

#[path = "../../../../../src/screens/versus/lines.rs"]
mod lines;
use lines::LINES;

/// Inside the frame of a result, and of Duel's note, which has room for two lines above the faces.
const RESULT_WIDTH: usize = 164;
const NOTE_WIDTH: usize = 102;

fn width(text: &str) -> usize {
    let font = art::body_font();
    let advance = |name| font.iter().find(|letter| letter.name == name).expect("the font has it").width + 1;
    text.chars().map(|name| if name == ' ' { 3 } else { advance(name) }).sum::<usize>() - 1
}

/// Which of these is on the screen, however it is broken into lines.
#[track_caller]
fn line_said(player: &Player, lines: &[&str]) -> usize {
    let is_said = |line: &&str| line.split(' ').all(|word| says(player, word));
    lines.iter().position(is_said).unwrap_or_else(|| panic!("none of {lines:?} is said"))
}

#[test]
fn each_rival_has_a_dozen_lines_of_their_own_that_fit() {
    let mut known = HashSet::new();
    for [greetings, gloats, laments] in LINES {
        assert!(greetings.len() + gloats.len() + laments.len() >= 12);
        for line in gloats.iter().chain(laments) {
            assert!(known.insert(line) && width(&format!("\"{line}\"")) <= RESULT_WIDTH, "{line}");
        }
        for line in greetings {
            let quoted = format!("\"{line}\"");
            let fits = |(at, _)| width(&quoted[..at]).max(width(&quoted[at + 1..])) <= NOTE_WIDTH;
            assert!(known.insert(line) && quoted.match_indices(' ').any(fits), "{line}");
        }
    }
}

/// Text that leaves its box fails a playtest.
#[test]
fn every_greeting_comes_in_its_turn_and_fits_its_note_in_both_games() {
    for (rival, game) in Rival::ALL.into_iter().flat_map(|rival| [(rival, 0), (rival, TO_SIDE_BY_SIDE)]) {
        let (player, greetings) =
            (&mut Player::before_duel(Character::Medlar, rival), LINES[rival as usize][0]);
        player.step_right(GAME_ROW, game).point_at(0);
        for turn in 0..=greetings.len() {
            player.tap(Keys::A).wait_until("the notes", |report| report.screen == "bout").wait(40);
            assert_eq!(line_said(player, greetings), turn % greetings.len(), "{rival:?}");
            player.pause_and_choose(PauseRow::Leave).expect("hall");
        }
        player.assert_smooth();
    }
}

#[test]
fn no_remark_after_a_game_comes_twice_running() {
    let (player, gloats) = (&mut Player::before_duel(Character::Medlar, Rival::Vesper), LINES[4][1]);
    player.point_at(HANDICAP_ROWS[0]).press(Keys::LEFT).start_bout();
    let mut said = Vec::new();
    for _ in 0..=gloats.len() {
        let wins = player.await_play().report().wins();
        while player.report().wins() == wins {
            player.tap(Keys::A).wait(14);
        }
        player.wait_until("the result", |report| report.screen.ends_with("lost") && report.at_rest);
        said.push(line_said(player, gloats));
        player.press(Keys::A);
    }
    assert!(said.windows(2).all(|pair| pair[0] != pair[1]), "{said:?}");
    assert_eq!(HashSet::<_>::from_iter(said).len(), gloats.len());
}
