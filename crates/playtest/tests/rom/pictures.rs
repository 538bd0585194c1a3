use std::sync::LazyLock;

use boughfall_playtest::gallery::{self, stored};
use boughfall_playtest::{Keys, Player, Rig, project_path};
use logic::cartload::Mode;

const NEW: &str = "target/pictures";

/// The walks are taken once, for all the tests that look at screenshots.
pub static SCREENS: LazyLock<stored::Screens> = LazyLock::new(stored::walk_all);

#[test]
fn every_screen_looks_like_its_stored_picture() {
    let (screens, new) = (&*SCREENS, project_path(NEW));
    let differences = stored::differences(&project_path(stored::FOLDER), screens);
    let differing =
        differences.iter().filter_map(|(name, _)| Some((name.clone(), screens.get(name)?.clone())));
    stored::renew(&new, &differing.collect()).expect("target/ can be written to");

    let list: Vec<_> = differences.iter().map(|(name, how)| format!("{name}: {how:?}")).collect();
    assert!(
        list.is_empty(),
        "{}\nThe new pictures are in {NEW}/. If they are right, run `./dev pictures`.",
        list.join("\n")
    );
    assert_eq!(gallery::sheet(screens).err(), None, "the gallery names a screen that no walk takes");
}

#[test]
fn only_on_the_frozen_rig_does_waiting_in_a_menu_change_neither_its_picture_nor_the_next_deal() {
    let after_waiting = |rig: Rig, frames| {
        let mut player = rig.run(Player::new);
        let picture = player.press(Keys::START).wait(frames).emulator.picture();
        (picture, player.start_cartload(Mode::Delivery, 0).value("seed"))
    };
    for rig in [Rig::FROZEN, Rig::USUAL] {
        let [early, late] = [10, 87].map(|frames| after_waiting(rig, frames));
        assert_eq!([early.0 == late.0, early.1 == late.1], [rig.is_frozen; 2]);
    }
}
