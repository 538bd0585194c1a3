//! `soak [FRAMES]` plays seeded random buttons on all cores, and lists the screens that it reached.

use std::process::ExitCode;

use boughfall_playtest::soak::{self, FRAMES_A_CARTRIDGE, Findings};

const FRAMES: u32 = 5_000_000;

fn main() -> ExitCode {
    let Ok(frames) = std::env::args().nth(1).map_or(Ok(FRAMES), |frames| frames.parse::<u32>()) else {
        eprintln!("soak: the argument is a number of frames");
        return ExitCode::from(2);
    };
    let findings = play(frames.div_ceil(FRAMES_A_CARTRIDGE));
    println!("| Screen | Frames | Worst load | Picture out by line |\n| --- | --- | --- | --- |");
    for (screen, visits) in &findings.screens {
        println!("| {screen} | {} | {:.0}% | {} |", visits.frames, visits.worst_load, visits.latest_line);
    }
    let played: u32 = findings.screens.values().map(|visits| visits.frames).sum();
    println!("\n{played} frames, {} power cuts, {} resets.", findings.power_cuts, findings.resets);
    for (name, peak) in ["Heap", "Sprite memory", "Stack", "Fast RAM"].iter().zip(findings.memory) {
        println!("{name}: at most {} of {} bytes, {}%.", peak.used, peak.room, peak.percent());
    }
    findings.faults.iter().for_each(|fault| eprintln!("{fault}"));
    if findings.faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn play(cartridges: u32) -> Findings {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let share = |core: usize| {
        let seeds = (core as u32..cartridges).step_by(cores);
        seeds.map(|seed| soak::play(seed, FRAMES_A_CARTRIDGE)).fold(Findings::default(), Findings::merge)
    };
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|core| scope.spawn(move || share(core))).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().expect("the ROM does not start"))
            .fold(Findings::default(), Findings::merge)
    })
}
