//! Cider Press: deals, and how a [`Player`] works the cursor.

use logic::Fruit;
use logic::press::{Deal, Dealer, Game, Size, Vat};

use super::{Entry, PLAY_KEYS, PauseRow};
pub use crate::deprecated::press::*;
use crate::tour::Album;
use crate::trials::Trial;
use crate::{Keys, Player};

/// The first deal of the largest vat, with four kinds.
pub const HUGE: Deal = Deal::new(Size::Huge, 4, 1);
/// The set-up's row with the deal's number.
pub const DEAL_ROW: usize = 3;
/// The one that leads to the shelf.
pub const VINTAGES_ROW: usize = 5;
/// Its last.
pub const HOW_TO_PLAY_ROW: usize = 6;
const WORK_RAM: (u32, usize) = (0x0200_0000, 256 * 1024);

/// A column and a row, from 0 at the bottom left.
pub type Cell = (usize, usize);

/// Random play, and the largest vat's busiest moments.
pub const TRIALS: &[Trial] = &[
    Trial {
        name: "Cider Press, random play",
        start: || Player::at_vat(Deal::default()),
        lag_key: Some(Keys::LEFT),
        play: |player| _ = player.fidget(3, 3600, PLAY_KEYS),
    },
    Trial {
        name: "Cider Press, random play at 20×15",
        start: || Player::at_vat(HUGE),
        lag_key: Some(Keys::RIGHT),
        play: |player| _ = player.fidget(5, 3600, PLAY_KEYS),
    },
    Trial {
        name: "Cider Press, random changes in the set-up",
        start: || {
            let mut player = Player::new();
            player.set_up_deal(HUGE);
            player
        },
        lag_key: Some(Keys::DOWN),
        play: |player| _ = player.fidget(8, 1800, PLAY_KEYS - Keys::A - Keys::B),
    },
    Trial {
        name: "Cider Press, hint upon hint at 20×15",
        start: || Player::at_vat(HUGE),
        lag_key: Some(Keys::R),
        play: |player| _ = player.fidget(4, 3600, Keys::all() - Keys::START - Keys::L),
    },
    Trial {
        name: "Cider Press, no hint in a shuffle of nine kinds",
        start: || Player::at_vat(Deal { kinds: 9, clearable: false, ..HUGE }),
        lag_key: None,
        play: |player| _ = player.tap(Keys::SELECT).settle(),
    },
    Trial {
        name: "Cider Press, one group takes a 20×15 vat",
        start: Player::at_vat_of_apples,
        lag_key: None,
        play: |player| _ = player.tap(Keys::A).expect("won"),
    },
    Trial {
        name: "Cider Press, ten deals at 20×15 with nine kinds",
        start: || Player::at_vat(Deal { kinds: 9, ..HUGE }),
        lag_key: None,
        play: |player| (0..10).for_each(|_| _ = player.pause_and_choose(PauseRow::NewDeal).settle()),
    },
];

/// The game that the ROM starts for this deal.
pub fn dealt(deal: Deal) -> Game {
    Dealer::new(deal).finish()
}

/// Moves that end with fruit left: always the first group from the left.
pub fn dead_end(deal: Deal) -> Vec<Cell> {
    let mut game = dealt(deal);
    let last = (usize::from(deal.columns) - 1, usize::from(deal.rows) - 1);
    let moves =
        std::iter::from_fn(|| game.vat().next_group(last.0, last.1).inspect(|at| _ = game.press(at.0, at.1)));
    let moves = moves.collect();
    assert!(game.vat().left() > 0, "this deal empties itself");
    moves
}

/// A vat's columns as the rules hold them: four words each, with one bit of every row's kind in a word.
fn in_memory(vat: &Vat) -> Vec<u8> {
    let word = |column: usize, bit: usize| -> u16 {
        let number = |row| vat.get(column, row).map_or(0, |fruit| fruit as u16 + 1);
        (0..vat.rows()).map(|row| (number(row) >> bit & 1) << row).sum()
    };
    (0..vat.columns())
        .flat_map(|column| (0..4).flat_map(move |bit| word(column, bit).to_le_bytes()))
        .collect()
}

impl Player {
    /// In a full vat, with the lessons put away.
    pub fn at_vat(deal: Deal) -> Self {
        let mut player = Self::new();
        player.set_up_deal(deal).press(Keys::A).skip_lessons().expect("press").settle();
        player
    }

