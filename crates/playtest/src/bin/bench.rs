//! `bench` prints the speed of each trial as a table. `bench NAME` profiles the trials whose names hold NAME.
//! With `--chip CHIP`, the trials that name no chip of their own save to that one.

use std::process::ExitCode;

use boughfall_playtest::trials::{self, Trial};
use boughfall_playtest::{Figures, Player, Rig};

fn main() -> ExitCode {
    let mut arguments: Vec<_> = std::env::args().skip(1).collect();
    let rig = match Rig::from_arguments(&mut arguments) {
        Ok(rig) => rig.unwrap_or(Rig::USUAL),
        Err(error) => {
            eprintln!("bench: {error}");
            return ExitCode::from(2);
        }
    };
    rig.run(|| match arguments.first() {
        Some(name) => trials::all().filter(|trial| trial.name.contains(name)).for_each(profile),
        None => table(),
    });
    ExitCode::SUCCESS
}

fn table() {
    println!(
        "| Trial | Frames | Median | 99th percentile | Worst | Dropped | Picture out by line | Lag | Heap | Stack | Fast RAM |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    for Trial { name, start, lag_key, play } in trials::all() {
        let mut player = start();
        let lag = lag_key.map_or(String::new(), |key| {
            player.emulator.lag(key).map_or("no answer".to_owned(), |frames| frames.to_string())
        });
        player.take_figures();
        play(&mut player);
        let (stack, fast_ram) = player.emulator.stack_and_fast_ram();
        let [heap, stack, fast_ram] =
            [player.emulator.heap().extent, stack, fast_ram].map(|peak| peak.percent());
        let (Figures { frames, median, p99, worst, dropped }, line) = player.take_figures();
        println!(
            "| {name} | {frames} | {median:.1}% | {p99:.1}% | {worst:.1}% | {dropped} | {line} | {lag} | {heap}% | {stack}% | {fast_ram}% |"
        );
    }
    println!("\nThe ROM has {} bytes.", boughfall_playtest::Cartridge::built().bytes().len());
    println!("The title has faded in {} frames after power-on.", Player::new().frames_to_title);
}

fn profile(trial: &Trial) {
    let mut player = (trial.start)();
    player.take_figures();
    player.emulator.start_trace();
    (trial.play)(&mut player);
    let [all, worst] = player.emulator.take_trace().profiles(player.emulator.cartridge());
    let figures = player.take_figures().0;
    println!("{}: {figures}", trial.name);
    let frames = figures.frames as u64;
    for (title, profile, frames) in [("cycles a frame", all, frames), ("its worst frame", worst, 1)] {
        println!("{}: {title}", trial.name);
        profile.iter().take(16).for_each(|(function, cycles)| println!("{:>8}  {function}", cycles / frames));
    }
}
