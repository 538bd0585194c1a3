//! What the browser page needs of the tool: packs, save files and share codes. `scripts/web` builds it for
//! WebAssembly, where an `Err` is thrown as its text. It is tested on the desktop.

mod cartridge;
mod saves;

pub use cartridge::{Cartridge, GivenFile, Packing};
pub use saves::{Received, RoundCard, SaveCard, read_code, read_save, receive_round};
