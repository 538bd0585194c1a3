//! What the browser page needs of the tool: packs, save files and share codes. `scripts/web` builds it for
//! WebAssembly, where an `Err` is thrown as its text. It is tested on the desktop.
//!
//! ```
//! use boughfall_web::{read_save, receive_round};
//!
//! let file = formats::round::parse_level("name: Low Branch\nwidth: 8\nsag: 6\n...AA...", "low.round")?;
//! let code = logic::share::encode(&file.round);
//!
//! // A link with this code is opened on a page that has no save yet.
//! let received = receive_round(&[], &code)?;
//! assert_eq!((received.slot, received.name.as_str()), (1, "Low Branch"));
//! assert_eq!(read_save("boughfall.sav", &received.sram.unwrap())?.workshop_rounds, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod cartridge;
mod saves;

pub use cartridge::{Cartridge, GivenFile, Packing};
pub use saves::{Received, RoundCard, SaveCard, read_code, read_save, receive_round};
