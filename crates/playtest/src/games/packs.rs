//! ROMs with packs, and the way through their lists.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use formats::pack::{Findings, PackFolder, Rom};
use formats::round::{self, LevelFile};
use formats::{parcel, vat};
use logic::level::{MAX_LEVELS, MAX_PACKS, MAX_SETS};
use logic::profile::LevelBest;
use logic::{Fruit, Rng};

use super::{Entry, PLAY_KEYS, PauseRow, profiles};
use crate::tour::Album;
use crate::trials::Trial;
use crate::{Cartridge, Emulator, Keys, Player, project_path};

/// From the top of the project.
pub const EXAMPLE_FOLDER: &str = "example-pack";

/// With the example pack.
pub static EXAMPLE: LazyLock<Cartridge> = LazyLock::new(|| packed(&[read(EXAMPLE_FOLDER)]));

/// With as many packs, levels and sets as a ROM holds. The first pack has most of the levels, and the last the sets.
pub static FULLEST: LazyLock<Cartridge> = LazyLock::new(|| {
    const SMALL: usize = 8;
    let large = MAX_LEVELS - MAX_SETS - (MAX_PACKS - 2) * SMALL;
    let small = (1..MAX_PACKS - 1).map(|pack| rounds(&format!("Pack {pack}"), large + pack * SMALL, SMALL));
    let market = std::fs::read_to_string(project_path("levels/cartload/market.xml")).expect("it is there");
    let sets = folder("Sets", (0..MAX_SETS).map(|set| (format!("{set}.xml"), market.clone())));
    packed(&[rounds("Thousands", 0, large)].into_iter().chain(small).chain([sets]).collect::<Vec<_>>())
});

/// A folder of the project.
pub fn read(path: &str) -> PackFolder {
    accepted(|findings| PackFolder::read(&project_path(path), findings))
}

/// From the names and texts of its files.
pub fn folder(name: &str, files: impl IntoIterator<Item = (String, String)>) -> PackFolder {
    let texts: BTreeMap<_, _> =
        files.into_iter().map(|(file, text)| (Path::new(name).join(file), text)).collect();
    let paths = texts.keys().cloned().collect();
    accepted(|findings| {
        PackFolder::assemble(Path::new(name), paths, |path| Ok(texts[path].clone()), findings)
    })
}

/// So many rounds of five rows, each with its own fruit, and numbered from `first`.
pub fn rounds(name: &str, first: usize, count: usize) -> PackFolder {
    let round = |number: usize| {
        let rng = &mut Rng::new(number as u32);
        let row =
            |row: usize| (row % 2..10).map(|_| Fruit::ALL[rng.below(4)].letter()).chain(['\n']).collect();
        let rows: String = (0..5).map::<String, _>(row).collect();
        (format!("{number}.round"), format!("name: Round {number}\nwidth: 10\nsag: 6\npar: 20\n{rows}"))
    };
    folder(name, (first..first + count).map(round))
}

/// The built ROM with these packs, as the tool would make it. It panics on a refusal.
pub fn packed(folders: &[PackFolder]) -> Cartridge {
    let built = Cartridge::built();
    built.with_bytes(accepted(|findings| {
        let mut rom = findings.accept(Rom::read_from(built.bytes(), Path::new("built"), &mut Vec::new()))?;
        rom.add(folders, findings);
        Some(rom.to_bytes())
    }))
}

fn accepted<T>(make: impl FnOnce(&mut Findings) -> Option<T>) -> T {
    let mut findings = Findings::default();
    make(&mut findings).filter(|_| findings.refusals.is_empty()).unwrap_or_else(|| panic!("{findings:?}"))
}

/// The example's levels, in their order.
pub fn example_files() -> Vec<PathBuf> {
    let mut files = formats::folder::entries(&project_path(EXAMPLE_FOLDER)).expect("it is there");
    files.retain(|file| !file.ends_with("pack.txt"));
    formats::folder::sort_naturally(&mut files);
    files
}

/// The row of the example's first file that has this in its text, and that file.
pub fn example_with(words: &str) -> (usize, PathBuf) {
    let has_key = |text: String| text.lines().any(|line| line.trim_start().starts_with(words));
    let found = example_files()
        .into_iter()
        .enumerate()
        .find(|(_, file)| formats::text::read(file).is_ok_and(has_key));
    found.unwrap_or_else(|| panic!("the example has no {words}"))
}

/// By its row in the pack's list, which must be that of a round.
pub fn example_round(row: usize) -> LevelFile {
    round::read_level(&example_files()[row]).expect("it has been packed")
}

impl Player {
    /// At the title.
    pub fn of(cartridge: &Cartridge, save: &[u8]) -> Self {
        Self::switch_on(Emulator::with_save(cartridge, save))
    }

