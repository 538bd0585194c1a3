//! `docs/makers/making-a-pack.md`, followed word for word.

use std::fs;

use playtest::{Cartridge, Keys, Player, project_path};

use crate::desk::Desk;

const ROUND: &str = "my-pack/0-mine.round";

#[test]
fn each_command_prints_what_the_page_says_and_the_round_can_be_won() {
    let page = fs::read_to_string(project_path("docs/makers/making-a-pack.md")).unwrap();
    let blocks: Vec<_> =
        page.split("```").skip(1).step_by(2).map(|it| it.split_once('\n').unwrap().1).collect();
    let [title, round, ref commands @ .., refusal] = blocks[..] else { panic!("{blocks:?}") };

    let desk = Desk::new().with("boughfall.gba", Cartridge::built().bytes());
    fs::create_dir(desk.path("my-pack")).unwrap();
    for file in formats::folder::entries(&project_path("example-pack")).unwrap() {
        fs::copy(&file, desk.path("my-pack").join(file.file_name().unwrap())).unwrap();
    }
    let desk = desk.with("my-pack/pack.txt", title).with(ROUND, round);
    let commands: Vec<_> = commands
        .iter()
        .map(|it| it.strip_prefix("$ ./boughfall-tool ").unwrap().split_once('\n').unwrap())
        .collect();
    for (arguments, printed) in &commands {
        assert_eq!(desk.result(arguments), *printed);
    }

    let mut player = Player::of(&Cartridge::built().with_bytes(desk.bytes("my-game.gba")), &[]);
    player.open_pack(0).press(Keys::A).skip_lessons().solve(&desk.path(ROUND));

    let (pack, _) = commands[commands.len() - 1];
    let ninth_fruit = desk.text(ROUND).replace("A A L", "A A A L");
    assert_eq!(desk.with(ROUND, ninth_fruit).refusal(pack), refusal);
}
