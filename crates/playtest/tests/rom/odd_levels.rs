//! Levels that no designer would ship. A pack may hold any that the tool accepts, so the console must play them all.

use std::path::{Path, PathBuf};

use boughfall_playtest::games::packs;
use boughfall_playtest::{Keys, Player, project_path};
use formats::pack::parse_level;
use formats::{figures, parcel, round, vat};
use logic::Rng;

/// `ODD_LEVELS` in the environment asks for more.
const USUAL_COUNT: usize = 24;
const CELLS: &[u8] = b"AALLBPF...#*@&+?$=%^";

fn is_setting(line: &str) -> bool {
    line.contains([':', '<'])
}

/// One change that a maker might type.
fn change(lines: &mut Vec<String>, others: &[String], rng: &mut Rng) {
    let at = rng.below(lines.len());
    let line = &mut lines[at];
    let places: Vec<_> = line.match_indices(|it: char| it.is_ascii_digit()).map(|(at, _)| at).collect();
    match rng.below(6) {
        0 => _ = lines.remove(at),
        1 => lines.insert(at, others[rng.below(others.len())].clone()),
        2 => lines.insert(at, lines[at].clone()),
        _ if !places.is_empty() => {
            let place = places[rng.below(places.len())];
            line.replace_range(place..=place, &rng.below(10).to_string());
        }
        _ if !is_setting(line) => {
            let (old, new) = (line.as_bytes()[rng.below(line.len())], CELLS[rng.below(CELLS.len())]);
            *line = line.replacen(char::from(old), &char::from(new).to_string(), 1 + rng.below(8));
        }
        _ => {}
    }
}

/// A shipped level after up to 300 random changes. Those that the tool would refuse are left out.
fn odd_level(seed: usize, files: &[PathBuf], settings: &[String]) -> (String, String) {
    let rng = &mut Rng::new(seed as u32);
    let file = &files[rng.below(files.len())];
    let name = format!("{seed}.{}", file.extension().unwrap().display());
    let text = std::fs::read_to_string(file).unwrap();
    let is_dropped =
        |line: &str| [";", "proof", "gold", "silver", "bronze"].iter().any(|it| line.starts_with(it));
    let mut lines: Vec<_> =
        text.lines().filter(|it| !it.is_empty() && !is_dropped(it)).map(String::from).collect();
    for _ in 0..rng.below(300) {
        let mut changed = lines.clone();
        change(&mut changed, settings, rng);
        if parse_level(&changed.join("\n"), Path::new(&name), &mut Vec::new()).is_ok() {
            lines = changed;
        }
    }
    (name, lines.join("\n"))
}

#[test]
fn random_changes_to_the_shipped_levels_are_played_and_continued_without_a_dropped_frame() {
    let count = std::env::var("ODD_LEVELS").map_or(USUAL_COUNT, |count| count.parse().unwrap());
    let levels = project_path("levels");
    let year = round::files_in(levels.join("year")).unwrap();
    let [rounds, parcels, boards, sets] =
        [round::files_in, parcel::files_in, vat::files_in, figures::files_in]
            .map(|files_in| files_in(&levels).unwrap());
    // The year's rounds have the twists.
    let sources = [&year, &year, &rounds, &parcels, &boards, &sets];
    let texts: String = year.iter().map(|it| std::fs::read_to_string(it).unwrap()).collect();
    let keys = ["wind:", "order:", "limit:", "basket:"];
    let settings: Vec<_> =
        texts.lines().filter(|line| keys.iter().any(|key| line.starts_with(key))).map(String::from).collect();
    for seed in 0..count {
        let (name, text) = odd_level(seed, sources[seed % sources.len()], &settings);
        println!("{name}:\n{text}");
        let mut player = Player::of(&packs::packed(&[packs::folder("Odd", [(name, text)])]), &[]);
        player.emulator.set_drawing(false);
        if player.open_pack(0).press(Keys::A).screen() == "cartload setup" {
            player.press(Keys::A);
        }
        let keys = Keys::all() - Keys::START - Keys::SELECT;
        println!("{}", player.skip_lessons().fidget(seed as u32, 1200, keys).assert_smooth());
        if player.finish_saving().cut_power().is_offered_continue() {
            player.press(Keys::A).fidget(seed as u32, 300, keys).assert_smooth();
        }
    }
}
