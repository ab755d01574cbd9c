//! The way to Java, for the few calls that the native interface lacks.

use fyrox::event_loop::EventLoopProxy;
use fyrox::platform::android::activity::AndroidApp;
use jni::errors::Result;
use jni::objects::{JObject, JString, JValue};
use jni::refs::Global;
use jni::{Env, JavaVM, jni_sig, jni_str};

use crate::log_error;

/// Wakes a resting game from any thread.
#[derive(Clone)]
pub struct Waker(pub EventLoopProxy<()>);

impl Waker {
    pub fn wake(&self) {
        // This fails only if the loop has ended, and then nobody needs a new frame.
        _ = self.0.send_event(());
    }
}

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

    pub fn on_main_thread(&self, call: impl FnOnce(&mut Env, &JObject) -> Result<()> + Send + 'static) {
        self.ask_main_thread(call, drop);
    }

    /// `then` gets the answer, on Java's main thread. The caller does not wait, as that thread may be waiting for it.
    pub fn ask_main_thread<T>(
        &self,
        call: impl FnOnce(&mut Env, &JObject) -> Result<T> + Send + 'static,
        then: impl FnOnce(Option<T>) + Send + 'static,
    ) {
        let activity = self.clone();
        self.0.run_on_java_main_thread(Box::new(move || then(activity.try_with(call))));
    }

    /// A call that fails is logged, and gives the default.
    pub fn with<T: Default>(&self, call: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> T {
        self.try_with(call).unwrap_or_default()
    }

    /// A call that fails is logged.
    pub fn try_with<T>(&self, call: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Option<T> {
        // SAFETY: android-activity keeps the machine and this global reference alive for as long as the `AndroidApp`.
        let machine = unsafe { JavaVM::from_raw(self.0.vm_as_ptr().cast()) };
        let result = machine.attach_current_thread(|env| {
            let raw = self.0.activity_as_ptr().cast();
            // SAFETY: as above. The cast borrows the reference, and does not delete it.
            let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&raw)? };
            call(env, &activity)
        });
        result.inspect_err(|error| log_error(&format!("a call to Java failed: {error}"))).ok()
    }
}

pub fn system_service<'a>(env: &mut Env<'a>, activity: &JObject, name: &str) -> Result<JObject<'a>> {
    let (name, signature) = (env.new_string(name)?, jni_sig!("(Ljava/lang/String;)Ljava/lang/Object;"));
    env.call_method(activity, jni_str!("getSystemService"), signature, &[JValue::Object(&name)])?.l()
}

/// The text of a `String` or any other `CharSequence`. `None` for null.
pub fn text_of(env: &mut Env, characters: &JObject) -> Result<Option<String>> {
    if characters.is_null() {
        return Ok(None);
    }
    let text = env.call_method(characters, jni_str!("toString"), jni_sig!("()Ljava/lang/String;"), &[])?.l()?;
    env.cast_local::<JString>(text)?.try_to_string(env).map(Some)
}
