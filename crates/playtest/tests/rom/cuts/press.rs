use boughfall_playtest::games::press;
use boughfall_playtest::games::profiles::snapshot;
use boughfall_playtest::{Keys, Player, Thumbs};
use logic::Rng;
use logic::modes;
use logic::press::{Deal, Game};
use logic::profile::Profile;

use super::Mirror;

#[derive(Clone)]
pub struct Press {
    game: Game,
    thumbs: Thumbs,
}

impl Press {
    pub fn start(player: &mut Player) -> Self {
        player.set_up_deal(Deal::default()).press(Keys::A).skip_lessons().expect("press").settle();
        Self { game: press::dealt(Deal::default()), thumbs: Thumbs::default() }
    }
}

impl Mirror for Press {
    fn play(&mut self, player: &mut Player, rng: &mut Rng) -> bool {
        let is_ready = self.thumbs.are_lifted() && !player.is("busy");
        let keys = if is_ready {
            [Keys::R, Keys::A, Keys::A, Keys::R, Keys::B][rng.below(5)]
        } else {
            Keys::empty()
        };
        let (column, row) = player.cursor();
        player.hold(keys, 1);
        self.thumbs.hold(keys);
        match keys {
            Keys::A => self.game.press(column, row).is_some(),
            Keys::B => self.game.undo().is_some(),
            _ => false,
        }
    }

    fn is_over(&self) -> bool {
        self.game.is_over()
    }

    fn is_kept_in(&self, save: &Profile) -> bool {
        snapshot::<modes::press::Press>(save).is_some_and(|kept| kept.game == self.game.suspended())
    }

    fn rejoin(&mut self, player: &mut Player) {
        player.expect("press").settle();
        self.thumbs = Thumbs::default();
    }

    fn assert_shown(&self, player: &Player) {
        player.assert_shows_vat(&self.game);
    }
}
