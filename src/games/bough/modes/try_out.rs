use alloc::rc::Rc;
use alloc::string::{String, ToString};
use alloc::vec;

use gba::draw::Canvas;
use logic::Verdict;
use logic::bough::Round;
use logic::bough::basket::BasketGame;
use logic::modes::try_out::TryOut;
use logic::profile::Profile;

use super::BoughMode;
use super::presenter::BoughPresenter;
use crate::games::bough::slates::chalk_shots;
use crate::scenery::{self, Scenery};
use crate::screens::play::{self, Choice, Summary};
use crate::ui::Nav;
use crate::ui::panels::fitted;

/// Plays a round of the Workshop. A win puts it in its slot as cleared.
pub fn start(round: Round, slot: usize) -> Nav {
    let round = Rc::new(round);
    Nav::Scene(play::start::<BoughPresenter<_>>(move |_| TryOut::new(round, slot)))
}

impl BoughMode for TryOut {
    fn basket_game(&self) -> &BasketGame {
        self.basket_game()
    }

    fn scenery(&self) -> Scenery {
        if self.game().can_swap() { scenery::SEASONS[0] } else { scenery::RIDDLES }
    }

    fn caption(&self) -> String {
        fitted(&self.round.name, 116)
    }

    fn describe(&self) -> String {
        self.caption()
    }

    fn summary(&self, verdict: Verdict, _: &Profile) -> Summary {
        const AGAIN: (Choice, &str) = (Choice::Again, "Try again");
        const BACK: (Choice, &str) = (Choice::Leave, "Workshop");
        let (title, choices): (_, &[_]) = match verdict {
            Verdict::Won => ("Cleared!", &[BACK, (Choice::Again, "Play again")]),
            Verdict::Lost if self.game().can_swap() => ("Too low!", &[AGAIN, BACK]),
            Verdict::Lost => ("Not quite!", &[AGAIN, (Choice::Undo, "Undo"), BACK]),
        };
        let mut lines = vec![("Shots", self.game().shots().to_string())];
        lines.extend((verdict == Verdict::Won).then(|| ("Kept in slot", (self.slot + 1).to_string())));
        Summary { title, lines, choices }
    }

    fn chalk_slates(&self, canvas: &mut Canvas) {
        if self.game().can_swap() {
            chalk_shots(canvas, self.game(), None);
        }
    }
}
