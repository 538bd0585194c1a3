mod every_mode;
mod gold_leaves;
mod levels;
mod packs;
mod parcels;
mod players;
mod progress;
mod ranks;
#[path = "../press/reference.rs"]
#[allow(dead_code, reason = "the tests of the rules use the rest")]
mod reference;
mod undo;
mod vintages;
