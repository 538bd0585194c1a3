//! The game on a numbered deal.

use alloc::string::{String, ToString};
use alloc::{format, vec};

use logic::Verdict;
use logic::modes::press::Press;
use logic::press::{Deal, EMPTY_BONUS};

use super::play::{PressMode, PressPresenter};
use super::{lessons, replay};
use crate::screens::mode::SoloMode;
use crate::screens::play::{self, Choice, PauseText, Summary};
use crate::ui::ScreenBuilder;
use crate::ui::lesson::Page;

pub static SOLO: SoloMode = SoloMode::of::<PressPresenter<Press>>(replay::open);

/// With the deal that was last chosen.
pub(super) fn start() -> ScreenBuilder {
    play::start::<PressPresenter<_>>(|context| Press::new(context.save.choices.deal))
}

impl PressMode for Press {
    const NAME: &'static str = "press";
    const FIRST_LESSONS: &'static [&'static Page] = &[&lessons::PRESS, &lessons::WORTH, &lessons::EMPTY];

    fn press(&self) -> &Press {
        self
    }

    fn describe(&self) -> String {
        let Deal { number, columns, rows, .. } = self.deal();
        format!("Cider Press\nDeal {number}, {columns} by {rows}")
    }

    fn pause_text(&self) -> PauseText {
        let how_to_play = lessons::HOW_TO_PLAY.into();
        PauseText { caption: format!("Deal {}", self.deal().number), how_to_play, next: Some("New deal") }
    }

    fn summary(&self, verdict: Verdict) -> Summary {
        const NEW_DEAL: (Choice, &str) = (Choice::Next, "New deal");
        match verdict {
            Verdict::Won => Summary {
                title: "Pressed dry!",
                lines: vec![("Empty vat", format!("+{EMPTY_BONUS}"))],
                choices: &[NEW_DEAL, (Choice::Again, "Play again")],
            },
            Verdict::Lost => Summary {
                title: "No groups left",
                lines: vec![("Fruit left", self.fruit_left().to_string())],
                choices: &[
                    (Choice::Again, "Try again"),
                    (Choice::Undo, "Undo"),
                    NEW_DEAL,
                    (Choice::Leave, "Leave"),
                ],
            },
        }
    }
}
