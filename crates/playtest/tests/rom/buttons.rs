//! Wherever a game names its buttons, the player's own must fit. Text that leaves its box fails a playtest.

use boughfall_playtest::games::workshop::Job;
use boughfall_playtest::games::{Entry, PauseRow, riddles};
use boughfall_playtest::{Keys, Player, project_path};
use logic::cartload::Mode;
use logic::keys::KeyMap;
use logic::save::Made;

/// The widest first.
const BUTTONS: [Keys; 9] =
    [Keys::SELECT, Keys::L, Keys::R, Keys::A, Keys::B, Keys::LEFT, Keys::RIGHT, Keys::UP, Keys::DOWN];

fn key_map<'a>(jobs: &[Keys], buttons: impl IntoIterator<Item = &'a Keys>) -> KeyMap {
    let mut map = KeyMap::default();
    jobs.iter().zip(buttons).for_each(|(&job, &button)| map.assign(job, button));
    map
}

/// Every job is on every button in one of these. The last three make the longest lines.
fn key_maps() -> impl Iterator<Item = KeyMap> {
    let moved_on = (1..BUTTONS.len()).map(|steps| key_map(&BUTTONS, BUTTONS.iter().cycle().skip(steps)));
    moved_on.chain([
        key_map(&[Keys::LEFT, Keys::RIGHT, Keys::A], &BUTTONS),
        key_map(&[Keys::LEFT, Keys::RIGHT], &BUTTONS[1..]),
        key_map(&[Keys::LEFT, Keys::RIGHT, Keys::UP, Keys::DOWN], &BUTTONS[1..]),
    ])
}

fn with_buttons(map: KeyMap) -> Player {
    Player::with_profile(|save| {
        save.options.edit().key_maps.fill(map);
        *save.workshop[0].edit() = Some(Made::new(&riddles::longest().1.round, true).into());
    })
}

/// Leaves a picture of the game in `target/buttons/`, and turns every page of How to play.
#[track_caller]
fn look_around(player: &mut Player, screen: &str, name: &str) {
    let picture = player.skip_lessons().expect(screen).wait(20).emulator.picture();
    picture.save_png(project_path(&format!("target/buttons/{name}.png"))).expect("target/ can be written to");
    let pages = player.pause_and_choose(PauseRow::HowToPlay).expect("lesson").value("pages");
    player.press_times(Keys::RIGHT, pages as usize).assert_smooth();
}

#[test]
fn the_players_own_buttons_fit_in_bough() {
    for (index, map) in key_maps().enumerate() {
        look_around(with_buttons(map).start_seasons(), "bough", &format!("seasons-{index}"));
        look_around(with_buttons(map).start_riddle(), "bough", &format!("riddle-{index}"));
        look_around(
            with_buttons(map).enter(Entry::Workshop).do_job(Job::Play),
            "bough",
            &format!("made-{index}"),
        );
        look_around(with_buttons(map).enter(Entry::Duel).start_bout(), "bout", &format!("duel-{index}"));
    }
}

#[test]
fn the_players_own_buttons_fit_in_cartload() {
    let sets = formats::figures::files_in(project_path("levels/cartload")).unwrap().len();
    for (index, map) in key_maps().enumerate() {
        for set in 0..sets {
            look_around(
                with_buttons(map).start_cartload(Mode::Rush, set),
                "cartload",
                &format!("cart-{set}-{index}"),
            );
        }
        look_around(with_buttons(map).choose_side_by_side(0), "bout", &format!("side-{index}"));
    }
}

#[test]
fn the_players_own_buttons_fit_in_cider_press() {
    for (index, map) in key_maps().enumerate() {
        let player = &mut with_buttons(map);
        player.enter(Entry::CiderPress).press(Keys::A).skip_lessons().settle();
        // Undoing a move brings up the line that offers a redo.
        for job in [Keys::R, Keys::A, Keys::B] {
            player.tap(map.button_for(job)).settle();
        }
        look_around(player, "press", &format!("press-{index}"));
    }
}
