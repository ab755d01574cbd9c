//! Both ways between the rig and its Java classes, whose side is `java/android/os/Rig.java`.

use std::ffi::CString;
use std::path::Path;

use jni::errors::{Result, ThrowRuntimeExAndDefault};
use jni::objects::{JClass, JString, JValue};
use jni::strings::JNIStr;
use jni::{Env, EnvUnowned, jni_sig, jni_str};

use crate::activity::JavaSide;
use crate::protocol::Report;
use crate::report::{fault, report};
use crate::system;

const RIG: &JNIStr = jni_str!("android/os/Rig");

#[unsafe(no_mangle)]
extern "system" fn Java_android_os_Rig_play<'a>(
    mut env: EnvUnowned<'a>,
    _: JClass<'a>,
    stand_ins: JString<'a>,
    game: JString<'a>,
) {
    let play = |env: &mut Env| {
        let (stand_ins, game) = (stand_ins.try_to_string(env)?, game.try_to_string(env)?);
        system::run(env, Path::new(&stand_ins), Path::new(&game))
    };
    env.with_env(play).resolve::<ThrowRuntimeExAndDefault>();
}

#[unsafe(no_mangle)]
extern "system" fn Java_android_os_Rig_report<'a>(
    mut env: EnvUnowned<'a>,
    _: JClass<'a>,
    what: JString<'a>,
    text: JString<'a>,
) {
    let pass_on = |env: &mut Env| -> Result<()> {
        match (what.try_to_string(env)?, text.try_to_string(env)?) {
            (what, text) if what == "fault" => fault(text),
            (what, text) => report(Report::Java { what, text }),
        }
        Ok(())
    };
    env.with_env(pass_on).resolve::<ThrowRuntimeExAndDefault>();
}

/// Calls a static method of `Rig` that takes a string.
pub fn call(env: &mut Env, method: &JNIStr, argument: &str) -> Result<()> {
    let argument = env.new_string(argument)?;
    env.call_static_method(RIG, method, jni_sig!("(Ljava/lang/String;)V"), &[JValue::Object(&argument)])?.v()
}

/// An activity with the intent that `Rig` was last given.
pub fn new_activity(env: &mut Env) -> Result<JavaSide> {
    let object = env.new_object(jni_str!("android/app/NativeActivity"), jni_sig!("()V"), &[])?;
    let folder = env.get_static_field(RIG, jni_str!("DATA"), jni_sig!("Ljava/lang/String;"))?.l()?;
    let folder = env.cast_local::<JString>(folder)?.try_to_string(env)?;
    Ok(JavaSide {
        machine: env.get_java_vm()?.get_raw(),
        env: env.get_raw(),
        object: env.new_global_ref(&object)?.into_raw(),
        data_folder: crate::forever(CString::new(folder).unwrap()),
        sdk: env.get_static_field(RIG, jni_str!("SDK"), jni_sig!("I"))?.i()?,
    })
}