    /// No deal is all of one kind, so this changes the dealt vat in work RAM, and restarts.
    pub fn at_vat_of_apples() -> Self {
        let mut player = Self::at_vat(HUGE);
        let (old, new) =
            (in_memory(dealt(HUGE).vat()), in_memory(&Vat::from_fn(20, 15, |_, _| Fruit::Apple)));
        let memory = player.emulator.read_bytes(WORK_RAM.0, WORK_RAM.1);
        for (start, _) in (WORK_RAM.0..).zip(memory.windows(old.len())).filter(|(_, bytes)| *bytes == old) {
            (start..).zip(&new).for_each(|(address, &byte)| player.emulator.write_u8(address, byte));
        }
        player.pause_and_choose(PauseRow::Restart).settle();
        player
    }

    /// From the title of a new cartridge. It ends on the row that plays.
    pub fn set_up_deal(&mut self, deal: Deal) -> &mut Self {
        self.enter(Entry::CiderPress).expect("press setup");
        let settings = |deal: Deal| {
            let size = deal.size().expect("the console offers this size");
            [size as i32, deal.kinds.into(), deal.number.into(), deal.clearable.into()]
        };
        for (row, (from, to)) in (1..).zip(settings(Deal::default()).into_iter().zip(settings(deal))) {
            let (leap, step) = if to > from { (Keys::R, Keys::RIGHT) } else { (Keys::L, Keys::LEFT) };
            // Only the deal's number is ever so far off.
            for (keys, times) in [(leap, from.abs_diff(to) / 100), (step, from.abs_diff(to) % 100)] {
                (0..times).for_each(|_| _ = self.point_at(row).press(keys));
            }
        }
        self.point_at(0)
    }

    /// Waits until all that was asked of the vat has been shown.
    pub fn settle(&mut self) -> &mut Self {
        self.wait_until("the vat", |report| {
            report.at_rest && (!["press", "vintage"].contains(&&*report.screen) || !report.is("busy"))
        })
    }

    /// The ROM reports the fruit left and the score of this game.
    #[track_caller]
    pub fn assert_shows_vat(&self, game: &Game) {
        let report = self.report();
        assert_eq!(
            [report.value("fruit"), report.value("score")],
            [game.vat().left() as i32, game.score() as i32]
        );
    }

    /// Where the ROM says that it is, in a vat that is in play.
    pub fn cursor(&self) -> Cell {
        (self.value("column") as usize, self.value("row") as usize)
    }

    /// Taps the way there, and waits for nothing.
    pub fn steer(&mut self, from: Cell, to: Cell) -> &mut Self {
        self.tap_times(if to.0 > from.0 { Keys::RIGHT } else { Keys::LEFT }, from.0.abs_diff(to.0))
            .tap_times(if to.1 > from.1 { Keys::UP } else { Keys::DOWN }, from.1.abs_diff(to.1))
    }

    /// Presses each cell when the last move has been shown out.
    pub fn press_cells(&mut self, cells: &[Cell]) -> &mut Self {
        for &cell in cells {
            self.steer(self.cursor(), cell).tap(Keys::A).settle();
        }
        self
    }
}

/// Pictures of the set-up, the lessons, both endings, and the other sizes of vat.
pub fn walk(album: &mut Album) {
    let (player, deal) = (&mut Player::new(), Deal::default());
    album.take("press-setup", player.set_up_deal(deal));
    album.take("press-lesson", player.press(Keys::A).expect("lesson").wait(30));
    album.take("press-lesson-worth", player.press(Keys::A).wait(66));
    album.take("press-hint", player.press(Keys::B).settle().tap(Keys::SELECT).settle().wait(4));
    let solution: Vec<_> = dealt(deal).solution().collect();
    let (first, rest) = solution.split_at(solution.len() / 2);
    player.press_cells(first);
    album.take("press-falling", player.steer(player.cursor(), rest[0]).tap(Keys::A).wait(6));
    album.take("press-pause", player.settle().press(Keys::START));
    album.take("press-won", player.press(Keys::B).press_cells(&rest[1..]).expect("won").wait(80));
    album.take("press-dead-end", player.choose(1).settle().press_cells(&dead_end(deal)).expect("lost"));
    album.take("press-setup-emptied", player.choose(3).expect("press setup"));
    album.take(
        "press-setup-huge",
        Player::new().set_up_deal(Deal { kinds: 9, ..HUGE }).point_at(VINTAGES_ROW),
    );
    for (size, kinds) in [(Size::Tiny, 3), (Size::Small, 6), (Size::Large, 9), (Size::Huge, 4)] {
        let player = &mut Player::at_vat(Deal::new(size, kinds, 1));
        player.tap(Keys::R).tap(Keys::A).settle().tap(Keys::B).settle();
        album.take(&format!("press-{}x{}", size.columns(), size.rows()), player.wait(4));
    }
}
