use alloc::rc::Rc;
use alloc::string::{String, ToString};
use alloc::vec;
use core::cmp::Ordering;

use gba::draw::Canvas;
use gba::report::Values;
use logic::Verdict;
use logic::bough::RoundLevel;
use logic::bough::basket::BasketGame;
use logic::bough::twist::TwistGame;
use logic::modes::try_out::TryOut;
use logic::profile::Profile;

use super::presenter::BoughPresenter;
use super::{BoughMode, IN_THE_GRASS};
use crate::games::bough::slates::{chalk_shots, label_shots};
use crate::games::bough::twists;
use crate::scenery::{self, Scenery};
use crate::screens::challenge;
use crate::screens::play::{self, Choice, Summary};
use crate::ui::Nav;
use crate::ui::panels::fitted;

/// Plays a round of the Workshop. A win puts it in its slot as cleared.
pub fn start(level: RoundLevel, slot: usize) -> Nav {
    let level = Rc::new(level);
    Nav::Scene(play::start::<BoughPresenter<_>>(move |context| {
        TryOut::against_maker(level, slot, &context.save)
    }))
}

impl BoughMode for TryOut {
    fn basket_game(&self) -> &BasketGame {
        self.basket_game()
    }

    fn twist_game(&self) -> Option<&TwistGame> {
        self.twist_game()
    }

    fn scenery(&self) -> Scenery {
        self.twist_game().map_or(scenery::RIDDLES, |game| twists::scenery(scenery::SEASONS[0], game))
    }

    fn caption(&self) -> String {
        challenge::invitation(&self.maker).unwrap_or_else(|| self.describe())
    }

    fn describe(&self) -> String {
        fitted(&self.level.round.name, 116)
    }

    fn summary(&self, verdict: Verdict, _: &Profile) -> Summary {
        const AGAIN: (Choice, &str) = (Choice::Again, "Try again");
        const BACK: (Choice, &str) = (Choice::Leave, "Workshop");
        let cheer = match self.maker.shots.map(|theirs| self.game().shots().cmp(&theirs)) {
            Some(Ordering::Less) => "Maker beaten!",
            Some(Ordering::Equal) => "Maker matched!",
            _ => "Cleared!",
        };
        let (title, choices): (_, &[_]) = match verdict {
            Verdict::Won => (cheer, &[BACK, (Choice::Again, "Play again")]),
            Verdict::Lost if self.game().can_swap() => {
                (self.twist_game().and_then(twists::ending).unwrap_or(IN_THE_GRASS), &[AGAIN, BACK])
            }
            Verdict::Lost => ("Not quite!", &[AGAIN, (Choice::Undo, "Undo"), BACK]),
        };
        let mut lines = vec![("Shots", self.game().shots().to_string())];
        lines.extend(challenge::target(&self.maker).map(|target| ("To beat", target)));
        lines.extend((verdict == Verdict::Won).then(|| ("Kept in slot", (self.slot + 1).to_string())));
        Summary { title, lines, choices }
    }

    fn label_slates(&self, canvas: &mut Canvas) {
        if self.game().can_swap() {
            label_shots(canvas, false);
        }
    }

    fn chalk_slates(&self, canvas: &mut Canvas) {
        if self.game().can_swap() {
            chalk_shots(canvas, self.game(), self.maker.shots);
        }
    }

    fn report(&self, values: &mut Values) {
        values.add("to beat", self.maker.shots.unwrap_or(0));
    }
}
