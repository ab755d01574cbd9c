//! The few Java calls that the native interface lacks.

use std::time::{SystemTime, UNIX_EPOCH};

use fyrox::platform::android::activity::AndroidApp;
use jni::errors::Result;
use jni::objects::{JObject, JValue};
use jni::refs::Global;
use jni::strings::JNIStr;
use jni::{Env, JavaVM, jni_sig, jni_str};

use crate::log_error;

/// Android 9, the first with notches.
const FIRST_WITH_CUTOUTS: i32 = 28;

const MS_PER_DAY: i64 = 86_400_000;

const BARS: [&JNIStr; 4] = [
    jni_str!("getSystemWindowInsetLeft"),
    jni_str!("getSystemWindowInsetTop"),
    jni_str!("getSystemWindowInsetRight"),
    jni_str!("getSystemWindowInsetBottom"),
];
const CUTOUT: [&JNIStr; 4] = [
    jni_str!("getSafeInsetLeft"),
    jni_str!("getSafeInsetTop"),
    jni_str!("getSafeInsetRight"),
    jni_str!("getSafeInsetBottom"),
];

#[derive(Clone, Debug)]
pub struct Activity(pub AndroidApp);

impl Activity {
    pub fn finish(&self) {
        self.with(|env, activity| env.call_method(activity, jni_str!("finish"), jni_sig!("()V"), &[])?.v());
    }

    pub fn is_ending(&self) -> bool {
        self.with(|env, activity| {
            let mut ask = |question| env.call_method(activity, question, jni_sig!("()Z"), &[])?.z();
            Ok(ask(jni_str!("isFinishing"))? || ask(jni_str!("isDestroyed"))?)
        })
    }

    /// The pixels under system bars and notches. Views may only be asked on Java's main thread.
    pub fn insets(&self) -> [f32; 4] {
        self.with(|env, activity| {
            let window =
                env.call_method(activity, jni_str!("getWindow"), jni_sig!("()Landroid/view/Window;"), &[])?.l()?;
            let view =
                env.call_method(&window, jni_str!("getDecorView"), jni_sig!("()Landroid/view/View;"), &[])?.l()?;
            let insets = env
                .call_method(&view, jni_str!("getRootWindowInsets"), jni_sig!("()Landroid/view/WindowInsets;"), &[])?
                .l()?;
            let mut sides = [0.0; 4];
            widen(&mut sides, env, &insets, BARS)?;
            if !insets.is_null() && AndroidApp::sdk_version() >= FIRST_WITH_CUTOUTS {
                let cutout = env
                    .call_method(
                        &insets,
                        jni_str!("getDisplayCutout"),
                        jni_sig!("()Landroid/view/DisplayCutout;"),
                        &[],
                    )?
                    .l()?;
                widen(&mut sides, env, &cutout, CUTOUT)?;
            }
            Ok(sides)
        })
    }

    /// The local date, in days since 1 January 1970.
    pub fn today(&self) -> Option<i32> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).ok()?.as_millis() as i64;
        self.with(|env, _| {
            let zone = env
                .call_static_method(
                    jni_str!("java/util/TimeZone"),
                    jni_str!("getDefault"),
                    jni_sig!("()Ljava/util/TimeZone;"),
                    &[],
                )?
                .l()?;
            let offset = env.call_method(&zone, jni_str!("getOffset"), jni_sig!("(J)I"), &[JValue::Long(now)])?.i()?;
            Ok(Some((now + i64::from(offset)).div_euclid(MS_PER_DAY) as i32))
        })
    }

    /// A call that fails is logged, and gives the default.
    pub fn with<T: Default>(&self, call: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> T {
        // SAFETY: android-activity keeps the machine and this global reference alive for as long as the `AndroidApp`.
        let machine = unsafe { JavaVM::from_raw(self.0.vm_as_ptr().cast()) };
        let result = machine.attach_current_thread(|env| {
            let raw = self.0.activity_as_ptr().cast();
            // SAFETY: as above. The cast borrows the reference, and does not delete it.
            let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&raw)? };
            call(env, &activity)
        });
        result.inspect_err(|error| log_error(&format!("a call to Java failed: {error}"))).unwrap_or_default()
    }
}

/// A source is null before the view is attached, and where there is no notch.
fn widen(sides: &mut [f32; 4], env: &mut Env, source: &JObject, getters: [&JNIStr; 4]) -> Result<()> {
    if !source.is_null() {
        for (side, getter) in sides.iter_mut().zip(getters) {
            *side = side.max(env.call_method(source, getter, jni_sig!("()I"), &[])?.i()? as f32);
        }
    }
    Ok(())
}
