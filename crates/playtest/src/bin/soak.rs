//! Plays seeded random buttons on all cores, and lists the screens that they reached and missed.
//!
//! - `soak` is the full run: every lead-in on every chip, and then seeds, to five million frames.
//! - `soak FRAMES` with fewer frames plays only seeds, so it does not fail for a screen that it misses.
//! - `soak --lead-ins [SCREEN]` plays only the lead-ins, or those to one screen.
//!
//! With `--chip CHIP`, all is played on that save chip.

use std::collections::BTreeMap;
use std::process::ExitCode;

use boughfall_playtest::Rig;
use boughfall_playtest::soak::{self, FRAMES_A_LEAD_IN, FRAMES_A_SEED, Findings, LeadIn};
use rayon::prelude::*;

const FULL_FRAMES: u32 = 5_000_000;
const USAGE: &str = "the arguments are [--chip CHIP] [FRAMES | --lead-ins [SCREEN]]";

#[derive(Clone, Copy)]
enum Job {
    Seed(u32),
    LeadIn(&'static LeadIn),
}

/// What a run makes of the screens that it has missed.
#[derive(PartialEq)]
enum Misses {
    Fail,
    List,
    Ignore,
}

struct Plan {
    jobs: Vec<(Rig, Job)>,
    misses: Misses,
}

fn main() -> ExitCode {
    let plan = match Plan::from_arguments(std::env::args().skip(1).collect()) {
        Ok(plan) => plan,
        Err(error) => {
            eprintln!("soak: {error}");
            return ExitCode::from(2);
        }
    };
    let by_chip = play(&plan.jobs);
    let reach: Vec<_> = by_chip.iter().map(|(chip, findings)| describe_reach(chip, findings)).collect();
    let has_missed = by_chip.values().any(|findings| !findings.missed().is_empty());
    let all = by_chip.into_values().fold(Findings::default(), Findings::merge);
    print_figures(&all);
    if plan.misses != Misses::Ignore {
        println!("\n{}", reach.join("\n"));
    }
    all.faults.iter().for_each(|fault| eprintln!("{fault}"));
    if all.faults.is_empty() && !(plan.misses == Misses::Fail && has_missed) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

impl Plan {
    fn from_arguments(mut arguments: Vec<String>) -> Result<Self, String> {
        let rig = Rig::from_arguments(&mut arguments)?;
        match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [] => Ok(Self::of_frames(FULL_FRAMES, rig)),
            ["--lead-ins"] => Ok(Self { jobs: lead_ins(rig, |_| true), misses: Misses::Fail }),
            ["--lead-ins", screen] => match lead_ins(rig, |lead_in| lead_in.screen == screen) {
                jobs if jobs.is_empty() => Err(format!("no screen is named {screen:?}")),
                jobs => Ok(Self { jobs, misses: Misses::Ignore }),
            },
            [frames] => Ok(Self::of_frames(frames.parse().map_err(|_| USAGE)?, rig)),
            _ => Err(USAGE.into()),
        }
    }

    fn of_frames(frames: u32, rig: Option<Rig>) -> Self {
        let is_full = frames >= FULL_FRAMES;
        let lead_ins = lead_ins(rig, |_| is_full);
        let seeds = (frames - lead_ins.len() as u32 * FRAMES_A_LEAD_IN).div_ceil(FRAMES_A_SEED);
        let seeds = (0..seeds).map(|seed| (rig.unwrap_or(soak::rig_of(seed)), Job::Seed(seed)));
        // The short jobs come last, so that all cores finish together.
        Self {
            jobs: seeds.chain(lead_ins).collect(),
            misses: if is_full { Misses::Fail } else { Misses::List },
        }
    }
}

fn lead_ins(rig: Option<Rig>, is_wanted: impl Fn(&LeadIn) -> bool) -> Vec<(Rig, Job)> {
    let rigs = rig.map_or(Rig::EACH_CHIP.map(Rig::worn).into(), |rig| vec![rig]);
    let wanted = LeadIn::all().filter(|lead_in| is_wanted(lead_in));
    wanted.flat_map(|lead_in| rigs.iter().map(move |&rig| (rig, Job::LeadIn(lead_in)))).collect()
}

/// The findings are keyed by the name that `--chip` takes.
fn play(jobs: &[(Rig, Job)]) -> BTreeMap<String, Findings> {
    let play_one = |&(rig, job): &(Rig, Job)| {
        let mut findings = rig.run(|| match job {
            Job::Seed(seed) => soak::play(seed, FRAMES_A_SEED),
            Job::LeadIn(lead_in) => soak::play_lead_in(lead_in, FRAMES_A_LEAD_IN),
        });
        let chip = format!("{:?}", rig.chip).to_lowercase();
        findings.faults.iter_mut().for_each(|fault| *fault = format!("{chip}, {fault}"));
        (chip, findings)
    };
    let mut by_chip = BTreeMap::<_, Findings>::new();
    // A bridge hands the jobs out in their order.
    for (chip, findings) in jobs.iter().par_bridge().map(play_one).collect::<Vec<_>>() {
        let all = by_chip.entry(chip).or_default();
        *all = std::mem::take(all).merge(findings);
    }
    by_chip
}

fn describe_reach(chip: &str, findings: &Findings) -> String {
    let missed = Vec::from_iter(findings.missed());
    let missed = if missed.is_empty() { "none".into() } else { missed.join(", ") };
    format!("{chip}: reached {} screens, and missed {missed}.", findings.screens.len())
}

fn print_figures(findings: &Findings) {
    println!("| Screen | Frames | Worst load | Picture out by line |\n| --- | --- | --- | --- |");
    for (screen, visits) in &findings.screens {
        println!("| {screen} | {} | {:.0}% | {} |", visits.frames, visits.worst_load, visits.latest_line);
    }
    let played: u32 = findings.screens.values().map(|visits| visits.frames).sum();
    println!("\n{played} frames, {} power cuts, {} resets.", findings.power_cuts, findings.resets);
    for (name, peak) in ["Heap", "Sprite memory", "Stack", "Fast RAM"].iter().zip(findings.memory) {
        println!("{name}: at most {} of {} bytes, {}%.", peak.used, peak.room, peak.percent());
    }
}
