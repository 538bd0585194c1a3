use alloc::string::{String, ToString};
use alloc::{format, vec};

use gba::report::Values;
use logic::Verdict;
use logic::bough::basket::BasketGame;
use logic::bough::{Pace, Thicket};
use logic::clock::Time;
use logic::modes::overgrowth::Survival;
use logic::profile::Profile;

use super::BoughMode;
use super::presenter::BoughPresenter;
use crate::games::bough::{almanac, leaves_to_row, lessons, pace_name, replay};
use crate::scenery::Scenery;
use crate::screens::mode::SoloMode;
use crate::screens::play::{self, Choice, Summary};
use crate::ui::ScreenBuilder;
use crate::ui::lesson::Page;

pub static SOLO: SoloMode = SoloMode::of::<BoughPresenter<Survival>>(replay::of_overgrowth);

/// Without a `deal`, one is picked by chance.
pub fn start(pace: Pace, deal: Option<u16>) -> ScreenBuilder {
    play::start::<BoughPresenter<_>>(move |context| {
        let deal = deal.unwrap_or_else(|| Survival::any_deal(&mut context.save, &mut context.rng));
        Survival::new(pace, deal, context.save.overgrowth_character())
    })
}

impl BoughMode for Survival {
    fn basket_game(&self) -> &BasketGame {
        self.thicket().basket_game()
    }

    fn thicket(&self) -> Option<&Thicket> {
        Some(self.thicket())
    }

    fn scenery(&self) -> Scenery {
        almanac::scenery_of(self.thicket())
    }

    fn caption(&self) -> String {
        format!("{}, deal {}", pace_name(self.thicket().pace()), self.thicket().number())
    }

    fn describe(&self) -> String {
        match self.thicket().level() {
            Some(level) => format!("Overgrowth, level {level}\nScore {}", self.game().score()),
            None => format!("Overgrowth\nScore {}", self.game().score()),
        }
    }

    fn summary(&self, _: Verdict, _: &Profile) -> Summary {
        let mut lines = vec![("Time", Time(self.thicket().frames()).to_string())];
        lines.extend(self.thicket().level().map(|level| ("Level", level.to_string())));
        Summary {
            title: "Overgrown!",
            lines,
            choices: &[(Choice::Next, "New deal"), (Choice::Again, "Same deal"), (Choice::Leave, "Leave")],
        }
    }

    fn lessons(&self) -> (&'static Page, &'static [&'static Page]) {
        (&lessons::OVERGROWTH, lessons::how_to_survive(self.character()))
    }

    fn leaves(&self) -> u8 {
        leaves_to_row(self.thicket())
    }

    fn report(&self, values: &mut Values) {
        values.add("frames", self.thicket().frames());
    }
}
