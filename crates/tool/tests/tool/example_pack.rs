//! The levels in `example-pack/`, which makers copy.

use std::path::{Path, PathBuf};

use formats::{figures, folder, parcel, round, vat};
use logic::level::LevelId;

use crate::{fairness, shipped};

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder::entries(folder).unwrap().into_iter();
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn example() -> PathBuf {
    shipped::levels().join("../example-pack")
}

/// Of each level in a folder. Its proof must hold, and its file must give no warning.
fn proven_identities(folder: &Path) -> Vec<LevelId> {
    let identity = |path: PathBuf| match path.extension()?.to_str()? {
        "round" => {
            let file = round::read_level(&path).unwrap();
            assert!(file.proof_wins(), "{}", path.display());
            Some(LevelId::of_round_level(&file.level()))
        }
        "parcel" => Some(LevelId::of_parcel(&parcel::read(&path).unwrap().proven().unwrap())),
        "board" => Some(LevelId::of_vintage(&vat::read_file(&path).unwrap().vintage().unwrap())),
        "xml" => {
            let file = figures::read(&path).unwrap();
            assert_eq!(file.warnings, []);
            Some(LevelId::of_set(&file.set))
        }
        _ => None,
    };
    files_in(folder).into_iter().filter_map(identity).collect()
}

#[test]
fn every_level_is_proven_and_none_is_in_the_cartridge() {
    let (examples, cartridge) = (proven_identities(&example()), proven_identities(&shipped::levels()));
    assert_eq!(examples.len(), 7);
    assert!(examples.iter().all(|id| !cartridge.contains(id)));
}

#[test]
fn its_set_is_fair() {
    fairness::assert_fair("../../example-pack/7-biscuit-tin.xml");
}
