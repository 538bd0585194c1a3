//! What a Duel shows: its shot clock, its attacks, its characters and its page in Records.

use boughfall_playtest::gallery::art::outlines;
use boughfall_playtest::games::PauseRow;
use boughfall_playtest::games::link::Sport;
use boughfall_playtest::games::rivals::{CHARACTER_ROW, GAME_ROW, TO_PLAIN_DUEL};
use boughfall_playtest::{Keys, Pair, Player, canvas_pixel};
use logic::bough::duel::SHOT_CLOCK;
use logic::rivals::Rival;
use logic::{Character, Rng};

use super::{says, shown, sprites};

const OUR_SLING: (usize, usize) = (60, 146);
const GRASS_LINE: usize = 132;

#[test]
fn the_shot_clock_is_large_and_beside_the_sling_for_its_last_three_seconds() {
    let (player, watches) = (&mut Player::before_rival(Rival::Burr), outlines("cheer/watch_32x32", 32));
    player.start_bout();
    let (mut frames_seen, mut faces) = (0, Vec::new());
    for _ in 0..SHOT_CLOCK + 10 {
        let Some(watch) = shown(player.wait(1), &watches).into_iter().find(|it| it.corner.0 < 120) else {
            continue;
        };
        assert!(watch.pixels.len() > 250 && !watch.is_covered(&player.signs_canvas()));
        let is_near =
            |&(x, y): &(usize, usize)| x.abs_diff(OUR_SLING.0) <= 32 && y.abs_diff(OUR_SLING.1) <= 22;
        assert!(watch.pixels.iter().all(is_near));
        let picture = player.emulator.picture();
        faces.push(picture.pixel(watch.corner.0 + 9, watch.corner.1 + 16));
        frames_seen += 1;
    }
    faces.dedup();
    assert!((180..=195).contains(&frames_seen) && faces.len() >= 3, "{frames_seen} frames, {faces:?}");
}

#[test]
fn nothing_in_a_duel_covers_a_dot_of_the_guide() {
    let (player, dots) =
        (&mut Player::before_duel(Character::Medlar, Rival::Burr), outlines("board/guide_8x8", 8));
    player.point_at(0).tap(Keys::A).wait_until("the notes", |report| report.screen == "bout");
    let mut dots_seen = 0;
    for keys in [(Keys::empty(), 150), (Keys::LEFT, 60), (Keys::RIGHT, 120)]
        .into_iter()
        .flat_map(|(keys, frames)| [keys].repeat(frames))
    {
        let overlay = player.hold(keys, 1).signs_canvas();
        for dot in shown(player, &dots) {
            assert!(!dot.is_covered(&overlay), "{:?}", player.report());
            dots_seen += 1;
        }
    }
    assert!(dots_seen > 500, "{dots_seen}");
}

#[test]
fn an_attack_of_either_side_is_called_out_clear_of_the_fruit() {
    let pennants = outlines("cheer/cause_32x16", 32);
    let player = &mut Player::before_duel(Character::Medlar, Rival::Vesper);
    let mut mirror = player.start_bout().mirror(Rival::Vesper);
    assert!(shown(player, &pennants).is_empty());
    for side in [0, 1].repeat(3) {
        // A larger one has a grand word.
        mirror.play(player, |now| now.reports[side].thrown > 0 && now.reports[side].attack.total() < 8);
        let (rows, then) = (mirror.duel.side(side).game().board().filled().depth(), mirror.duel.frames());
        assert_eq!(mirror.play(player, |now| now.duel.frames() == then + 10).duel.outcome(), None);
        let mut halves = shown(player, &pennants);
        halves.retain(|half| half.corner.0 / 120 == side);
        assert_eq!(halves.len(), 2);
        let is_clear = |&(_, y): &(usize, usize)| y < 12 || (12 * rows + 12..GRASS_LINE).contains(&y);
        assert!(halves.iter().flat_map(|half| &half.pixels).all(is_clear));
    }
}

#[test]
fn the_chosen_character_stands_at_the_sling() {
    for (character, file) in
        [(Character::Medlar, "cast/medlar_32x32"), (Character::Loam, "cast/loam_poses_32x32")]
    {
        let (player, poses) = (&mut Player::before_duel(character, Rival::Burr), outlines(file, 32));
        let pose = |player: &Player| {
            let sprites = sprites(player);
            (0..poses.len()).find(|&pose| sprites.iter().any(|sprite| sprite.is_one_of(&poses[pose..=pose])))
        };
        let watching = pose(player.start_bout().wait(10));
        let shooting = pose(player.tap(Keys::A));
        assert!(watching.is_some() && shooting.is_some() && watching != shooting, "{character:?}");
    }
}

