//! `levelkit`: the level designer's command line. It links the rules and not the engine.

mod check;
mod failure;
mod files;
mod play;
mod solve;
mod verify;

use std::process::ExitCode;

use clap::Parser;

use failure::Failure;

/// Checks, plays and solves Blastbox levels.
#[derive(Parser)]
#[command(name = "levelkit", version)]
enum Command {
    /// Validates level files, and reports every bad one
    Check(check::Check),
    /// Plays moves from standard input, one a line
    Play(play::Play),
    /// Searches for a win, knowing the seed's future
    Solve(solve::Solve),
    /// Replays recorded games and checks their outcome
    Verify(verify::Verify),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Check(command) => command.run(),
        Command::Play(command) => command.run(),
        Command::Solve(command) => command.run(),
        Command::Verify(command) => command.run(),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
