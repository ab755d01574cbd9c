//! `scripts/android --run`, with a shell function in the place of `adb`.

#![cfg(unix)]

use std::process::Command;

use crate::support::harness::repository;

/// Gives whether it passed, and all that it said.
fn run(answers: &str) -> (bool, String) {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        r#"source scripts/lib/setup.sh; source scripts/lib/android-device.sh; cd "$1"
        sleep() {{ :; }}
        adb() {{
            echo "$*" >>calls
            case "$*" in
            {answers}
            get-state) echo device ;;
            *abilist) printf 'x86_64,arm64-v8a\r\n' ;;
            *'wm size') printf 'Physical size: 1440x3200\r\nOverride size: 1080x2400\r\n' ;;
            *pidof*) echo 41 ;;
            esac
        }}
        need_device; device_abi; try_on_device game.apk; cat calls; ls $REPORT"#
    );
    let mut command = Command::new("bash");
    let output = command.args(["-c", &script, "bash"]).arg(folder.path()).current_dir(repository()).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn it_taps_leaves_and_returns_and_reports_what_went_wrong() {
    let (has_passed, said) = run("");
    assert!(has_passed && said.starts_with("x86_64\n"), "{said}");
    for step in ["install -r game.apk", "input tap 540 840", "KEYCODE_HOME", "3-returned.png", "no crash"] {
        assert!(said.contains(step), "no {step} in {said}");
    }
    for (answers, cause) in [
        ("get-state) echo 'no devices/emulators found' >&2; return 1 ;;", "No device is ready"),
        ("logcat*) echo 'E/Blastbox(41): panicked at lib.rs' ;;", "panicked at lib.rs"),
        ("logcat*) echo 'I/RustStdoutStderr(41): [ERROR]: Failed to compile Canvas' ;;", "Failed to compile"),
        ("*pidof*) return 1 ;;", "did not start"),
        ("*pidof*) wc -l <calls ;;", "did not outlive"),
    ] {
        let (has_passed, said) = run(answers);
        assert!(!has_passed && said.contains(cause), "no {cause} in {said}");
    }
}
