//! Cartload's screens, and the parts that show a game of it.

mod card;
mod choices;
mod coming;
mod crates;
mod gauge;
mod hud;
mod layout;
mod lessons;
pub mod parcels;
mod play;
pub mod records;
mod replay;
mod results;
mod rising;
mod setup;
mod side_by_side;
mod stage;
mod stall;
mod view;
mod wagon;
mod window;

use gba::draw::{Point, Sprites, Transform, wave};
use logic::cartload::Cart;

use crate::art::cast;
use crate::scenery::BARN;
use crate::ui::Nav;
pub use choices::choose_set;
pub use play::{DIG_OUT, MARKET_DAY, SOLO};
pub use side_by_side::SIDE_BY_SIDE;

/// The way to Side by side is handed in, because its ladder also has the other two-player games.
pub fn open(side_by_side: fn() -> Nav) -> Nav {
    Nav::scene(move |context| setup::Setup::new(side_by_side, context))
}

/// Whether a load of this height should worry the player.
fn is_near_the_top(height: usize, cart: &Cart) -> bool {
    height * 10 >= cart.rows() * 7
}

/// The barn's lantern, swinging on its hook.
fn show_lantern(sprites: &mut Sprites, hook: Point, frame: u32) {
    if sprites.has_room_for_decoration() {
        let lean = logic::bough::Aim::new(wave(frame / 2, 9));
        sprites.show_transformed(&cast::LANTERN[0], hook, &Transform::turned(lean.sin_cos()));
    }
}
