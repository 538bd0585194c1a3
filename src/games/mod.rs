//! How each game looks and sounds. The rules are in `logic`.

pub mod bough;
pub mod cartload;
pub mod packs;
pub mod press;
