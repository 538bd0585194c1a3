//! A folder with a PNG of each screen, and how the ROM's screens differ from it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io, panic, thread};

use crate::Picture;
use crate::tour::{Album, WALKS};

/// From the top of the project.
pub const FOLDER: &str = "crates/playtest/pictures";

/// By the names that the walks give them, which are also those of their files.
pub type Screens = BTreeMap<String, Picture>;

/// Why a stored picture has to be renewed.
#[derive(Debug, PartialEq, Eq)]
pub enum Difference {
    /// At least one pixel is another.
    Changed,
    /// Its file is missing or damaged.
    NotStored,
    /// No walk takes this picture any more.
    Stale,
}

/// Takes all the walks, side by side, with the decoration frozen.
pub fn walk_all() -> Screens {
    let walks = WALKS.iter().map(|&(name, walk)| {
        let walker = thread::Builder::new().name(format!("the walk {name}")).spawn(move || Album::of(walk).0);
        walker.expect("a thread can be started")
    });
    let mut screens = Screens::new();
    for walker in walks.collect::<Vec<_>>() {
        for (name, picture) in walker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)) {
            assert!(screens.insert(name.clone(), picture).is_none(), "two pictures are called {name}");
        }
    }
    screens
}

fn path(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}.png"))
}

/// Names each picture that is not as stored, and changes no file.
pub fn differences(folder: &Path, screens: &Screens) -> Vec<(String, Difference)> {
    let unlike = screens.iter().filter_map(|(name, picture)| match Picture::read_png(path(folder, name)) {
        Ok(stored) => (stored != *picture).then(|| (name.clone(), Difference::Changed)),
        Err(_) => Some((name.clone(), Difference::NotStored)),
    });
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let names: BTreeSet<_> =
        files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".png")?.to_owned())).collect();
    let stale = names.into_iter().filter(|name| !screens.contains_key(name));
    unlike.chain(stale.map(|name| (name, Difference::Stale))).collect()
}

/// Touches only the files that differ, and says which those were.
pub fn renew(folder: &Path, screens: &Screens) -> io::Result<Vec<(String, Difference)>> {
    let differences = differences(folder, screens);
    for (name, _) in &differences {
        match screens.get(name) {
            Some(picture) => picture.save_png(path(folder, name))?,
            None => fs::remove_file(path(folder, name))?,
        }
    }
    Ok(differences)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_pixel_a_new_screen_and_a_stale_one_are_found_and_renewed() {
        let folder = std::env::temp_dir().join(format!("boughfall-pictures-{}", std::process::id()));
        let dotted = |name: &str, dot| {
            let colour_at = |x, y| if (x, y) == dot { [1, 0, 0] } else { [0; 3] };
            (name.to_owned(), Picture::from_fn(4, 4, colour_at))
        };
        let before = [dotted("same", (0, 0)), dotted("moved", (1, 1)), dotted("old", (2, 2))].into();
        let after = [dotted("same", (0, 0)), dotted("moved", (9, 9)), dotted("new", (2, 2))].into();
        renew(&folder, &before).unwrap();
        let found =
            [("moved", Difference::Changed), ("new", Difference::NotStored), ("old", Difference::Stale)];
        assert_eq!(renew(&folder, &after).unwrap(), found.map(|(name, how)| (name.to_owned(), how)));
        assert_eq!(differences(&folder, &after), []);
        fs::remove_dir_all(folder).unwrap();
    }
}
