//! The desktop tool. Standard output holds only results; refusals and progress go to standard error.

mod commands;
mod contact_sheet;
mod output;
mod panels;
mod parcel_solver;
mod puzzle;
mod rating;
mod report;
mod rewrite;
mod save_summary;
mod solver;
mod vat_solver;

use std::process::ExitCode;

use clap::Parser;

use commands::{
    best, check, code, deal, overgrowth, pack, path, place, press, preview, rate, rivals, save, solve,
};
use report::Report;

/// Checks, tries out and solves Boughfall's levels.
#[derive(Parser)]
#[command(version)]
enum Command {
    Check(check::Check),
    Place(place::Place),
    Solve(solve::Solve),
    Press(press::Press),
    Deal(deal::Deal),
    Best(best::Best),
    Rate(rate::Rate),
    Preview(preview::Preview),
    Pack(pack::Pack),
    Path(path::Path),
    #[command(subcommand)]
    Code(code::Code),
    #[command(subcommand)]
    Save(save::Save),
    Rivals(rivals::Rivals),
    Overgrowth(overgrowth::Overgrowth),
}

fn main() -> ExitCode {
    let mut report = Report::default();
    match Command::parse() {
        Command::Check(command) => command.run(&mut report),
        Command::Place(command) => command.run(&mut report),
        Command::Rate(command) => command.run(&mut report),
        Command::Preview(command) => command.run(&mut report),
        Command::Pack(command) => command.run(&mut report),
        Command::Path(command) => command.run(&mut report),
        Command::Rivals(command) => command.run(&mut report),
        Command::Overgrowth(command) => command.run(&mut report),
        Command::Solve(command) => command.run(&mut report),
        Command::Press(command) => command.run(&mut report),
        Command::Code(command) => command.run(&mut report),
        Command::Save(command) => command.run(&mut report),
        Command::Deal(command) => command.run(&mut report),
        Command::Best(command) => command.run(&mut report),
    }
    report.exit_code()
}
