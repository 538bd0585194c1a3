use boughfall_playtest::games::profiles::snapshot;
use boughfall_playtest::games::riddles;
use boughfall_playtest::{Keys, Player};
use formats::round::RoundFile;
use logic::Rng;
use logic::bough::Game;
use logic::modes;
use logic::profile::Profile;

use super::Mirror;

/// Plays the answer to and fro with undo, and never its last shot.
#[derive(Clone)]
pub struct Riddle {
    file: RoundFile,
    shots: usize,
}

impl Riddle {
    pub fn start(player: &mut Player) -> Self {
        player.start_riddle();
        Self { file: riddles::longest().1, shots: 0 }
    }
}

impl Mirror for Riddle {
    fn play(&mut self, player: &mut Player, rng: &mut Rng) -> bool {
        if rng.below(20) > 0 {
            player.wait(1);
            return false;
        }
        if self.shots == 0 || self.shots + 1 < self.file.proof.len() && rng.below(3) > 0 {
            player.play_turns(&self.file.proof[self.shots..=self.shots]);
            self.shots += 1;
        } else {
            player.press(Keys::B);
            self.shots -= 1;
        }
        true
    }

    fn is_over(&self) -> bool {
        false
    }

    fn is_kept_in(&self, save: &Profile) -> bool {
        let aims = self.file.proof[..self.shots].iter().map(|turn| &turn.aim);
        snapshot::<modes::riddles::Riddles>(save).is_some_and(|kept| kept.aims.iter().eq(aims))
    }

    fn rejoin(&mut self, player: &mut Player) {
        player.expect("bough");
    }

    fn assert_shown(&self, player: &Player) {
        let mut game = Game::new(&self.file.round);
        self.file.proof[..self.shots].iter().for_each(|&turn| _ = game.play(turn));
        let report = player.report();
        assert_eq!([report.value("shots"), report.value("score")], [self.shots as i32, game.score() as i32]);
    }
}
