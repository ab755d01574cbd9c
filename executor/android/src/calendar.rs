//! The date in the phone's time zone, which only Java knows.

use jni::errors::Result;
use jni::objects::JValue;
use jni::{Env, jni_sig, jni_str};

const MS_PER_DAY: i64 = 86_400_000;

/// The local date of a moment. Both are counted from 1 January 1970.
pub fn local_day(env: &mut Env, milliseconds: i64) -> Result<i32> {
    let (class, signature) = (jni_str!("java/util/TimeZone"), jni_sig!("()Ljava/util/TimeZone;"));
    let zone = env.call_static_method(class, jni_str!("getDefault"), signature, &[])?.l()?;
    let offset = env.call_method(&zone, jni_str!("getOffset"), jni_sig!("(J)I"), &[JValue::Long(milliseconds)])?.i()?;
    Ok((milliseconds + i64::from(offset)).div_euclid(MS_PER_DAY) as i32)
}
