//! How a [`Player`] types on the on-screen keyboard, and reads a code as a camera would.

use logic::bough::twist::Wheel;
use logic::bough::{Cell, MAX_SHOTS, Piece, Prop, Round, Rule};
use logic::profile::round_from_code;
use logic::save::{Initials, Made};
use logic::share::{self, ALPHABET, Maker, SharedRound};
use logic::{Fruit, Rng};

use super::profiles;
use super::workshop::{Job, greedy_turns};
use super::{Entry, bough, saves};
pub use crate::deprecated::sharing::*;
use crate::tour::Album;
use crate::trials::Trial;
use crate::{Keys, Pair, Player};

const NAME_KEYS: &[u8] = b"ABCDEFGHIJKLM-NOPQRSTUVWXYZ'abcdefghijklm,nopqrstuvwxyz.0123456789!?& ";

/// One of spring's, whose code is quick to type.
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

/// Jo's round, with a wind, which Jo has won in so many shots. The wind comes too late to matter.
pub fn challenge(shots: u16) -> SharedRound {
    let text = "name: Late Gust\nwidth: 8\nsag: 6\nwind: 0 0 0 0 0 0 1\nAAAAAAAA\n LLLLLLL\nPPPPPPPP";
    let level = formats::round::parse_level(text, "").expect("a round").level();
    SharedRound { level, maker: Maker { initials: Some(Initials(*b"JO ")), shots: Some(shots) } }
}

/// The longest round with twists and a maker, whose code is longer than any of the first version.
pub fn longest_shared_round() -> SharedRound {
    let mut shared = SharedRound::from(Round { rule: Rule::Sag(6), ..longest_round() });
    let (level, hub) = (&mut shared.level, Cell::new(5, 5));
    level.round.board.set_tile(hub, Some(Prop::Hub.into()));
    level.round.board.set_tile(Cell::new(9, 0), Some(Prop::Chick.into()));
    level.twists.order = [Fruit::Fig, Fruit::Pear, Fruit::Lemon].map(|kind| (kind, 2)).into();
    level.twists.winds = [3; 12].into();
    (level.twists.limit, level.twists.wheel) = (Some(99), Some(Wheel { hub, radius: 4 }));
    level.twists.follow(&level.round.board);
    shared.maker = Maker { initials: Some(Initials(*b"W8W")), shots: Some(999) };
    shared
}

/// Its first slots hold this round, which the player has won in so many shots.
pub fn with_received(shared: &SharedRound, slots: usize, shots: u16) -> Player {
    let received = round_from_code(&share::encode_shared(shared)).expect("it can be played");
    Player::with_profile(|save| {
        for slot in 0..slots {
            save.put_round(slot, received.clone());
            save.keep_won_round(slot, &shared.level, shots);
        }
    })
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

/// The making of the largest QR code.
pub const TRIALS: &[Trial] = &[
    Trial {
        name: "Workshop, the longest code and its QR code",
        start: || with_received(&longest_shared_round(), 1, 999),
        lag_key: None,
        play: |player| _ = player.show_first_code(),
    },
    Trial {
        name: "Workshop, the longest code is typed",
        start: || with_rounds(&[]),
        lag_key: None,
        play: |player| {
            player.open_code_keyboard().type_text(&share::encode_shared(&longest_shared_round()));
            player.press(Keys::START).expect("challenge");
        },
    },
];

/// Pictures of codes, the keyboard, a round on the cable, and a challenge.
pub fn walk(album: &mut Album) {
    let rounds = [(short_round(), true), (longest_round(), true)];
    let maker = || {
        Player::with_profile(|save| {
            save.keep_won_round(0, &short_round().into(), 12);
            save.keep_won_round(1, &longest_round().into(), 12);
        })
    };
    let player = &mut maker();
    album.take("share-initials", player.enter(Entry::Workshop).do_job(Job::Share).expect("initials"));
    album.take("share-code", player.press(Keys::A).expect("code"));
    album.take("share-longest", with_received(&longest_shared_round(), 1, 999).show_first_code());
    album.take("share-naming", with_rounds(&rounds).open_name_keyboard().type_text(" 2"));
    let player = &mut with_rounds(&[]);
    player.open_code_keyboard().type_text(&share::encode(&longest_round())[..68]);
    album.take("share-typing", player.press(Keys::L).press(Keys::L).wait(4));
    album.take("share-slip", player.press(Keys::START).expect("code refused"));

    let mut pair = Pair::new([maker(), with_rounds(&[])].map(Player::point_at_cable), 8);
    let mut take = |names: &[&str], pair: &mut Pair| {
        album.0.extend(names.iter().map(|&name| name.to_owned()).zip(pair.pictures()));
    };
    take(&["send-which", "send-waiting"], pair.meet(0, 5).offer_round(0));
    take(&["send-initials"], pair.press(0, Keys::A).wait(10));
    take(&["send-sent", "send-kept"], pair.tap(0, Keys::A).expect("send kept"));
    take(&["send-lobby"], pair.press(0, Keys::A).expect("lobby"));

    let player = &mut with_rounds(&[]);
    player.open_code_keyboard().type_text(&share::encode_shared(&challenge(12)));
    album.take("share-challenge", player.press(Keys::START).expect("challenge"));
    album.take("share-to-beat", player.press(Keys::B).wait(20));
    album.take("share-playing", player.do_job(Job::Play).skip_lessons().wait(20));
    let turns = greedy_turns(&challenge(1).level.round);
    album.take("share-beaten", player.play_turns(&turns).expect("won").wait(80));
    album.take("share-standing", player.press(Keys::A).expect("shelf").wait(20));
    for (name, shots) in [("share-matched", turns.len()), ("share-not-beaten", turns.len() - 1)] {
        let player = &mut with_received(&challenge(shots as u16), 1, 99);
        player.enter(Entry::Workshop).do_job(Job::Play).skip_lessons().play_turns(&turns);
        album.take(name, player.expect("won").wait(80));
    }
}

impl Pair {
    /// From the top of a new lobby, whose last row sends a round.
    pub fn offer_round(&mut self, sender: usize) -> &mut Self {
        self.press(1 - sender, Keys::UP).press(sender, Keys::A).wait(20)
    }

    /// Sends the chosen round, which is the sender's own, with the initials that are offered.
    pub fn sign_and_send(&mut self, sender: usize) -> &mut Self {
        self.press(sender, Keys::A).wait(10).tap(sender, Keys::A)
    }
}

impl Player {
    /// From the title.
    pub fn show_first_code(&mut self) -> &mut Self {
        self.enter(Entry::Workshop).show_code()
    }

    /// From the shelf. The player's own round is signed with the initials that are offered.
    pub fn show_code(&mut self) -> &mut Self {
        if self.do_job(Job::Share).screen() == "initials" {
            self.press(Keys::A);
        }
        self.expect("code")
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