    /// From the title or the main menu.
    pub fn open_packs(&mut self) -> &mut Self {
        self.enter_row(Entry::Workshop as usize + 1).expect("packs")
    }

    /// From the title or the main menu, to the levels of the pack in this row.
    pub fn open_pack(&mut self, row: usize) -> &mut Self {
        self.open_packs().choose(row).expect("pack")
    }

    /// From the list of the example's levels, with the lessons put away.
    pub fn in_example(row: usize) -> Self {
        let mut player = Self::of(&EXAMPLE, &[]);
        player.open_pack(0).choose(row).skip_lessons();
        player
    }

    /// Plays the proof in this file, in a game that is at its start.
    pub fn solve(&mut self, file: &Path) -> &mut Self {
        const READ: &str = "it has been packed";
        match self.screen().as_str() {
            "bough" => self.play_proof(&round::read_level(file).expect(READ)),
            "parcel" => {
                self.play_presses(parcel::read(file).and_then(|it| it.proven()).expect(READ).proof.presses())
            }
            _ => {
                let proof = vat::read_file(file).expect(READ).proof;
                self.settle().press_cells(&proof.iter().map(|it| (it.column, it.row)).collect::<Vec<_>>())
            }
        }
        .expect("won")
    }
}

/// A save in which so many levels of [`FULLEST`] are won.
pub fn save_with_wins(wins: usize) -> super::saves::Sram {
    let rom = Rom::read_from(FULLEST.bytes(), Path::new("fullest"), &mut Vec::new()).expect("it was packed");
    profiles::made(|save| {
        for (count, level) in rom.packs().flat_map(|(pack, _)| pack.ids()).take(wins).enumerate() {
            let (acorns, score) = (3 - (count % 3) as u8, 20_000 + count as u32);
            save.record_win(
                level,
                LevelBest { acorns, moves: Some(18), score, has_gold_leaf: count % 6 == 0 },
            );
        }
    })
}

/// The longest lists, and the example played through.
pub const TRIALS: &[Trial] = &[
    Trial {
        name: "Packs, page upon page of 64 packs",
        start: || {
            let mut player = Player::of(&FULLEST, &save_with_wins(1000));
            player.open_packs();
            player
        },
        lag_key: Some(Keys::DOWN),
        play: |player| _ = player.fidget(3, 1200, PLAY_KEYS - Keys::A - Keys::B),
    },
    Trial {
        name: "Packs, page upon page of 4,304 levels",
        start: || {
            let mut player = Player::of(&FULLEST, &save_with_wins(1000));
            player.open_pack(0);
            player
        },
        lag_key: Some(Keys::DOWN),
        play: |player| _ = player.fidget(4, 1200, PLAY_KEYS - Keys::A - Keys::B),
    },
    Trial {
        name: "Packs, the example from its first level to its last",
        start: || Player::in_example(0),
        lag_key: Some(Keys::LEFT),
        play: |player| {
            for file in example_files().iter().filter(|file| !formats::folder::has_extension(file, "xml")) {
                player.solve(file).press(Keys::A).skip_lessons();
            }
            player.expect("pack");
        },
    },
];

/// Pictures of both lists, a damaged pack, and levels of the example.
pub fn walk(album: &mut Album) {
    let mut bytes =
        packed(&[read(EXAMPLE_FOLDER), read("levels/riddles"), read("levels/vintages")]).bytes().to_vec();
    *bytes.last_mut().expect("it has bytes") ^= 1;
    let (player, files) = (&mut Player::of(&Cartridge::built().with_bytes(bytes), &[]), example_files());
    album.take("packs-menu", player.press(Keys::START).point_at(Entry::Workshop as usize + 1));
    album.take("packs-damaged", player.press(Keys::A).press(Keys::UP));
    album.take("pack-new", player.choose(0));
    album.take("pack-hint", player.press(Keys::SELECT).wait(100));
    album.take("pack-round", player.press(Keys::B).press(Keys::A).skip_lessons());
    album.take("pack-won", player.solve(&files[0]).wait(80));
    player.press(Keys::A).skip_lessons().solve(&files[1]).press(Keys::B).expect("pack");
    let (row, vat) = example_with("gold:");
    player.choose(row).skip_lessons().solve(&vat).press(Keys::B).expect("pack");
    album.take("pack-solved", player.point_at(0));
    album.take("pack-set", player.point_at(example_with("<").0));
    album.take("pack-set-in-cartload", player.press(Keys::A).point_at(2).wait(20));
    let (row, _) = example_with("shots:");
    player
        .press(Keys::B)
        .choose(row)
        .skip_lessons()
        .play_turns(&example_round(row).plain_proof().unwrap_or_default()[..1]);
    album.take("packs", player.pause_and_choose(PauseRow::Leave).press(Keys::B));
    album.take("packs-continue", player.press(Keys::B).point_at(0));
}
