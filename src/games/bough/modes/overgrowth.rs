use alloc::string::{String, ToString};
use alloc::{format, vec};

use gba::draw::Canvas;
use gba::report::Values;
use logic::Verdict;
use logic::bough::{Game, Pace};
use logic::clock::Time;
use logic::modes::overgrowth::Survival;

use super::BoughMode;
use super::presenter::BoughPresenter;
use crate::games::bough::slates::chalk_score;
use crate::games::bough::{leaves_to_row, lessons, replay};
use crate::scenery::{self, Scenery};
use crate::screens::mode::SoloMode;
use crate::screens::play::{self, Choice, Summary};
use crate::ui::ScreenBuilder;
use crate::ui::lesson::Page;

pub static SOLO: SoloMode = SoloMode::of::<BoughPresenter<Survival>>(replay::of_overgrowth);

pub fn pace_name(pace: Pace) -> &'static str {
    ["Creeping", "Growing", "Rampant"][pace as usize]
}

/// Without a `deal`, one is picked by chance.
pub fn start(pace: Pace, deal: Option<u16>) -> ScreenBuilder {
    play::start::<BoughPresenter<_>>(move |context| match deal {
        Some(deal) => Survival::new(pace, deal),
        None => Survival::by_chance(pace, &mut context.save, &mut context.rng),
    })
}

impl BoughMode for Survival {
    fn game(&self) -> &Game {
        self.overgrowth().game()
    }

    fn scenery(&self) -> Scenery {
        scenery::OVERGROWTH
    }

    fn caption(&self) -> String {
        format!("{}, deal {}", pace_name(self.overgrowth().pace()), self.overgrowth().number())
    }

    fn describe(&self) -> String {
        format!("Overgrowth\nScore {}", self.game().score())
    }

    fn summary(&self, _: Verdict) -> Summary {
        Summary {
            title: "Overgrown!",
            lines: vec![("Time", Time(self.overgrowth().frames()).to_string())],
            choices: &[(Choice::Next, "New deal"), (Choice::Again, "Same deal"), (Choice::Leave, "Leave")],
        }
    }

    fn lessons(&self) -> (&'static Page, &'static [&'static Page]) {
        (&lessons::OVERGROWTH, lessons::HOW_TO_SURVIVE)
    }

    fn leaves(&self) -> u8 {
        leaves_to_row(self.overgrowth())
    }

    fn chalk_slates(&self, canvas: &mut Canvas) {
        chalk_score(canvas, self.game());
    }

    fn report(&self, values: &mut Values) {
        values.add("frames", self.overgrowth().frames());
    }
}
