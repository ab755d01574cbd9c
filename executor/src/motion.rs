//! Whether the desktop has been asked for less motion.

/// GNOME's setting, which other desktops keep in step for the sake of GTK programs.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn is_reduced() -> bool {
    prints("false", "gsettings", &["get", "org.gnome.desktop.interface", "enable-animations"])
}

#[cfg(target_os = "macos")]
pub fn is_reduced() -> bool {
    prints("1", "defaults", &["read", "com.apple.universalaccess", "reduceMotion"])
}

/// A program that is not there says no.
#[cfg(not(windows))]
fn prints(word: &str, program: &str, arguments: &[&str]) -> bool {
    let output = std::process::Command::new(program).args(arguments).output();
    output.is_ok_and(|output| output.stdout.trim_ascii() == word.as_bytes())
}

#[cfg(windows)]
#[allow(unsafe_code, reason = "Windows has only a C function for this")]
pub fn is_reduced() -> bool {
    use windows_sys::Win32::UI::WindowsAndMessaging::{SPI_GETCLIENTAREAANIMATION, SystemParametersInfoW};

    let mut is_animated: i32 = 1;
    // SAFETY: for this question the function writes one BOOL, which is what the pointer leads to.
    unsafe { SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, (&raw mut is_animated).cast(), 0) };
    is_animated == 0
}
