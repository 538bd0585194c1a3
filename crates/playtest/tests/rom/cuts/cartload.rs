use boughfall_playtest::games::cartload::{self, figure_set};
use boughfall_playtest::games::profiles::snapshot;
use boughfall_playtest::{Keys, Player};
use logic::Rng;
use logic::cartload::Mode;
use logic::cartload::bot::{Bot, Style};
use logic::modes;
use logic::profile::Profile;

use super::Mirror;

#[derive(Clone)]
pub struct Cartload {
    both: cartload::Mirror,
    bot: Bot,
}

impl Cartload {
    pub fn start(player: &mut Player, mode: Mode) -> Self {
        let both = cartload::Mirror::new(player.start_cartload(mode, 0), figure_set("market"), mode);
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
        snapshot::<modes::cartload::Cartload>(save) == Some(self.both.game.suspended(&self.both.set))
    }

    /// It comes back paused, and its clock has not run.
    fn rejoin(&mut self, player: &mut Player) {
        self.assert_shown(player.expect("pause").tap(Keys::START));
        self.both.rejoin(player.expect("cartload"));
        self.bot = Bot::new(Style::CAREFUL);
    }

    fn assert_shown(&self, player: &Player) {
        self.both.assert_shown(player);
    }
}
