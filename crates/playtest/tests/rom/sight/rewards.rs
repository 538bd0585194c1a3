//! The bandstand and the cottage's garden, as acorns open them.

use boughfall_playtest::gallery::art;
use boughfall_playtest::games::options::Setting;
use boughfall_playtest::games::{Entry, profiles, rewards};
use boughfall_playtest::{Keys, Player, project_path};

use super::{says, shown};

/// Those of all the scores but the two stings.
fn titles() -> Vec<String> {
    let files = std::fs::read_dir(project_path("sfx/tunes")).unwrap().map(|file| file.unwrap().path());
    let scores = files.filter(|path| {
        path.extension().is_some_and(|it| it == "score")
            && !path.ends_with("win.score")
            && !path.ends_with("lose.score")
    });
    let title =
        |score: String| score.lines().find_map(|line| Some(line.strip_prefix("title ")?.to_owned())).unwrap();
    scores.map(|path| title(std::fs::read_to_string(path).unwrap())).collect()
}

fn ornaments(player: &mut Player) -> usize {
    let files = std::fs::read_dir(project_path("gfx/cottage")).unwrap().map(|file| file.unwrap().file_name());
    let sheets = files.filter_map(|name| Some(name.to_str()?.strip_suffix(".png")?.to_owned()));
    let outlines = sheets.filter_map(|sheet| {
        let width = sheet.split_once('_')?.1.split_once('x')?.0.parse().ok()?;
        Some(art::outlines(&format!("cottage/{sheet}"), width))
    });
    shown(player.wait(2), &outlines.flatten().collect::<Vec<_>>()).len()
}

#[test]
fn the_band_can_play_every_tune_under_its_own_title() {
    let (mut player, mut titles) = (Player::with_acorns(rewards::all_acorns()), titles());
    player.enter_bandstand();
    for _ in 0..titles.len() {
        player.press(Keys::RIGHT).press(Keys::A).wait(90);
        assert_eq!(player.value("playing"), player.value("tune"));
        titles.retain(|title| !says(&player, title));
    }
    assert_eq!(titles, [""; 0]);
    player.press(Keys::B).expect("map").assert_smooth();
}

#[test]
fn a_tune_is_heard_at_its_price_and_not_an_acorn_sooner() {
    for (acorns, is_open) in [(23, false), (24, true)] {
        let mut player = Player::with_acorns(acorns);
        player.enter_bandstand().press_times(Keys::RIGHT, 2).wait(20);
        assert_eq!([says(&player, "Mind the Prickles"), says(&player, "Opens at")], [is_open, !is_open]);
        player.emulator.steady_sound();
        let [pressed, left_alone] = [Keys::A, Keys::empty()].map(|keys| {
            let mut player = player.twin();
            player.tap(keys).wait(90).emulator.start_recording();
            player.wait(60).emulator.take_recording()
        });
        let differences = pressed.iter().zip(&left_alone).map(|(one, other)| one[0].abs_diff(other[0]));
        assert_eq!(differences.max().unwrap() > 512, is_open);
    }
}

#[test]
fn what_has_opened_is_news_until_the_bandstand_has_told_it() {
    assert!(!Player::new().enter(Entry::Seasons).is("bandstand news"));
    let mut player = Player::with_acorns(9);
    assert!(player.enter(Entry::Seasons).is("bandstand news"));
    player.walk_to_bandstand().press(Keys::A).expect("bandstand");
    assert!(says(&player, "a new tune") && says(&player, "sunflowers"));
    assert!(!player.press(Keys::B).expect("map").is("bandstand news"));

    let save = player.finish_saving().sram();
    for (acorns, has_news) in [(14, false), (15, true)] {
        let mut later = Player::with_save(&profiles::edited(&save, |save| rewards::win_acorns(save, acorns)));
        assert_eq!(later.enter(Entry::Seasons).is("bandstand news"), has_news);
    }
}

#[test]
fn the_garden_grows_with_the_acorns_behind_the_title_and_the_menu() {
    let all = rewards::all_acorns();
    for (acorns, count) in [(0, 0), (8, 0), (9, 1), (100, 4), (all - 1, 8), (all, 9)] {
        let mut player = Player::with_acorns(acorns);
        assert_eq!(ornaments(player.wait(130)), count, "at the title with {acorns} acorns");
        assert_eq!(ornaments(player.press(Keys::START).expect("menu")), count);
        player.press(Keys::B).expect("title").assert_smooth();
    }
}

#[test]
fn erasing_the_save_clears_the_garden() {
    let mut player = Player::with_acorns(100);
    assert_eq!(ornaments(player.enter(Entry::Options).press(Keys::B).expect("menu")), 4);
    player.enter(Entry::Options).choose(Setting::Erase as usize).choose(1).choose(1).expect("menu");
    assert_eq!(ornaments(&mut player), 0);
}
