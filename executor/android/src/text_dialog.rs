//! A dialog with a text field, in which the system's keyboard can type any language.
//!
//! A keyboard only sends Latin key presses to native code. Native code cannot listen to a dialog's buttons either, so
//! the text is collected when the game's window has the focus again.

use std::sync::{Arc, Mutex};

use blastbox::Reply;
use jni::errors::Result;
use jni::objects::{JObject, JValue};
use jni::refs::Global;
use jni::{Env, jni_sig, jni_str};

use crate::activity::{Activity, Waker, text_of};

/// `android.R.string.ok`.
const OK: i32 = 0x0104_000a;
const SOFT_INPUT_STATE_ALWAYS_VISIBLE: i32 = 5;

/// Clones share the one dialog that can be open.
#[derive(Clone, Default)]
pub struct TextDialog(Arc<Mutex<Option<Open>>>);

struct Open {
    views: Views,
    reply: Reply<String>,
}

struct Views {
    dialog: Global<JObject<'static>>,
    field: Global<JObject<'static>>,
}

impl TextDialog {
    pub fn open(&self, activity: &Activity, title: &str, text: &str, reply: Reply<String>) {
        let (open, title, text) = (self.0.clone(), title.to_owned(), text.to_owned());
        activity.on_main_thread(move |env, activity| {
            if let Ok(mut open) = open.lock() {
                // A quick second tap asks again before the dialog is up.
                let views = open.take().map_or_else(|| show(env, activity, &title, &text), |open| Ok(open.views))?;
                *open = Some(Open { views, reply });
            }
            Ok(())
        });
    }

    /// Replies with the text if the dialog has been closed, in whichever way.
    pub fn collect(&self, activity: &Activity, waker: &Waker) {
        let (open, waker) = (self.0.clone(), waker.clone());
        activity.on_main_thread(move |env, _| {
            let Ok(mut open) = open.lock() else { return Ok(()) };
            let Some(Open { views: Views { dialog, field }, .. }) = &*open else { return Ok(()) };
            if env.call_method(dialog, jni_str!("isShowing"), jni_sig!("()Z"), &[])?.z()? {
                return Ok(());
            }
            let text = env.call_method(field, jni_str!("getText"), jni_sig!("()Landroid/text/Editable;"), &[])?.l()?;
            if let Some((Open { reply, .. }, text)) = open.take().zip(text_of(env, &text)?) {
                reply.finish(Ok(text));
            }
            waker.wake();
            Ok(())
        });
    }
}

fn show(env: &mut Env, activity: &JObject, title: &str, text: &str) -> Result<Views> {
    let (title, text, no_listener) = (env.new_string(title)?, env.new_string(text)?, JObject::null());
    let (with_context, context) = (jni_sig!("(Landroid/content/Context;)V"), [JValue::Object(activity)]);

    let field = env.new_object(jni_str!("android/widget/EditText"), &with_context, &context)?;
    env.call_method(&field, jni_str!("setSingleLine"), jni_sig!("()V"), &[])?;
    env.call_method(&field, jni_str!("setText"), jni_sig!("(Ljava/lang/CharSequence;)V"), &[JValue::Object(&text)])?;
    env.call_method(&field, jni_str!("selectAll"), jni_sig!("()V"), &[])?;

    let builder = env.new_object(jni_str!("android/app/AlertDialog$Builder"), &with_context, &context)?;
    let signature = jni_sig!("(Ljava/lang/CharSequence;)Landroid/app/AlertDialog$Builder;");
    env.call_method(&builder, jni_str!("setTitle"), signature, &[JValue::Object(&title)])?;
    let signature = jni_sig!("(Landroid/view/View;)Landroid/app/AlertDialog$Builder;");
    env.call_method(&builder, jni_str!("setView"), signature, &[JValue::Object(&field)])?;
    let signature = jni_sig!("(ILandroid/content/DialogInterface$OnClickListener;)Landroid/app/AlertDialog$Builder;");
    env.call_method(
        &builder,
        jni_str!("setPositiveButton"),
        signature,
        &[JValue::Int(OK), JValue::Object(&no_listener)],
    )?;
    let dialog = env.call_method(&builder, jni_str!("create"), jni_sig!("()Landroid/app/AlertDialog;"), &[])?.l()?;

    let window = env.call_method(&dialog, jni_str!("getWindow"), jni_sig!("()Landroid/view/Window;"), &[])?.l()?;
    let mode = [JValue::Int(SOFT_INPUT_STATE_ALWAYS_VISIBLE)];
    env.call_method(&window, jni_str!("setSoftInputMode"), jni_sig!("(I)V"), &mode)?;
    env.call_method(&dialog, jni_str!("show"), jni_sig!("()V"), &[])?;
    env.call_method(&field, jni_str!("requestFocus"), jni_sig!("()Z"), &[])?;
    Ok(Views { dialog: env.new_global_ref(&dialog)?, field: env.new_global_ref(&field)? })
}
