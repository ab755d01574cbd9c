//! The clipboard. Android 8 only hands it out on a thread with a looper, such as Java's main one.

use jni::errors::Result;
use jni::objects::{JObject, JString, JValue};
use jni::{Env, jni_sig, jni_str};

use crate::activity::system_service;

pub fn write(env: &mut Env, activity: &JObject, text: &str) -> Result<()> {
    let (manager, text) = (system_service(env, activity, "clipboard")?, env.new_string(text)?);
    env.call_method(&manager, jni_str!("setText"), jni_sig!("(Ljava/lang/CharSequence;)V"), &[JValue::Object(&text)])?
        .v()
}

pub fn read(env: &mut Env, activity: &JObject) -> Result<Option<String>> {
    let manager = system_service(env, activity, "clipboard")?;
    let text = env.call_method(&manager, jni_str!("getText"), jni_sig!("()Ljava/lang/CharSequence;"), &[])?.l()?;
    if text.is_null() {
        return Ok(None);
    }
    let text = env.call_method(&text, jni_str!("toString"), jni_sig!("()Ljava/lang/String;"), &[])?.l()?;
    env.cast_local::<JString>(text)?.try_to_string(env).map(Some)
}
