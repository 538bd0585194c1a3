//! `bench` prints the speed of each trial as a table, and fails if one is over its limits. `bench NAME` profiles the
//! trials whose names hold NAME. With `--chip CHIP`, the trials that name no chip of their own save to that one. With
//! `--slow`, the cartridge's memory is slow.

use std::process::ExitCode;

use boughfall_playtest::speed::Measurement;
use boughfall_playtest::trials::{self, Trial};
use boughfall_playtest::{Cartridge, Figures, Player, Rig};

fn main() -> ExitCode {
    let mut arguments: Vec<_> = std::env::args().skip(1).collect();
    let mut rig = match Rig::from_arguments(&mut arguments) {
        Ok(rig) => rig.unwrap_or(Rig::USUAL),
        Err(error) => {
            eprintln!("bench: {error}");
            return ExitCode::from(2);
        }
    };
    rig.has_slow_memory = arguments.extract_if(.., |argument| argument == "--slow").count() > 0;
    let Some(name) = arguments.first() else { return table(rig) };
    let chosen: Vec<_> = trials::all().filter(|trial| trial.name.contains(name)).collect();
    if chosen.is_empty() {
        eprintln!("bench: no trial has {name:?} in its name");
        return ExitCode::from(2);
    }
    rig.run(|| chosen.into_iter().for_each(profile));
    ExitCode::SUCCESS
}

fn table(rig: Rig) -> ExitCode {
    let measured = Measurement::of_all(rig);
    println!(
        "| Trial | Frames | Median | 99th percentile | Worst | Dropped | Picture out by line | Lag | Heap | Stack | Fast RAM |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    measured.iter().for_each(|measurement| println!("{}", row(measurement)));
    println!("\nThe ROM has {} bytes.", Cartridge::built().bytes().len());
    println!("The title has faded in {} frames after power-on.", rig.run(Player::new).frames_to_title);
    let faults: Vec<_> = measured.iter().flat_map(Measurement::faults).collect();
    faults.iter().for_each(|fault| eprintln!("bench: {fault}"));
    if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn row(measurement: &Measurement) -> String {
    let Measurement { name, figures, picture_line, lag, memory: [heap, stack, fast_ram], .. } = measurement;
    let Figures { frames, median, p99, worst, dropped } = figures;
    let lag =
        lag.map_or(String::new(), |lag| lag.map_or("no answer".to_owned(), |frames| frames.to_string()));
    format!(
        "| {name} | {frames} | {median:.1}% | {p99:.1}% | {worst:.1}% | {dropped} | {picture_line} | {lag} | {heap}% | {stack}% | {fast_ram}% |"
    )
}

fn profile(trial: &Trial) {
    let mut player = (trial.start)();
    player.take_figures();
    player.emulator.set_drawing(false);
    player.emulator.start_trace();
    (trial.play)(&mut player);
    let (trace, figures) = (player.emulator.take_trace(), player.take_figures().0);
    let (cartridge, median) = (player.emulator.cartridge(), figures.median as u64);
    let [_, worst] = trace.profiles(cartridge);
    println!("{}: {figures}", trial.name);
    for (title, profile) in [
        ("cycles in a usual frame", trace.profile_at(median.saturating_sub(1)..=median + 1, cartridge)),
        ("in one of the heaviest", trace.profile_at(figures.p99 as u64.., cartridge)),
        ("in the worst", worst),
    ] {
        println!("{}: {title}", trial.name);
        profile.iter().take(16).for_each(|(function, cycles)| println!("{cycles:>8}  {function}"));
    }
}
