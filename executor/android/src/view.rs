//! Where the system's own bars and gestures lie over the window. Views may only be used on Java's main thread.

use fyrox::platform::android::activity::AndroidApp;
use jni::errors::Result;
use jni::objects::{JObject, JValue};
use jni::strings::JNIStr;
use jni::{Env, jni_sig, jni_str};

/// Android 9.
const FIRST_WITH_CUTOUTS: i32 = 28;
/// Android 10.
const FIRST_WITH_GESTURES: i32 = 29;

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

/// The pixels under system bars and notches.
pub fn insets(env: &mut Env, activity: &JObject) -> Result<[f32; 4]> {
    let window = window(env, activity)?;
    let view = env.call_method(&window, jni_str!("getDecorView"), jni_sig!("()Landroid/view/View;"), &[])?.l()?;
    let signature = jni_sig!("()Landroid/view/WindowInsets;");
    let insets = env.call_method(&view, jni_str!("getRootWindowInsets"), signature, &[])?.l()?;
    let mut sides = [0.0; 4];
    widen(&mut sides, env, &insets, BARS)?;
    if !insets.is_null() && AndroidApp::sdk_version() >= FIRST_WITH_CUTOUTS {
        let signature = jni_sig!("()Landroid/view/DisplayCutout;");
        let cutout = env.call_method(&insets, jni_str!("getDisplayCutout"), signature, &[])?.l()?;
        widen(&mut sides, env, &cutout, CUTOUT)?;
    }
    Ok(sides)
}

/// Keeps the swipe for Back out of an area. The system grants 200 dp of each edge, counted from the bottom.
pub fn exclude_gestures(env: &mut Env, activity: &JObject, area: Option<[f32; 4]>) -> Result<()> {
    if AndroidApp::sdk_version() < FIRST_WITH_GESTURES {
        return Ok(());
    }
    let areas = env.new_object(jni_str!("java/util/ArrayList"), jni_sig!("()V"), &[])?;
    if let Some(sides) = area {
        let sides = sides.map(|side| JValue::Int(side as i32));
        let area = env.new_object(jni_str!("android/graphics/Rect"), jni_sig!("(IIII)V"), &sides)?;
        env.call_method(&areas, jni_str!("add"), jni_sig!("(Ljava/lang/Object;)Z"), &[JValue::Object(&area)])?;
    }
    // Of the window, as a native activity takes its surface and draws no view.
    let (window, signature) = (window(env, activity)?, jni_sig!("(Ljava/util/List;)V"));
    env.call_method(&window, jni_str!("setSystemGestureExclusionRects"), signature, &[JValue::Object(&areas)])?.v()
}

fn window<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    env.call_method(activity, jni_str!("getWindow"), jni_sig!("()Landroid/view/Window;"), &[])?.l()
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
