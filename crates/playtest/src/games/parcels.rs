//! Parcels, from any place on their shelves.

use formats::parcel;
use logic::cartload::parcel::{Parcel, Press};
use logic::modes::parcels::Parcels;
use logic::profile::LevelBest;
use logic::replay::Which;
use logic::session::Session;

use super::cartload::SetupRow;
use super::levels::{self, PARCELS};
use super::records::Page;
use super::{Entry, PLAY_KEYS};
use crate::tour::Album;
use crate::trials::Trial;
use crate::{Keys, Player, project_path};

/// In the order of their shelves, each with its proof.
pub fn all() -> Vec<Parcel> {
    let read = |path| parcel::read(path).and_then(|file| file.proven());
    let parcels =
        parcel::files_in(project_path("levels/parcels")).and_then(|it| it.into_iter().map(read).collect());
    parcels.expect("the build read them too")
}

/// The one with the most figures, and its place on the shelves.
pub fn longest() -> (usize, Parcel) {
    all().into_iter().enumerate().max_by_key(|(_, parcel)| parcel.figures.len()).expect("there are parcels")
}

impl Player {
    /// At the title, with all the parcels before this one opened.
    pub fn before_parcel(index: usize) -> Self {
        Self::with_profile(|save| {
            for (count, level) in PARCELS.ids().take(index).enumerate() {
                save.record_win(level, LevelBest { acorns: 3 - (count % 3) as u8, ..LevelBest::default() });
            }
            Session::start(Parcels::new(levels::at(*PARCELS, index)), save);
        })
    }

    /// From the title or the main menu.
    pub fn open_shelves(&mut self) -> &mut Self {
        self.enter(Entry::Cartload).choose(SetupRow::Parcels as usize).expect("parcel shelves")
    }

    /// At its first figure, with the lessons put away.
    pub fn in_parcel(index: usize) -> Self {
        let mut player = Self::before_parcel(index);
        player.open_shelves().press(Keys::A).skip_lessons().expect("parcel");
        player
    }

    /// Taps the button of each press, as soon as there is a figure for it.
    pub fn play_presses(&mut self, presses: &[Press]) -> &mut Self {
        for press in presses {
            self.wait_until("a figure", |report| report.value("busy") == 0).tap(press.button()).wait(4);
        }
        self
    }

    /// Drops each figure where it appears, until the results are called up.
    pub fn spoil_parcel(&mut self) -> &mut Self {
        while self.screen() == "parcel" {
            self.tap(Keys::UP).wait(6);
        }
        self.expect("lost")
    }
}

/// The longest parcel, solved and played at random.
pub const TRIALS: &[Trial] = &[
    Trial {
        name: "Parcels, the longest solved",
        start: || Player::in_parcel(longest().0),
        lag_key: Some(Keys::LEFT),
        play: |player| _ = player.play_presses(longest().1.proof.presses()).expect("won"),
    },
    Trial {
        name: "Parcels, random play with undo and hints",
        start: || Player::in_parcel(longest().0),
        lag_key: Some(Keys::A),
        // Without R, which with L and SELECT would put the console to sleep.
        play: |player| _ = player.fidget(1, 2400, (PLAY_KEYS | Keys::SELECT) - Keys::B - Keys::R),
    },
];

/// Pictures of the lessons, the shelves, a hint, both results and a replay.
pub fn walk(album: &mut Album) {
    let player = &mut Player::new();
    album.take("parcel-menu", player.enter(Entry::Cartload).point_at(SetupRow::Parcels as usize).wait(10));
    album.take("parcel-lesson", player.press(Keys::A).press(Keys::A).expect("lesson").wait(20));
    album.take("parcel-lesson-tuck", player.press(Keys::A).wait(100));
    album.take("parcel-first", player.press(Keys::A).expect("parcel").wait(10));

    let (index, parcel) = longest();
    album.take("parcel-shelves", Player::before_parcel(index * 2 / 3).open_shelves().wait(4));
    let player = &mut Player::in_parcel(index);
    album.take("parcel-longest", player.wait(10));
    album.take("parcel-hint", player.press(Keys::SELECT).wait(60));
    album.take("parcel-lost", player.spoil_parcel());
    player.press(Keys::A).expect("parcel").play_presses(parcel.proof.presses());
    album.take("parcel-won", player.expect("won").wait(80));
    album.take("parcel-records", player.cut_power().enter(Entry::Records).turn_to(Page::Parcels));
    album.take("parcel-replay", player.start_replay(Which::Last).wait(200));
}
