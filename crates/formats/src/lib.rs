//! Reads the files that the cartridge is built from. The build script and the desktop tool share this code.
//!
//! ```
//! use boughfall_formats::round;
//!
//! let text = "name: Low Branch\nwidth: 8\nsag: 6\nproof: 0\n. . . A A . . .";
//! assert!(round::parse_level(text, "low.round")?.proof_wins());
//!
//! // Every refusal names the file, the line and the cause.
//! let refusal = round::parse_level(&text.replace("A A", "A"), "low.round").unwrap_err();
//! assert_eq!(refusal.to_string(), "low.round:5: this row has 7 cells, and a long row of width 8 has 8");
//! # Ok::<(), boughfall_formats::Error>(())
//! ```

#![warn(missing_docs)]

mod error;
pub mod figures;
pub mod folder;
pub mod pack;
pub mod parcel;
pub mod picture;
pub mod round;
pub mod text;
pub mod vat;
pub mod wav;
pub mod year;

pub use error::Error;
