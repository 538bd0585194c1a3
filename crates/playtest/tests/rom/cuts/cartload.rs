use boughfall_playtest::games::cartload::{self, figure_set};
use boughfall_playtest::games::profiles::snapshot;
use boughfall_playtest::{Keys, Player};
use logic::Rng;
use logic::cartload::bot::{Bot, Style};
use logic::cartload::{Goal, Start};
use logic::modes::cartload::{self as modes, mode_of};
use logic::profile::Profile;

use super::Mirror;

#[derive(Clone)]
pub struct Cartload {
    both: cartload::Mirror,
    bot: Bot,
}

impl Cartload {
    pub fn start(player: &mut Player, goal: Goal) -> Self {
        let both =
            cartload::Mirror::of(player.start_trip(goal, 0), figure_set("market"), goal, Start::default());
        Self { both, bot: Bot::new(Style::CAREFUL) }
    }
}

impl Mirror for Cartload {
    fn play(&mut self, player: &mut Player, _: &mut Rng) -> bool {
        self.both.follow(player, |set, game| self.bot.play(set, game))
    }

    fn is_over(&self) -> bool {
        self.both.game.verdict().is_some()
    }

    fn is_kept_in(&self, save: &Profile) -> bool {
        let kept = match self.both.trip().goal() {
            Goal::Plain(_) => snapshot::<modes::Cartload>(save),
            Goal::MarketDay => snapshot::<modes::MarketDay>(save),
            Goal::DigOut(_) => snapshot::<modes::DigOut>(save),
        };
        kept == Some(self.both.trip().snapshot())
    }

    /// It comes back paused, and its clock has not run.
    fn rejoin(&mut self, player: &mut Player) {
        self.assert_shown(player.expect("pause").tap(Keys::START));
        self.both.rejoin(player.expect(mode_of(self.both.trip().goal()).name));
        self.bot = Bot::new(Style::CAREFUL);
    }

    fn assert_shown(&self, player: &Player) {
        self.both.assert_shown(player);
    }
}
