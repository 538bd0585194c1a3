//! The power is cut at random frames, on each chip. Each time the game is continued, beside a mirror of the rules.

mod bough;
mod cartload;
mod press;
mod riddle;

use boughfall_playtest::games::riddles;
use boughfall_playtest::{ChipKind, Player, Rig};
use logic::Rng;
use logic::bough::Pace;
use logic::cartload::{Depth, Goal, Mode};
use logic::profile::Profile;

const CUTS_ON_SRAM: usize = 40;
const CUTS_ON_FLASH: usize = 20;
/// Flash has a move after this many frames in which it does not erase. SRAM has it before the next move.
const FLASH_FRAMES: u32 = 40;

/// A test for each mode, from the way to start a game of it.
macro_rules! modes {
    ($($name:ident: $start:expr,)*) => {
        $(#[test]
        fn $name() {
            for rig in Rig::EACH_CHIP {
                rig.worn().run(|| survives_cuts(Rng::from_bytes(stringify!($name).bytes()), $start));
            }
        })*
    };
}

modes! {
    seasons: bough::Seasons::start,
    overgrowing: |player| player.start_overgrowth(Pace::Rampant),
    thicket: bough::WithBasket::start,
    riddle: riddle::Riddle::start,
    delivery: |player| cartload::Cartload::start(player, Goal::Plain(Mode::Delivery)),
    endless: |player| cartload::Cartload::start(player, Goal::Plain(Mode::Endless)),
    rush: |player| cartload::Cartload::start(player, Goal::Plain(Mode::Rush)),
    market_day: |player| cartload::Cartload::start(player, Goal::MarketDay),
    dig_out: |player| cartload::Cartload::start(player, Goal::DigOut(Depth::Deep)),
    cider_press: press::Press::start,
}

/// A game that is played on the ROM and on the desktop at once.
trait Mirror: Clone {
    /// Plays a frame of both, and says whether a move settled in it.
    fn play(&mut self, player: &mut Player, rng: &mut Rng) -> bool;
    /// The same for the frame after a move. The ROM saves the game as it stands after that frame's buttons.
    fn play_after_move(&mut self, player: &mut Player, rng: &mut Rng) -> bool {
        self.play(player, rng)
    }
    fn is_over(&self) -> bool;
    fn is_kept_in(&self, save: &Profile) -> bool;
    /// Goes from Continue to where the ROM takes buttons, with none held.
    fn rejoin(&mut self, player: &mut Player);
    fn assert_shown(&self, player: &Player);
}

/// The game after a move, and the frames since then in which the chip was not erasing.
struct Moment<M> {
    game: M,
    frames_to_save_in: u32,
}

/// The latest move that must have been saved by now.
fn surely_saved<M>(moves: &[Moment<M>], is_flash: bool) -> Option<usize> {
    if is_flash {
        moves.iter().rposition(|moment| moment.frames_to_save_in >= FLASH_FRAMES)
    } else {
        moves.len().checked_sub(2)
    }
}

fn survives_cuts<M: Mirror>(mut rng: Rng, start: impl Fn(&mut Player) -> M) {
    let (mut cuts, mut cuts_after_new_moves) = (0, 0);
    let is_flash = Rig::current().chip != ChipKind::Sram;
    let (wanted, longest_gap) = if is_flash { (CUTS_ON_FLASH, 250) } else { (CUTS_ON_SRAM, 100) };
    'games: while cuts < wanted {
        let player = &mut Player::before_riddle(riddles::longest().0);
        player.emulator.set_drawing(false);
        let (mut mirror, mut moves) = (start(player), Vec::new());
        while cuts < wanted {
            let (mut frames_left, moves_before) = (rng.between(1, longest_gap), moves.len());
            let mut has_moved = false;
            while frames_left > 0 {
                has_moved = if has_moved {
                    mirror.play_after_move(player, &mut rng)
                } else {
                    mirror.play(player, &mut rng)
                };
                let is_free = u32::from(!player.emulator.is_erasing());
                moves.iter_mut().for_each(|moment: &mut Moment<M>| moment.frames_to_save_in += is_free);
                if has_moved {
                    moves.push(Moment { game: mirror.clone(), frames_to_save_in: 0 });
                }
                if mirror.is_over() {
                    player.assert_smooth();
                    continue 'games;
                }
                mirror.assert_shown(player);
                frames_left -= i32::from(surely_saved(&moves, is_flash).is_some());
            }
            player.assert_smooth();

            let save = player.cut_power().profile();
            let kept = moves.iter().rposition(|moment| moment.game.is_kept_in(&save));
            let due = surely_saved(&moves, is_flash);
            assert!(
                kept >= due,
                "{:?}, cut {cuts}: move {kept:?} was kept, not {due:?}",
                Rig::current().chip
            );
            moves.truncate(kept.unwrap() + 1);
            mirror = moves[moves.len() - 1].game.clone();
            mirror.rejoin(player.carry_on());
            mirror.assert_shown(player);
            cuts += 1;
            cuts_after_new_moves += usize::from(moves.len() > moves_before);
        }
        player.assert_smooth();
    }
    // Only such a cut shows that the ROM played on from the very game that it had kept.
    assert!(cuts_after_new_moves >= wanted / 2, "only {cuts_after_new_moves} cuts followed a move");
}
