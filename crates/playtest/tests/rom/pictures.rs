use std::sync::LazyLock;

use boughfall_playtest::gallery::{self, stored};
use boughfall_playtest::project_path;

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
