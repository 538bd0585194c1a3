//! The game on a set vat, for a medal.

use alloc::string::{String, ToString};
use alloc::{format, vec};

use logic::Verdict;
use logic::level::{Level, Outline};
use logic::modes::press::Press;
use logic::modes::vintages::Vintages;
use logic::press::EMPTY_BONUS;

use super::play::{PressMode, PressPresenter};
use super::{lessons, replay};
use crate::levels::VINTAGES;
use crate::screens::mode::SoloMode;
use crate::screens::play::{self, Choice, PauseText, Summary};
use crate::ui::ScreenBuilder;
use crate::ui::lesson::Page;

pub static SOLO: SoloMode =
    SoloMode::of::<PressPresenter<Vintages>>(replay::open).with_levels(|id| Level::find(VINTAGES, id));

const NEXT: (Choice, &str) = (Choice::Next, "Next vintage");
const AGAIN: (Choice, &str) = (Choice::Again, "Try again");
const UNDO: (Choice, &str) = (Choice::Undo, "Undo");
const LEAVE: (Choice, &str) = (Choice::Leave, "Leave");

pub fn start(level: Level) -> ScreenBuilder {
    play::start::<PressPresenter<_>>(move |_| Vintages::new(level))
}

impl PressMode for Vintages {
    const NAME: &'static str = "vintage";
    const FIRST_LESSONS: &'static [&'static Page] =
        &[&lessons::PRESS, &lessons::WORTH, &lessons::EMPTY, &lessons::MEDALS];

    fn press(&self) -> &Press {
        self.press()
    }

    fn vintage(&self) -> Option<&Outline<'static>> {
        Some(&self.outline)
    }

    fn describe(&self) -> String {
        format!("Vintage {}\n{}", self.level.index() + 1, self.outline.name)
    }

    fn pause_text(&self) -> PauseText {
        PauseText {
            caption: format!("No. {}: gold at {}", self.level.index() + 1, self.outline.medals.gold),
            how_to_play: [Self::FIRST_LESSONS, &[&lessons::UNDO_OR_TIP]].concat(),
            next: None,
        }
    }

    fn summary(&self, _: Verdict) -> Summary {
        let medal = usize::from(self.medal());
        let choices: &[_] = match (medal, self.level.next()) {
            (0, _) | (1 | 2, None) => &[AGAIN, UNDO, LEAVE],
            (1 | 2, Some(_)) => &[NEXT, AGAIN, UNDO, LEAVE],
            (_, Some(_)) => &[NEXT, (Choice::Again, "Play again"), LEAVE],
            (_, None) => &[LEAVE, (Choice::Again, "Play again")],
        };
        let mut lines = match self.press().fruit_left() {
            0 => vec![("Empty vat", format!("+{EMPTY_BONUS}"))],
            left => vec![("Fruit left", left.to_string())],
        };
        let goals =
            ["Bronze is at", "Silver is at", "Gold is at"].into_iter().zip(self.outline.medals.scores());
        lines.extend(goals.skip(medal).take(1).map(|(name, score)| (name, score.to_string())));
        Summary { title: ["No medal yet", "Bronze!", "Silver!", "Gold!"][medal], lines, choices }
    }
}
