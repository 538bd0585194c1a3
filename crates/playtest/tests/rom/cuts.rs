//! The power is cut at random frames. Each time the game is continued, beside a mirror of the rules.

mod bough;
mod cartload;
mod press;
mod riddle;

use boughfall_playtest::Player;
use logic::Rng;
use logic::bough::Pace;
use logic::cartload::Mode;
use logic::profile::Profile;

const CUTS_A_MODE: usize = 40;
const MOST_FRAMES_BETWEEN_CUTS: i32 = 100;

/// A test for each mode, from the way to start a game of it.
macro_rules! modes {
    ($($name:ident: $start:expr,)*) => {
        $(#[test]
        fn $name() {
            survives_cuts(Rng::from_bytes(stringify!($name).bytes()), $start);
        })*
    };
}

modes! {
    seasons: bough::Seasons::start,
    overgrowing: |player| player.start_overgrowth(Pace::Rampant),
    riddle: riddle::Riddle::start,
    delivery: |player| cartload::Cartload::start(player, Mode::Delivery),
    endless: |player| cartload::Cartload::start(player, Mode::Endless),
    rush: |player| cartload::Cartload::start(player, Mode::Rush),
    cider_press: press::Press::start,
}

/// A game that is played on the ROM and on the desktop at once.
trait Mirror: Clone {
    /// Plays a frame of both, and says whether a move settled in it.
    fn play(&mut self, player: &mut Player, rng: &mut Rng) -> bool;
    fn is_over(&self) -> bool;
    fn is_kept_in(&self, save: &Profile) -> bool;
    /// Goes from Continue to where the ROM takes buttons, with none held.
    fn rejoin(&mut self, player: &mut Player);
    fn assert_shown(&self, player: &Player);
}

fn survives_cuts<M: Mirror>(mut rng: Rng, start: impl Fn(&mut Player) -> M) {
    let (mut cuts, mut cuts_after_new_moves) = (0, 0);
    'games: while cuts < CUTS_A_MODE {
        let player = &mut Player::new();
        player.emulator.set_drawing(false);
        let mut mirror = start(player);
        // The game after each move. Before the second, "one move old" may be no game at all.
        let mut moves = Vec::new();
        while cuts < CUTS_A_MODE {
            let (mut frames_left, moves_before) = (rng.between(1, MOST_FRAMES_BETWEEN_CUTS), moves.len());
            while frames_left > 0 {
                if mirror.play(player, &mut rng) {
                    moves.push(mirror.clone());
                }
                if mirror.is_over() {
                    player.assert_smooth();
                    continue 'games;
                }
                mirror.assert_shown(player);
                frames_left -= i32::from(moves.len() >= 2);
            }
            player.assert_smooth();

            let save = player.cut_power().profile();
            let age = moves.iter().rev().take(2).position(|game| game.is_kept_in(&save));
            let age = age.unwrap_or_else(|| panic!("cut {cuts} kept neither of the last two moves"));
            moves.truncate(moves.len() - age);
            mirror = moves[moves.len() - 1].clone();
            mirror.rejoin(player.carry_on());
            mirror.assert_shown(player);
            cuts += 1;
            cuts_after_new_moves += usize::from(moves.len() > moves_before);
        }
        player.assert_smooth();
    }
    // Only such a cut shows that the ROM played on from the very game that it had kept.
    assert!(cuts_after_new_moves >= CUTS_A_MODE / 2, "only {cuts_after_new_moves} cuts followed a move");
}
