//! Save files that are uploaded, and shared rounds that go into the page's save.

use std::path::Path;

use logic::level::LevelId;
use logic::profile::{WorkshopRound, round_from_code};
use logic::save::SAVE_BYTES;
use save_file::SaveFile;
use wasm_bindgen::prelude::wasm_bindgen;

/// Enough of a save for a player to know it by.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug, PartialEq, Eq)]
pub struct SaveCard {
    /// As the page's emulator needs it, whichever chip it came from.
    pub sram: Vec<u8>,
    /// Nothing has been saved in it.
    #[wasm_bindgen(js_name = isBlank)]
    pub is_blank: bool,
    /// It is cut short, or has a record that is ruined.
    #[wasm_bindgen(js_name = isDamaged)]
    pub is_damaged: bool,
    /// Of all three games, and of packs.
    #[wasm_bindgen(js_name = levelsWon)]
    pub levels_won: usize,
    /// Only those that can be read.
    #[wasm_bindgen(js_name = workshopRounds)]
    pub workshop_rounds: usize,
    /// Games that can be continued, at most one for each mode.
    #[wasm_bindgen(js_name = waitingGames)]
    pub waiting_games: usize,
}

/// Takes a save of either format, from any chip. The file's `name` is only for messages.
#[wasm_bindgen(js_name = readSave)]
pub fn read_save(name: &str, bytes: &[u8]) -> Result<SaveCard, String> {
    let save = SaveFile::read_from(bytes, Path::new(name)).map_err(|it| format!("{name}: {}", it.cause))?;
    Ok(SaveCard {
        is_blank: save.is_blank(),
        is_damaged: bytes.len() < SAVE_BYTES || !save.profile().troubles().lost.is_empty(),
        levels_won: save.profile().bests().count(),
        workshop_rounds: save.slots().filter_map(|held| held.round()).count(),
        waiting_games: save.profile().modes().filter(|mode| mode.waiting.is_some()).count(),
        sram: save.into_sram(),
    })
}

/// What a share code says of its round.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug, PartialEq, Eq)]
pub struct RoundCard {
    /// As the Workshop's shelf would show it.
    pub name: String,
    /// Their initials, if the code is signed.
    pub maker: Option<String>,
    /// In how many its maker won it, which is the number to beat.
    pub shots: Option<u16>,
}

/// Refuses a code as the console's keyboard would, and says why.
#[wasm_bindgen(js_name = readCode)]
pub fn read_code(code: &str) -> Result<RoundCard, String> {
    let round = decode(code)?;
    let maker = round.maker.unwrap_or_default();
    Ok(RoundCard { name: round.name().into(), maker: maker.name().map(Into::into), shots: maker.shots })
}

/// Where a shared round has gone.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct Received {
    /// From 1.
    pub slot: usize,
    /// As the shelf has it, which is another if the round was there already.
    pub name: String,
    /// The new save, unless the round was there already.
    pub sram: Option<Vec<u8>>,
    /// The save was full, and gave one up for the round.
    #[wasm_bindgen(js_name = hasLostAReplay)]
    pub has_lost_a_replay: bool,
}

/// Puts a code's round into the Workshop, as typing it there would.
#[wasm_bindgen(js_name = receiveRound)]
pub fn receive_round(sram: &[u8], code: &str) -> Result<Received, String> {
    let round = decode(code)?;
    let mut save = SaveFile::read_from(sram, Path::new("save")).map_err(|it| it.cause)?;
    if let Some((index, old)) = save.find(LevelId::of_round_level(&round.level())) {
        return Ok(Received {
            slot: index + 1,
            name: old.name().into(),
            sram: None,
            has_lost_a_replay: false,
        });
    }
    // Format 1 has no place for twists or a maker.
    save.migrate();
    let (index, name) = (save.free_slot().map_err(|it| it.cause)?, round.name().into());
    save.put(index, round).map_err(|it| it.cause)?;
    let has_lost_a_replay = save.has_lost_a_replay();
    Ok(Received { slot: index + 1, name, sram: Some(save.into_sram()), has_lost_a_replay })
}

fn decode(code: &str) -> Result<WorkshopRound, String> {
    round_from_code(code).map_err(|cause| cause.to_string())
}
