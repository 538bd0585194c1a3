//! What is on each page of the records. A new mode is one more entry in [`PAGES`].

use alloc::format;
use alloc::string::String;

use logic::bough::Pace;
use logic::press::{Deal, Size};
use logic::save::{Choices, Contest, SaveData, Solo, Tally};

use crate::art::{board, ui};
use crate::draw::Image;
use crate::levels::{self, FIGURE_SETS, RIDDLE_COUNT, SEASON_ROUNDS};
use crate::screens::bough::pace_name;
use crate::screens::cartload::{MODES, mode_name};

pub struct Page {
    pub title: &'static str,
    pub body: Body,
}

pub enum Body {
    Scores {
        /// Whose replays the page offers.
        solo: Solo,
        /// At most two: Up and Down turn the first, and SELECT the second.
        dials: &'static [Dial],
        /// The table for these positions of the dials.
        table: fn([usize; 2], &SaveData) -> Table,
        /// What stands on the steps, in 16 by 16 pictures. There are at least five.
        produce: &'static [Image],
    },
    /// Two columns of counts.
    Counts(&'static [Column]),
}

/// Chooses among a page's tables.
pub struct Dial {
    pub name: &'static str,
    pub positions: usize,
    pub start: fn(&Choices) -> usize,
}

pub struct Table {
    pub contest: Contest,
    pub caption: String,
}

/// Counts that belong together, under a picture.
pub struct Group {
    pub picture: &'static Image,
    pub counts: &'static [(&'static str, Tally)],
}

pub type Column = &'static [Group];

const FEWEST_KINDS: u8 = *Deal::KINDS.start();

pub static PAGES: &[Page] = &[
    Page {
        title: "Seasons",
        body: Body::Scores { solo: Solo::Seasons, dials: &[], table: seasons, produce: &board::PIECE },
    },
    Page {
        title: "Overgrowth",
        body: Body::Scores {
            solo: Solo::Overgrowth,
            dials: &[Dial { name: "Pace", positions: Pace::ALL.len(), start: |last| last.pace.into() }],
            table: overgrowth,
            produce: &board::PIECE,
        },
    },
    Page {
        title: "Riddles",
        body: Body::Scores { solo: Solo::Riddles, dials: &[], table: riddles, produce: &board::PIECE },
    },
    Page {
        title: "Cartload",
        body: Body::Scores {
            solo: Solo::Cartload,
            dials: &[
                Dial { name: "Mode", positions: MODES.len(), start: |last| last.cartload_mode as usize },
                Dial { name: "Set", positions: FIGURE_SETS, start: |last| last.figure_set.into() },
            ],
            table: cartload,
            produce: &board::CRATE16,
        },
    },
    Page {
        title: "Cider Press",
        body: Body::Scores {
            solo: Solo::Press,
            dials: &[
                Dial {
                    name: "Vat",
                    positions: Size::ALL.len(),
                    start: |last| last.deal.size().unwrap_or_default() as usize,
                },
                Dial {
                    name: "Kinds",
                    positions: (*Deal::KINDS.end() - FEWEST_KINDS + 1) as usize,
                    start: |last| (last.deal.kinds - FEWEST_KINDS).into(),
                },
            ],
            table: press,
            produce: &board::PIECE,
        },
    },
    Page { title: "Lifetime", body: Body::Counts(&[&[ORCHARD], &[BARN, CELLAR]]) },
];

const ORCHARD: Group = Group {
    picture: &ui::ACORN[0],
    counts: &[
        ("Shots", Tally::Shots),
        ("Fruit picked", Tally::Picked),
        ("Windfall", Tally::Windfall),
        ("Best windfall", Tally::LargestWindfall),
        ("Rounds won", Tally::RoundsWon),
        ("Won gently", Tally::RoundsWonGently),
    ],
};

const BARN: Group = Group {
    picture: &board::CRATE16[0],
    counts: &[("Figures", Tally::Figures), ("Rows carted", Tally::Rows), ("Deliveries", Tally::Deliveries)],
};

const CELLAR: Group = Group {
    picture: &board::PIECE[1],
    counts: &[
        ("Fruit pressed", Tally::Pressed),
        ("Best group", Tally::LargestGroup),
        ("Vats emptied", Tally::VatsEmptied),
    ],
};

fn seasons(_: [usize; 2], save: &SaveData) -> Table {
    let (won, acorns) = (save.journey.seasons.rounds_won(), save.journey.seasons.all_acorns());
    let caption = format!("{won} of {SEASON_ROUNDS} rounds won    ★ {acorns} of {}", SEASON_ROUNDS * 3);
    Table { contest: Contest::Seasons, caption }
}

fn overgrowth([pace, _]: [usize; 2], _: &SaveData) -> Table {
    Table { contest: Contest::Overgrowth { pace: pace as u8 }, caption: pace_name(Pace::ALL[pace]).into() }
}

fn riddles(_: [usize; 2], save: &SaveData) -> Table {
    let (won, acorns) = (save.journey.riddles.rounds_won(), save.journey.riddles.all_acorns());
    let caption = format!("{won} of {RIDDLE_COUNT} solved    ★ {acorns} of {}", RIDDLE_COUNT * 3);
    Table { contest: Contest::Riddles, caption }
}

fn cartload([mode, set]: [usize; 2], _: &SaveData) -> Table {
    let (mode, set) = (MODES[mode], &levels::SET_OUTLINES[set]);
    Table {
        contest: Contest::Cartload { mode, set: set.mark },
        caption: format!("{}, {}", mode_name(mode), set.name),
    }
}

fn press([size, kinds]: [usize; 2], _: &SaveData) -> Table {
    let (columns, rows, kinds) =
        (Size::ALL[size].columns(), Size::ALL[size].rows(), FEWEST_KINDS + kinds as u8);
    Table {
        contest: Contest::Press { columns, rows, kinds },
        caption: format!("{columns} by {rows}, {kinds} kinds"),
    }
}
