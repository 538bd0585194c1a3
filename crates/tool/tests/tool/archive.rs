//! From the release archive to a win on the console, with nothing but what the archive holds.

use std::fs;
use std::path::Path;
use std::process::Command;

use playtest::{Cartridge, Keys, Player, project_path};

use crate::desk::Desk;

fn run(program: impl AsRef<Path>, arguments: &[&str], folder: &Path) -> String {
    let output = Command::new(program.as_ref()).args(arguments).current_dir(folder).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_win_in_the_archives_example_stays_when_its_files_are_renamed_and_reordered() {
    let (desk, rom) = (Desk::new(), project_path("target/boughfall.gba"));
    let dist = [rom.to_str().unwrap(), env!("CARGO_BIN_EXE_boughfall-tool"), "."];
    let archive = run(project_path("scripts/dist"), &dist, &desk.path(""));
    run("tar", &["--extract", "--strip-components=1", "--file", archive.trim_end()], &desk.path(""));
    let pack = |arguments: &[&str], save: &[u8]| {
        let printed = run(desk.path("boughfall-tool"), &[&["pack"], arguments].concat(), &desk.path(""));
        (printed, Player::of(&Cartridge::built().with_bytes(desk.bytes("mine.gba")), save))
    };

    let (printed, mut player) = pack(&["boughfall.gba", "example-pack", "-o", "mine.gba"], &[]);
    assert_eq!(printed, "Tea in the Orchard: rounds=3 riddles=1 sets=1 parcels=1 vats=1\n");
    let first = desk.path("example-pack/1-three-buns.round");
    player.open_pack(0).press(Keys::A).skip_lessons().solve(&first).press(Keys::B).expect("pack");
    let won = |player: &mut Player| {
        (0..7).filter(|&row| player.point_at(row).value("acorns") > 0).collect::<Vec<_>>()
    };
    assert_eq!(won(&mut player), [0]);

    // The first level gets another name inside too, and all of them come in the opposite order.
    fs::write(&first, fs::read_to_string(&first).unwrap().replace("name: Three Buns", "name: Scones"))
        .unwrap();
    let mut files = formats::folder::entries(&desk.path("example-pack")).unwrap();
    files.retain(|file| !file.ends_with("pack.txt"));
    for (number, file) in (5..).zip(files.iter().rev()) {
        fs::rename(
            file,
            file.with_file_name(format!("level {number}")).with_extension(file.extension().unwrap()),
        )
        .unwrap();
    }
    let (printed, mut player) =
        pack(&["mine.gba", "example-pack", "--in-place"], &player.finish_saving().emulator.save());
    assert!(printed.ends_with("(replaced)\n") && printed.lines().count() == 1, "{printed}");
    assert_eq!(won(player.open_pack(0)), [6]);
    assert_eq!(player.value("acorns"), 3);
}
