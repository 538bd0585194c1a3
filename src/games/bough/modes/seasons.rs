use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use gba::draw::Canvas;
use logic::Verdict;
use logic::bough::basket::BasketGame;
use logic::bough::twist::TwistGame;
use logic::campaign::YearProgress;
use logic::level::Level;
use logic::modes::seasons::Seasons;
use logic::profile::Profile;
use logic::session::{Mode, Sequel};

use super::presenter::BoughPresenter;
use super::{BoughMode, IN_THE_GRASS};
use crate::games::bough::slates::{chalk_shots, label_shots};
use crate::games::bough::story::Programme;
use crate::games::bough::{replay, twists};
use crate::levels::{self, YEAR};
use crate::scenery::{self, Scenery};
use crate::screens::mode::SoloMode;
use crate::screens::pause::CAPTION_WIDTH;
use crate::screens::play::{self, Choice, Summary};
use crate::ui::{Context, ScreenBuilder, panels};

pub static SOLO: SoloMode = SoloMode::of::<BoughPresenter<Seasons>>(replay::of_round)
    .with_levels(|id| Level::find(levels::SEASONS, id));

/// The round, after any scenes that lead up to it.
pub fn start(level: Level, context: &mut Context) -> ScreenBuilder {
    let round = play::start::<BoughPresenter<_>>(move |context| Seasons::for_player(level, &context.save));
    Programme::before(level, &context.save).then(round)
}

/// For the results of a round.
pub(super) fn shots_and_par(game: &BasketGame, par: Option<u8>) -> Vec<(&'static str, String)> {
    let (shots, bonus) = (game.game().shots(), game.par_bonus());
    let mut lines =
        vec![("Shots", par.map_or_else(|| shots.to_string(), |par| format!("{shots} (par {par})")))];
    lines.extend((bonus > 0).then(|| ("Under par", format!("+{bonus}"))));
    lines
}

impl BoughMode for Seasons {
    fn basket_game(&self) -> &BasketGame {
        self.basket_game()
    }

    fn twist_game(&self) -> Option<&TwistGame> {
        Some(self.twist_game())
    }

    fn scenery(&self) -> Scenery {
        twists::scenery(scenery::of_round(self.level), self.twist_game())
    }

    fn caption(&self) -> String {
        let with_place = format!("{}: {}", YEAR.place_of(self.level), self.round.name);
        if panels::INK.width(&with_place) <= CAPTION_WIDTH { with_place } else { self.round.name.to_string() }
    }

    fn describe(&self) -> String {
        levels::describe_round(self.level)
    }

    fn summary(&self, verdict: Verdict, save: &Profile) -> Summary {
        const AGAIN: (Choice, &str) = (Choice::Again, "Play again");
        let progress = YearProgress::of(&YEAR, save);
        let (title, choices): (_, &[_]) = match (verdict, progress.next(self.level)) {
            (Verdict::Won, _) if YEAR.is_finale(self.level) => {
                ("Harvest home!", &[(Choice::Next, "Go home"), AGAIN])
            }
            (Verdict::Won, Some(_)) => ("Picked clean!", &[(Choice::Next, "Next round"), AGAIN]),
            (Verdict::Won, None) => ("Picked clean!", &[(Choice::Leave, "Move on"), AGAIN]),
            (Verdict::Lost, _) => (IN_THE_GRASS, &[(Choice::Again, "Try again"), (Choice::Leave, "Leave")]),
        };
        let mut lines = shots_and_par(self.basket_game(), self.round.par);
        lines.extend(progress.new_byways(save).next().map(|_| ("On the map", "a byway".into())));
        Summary { title: twists::ending(self.twist_game()).unwrap_or(title), lines, choices }
    }

    fn label_slates(&self, canvas: &mut Canvas) {
        label_shots(canvas, self.round.par.is_some());
    }

    fn chalk_slates(&self, canvas: &mut Canvas) {
        chalk_shots(canvas, self.game(), self.round.par);
    }

    fn lead_to(&self, sequel: Sequel, game: ScreenBuilder, context: &mut Context) -> ScreenBuilder {
        match (sequel, YEAR.after(self.level)) {
            (Sequel::Again, _) => game,
            (Sequel::Next, Some(next)) => {
                Programme::after(self.level, &context.save).then(start(next, context))
            }
            (Sequel::Next, None) => self.way_out(&context.save).unwrap_or(game),
        }
    }

    fn way_out(&self, save: &Profile) -> Option<ScreenBuilder> {
        let is_won = self.outcome().is_some_and(|outcome| outcome.verdict == Verdict::Won);
        if is_won { Programme::after(self.level, save) } else { Programme::owed(save) }.then_back()
    }
}
