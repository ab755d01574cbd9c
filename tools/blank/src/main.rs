//! `blank PROGRAM BLANK FILE...` overwrites each FILE that is built into PROGRAM with the smaller file BLANK.
//!
//! The engine has no switch for its built-in sky, fonts and shaders. A file that is not found is an error, and leaves
//! the program as it was, so an upgrade of the engine cannot undo this unnoticed.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use memchr::memmem;

fn main() -> ExitCode {
    let paths: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let result = match &paths[..] {
        [program, blank, files @ ..] if !files.is_empty() => blank_files(program, blank, files),
        _ => Err("expected a program, a blank file, and the files to replace by it".into()),
    };
    result.inspect_err(|why| eprintln!("blank: {why}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn blank_files(program: &Path, blank: &Path, files: &[PathBuf]) -> Result<(), String> {
    let read = |path: &Path| fs::read(path).map_err(|error| format!("{}: {error}", path.display()));
    let (original, blank) = (read(program)?, read(blank)?);
    let mut blanked = original.clone();
    for file in files {
        overwrite(&original, &mut blanked, &read(file)?, &blank).map_err(|why| format!("{} {why}", file.display()))?;
    }
    fs::write(program, blanked).map_err(|error| format!("{}: {error}", program.display()))
}

/// The blank is padded with spaces, so that nothing in the program moves. The search is in the `original`, as two
/// files may be the same.
fn overwrite(original: &[u8], blanked: &mut [u8], file: &[u8], blank: &[u8]) -> Result<(), &'static str> {
    let places: Vec<_> = memmem::find_iter(original, file).collect();
    if file.len() < blank.len() {
        return Err("is smaller than its blank");
    } else if places.is_empty() {
        return Err("is not in the program");
    }
    for start in places {
        let place = &mut blanked[start..start + file.len()];
        place.fill(b' ');
        place[..blank.len()].copy_from_slice(blank);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blanked(program: &str, file: &str) -> Result<String, &'static str> {
        let mut bytes = program.as_bytes().to_vec();
        overwrite(program.as_bytes(), &mut bytes, file.as_bytes(), b"()")?;
        Ok(String::from_utf8(bytes).unwrap())
    }

    #[test]
    fn every_copy_of_a_file_is_blanked_and_nothing_moves() {
        assert_eq!(blanked("a[sky]b[sky]c", "[sky]").as_deref(), Ok("a()   b()   c"));
    }

    #[test]
    fn a_file_that_is_missing_or_too_small_is_an_error() {
        assert_eq!(blanked("a[sky]b", "[sea]"), Err("is not in the program"));
        assert_eq!(blanked("a[sky]b", "a"), Err("is smaller than its blank"));
    }
}
