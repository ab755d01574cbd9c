//! The parts of `scripts/android` that need a phone or an NDK, with shell functions in the place of `adb` and `cargo`.

#![cfg(unix)]

use std::process::Command;

use crate::support::harness::repository;

fn run(answers: &str) -> (bool, String) {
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
    in_bash(&script)
}

/// Gives whether a script passed, and all that it said. Its argument is an empty folder.
fn in_bash(script: &str) -> (bool, String) {
    let (folder, mut command) = (tempfile::tempdir().unwrap(), Command::new("bash"));
    let output = command.args(["-c", script, "bash"]).arg(folder.path()).current_dir(repository()).output().unwrap();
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

/// Gives whether the library was made, and what `cargo` and the script said. Only the NDK's folders are real.
fn link(route: &str, has_ndk: bool) -> (bool, String) {
    let script = format!(
        r#"source scripts/lib/package.sh; source scripts/lib/android-library.sh
        TARGET_DIR=$1 ANDROID_NDK_HOME=$1 ANDROID_NDK_ROOT=$1 ANDROID_HOME=$1
        bin=$1/toolchains/llvm/prebuilt/linux-x86_64/bin built=$1/aarch64-linux-android/compact
        mkdir -p "$bin" "$built"; touch "$built/libblastbox_android.so"
        if {has_ndk}; then install /bin/true "$bin/aarch64-linux-android26-clang"; fi
        has() {{ {has_ndk}; }}; cargo() {{ echo "$*"; }}; check_segments() {{ :; }}; compress_sounds() {{ :; }}
        check_imports() {{ fail "The lists are not for this route."; }}
        make_library aarch64-linux-android {route} "$1/libblastbox.so""#
    );
    in_bash(&script)
}

#[test]
fn an_ndk_decides_which_names_exist_and_a_missing_one_is_named() {
    for (route, part, missing) in [
        ("ndk", "bin/aarch64-linux-android26-clang", "No NDK was found"),
        ("cargo-ndk", "ndk --target aarch64-linux-android --platform 26 rustc", "cargo-ndk is missing"),
    ] {
        let (has_passed, said) = link(route, true);
        assert!(has_passed && said.contains(part) && said.contains("--no-undefined"), "{said}");
        let (has_passed, said) = link(route, false);
        assert!(!has_passed && said.contains(missing), "{said}");
    }
}
