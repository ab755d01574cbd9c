//! The way to Java, for the few calls that the native interface lacks.

use fyrox::platform::android::activity::AndroidApp;
use jni::errors::Result;
use jni::objects::{JObject, JValue};
use jni::refs::Global;
use jni::{Env, JavaVM, jni_sig, jni_str};

use crate::log_error;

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

    /// This thread does not wait for the call: Java's main thread may itself be waiting for this one.
    pub fn on_main_thread(&self, call: impl FnOnce(&mut Env, &JObject) -> Result<()> + Send + 'static) {
        let activity = self.clone();
        self.0.run_on_java_main_thread(Box::new(move || activity.with(call)));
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

pub fn system_service<'a>(env: &mut Env<'a>, activity: &JObject, name: &str) -> Result<JObject<'a>> {
    let (name, signature) = (env.new_string(name)?, jni_sig!("(Ljava/lang/String;)Ljava/lang/Object;"));
    env.call_method(activity, jni_str!("getSystemService"), signature, &[JValue::Object(&name)])?.l()
}
