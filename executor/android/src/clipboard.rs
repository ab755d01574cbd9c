//! The clipboard. Android 8 only hands it out on a thread with a looper, such as Java's main one.

use jni::errors::Result;
use jni::objects::{JObject, JString, JValue};
use jni::{Env, jni_sig, jni_str};

fn manager<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    let name = env.new_string("clipboard")?;
    let signature = jni_sig!("(Ljava/lang/String;)Ljava/lang/Object;");
    env.call_method(activity, jni_str!("getSystemService"), signature, &[JValue::Object(&name)])?.l()
}

pub fn write(env: &mut Env, activity: &JObject, text: &str) -> Result<()> {
    let (manager, text) = (manager(env, activity)?, env.new_string(text)?);
    env.call_method(&manager, jni_str!("setText"), jni_sig!("(Ljava/lang/CharSequence;)V"), &[JValue::Object(&text)])?
        .v()
}

pub fn read(env: &mut Env, activity: &JObject) -> Result<Option<String>> {
    let manager = manager(env, activity)?;
    let text = env.call_method(&manager, jni_str!("getText"), jni_sig!("()Ljava/lang/CharSequence;"), &[])?.l()?;
    if text.is_null() {
        return Ok(None);
    }
    let text = env.call_method(&text, jni_str!("toString"), jni_sig!("()Ljava/lang/String;"), &[])?.l()?;
    env.cast_local::<JString>(text)?.try_to_string(env).map(Some)
}
