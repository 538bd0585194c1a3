//! Cartload's screens, and the parts that show a game of it.

mod card;
mod crates;
mod hud;
mod lessons;
mod play;
mod rising;
mod setup;
pub mod show;
mod side_by_side;
mod view;
mod wagon;
mod window;

use alloc::format;
use alloc::string::String;

use logic::cartload::{Cart, Suspended};

pub use setup::{MODES, mode_name};
pub use side_by_side::SideBySideArena;
pub use wagon::fits_half_the_screen;

use super::Go;
use crate::art::cast;
use crate::draw::{Point, Pose, Sprites, wave};
use crate::places::BARN;

pub fn open() -> Go {
    Go::scene(setup::Setup::new)
}

pub fn carry_on() -> Go {
    Go::scene(play::Play::continued)
}

pub fn describe(kept: &Suspended) -> String {
    format!("Cartload, {}\nScore {}", mode_name(kept.mode), kept.score)
}

/// Whether a load of this height should worry the player.
fn is_near_the_top(height: usize, cart: &Cart) -> bool {
    height * 10 >= cart.rows() * 7
}

/// The barn's lantern, swinging on its hook.
fn show_lantern(sprites: &mut Sprites, hook: Point, frame: u32) {
    if sprites.has_room_for_decoration() {
        let lean = logic::bough::Aim::new(wave(frame / 2, 9));
        sprites.show_posed(&cast::LANTERN[0], hook, &Pose::turned(lean.sin_cos()));
    }
}
