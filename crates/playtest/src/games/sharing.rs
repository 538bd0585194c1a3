//! How a [`Player`] types on the on-screen keyboard, and reads a code as a camera would.

use logic::bough::{MAX_SHOTS, Piece, Round, Rule};
use logic::save::Made;
use logic::share::{self, ALPHABET};
use logic::{Fruit, Rng};

use super::profiles;
use super::workshop::Job;
use super::{Entry, bough, saves};
pub use crate::deprecated::sharing::*;
use crate::tour::Album;
use crate::trials::Trial;
use crate::{Keys, Pair, Player};

const NAME_KEYS: &[u8] = b"ABCDEFGHIJKLM-NOPQRSTUVWXYZ'abcdefghijklm,nopqrstuvwxyz.0123456789!?& ";

pub fn short_round() -> Round {
    bough::season_rounds().swap_remove(3).round
}

/// Noise in every cell, shot and letter, which no code can shorten.
pub fn longest_round() -> Round {
    let mut rng = Rng::new(8);
    let noise: Vec<_> = (0..256).map(|_| rng.between(1, 21) as u8).collect();
    Round {
        name: "Q&7zX!j9K?vW2-xZ8qJ4".try_into().expect("it has 20 letters"),
        board: bough::full_board(|cell| Piece::from_code(noise[cell.row() * 12 + cell.column()])),
        rule: Rule::Shots((0..MAX_SHOTS).map(|_| Fruit::ALL[rng.between(0, 8) as usize]).collect()),
        par: Some(9),
    }
}

/// At the title of a cartridge with such a [`save_of`] rounds.
pub fn with_rounds(rounds: &[(Round, bool)]) -> Player {
    Player::with_save(&save_of(rounds))
}

/// Its first slots hold these rounds, each cleared or not.
pub fn save_of(rounds: &[(Round, bool)]) -> saves::Sram {
    profiles::made(|save| {
        for (slot, (round, cleared)) in save.workshop.iter_mut().zip(rounds) {
            *slot.edit() = Some(Made::new(round, *cleared).into());
        }
    })
}

pub const TRIALS: &[Trial] = &[Trial {
    name: "Workshop, the longest code and its QR code",
    start: || with_rounds(&[(longest_round(), true)]),
    lag_key: None,
    play: |player| _ = player.show_first_code(),
}];

pub fn walk(album: &mut Album) {
    let rounds = [(short_round(), true), (longest_round(), true)];
    album.take("share-code", with_rounds(&rounds).show_first_code());
    album.take("share-longest", with_rounds(&rounds[1..]).show_first_code());
    album.take("share-naming", with_rounds(&rounds).open_name_keyboard().type_text(" 2"));
    let player = &mut with_rounds(&[]);
    player.open_code_keyboard().type_text(&share::encode(&longest_round())[..68]);
    album.take("share-typing", player.press(Keys::L).press(Keys::L).wait(4));
    album.take("share-slip", player.press(Keys::START).expect("code refused"));

    let mut pair = Pair::new([&rounds[..], &[]].map(|rounds| with_rounds(rounds).point_at_cable()), 8);
    let mut take = |names: &[&str], pair: &mut Pair| {
        album.0.extend(names.iter().map(|&name| name.to_owned()).zip(pair.pictures()));
    };
    take(&["send-which", "send-waiting"], pair.meet(0, 5).offer_round(0));
    take(&["send-sent", "send-kept"], pair.tap(0, Keys::A).expect("send kept"));
    take(&["send-lobby"], pair.press(0, Keys::A).expect("lobby"));
}

impl Pair {
    /// From the top of a new lobby, whose last row sends a round.
    pub fn offer_round(&mut self, sender: usize) -> &mut Self {
        self.press(1 - sender, Keys::UP).press(sender, Keys::A).wait(20)
    }
}

impl Player {
    /// From the title.
    pub fn show_first_code(&mut self) -> &mut Self {
        self.enter(Entry::Workshop).do_job(Job::Share).expect("code")
    }

    /// From the title, for the round in the first slot.
    pub fn open_name_keyboard(&mut self) -> &mut Self {
        self.enter(Entry::Workshop).do_job(Job::Rename).expect("naming")
    }

    /// From the title.
    pub fn open_code_keyboard(&mut self) -> &mut Self {
        self.enter(Entry::Workshop).expect("shelf").press(Keys::UP).press(Keys::A)
    }

    /// Types at the caret of the keyboard that is up. START then finishes.
    #[track_caller]
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        let keys: &[u8] = if self.screen() == "naming" { NAME_KEYS } else { ALPHABET };
        let place = |letter: i32| {
            keys.iter().position(|&key| i32::from(key) == letter).expect("a key for the letter") as i32
        };
        for letter in text.bytes().map(i32::from) {
            let report = self.report();
            let (from, to, columns) = (place(report.value("letter")), place(letter), report.value("columns"));
            self.tap_along(to / columns - from / columns, Keys::UP, Keys::DOWN);
            self.tap_along(to % columns - from % columns, Keys::LEFT, Keys::RIGHT);
            assert_eq!(self.tap(Keys::A).value("letter"), letter);
        }
        self.wait_until("rest", |report| report.at_rest)
    }

    fn tap_along(&mut self, steps: i32, less: Keys, more: Keys) {
        self.tap_times(if steps < 0 { less } else { more }, steps.unsigned_abs() as usize);
    }

    /// Decodes the QR code in a screenshot.
    #[track_caller]
    pub fn read_code(&mut self) -> String {
        // A camera has several pixels for each of the screen's.
        let picture = self.expect("code").wait(1).emulator.picture().scaled(3);
        let mut image =
            rqrr::PreparedImage::prepare_from_greyscale(picture.width(), picture.height(), |x, y| {
                picture.pixel(x, y)[1]
            });
        let codes = image.detect_grids();
        codes.iter().find_map(|grid| grid.decode().ok()).expect("a QR code that can be read").1
    }
}
