//! The rows of the set-up: what each holds, how it is changed, and what is said about it.

use alloc::format;
use alloc::string::{String, ToString};

use logic::cartload::{FigureSet, Goal, MOST_NEXT, Mode, RUSH_ROWS, Start};
use logic::profile::Profile;

use super::super::choices::goal_name;
use crate::levels;
use crate::ui::menu::cycled;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Play,
    Mode,
    Set,
    Level,
    Deal,
    Next,
    HowToPlay,
    Parcels,
    SideBySide,
}

pub const ROWS: [(Row, &str); 9] = [
    (Row::Play, "Play"),
    (Row::Mode, "Mode"),
    (Row::Set, "Set"),
    (Row::Level, "Start level"),
    (Row::Deal, "Deal"),
    (Row::Next, "Next figures"),
    (Row::HowToPlay, "How to play"),
    (Row::Parcels, "Parcels"),
    (Row::SideBySide, "Side by side"),
];

/// A level that is too high for this mode and set stays chosen, for the next that has it.
fn start_level(save: &Profile, set: &FigureSet) -> (u8, u8) {
    let highest = Start::highest_level(save.cartload_goal().mode(), set);
    (save.preferences.cartload.start.level.min(highest), highest)
}

impl Row {
    pub fn value(self, save: &Profile, set: &FigureSet) -> Option<String> {
        let preferences = save.preferences.cartload;
        Some(match self {
            Self::Mode => goal_name(save.cartload_goal()).into(),
            Self::Set => set.name.as_str().into(),
            Self::Level => start_level(save, set).0.to_string(),
            Self::Deal => preferences.start.deal.map_or("Any".into(), |deal| deal.to_string()),
            Self::Next => preferences.next_figures.to_string(),
            Self::Play | Self::HowToPlay | Self::Parcels | Self::SideBySide => return None,
        })
    }

    pub fn adjust(self, step: i32, save: &mut Profile, set: &FigureSet) {
        let from_one = |value: u8, most: usize| 1 + cycled(usize::from(value) - 1, step, most) as u8;
        match self {
            Self::Mode => {
                let index = Goal::ALL.iter().position(|&goal| goal == save.cartload_goal()).unwrap_or(0);
                save.choose_cartload_goal(Goal::ALL[cycled(index, step, Goal::ALL.len())]);
            }
            Self::Set => {
                save.choices.edit().figure_set =
                    cycled(save.choices.figure_set.into(), step, levels::sets().len()) as u8
            }
            Self::Level => {
                let (level, highest) = start_level(save, set);
                save.preferences.edit().cartload.start.level = from_one(level, highest.into());
            }
            Self::Deal => {
                // "Any" comes before the first number, and after the last.
                let deal = &mut save.preferences.edit().cartload.start.deal;
                let number = cycled(deal.unwrap_or(0).into(), step, Start::DEALS.len() + 1) as u16;
                *deal = (number > 0).then_some(number);
            }
            Self::Next => {
                let count = &mut save.preferences.edit().cartload.next_figures;
                *count = from_one(*count, MOST_NEXT);
            }
            Self::Play | Self::HowToPlay | Self::Parcels | Self::SideBySide => {}
        }
    }

    pub fn about(self, goal: Goal, set: &FigureSet) -> String {
        match (self, goal) {
            (Self::Level, _) => {
                "Figures fall faster\nat a higher level.\nThe records mark\nits score with a +.".into()
            }
            (Self::Deal, _) => "A number always\nbrings the same\nfigures in turn.\nⓁⓇ leap by 100.".into(),
            (Self::Next, _) => "How many of the\nfigures to come\nare shown.".into(),
            (Self::HowToPlay, _) => "This mode's rules,\nand what each\nbutton does.".into(),
            (Self::Parcels, _) => "Puzzles: empty a\ncart with just the\nfigures given.\nNo clock.".into(),
            (Self::SideBySide, _) => "Against a rival,\nor a friend on\nthe link cable.".into(),
            (_, Goal::Plain(Mode::Delivery)) => {
                format!("Cart off rows\nuntil level {}\nis passed.", set.levels)
            }
            (_, Goal::Plain(Mode::Endless)) => "Ever faster, until\nthe cart is full.".into(),
            (_, Goal::Plain(Mode::Rush)) => format!("Cart off {RUSH_ROWS} rows\nagainst the clock."),
            (_, Goal::MarketDay) => {
                "Three minutes for\npoints. Build high,\nand serve the\ncustomers.".into()
            }
            (_, Goal::DigOut(depth)) => {
                format!("Dig through {}\nrows of rubble, as\nfast as you can.", depth.rows())
            }
        }
    }
}