#[test]
fn the_hall_names_each_characters_gift_and_throw_but_not_for_plain_rules() {
    let player = &mut Player::before_duel(Character::Medlar, Rival::Burr);
    player.point_at(CHARACTER_ROW).wait(10);
    for character in Character::ALL {
        assert!(says(player, &format!("Gift: {}. Throws", character.gift().name())), "{character:?}");
        player.press(Keys::RIGHT).wait(10);
    }
    player.step_right(GAME_ROW, TO_PLAIN_DUEL).point_at(CHARACTER_ROW).wait(10);
    assert!(says(player, "all play alike"));
}

#[test]
fn only_a_duel_with_baskets_teaches_them() {
    for (steps, has_baskets) in [(0, true), (TO_PLAIN_DUEL, false)] {
        let player = &mut Player::before_rival(Rival::Burr);
        let assert_teaches = |player: &mut Player| {
            let mut taught = [false; 3];
            while player.screen() == "lesson" {
                for (taught, words) in
                    taught.iter_mut().zip(["Your windfall", "fills your basket", "Big picks"])
                {
                    *taught |= says(player, words);
                }
                player.press(Keys::A).wait(10);
            }
            assert_eq!(taught, [true, has_baskets, has_baskets]);
        };
        assert_teaches(player.step_right(GAME_ROW, steps).choose(0).expect("lesson"));
        assert_teaches(player.await_play().pause_and_choose(PauseRow::HowToPlay).expect("lesson"));
    }
}

#[test]
fn records_count_the_matches_against_each_opponent() {
    let player = &mut Player::at_matches([(3, 0), (12, 4), (2, 7), (499, 500), (500, 499), (1, 1)]);
    for count in ["3 - 0", "12 - 4", "2 - 7", "499-500", "500-499", "1 - 1"] {
        assert!(says(player, count), "{count}");
    }
    player.assert_smooth();
}

#[test]
fn the_guide_and_a_gifts_marks_keep_up_beside_the_rival_who_thinks_the_most() {
    let (dots, marks) = (outlines("board/guide_8x8", 8), outlines("gifts/mark_16x16", 16));
    let player = &mut Player::before_duel(Character::Sixpence, Rival::Vesper);
    let mut mirror = player.start_bout().mirror(Rival::Vesper);
    let mut frames_without = 0;
    while !mirror.duel.side(0).basket_game().has_gift() || mirror.duel.frames() < 300 {
        assert_eq!(mirror.play(player, |_| true).duel.outcome(), None);
        let game = mirror.duel.side(0).basket_game();
        let is_due = !game.is_flying() && game.game().verdict().is_none();
        frames_without = if is_due && shown(player, &dots).is_empty() { frames_without + 1 } else { 0 };
        assert!(frames_without <= 8, "at step {}", mirror.duel.frames());
    }
    mirror.play(player, |now| now.duel.side(0).basket_game().is_gift_loaded());
    let mut sweep = [Keys::LEFT; 40].into_iter().chain([Keys::RIGHT; 80]);
    assert!(sweep.any(|keys| !shown(player.hold(keys, 1), &marks).is_empty()));
}

#[test]
fn a_sleeper_on_the_right_is_not_mirrored() {
    let (pair, poses) = (&mut Pair::in_lobby_as([Character::Medlar; 2]), outlines("cast/medlar_32x32", 32));
    let signs = pair.start(Sport::Duel).finish_game(&mut Rng::new(1));
    let winner = signs.iter().position(|sign| sign == "game won").expect("it is no draw");
    let sleepers = shown(pair.wait(200).player(winner), &poses[14..]);
    let sleepers: Vec<_> = sleepers.iter().map(|it| (it.corner.0 > 120, it.is_mirrored)).collect();
    assert_eq!(sleepers, [(true, false)]);
}

#[test]
fn both_boards_keep_up_with_a_fast_game() {
    let player = &mut Player::before_duel(Character::Medlar, Rival::Vesper);
    let (mut mirror, mut frames_behind) = (player.start_bout().mirror(Rival::Vesper), [0; 2]);
    while mirror.play(player, |_| true).duel.outcome().is_none() && mirror.duel.frames() < 4000 {
        let canvas = player.board_canvas();
        for (side, behind) in frames_behind.iter_mut().enumerate() {
            let board = mirror.duel.side(side).game().board();
            let is_shown = |cell| {
                let (x, y) = (board.centre(cell).x as usize, board.centre(cell).y as usize);
                (canvas_pixel(&canvas, 4 + 120 * side + x, 10 + y) != 0) == board.get(cell).is_some()
            };
            *behind = if (0..9).flat_map(|row| board.row(row)).all(is_shown) { 0 } else { *behind + 1 };
            // Shots that follow each other closely are shown in one run.
            assert!(*behind <= 180, "side {side} at step {}", mirror.duel.frames());
        }
    }
}
