//! Power cuts, and saves in format 1 that are made or spoilt on the desktop. The ROM migrates those.
//! [`super::profiles`] has format 2.

use logic::press::{self, Deal};
use logic::save::{Levels, Record, SaveData, Slot, Store};
use serde::{Deserialize, Serialize};

use super::options::Setting;
use super::press::dealt;
use super::{Entry, profiles, stores};
use crate::deprecated::downgraded;
use crate::tour::Album;
use crate::{Cartridge, Emulator, Keys, Player, SAVE_BYTES};

/// A whole save, as the smallest chip holds it.
pub type Sram = [u8; SAVE_BYTES];

/// As the chip is before its first write.
pub static BLANK: Sram = [0xFF; SAVE_BYTES];

/// As the first release wrote it in play.
pub static RELEASE_1: &Sram = include_bytes!("../../tests/fixtures/release-1.sav");

/// Leaves it to the ROM to refuse a game.
struct AnyLevels;

impl Levels for AnyLevels {
    fn rounds(&self) -> usize {
        usize::MAX
    }

    fn can_continue_riddle(&self, _: &logic::save::RiddleInHand) -> bool {
        true
    }

    fn can_continue(&self, _: &logic::cartload::Suspended) -> bool {
        true
    }
}

/// Of a save in format 2, it gives what format 1 can hold.
pub fn read(sram: &Sram) -> SaveData {
    let mut save = SaveData::default();
    save.load(&downgraded(sram), &AnyLevels);
    save
}

/// The memory after this change has been written to it. A save in format 2 becomes format 1, and loses its replays.
pub fn edited(sram: Sram, change: impl FnOnce(&mut SaveData)) -> Sram {
    let mut sram = downgraded(&sram);
    let mut save = read(&sram);
    change(&mut save);
    while save.step(&mut sram) {}
    sram
}

/// With a byte wrong in both copies of each of these records.
pub fn damaged(mut sram: Sram, slots: &[Slot]) -> Sram {
    for slot in slots {
        (0..2).for_each(|copy| sram[slot.address(copy)] ^= 1);
    }
    sram
}

/// With these records as a later version might write them.
pub fn from_the_future(slots: &[Slot]) -> Sram {
    #[derive(Serialize, Deserialize)]
    struct Later(u32);

    impl Record for Later {
        const VERSION: u8 = u8::MAX;

        fn is_possible(&self) -> bool {
            true
        }
    }

    let (mut sram, mut store) = (BLANK, Store::default());
    for &slot in slots {
        store.begin(slot, &Later(7));
        while store.is_busy() {
            store.step(&mut sram);
        }
    }
    sram
}

/// The first deal, with all but the last move of its solution made.
pub fn vat_nearly_empty() -> press::Game {
    let mut game = dealt(Deal::default());
    let solution: Vec<_> = game.solution().collect();
    solution[..solution.len() - 1].iter().for_each(|&(column, row)| _ = game.press(column, row));
    game
}

/// With a good checksum, and the moves of one deal under the number of another.
pub fn with_impossible_vat() -> Sram {
    let mut game = vat_nearly_empty().suspended();
    game.deal.number += 1;
    edited(BLANK, |save| save.press_game.keep(0, game))
}

impl Player {
    /// At the first screen, which is a notice if the save has troubles. It opens on flash too.
    pub fn with_save(sram: &Sram) -> Self {
        Self::with_file(sram)
    }

    /// At the first screen, with a save file of any size that the chip has room for.
    pub fn with_file(save: &[u8]) -> Self {
        Self::switch_on(Emulator::with_save(&Cartridge::built(), save))
    }

    /// What a power cut would leave now. It panics on flash.
    pub fn sram(&self) -> Sram {
        self.emulator.save().try_into().expect("the chip is SRAM")
    }

    /// Another console, with this one's cartridge as it is now.
    pub fn switched_off_and_on(&self) -> Self {
        let (cartridge, save) = (self.emulator.cartridge(), self.emulator.save());
        let mut emulator = self.emulator.rig().run(|| Emulator::with_save(cartridge, &save));
        emulator.set_drawing(self.emulator.is_drawing());
        Self::switch_on(emulator)
    }

    /// Switches off and on again.
    pub fn cut_power(&mut self) -> &mut Self {
        *self = self.switched_off_and_on();
        self
    }

    /// From the title to the main menu, to see whether it has Continue.
    pub fn is_offered_continue(&mut self) -> bool {
        self.expect("title").press(Keys::START).expect("menu").is("has continue")
    }

    /// From the title with a full save: turns the music down, and comes to the notice that follows.
    #[track_caller]
    pub fn overfill_save(&mut self) -> &mut Self {
        self.enter(Entry::Options)
            .adjust(Setting::Music, -1)
            .finish_saving()
            .press(Keys::B)
            .expect("save full")
    }

    /// From the title, by the row that the main menu opens on.
    #[track_caller]
    pub fn carry_on(&mut self) -> &mut Self {
        assert!(self.is_offered_continue(), "the menu has no Continue");
        self.press(Keys::A)
    }
}

/// Pictures of Continue, and of each notice about the save.
pub fn walk(album: &mut Album) {
    let player = &mut Player::in_first_round();
    player.tap(Keys::A).wait(90).cut_power();
    album.take("continue", player.press(Keys::START));
    album.take("game-waiting", player.enter(Entry::Seasons).press(Keys::A).expect("game waiting"));

    let everything = edited(BLANK, SaveData::erase);
    let slots: Vec<_> = Slot::all().skip(1).collect();
    for (name, sram) in [
        ("save-damaged", damaged(everything, &[Slot::Journey])),
        ("save-ruined", damaged(everything, &slots)),
        ("save-newer", from_the_future(&[Slot::Options])),
        ("save-all-newer", from_the_future(&slots)),
    ] {
        album.take(name, Player::with_save(&sram).wait(20));
    }
    let player = &mut Player::with_save(&with_impossible_vat());
    album.take("game-impossible", player.carry_on().skip_lessons().expect("damaged save"));

    let player = &mut Player::new();
    player.emulator.jam_save();
    player.enter(Entry::Seasons).press(Keys::A).skip_lessons();
    album.take("cannot-save", player.expect("cannot save"));

    let player = &mut Player::with_save(&stores::crowded(&profiles::edited(RELEASE_1, |_| {}), 0));
    album.take("save-full", player.overfill_save());
}
