//! Parcels: the tool's commands for them, its solver, and those that the cartridge ships.

mod commands;
mod shipped;
mod solver;

/// The number after `key=` in what `solve` printed for one parcel.
fn figure(result: &str, key: &str) -> f64 {
    let value = result.split_whitespace().find_map(|word| word.strip_prefix(key)?.strip_prefix('='));
    value.unwrap().parse().unwrap()
}
