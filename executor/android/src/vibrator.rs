//! The phone's vibrator.

use std::time::Duration;

use jni::errors::Result;
use jni::objects::{JObject, JValue};
use jni::{Env, jni_sig, jni_str};

use crate::activity::system_service;

const DEFAULT_AMPLITUDE: i32 = -1;

pub fn exists(env: &mut Env, activity: &JObject) -> Result<bool> {
    let vibrator = system_service(env, activity, "vibrator")?;
    env.call_method(&vibrator, jni_str!("hasVibrator"), jni_sig!("()Z"), &[])?.z()
}

pub fn buzz(env: &mut Env, activity: &JObject, time: Duration) -> Result<()> {
    let (class, signature) = (jni_str!("android/os/VibrationEffect"), jni_sig!("(JI)Landroid/os/VibrationEffect;"));
    let shape = [JValue::Long(time.as_millis() as i64), JValue::Int(DEFAULT_AMPLITUDE)];
    let effect = env.call_static_method(class, jni_str!("createOneShot"), signature, &shape)?.l()?;
    let (vibrator, signature) =
        (system_service(env, activity, "vibrator")?, jni_sig!("(Landroid/os/VibrationEffect;)V"));
    env.call_method(&vibrator, jni_str!("vibrate"), signature, &[JValue::Object(&effect)])?.v()
}
