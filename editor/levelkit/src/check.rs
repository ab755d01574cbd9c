use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use blastbox_rules::{Level, Remark, Winnable, is_invisible};

use crate::files::{self, Kind};
use crate::reader::{self, Reader};
use crate::{Failure, built_in, solutions, warn};

#[derive(clap::Args)]
pub struct Check {
    /// Level files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    reading: reader::Options,
}

impl Check {
    pub fn run(self) -> Result<(), Failure> {
        let mut reader = Reader::new(&self.reading).warning_of_everything();
        files::for_each(&self.paths, Kind::Levels { warns_of_every_key: true }, |path| {
            let level = reader.level(path)?;
            warn_of_lacking_glyphs(path, &level);
            if solutions::of(path, &level).is_none() {
                search_for_a_win(path, &level)?;
            }
            Ok(writeln!(stdout(), "ok  {}  {}", level.game(), path.display())?)
        })
    }
}

fn warn_of_lacking_glyphs(path: &Path, level: &Level) {
    let needs_a_glyph = |&character: &char| !character.is_whitespace() && !is_invisible(character);
    let name = level.name().unwrap_or_default().chars();
    let lacking: String =
        name.filter(needs_a_glyph).filter(|&character| !built_in::CHARACTERS.contains(character)).collect();
    if !lacking.is_empty() {
        warn(format_args!("{}: {}", path.display(), Remark::NoGlyphs(lacking)));
    }
}

fn search_for_a_win(path: &Path, level: &Level) -> Result<(), Failure> {
    match level.winnable() {
        Winnable::Yes => {}
        Winnable::Unproven => warn(format_args!("{}: a short search found no win; try solve", path.display())),
        Winnable::No(why) => return Err(Failure::in_file(path, format!("it cannot be won: {why}"))),
    }
    Ok(())
}
