//! The listing that the build, the easel and the band share.

use boughfall_formats::folder;

#[test]
fn entries_are_sorted_and_leave_out_what_is_hidden() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    for name in ["b.png", "._b.png", "c.wav", ".DS_Store"] {
        std::fs::write(path(name), "").unwrap();
    }
    for name in ["a", ".thumbnails"] {
        std::fs::create_dir(path(name)).unwrap();
    }
    assert_eq!(folder::entries(folder.path()).unwrap(), ["a", "b.png", "c.wav"].map(path));
}
