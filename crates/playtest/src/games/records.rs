//! The records, and the results that lead into them.

use logic::TOP_SCORE;
use logic::cartload::Mode;
use logic::press::Deal;
use logic::rivals::Rival;
use logic::save::{Contest, Initials, PLACES, SaveData, Solo, Tally};

use super::press::{dead_end, dealt};
use super::saves::{BLANK, Sram, edited};
use super::{Entry, bough, cartload, profiles};
pub use crate::deprecated::records::*;
use crate::tour::Album;
use crate::{Keys, Player};

/// The row of a dead end's results that opens the initials.
pub const INITIALS_ROW: usize = 4;

/// Duel's, between those of Bough's modes and Cartload's.
pub const MATCHES_PAGE: usize = Page::Matches as usize;

/// The pages of the records, from the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after what its page shows")]
pub enum Page {
    Seasons,
    Overgrowth,
    Riddles,
    Matches,
    Cartload,
    MarketDay,
    DigOut,
    Parcels,
    Press,
    Vintages,
    Lifetime,
}

impl From<Solo> for Page {
    fn from(solo: Solo) -> Self {
        [Self::Seasons, Self::Overgrowth, Self::Riddles, Self::Cartload, Self::Press][solo as usize]
    }
}

/// A save with the widest scores, initials and counts on the tables that the pages open at, and on Rush.
pub fn widest_save() -> Sram {
    edited(BLANK, enter_widest_values)
}

fn enter_widest_values(save: &mut SaveData) {
    let (Deal { columns, rows, kinds, .. }, set) = (Deal::default(), cartload::figure_set("market").mark());
    save.choices.edit().initials = Initials(*b"WMW");
    let carts = [Mode::Delivery, Mode::Rush].map(|mode| Contest::Cartload { mode, set });
    let boughs = [Contest::Seasons, Contest::Overgrowth { pace: save.choices.pace }, Contest::Riddles];
    for contest in boughs.into_iter().chain([Contest::Press { columns, rows, kinds }]).chain(carts) {
        (0..PLACES).for_each(|place| _ = save.enter_score(contest, TOP_SCORE, place > 0));
    }
    let counts = [(Tally::Pressed, 99_999_999), (Tally::LargestWindfall, 999_999), (Tally::Shots, u32::MAX)];
    counts.into_iter().for_each(|(tally, count)| _ = save.tallies.edit().add(tally, count as usize));
}

impl Player {
    /// On the first page, from power-on.
    pub fn at_records(sram: &Sram) -> Self {
        let mut player = Self::with_save(sram);
        player.enter(Entry::Records).expect("records");
        player
    }

    /// From any other page of the records.
    pub fn turn_to(&mut self, page: Page) -> &mut Self {
        while self.value("page") != page as i32 {
            self.press(Keys::R);
        }
        self
    }

    /// On the page of matches, with so many won and lost at Duel against each rival, and then over the cable.
    pub fn at_matches(counts: [(u16, u16); 6]) -> Self {
        let mut player = Self::at_records(&profiles::made(|save| {
            for (rival, (won, lost)) in Rival::ALL.into_iter().map(Some).chain([None]).zip(counts) {
                (0..won + lost).for_each(|played| save.matches.edit().add(0, rival, played < won));
            }
        }));
        player.press_times(Keys::R, MATCHES_PAGE);
        player
    }

    /// At the tallest results that Cider Press has, and with the score that they show.
    pub fn at_dead_end(deal: Deal) -> (Self, u32) {
        let (mut player, mut game) = (Self::at_vat(deal), dealt(deal));
        player.press_cells(&dead_end(deal)).expect("lost");
        dead_end(deal).into_iter().for_each(|(column, row)| _ = game.press(column, row));
        (player, game.score())
    }

    /// The score and initials on the top step, if there are any.
    pub fn winner(&self) -> Option<(u32, String)> {
        let report = self.report();
        let score = report.values.get("score")? as u32;
        let initials =
            ["initial 1", "initial 2", "initial 3"].map(|name| char::from(report.value(name) as u8));
        Some((score, initials.iter().collect()))
    }
}

/// Pictures of the initials, and of pages that are empty or have the widest values.
pub fn walk(album: &mut Album) {
    let (mut player, _) = Player::at_dead_end(Deal::default());
    album.take("records-results", player.wait(10));
    album.take("records-initials", player.choose(INITIALS_ROW).press(Keys::UP).press(Keys::RIGHT));
    let player = &mut Player::at_records(&player.press(Keys::A).wait(30).sram());
    album.take("records-empty", player);
    album.take("records-press", player.turn_to(Page::Press));
    let player = &mut Player::at_records(&widest_save());
    album.take("records-seasons", player);
    album.take("records-overgrowth", player.press(Keys::R));
    album.take("records-riddles", player.press(Keys::R));
    player.press(Keys::R);
    album.take("records-rush", player.press(Keys::R).press(Keys::UP));
    album.take("records-lifetime", player.turn_to(Page::Lifetime));
    album.take(
        "records-matches",
        &mut Player::at_matches([(3, 0), (12, 4), (2, 7), (0, 0), (499, 500), (1, 1)]),
    );
    let player = &mut Player::at_vat(Deal::default());
    player.tap(Keys::SELECT).settle().press_cells(&dead_end(Deal::default())).expect("lost");
    album.take("records-hinted", Player::at_records(&player.sram()).turn_to(Page::Press));
    let player = &mut Player::in_first_round();
    album.take(
        "records-round-won",
        player.play_turns(&bough::season_rounds()[0].proof).expect("won").wait(80),
    );
}
