//! A round of a pack.

use alloc::string::String;

use gba::draw::Canvas;
use logic::Verdict;
use logic::bough::basket::BasketGame;
use logic::bough::twist::TwistGame;
use logic::level::Level;
use logic::modes::seasons::AddedRound;
use logic::profile::Profile;

use super::presenter::BoughPresenter;
use super::seasons::shots_and_par;
use super::{BoughMode, IN_THE_GRASS};
use crate::games::bough::slates::{chalk_shots, label_shots};
use crate::games::bough::twists;
use crate::levels::numbered_name;
use crate::scenery::Scenery;
use crate::screens::mode::SoloMode;
use crate::screens::play::{self, Choice, Summary};
use crate::ui::ScreenBuilder;

pub static SOLO: SoloMode = SoloMode::of::<BoughPresenter<AddedRound>>(|_| None);

pub fn start(level: Level) -> ScreenBuilder {
    play::start::<BoughPresenter<_>>(move |context| AddedRound::for_player(level, &context.save))
}

impl BoughMode for AddedRound {
    fn basket_game(&self) -> &BasketGame {
        self.basket_game()
    }

    fn twist_game(&self) -> Option<&TwistGame> {
        Some(self.twist_game())
    }

    fn scenery(&self) -> Scenery {
        twists::scenery_in_pack(self.level, self.twist_game())
    }

    fn caption(&self) -> String {
        numbered_name(self.level)
    }

    fn describe(&self) -> String {
        self.caption()
    }

    fn summary(&self, verdict: Verdict, _: &Profile) -> Summary {
        const AGAIN: (Choice, &str) = (Choice::Again, "Play again");
        const LEAVE: (Choice, &str) = (Choice::Leave, "Leave");
        let (title, choices): (_, &[_]) = match (verdict, self.level.next()) {
            (Verdict::Won, Some(_)) => ("Picked clean!", &[(Choice::Next, "Next"), AGAIN, LEAVE]),
            (Verdict::Won, None) => ("Picked clean!", &[LEAVE, AGAIN]),
            (Verdict::Lost, _) => (IN_THE_GRASS, &[(Choice::Again, "Try again"), LEAVE]),
        };
        let lines = shots_and_par(self.basket_game(), self.round.par);
        Summary { title: twists::ending(self.twist_game()).unwrap_or(title), lines, choices }
    }

    fn label_slates(&self, canvas: &mut Canvas) {
        label_shots(canvas, self.round.par.is_some());
    }

    fn chalk_slates(&self, canvas: &mut Canvas) {
        chalk_shots(canvas, self.game(), self.round.par);
    }
}
