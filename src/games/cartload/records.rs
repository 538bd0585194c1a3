//! The pages of Cartload's modes in the records.

use alloc::format;

use logic::cartload::{Depth, Goal, Mode};
use logic::modes::cartload::table_of;
use logic::modes::parcels::Parcels;
use logic::profile::Profile;
use logic::save::Tally;
use logic::session::Mode as _;

use super::choices::goal_name;
use crate::art::board;
use crate::levels::{self, ListedSet};
use crate::screens::mode::records::{Filter, Group, Page, Table};

const MODES: [Mode; 3] = [Mode::Delivery, Mode::Endless, Mode::Rush];
const SET: Filter =
    Filter { name: "Set", positions: |_| levels::sets().len(), start: |save| save.choices.figure_set.into() };

pub static PAGE: Page = Page::Scores {
    filters: &[
        Filter {
            name: "Mode",
            positions: |_| MODES.len(),
            start: |save| if let Goal::Plain(mode) = save.cartload_goal() { mode as usize } else { 0 },
        },
        SET,
    ],
    table: |[mode, set], _| table(Goal::Plain(MODES[mode]), set),
    produce: &board::CRATE16,
};

pub static MARKET_DAY: Page = Page::Scores {
    filters: &[SET],
    table: |[set, _], _| table(Goal::MarketDay, set),
    produce: &board::CRATE16,
};

pub static DIG_OUT: Page = Page::Scores {
    filters: &[
        Filter {
            name: "Rows",
            positions: |_| Depth::ALL.len(),
            start: |save| (save.cartload_goal() == Goal::DigOut(Depth::Deep)).into(),
        },
        SET,
    ],
    table: |[depth, set], _| table(Goal::DigOut(Depth::ALL[depth]), set),
    produce: &board::CRATE16,
};

pub static PARCELS: Page = Page::Scores { filters: &[], table: parcels, produce: &board::CRATE16 };

pub static COUNTS: Group = Group {
    picture: &board::CRATE16[0],
    counts: &[("Figures", Tally::Figures), ("Rows carted", Tally::Rows), ("Deliveries", Tally::Deliveries)],
};

fn table(goal: Goal, set: usize) -> Table {
    let ListedSet { name, level, .. } = levels::set_at(set);
    let caption = match goal {
        Goal::Plain(_) => format!("{}, {name}", goal_name(goal)),
        Goal::MarketDay => format!("{name} set"),
        Goal::DigOut(depth) => format!("{} rows, {name}", depth.rows()),
    };
    Table::new(table_of(goal, level.id()), caption)
}

fn parcels(_: [usize; 2], save: &Profile) -> Table {
    let (progress, all) = (save.progress(Parcels::ID, levels::PARCELS), levels::PARCELS.len());
    let caption =
        format!("{} of {all} opened    ★ {} of {}", progress.levels_won(), progress.all_acorns(), 3 * all);
    Table { id: Parcels::TABLE, caption, numbered: levels::PARCELS }
}
