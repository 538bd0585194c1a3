//! The tool, run as a user runs it, and the levels that the cartridge ships.

mod archive;
mod at_once;
mod best;
mod campaign;
mod cart_rivals;
mod check_sets;
mod cider_press;
mod desk;
mod example_pack;
mod fairness;
mod gifts;
mod levels;
mod main_path;
mod makers_page;
mod market_day;
mod overgrowth;
mod overwriting;
mod pack;
mod parcels;
mod preview;
mod rivals;
mod rounds;
#[path = "../../../formats/tests/twists/samples.rs"]
mod samples;
mod saves;
mod sharing;
mod shipped;
mod twists;
mod vats;
mod vintages;
mod workshop;
mod year;
