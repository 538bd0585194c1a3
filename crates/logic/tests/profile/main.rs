//! The profile on models of the save chips, and the migration from format 1.

mod cartridge;
mod emptied;
mod every_record;
mod fixture;
mod format_1;
mod ladder;
#[path = "../session/levels.rs"]
#[allow(dead_code, reason = "the session's tests use the rest")]
mod levels;
mod migration;
#[path = "../session/players.rs"]
#[allow(dead_code, reason = "the session's tests use the rest")]
mod players;
mod room;
mod storage;
mod workshop;
