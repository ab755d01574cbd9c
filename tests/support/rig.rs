//! One process of the Android rig, which `scripts/test-android` has built, on a phone's storage.

#[path = "../rig/src/protocol.rs"]
mod protocol;

use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{self, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

pub use protocol::*;
use tempfile::TempDir;

use super::outside::{Process, repository};

const PATIENCE: Duration = Duration::from_secs(60);

pub fn built(name: &str) -> PathBuf {
    repository().join("dist/android-rig").join(name)
}

/// What outlives a launch.
pub struct Phone {
    storage: TempDir,
    pub library: PathBuf,
    pub sdk: u32,
}

impl Default for Phone {
    fn default() -> Self {
        let phone = Self { storage: tempfile::tempdir().unwrap(), library: built("libblastbox.so"), sdk: 35 };
        for folder in [phone.saves(), phone.storage.path().join("Download")] {
            fs::create_dir_all(folder).unwrap();
        }
        phone
    }
}

impl Phone {
    pub fn saves(&self) -> PathBuf {
        self.storage.path().join("app/saves")
    }

    pub fn new_process(&self) -> Rig {
        let mut java = process::Command::new("java");
        java.args(["-Xcheck:jni", "-Xrs", "-Xmx32m", "-Xint", "-XX:+UseSerialGC", "-XX:-UsePerfData"]);
        java.args(["--add-opens", "java.base/java.io=ALL-UNNAMED", "-Duser.language=en", "-cp"]).arg(built("classes"));
        java.arg("android.os.Rig").args([built("libandroid_rig.so"), built("stand-ins"), self.library.clone()]);
        java.env("RIG_SDK", self.sdk.to_string()).env("RIG_DATA", self.storage.path().join("app"));
        java.env("LIBGL_ALWAYS_SOFTWARE", "1").env("MESA_SHADER_CACHE_DISABLE", "true");
        // Android's allocator always gives large blocks back. glibc's stops doing so, unless its threshold is fixed.
        java.env("MALLOC_MMAP_THRESHOLD_", "131072").current_dir(self.storage.path());

        let (output, writer) = io::pipe().unwrap();
        java.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let process = Process(java.spawn().expect("java"));
        let (sender, incoming) = channel();
        let parse = |line: String| serde_json::from_str(&line).unwrap_or(Report::Fault(line));
        thread::spawn(move || {
            BufReader::new(output).lines().map_while(Result::ok).try_for_each(|it| sender.send(parse(it)))
        });
        Rig { process, incoming, reports: Vec::new() }
    }
}

pub struct Rig {
    process: Process,
    incoming: Receiver<Report>,
    /// All but `Done`, since they were last taken.
    pub reports: Vec<Report>,
}

impl Rig {
    /// Returns when the command has been carried out.
    pub fn tell(&mut self, command: Command) {
        assert!(self.try_to_tell(&command), "the process ended at {command:?}, after {:#?}", self.reports);
    }

    /// For a command that the process is not to outlive for long.
    pub fn end_with(&mut self, command: Command) -> ExitStatus {
        let wait = Command::Wait { milliseconds: 5000 };
        assert!(!(self.try_to_tell(&command) && self.try_to_tell(&wait)), "the process outlives {command:?}");
        self.process.0.wait().unwrap()
    }

    pub fn faults(&self) -> Vec<&str> {
        self.reports
            .iter()
            .filter_map(|report| if let Report::Fault(what) = report { Some(&**what) } else { None })
            .collect()
    }

    /// The picture as a PPM file. A copy for people goes to `dist/android-test`.
    pub fn screenshot(&mut self, name: &str) -> Vec<u8> {
        let (file, folder) = (tempfile::NamedTempFile::new().unwrap(), repository().join("dist/android-test"));
        self.tell(Command::Screenshot(file.path().into()));
        fs::create_dir_all(&folder).unwrap();
        convert(file.path(), &folder.join(format!("{name}.png")));
        fs::read(file.path()).unwrap()
    }

    /// Says whether the process lived to carry it out.
    fn try_to_tell(&mut self, command: &Command) -> bool {
        // A process that has ended is noticed below, after its last reports.
        _ = writeln!(self.process.0.stdin.as_ref().unwrap(), "{}", serde_json::json!(command));
        loop {
            match self.incoming.recv_timeout(PATIENCE) {
                Ok(Report::Done) => return true,
                Ok(report) => self.reports.push(report),
                Err(RecvTimeoutError::Disconnected) => return false,
                Err(RecvTimeoutError::Timeout) => panic!("{command:?} hangs, after {:#?}", self.reports),
            }
        }
    }
}

fn convert(from: &Path, to: &Path) {
    assert!(process::Command::new("convert").args([from, to]).status().expect("ImageMagick").success());
}
