//! The phone's language, which only Java knows.

use jni::errors::Result;
use jni::objects::JString;
use jni::{Env, jni_sig, jni_str};

/// Such as `pt-BR`.
pub fn language_tag(env: &mut Env) -> Result<String> {
    let (class, signature) = (jni_str!("java/util/Locale"), jni_sig!("()Ljava/util/Locale;"));
    let locale = env.call_static_method(class, jni_str!("getDefault"), signature, &[])?.l()?;
    let tag = env.call_method(&locale, jni_str!("toLanguageTag"), jni_sig!("()Ljava/lang/String;"), &[])?.l()?;
    env.cast_local::<JString>(tag)?.try_to_string(env)
}
