//! The clipboard. Android 8 only hands it out on a thread with a looper, such as Java's main one.

use jni::errors::Result;
use jni::objects::{JObject, JValue};
use jni::{Env, jni_sig, jni_str};

use crate::activity::{system_service, text_of};

pub fn write(env: &mut Env, activity: &JObject, text: &str) -> Result<()> {
    let (manager, text) = (system_service(env, activity, "clipboard")?, env.new_string(text)?);
    env.call_method(&manager, jni_str!("setText"), jni_sig!("(Ljava/lang/CharSequence;)V"), &[JValue::Object(&text)])?
        .v()
}

pub fn read(env: &mut Env, activity: &JObject) -> Result<Option<String>> {
    let manager = system_service(env, activity, "clipboard")?;
    let text = env.call_method(&manager, jni_str!("getText"), jni_sig!("()Ljava/lang/CharSequence;"), &[])?.l()?;
    text_of(env, &text)
}
