//! `soak [FRAMES]` plays seeded random buttons on all cores, and lists the screens that it reached.
//! The seeds take the save chips in turn, unless `--chip CHIP` names one.

use std::process::ExitCode;
use std::sync::atomic::{AtomicU32, Ordering};

use boughfall_playtest::Rig;
use boughfall_playtest::soak::{self, FRAMES_A_SEED, Findings};

const FRAMES: u32 = 5_000_000;

fn main() -> ExitCode {
    let mut arguments: Vec<_> = std::env::args().skip(1).collect();
    let rig = match Rig::from_arguments(&mut arguments) {
        Ok(rig) => rig,
        Err(error) => {
            eprintln!("soak: {error}");
            return ExitCode::from(2);
        }
    };
    let Ok(frames) = arguments.first().map_or(Ok(FRAMES), |frames| frames.parse::<u32>()) else {
        eprintln!("soak: the argument is a number of frames");
        return ExitCode::from(2);
    };
    let findings = play(frames.div_ceil(FRAMES_A_SEED), rig);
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

fn play(seeds: u32, rig: Option<Rig>) -> Findings {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let next_seed = AtomicU32::new(0);
    let share = || {
        let ours = std::iter::repeat_with(|| next_seed.fetch_add(1, Ordering::Relaxed));
        let played = ours
            .take_while(|&seed| seed < seeds)
            .map(|seed| rig.unwrap_or(soak::rig_of(seed)).run(|| soak::play(seed, FRAMES_A_SEED)));
        played.fold(Findings::default(), Findings::merge)
    };
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(share)).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().expect("a panic is among the findings"))
            .fold(Findings::default(), Findings::merge)
    })
}
