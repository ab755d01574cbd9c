//! Intents: the share sheet, and what other apps send to the game.

use jni::errors::Result;
use jni::objects::{JObject, JValue};
use jni::refs::Global;
use jni::strings::JNIStr;
use jni::{Env, jni_sig, jni_str};

use crate::activity::text_of;
use crate::files::JSON;

const INTENT: &JNIStr = jni_str!("android/content/Intent");
const ACTION_SEND: &str = "android.intent.action.SEND";
const ACTION_VIEW: &str = "android.intent.action.VIEW";
const EXTRA_STREAM: &str = "android.intent.extra.STREAM";
const EXTRA_TEXT: &str = "android.intent.extra.TEXT";
const FLAG_GRANT_READ_URI_PERMISSION: i32 = 0x1;
const FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY: i32 = 0x10_0000;
const FLAG_ACTIVITY_NEW_TASK: i32 = 0x1000_0000;

/// What an activity was started with, if not simply to play.
pub enum Sent {
    Text(String),
    /// The `Uri` of a file.
    File(Global<JObject<'static>>),
    /// The intent is empty, or the list of recent apps is repeating one that has been dealt with.
    Nothing,
}

/// `None` for a start from the launcher.
pub fn sent_to(env: &mut Env, activity: &JObject) -> Result<Option<Sent>> {
    let intent = env.call_method(activity, jni_str!("getIntent"), jni_sig!("()Landroid/content/Intent;"), &[])?.l()?;
    let action = env.call_method(&intent, jni_str!("getAction"), jni_sig!("()Ljava/lang/String;"), &[])?.l()?;
    let file = match text_of(env, &action)?.as_deref() {
        Some(ACTION_VIEW) => {
            env.call_method(&intent, jni_str!("getData"), jni_sig!("()Landroid/net/Uri;"), &[])?.l()?
        }
        Some(ACTION_SEND) => {
            let (name, signature) =
                (env.new_string(EXTRA_STREAM)?, jni_sig!("(Ljava/lang/String;)Landroid/os/Parcelable;"));
            env.call_method(&intent, jni_str!("getParcelableExtra"), signature, &[JValue::Object(&name)])?.l()?
        }
        _ => return Ok(None),
    };
    let flags = env.call_method(&intent, jni_str!("getFlags"), jni_sig!("()I"), &[])?.i()?;
    if flags & FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0 {
        return Ok(Some(Sent::Nothing));
    }
    if !file.is_null() {
        return Ok(Some(Sent::File(env.new_global_ref(&file)?)));
    }
    let (name, signature) = (env.new_string(EXTRA_TEXT)?, jni_sig!("(Ljava/lang/String;)Ljava/lang/CharSequence;"));
    let text = env.call_method(&intent, jni_str!("getCharSequenceExtra"), signature, &[JValue::Object(&name)])?.l()?;
    Ok(Some(text_of(env, &text)?.map_or(Sent::Nothing, Sent::Text)))
}

/// Starts the game or brings it to the front, as its icon in the launcher does.
pub fn launch_game(env: &mut Env, activity: &JObject) -> Result<()> {
    let signature = jni_sig!("()Landroid/content/ComponentName;");
    let component = env.call_method(activity, jni_str!("getComponentName"), signature, &[])?.l()?;
    let signature = jni_sig!("(Landroid/content/ComponentName;)Landroid/content/Intent;");
    let intent =
        env.call_static_method(INTENT, jni_str!("makeMainActivity"), signature, &[JValue::Object(&component)])?.l()?;
    add_flags(env, &intent, FLAG_ACTIVITY_NEW_TASK)?;
    start(env, activity, &intent)
}

pub fn share_text(env: &mut Env, activity: &JObject, text: &str) -> Result<()> {
    let (intent, name, text) = (sending(env, "text/plain")?, env.new_string(EXTRA_TEXT)?, env.new_string(text)?);
    let signature = jni_sig!("(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;");
    env.call_method(&intent, jni_str!("putExtra"), signature, &[JValue::Object(&name), JValue::Object(&text)])?;
    open_share_sheet(env, activity, &intent)
}

pub fn share_file(env: &mut Env, activity: &JObject, uri: &JObject) -> Result<()> {
    let (intent, name) = (sending(env, JSON)?, env.new_string(EXTRA_STREAM)?);
    let signature = jni_sig!("(Ljava/lang/String;Landroid/os/Parcelable;)Landroid/content/Intent;");
    env.call_method(&intent, jni_str!("putExtra"), signature, &[JValue::Object(&name), JValue::Object(uri)])?;
    add_flags(env, &intent, FLAG_GRANT_READ_URI_PERMISSION)?;
    open_share_sheet(env, activity, &intent)
}

fn sending<'a>(env: &mut Env<'a>, media_type: &str) -> Result<JObject<'a>> {
    let (action, media_type) = (env.new_string(ACTION_SEND)?, env.new_string(media_type)?);
    let intent = env.new_object(INTENT, jni_sig!("(Ljava/lang/String;)V"), &[JValue::Object(&action)])?;
    let signature = jni_sig!("(Ljava/lang/String;)Landroid/content/Intent;");
    env.call_method(&intent, jni_str!("setType"), signature, &[JValue::Object(&media_type)])?.l()
}

fn add_flags(env: &mut Env, intent: &JObject, flags: i32) -> Result<()> {
    env.call_method(intent, jni_str!("addFlags"), jni_sig!("(I)Landroid/content/Intent;"), &[JValue::Int(flags)])
        .map(drop)
}

fn open_share_sheet(env: &mut Env, activity: &JObject, intent: &JObject) -> Result<()> {
    let signature = jni_sig!("(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;");
    let no_title = JObject::null();
    let arguments = [JValue::Object(intent), JValue::Object(&no_title)];
    let chooser = env.call_static_method(INTENT, jni_str!("createChooser"), signature, &arguments)?.l()?;
    start(env, activity, &chooser)
}

fn start(env: &mut Env, activity: &JObject, intent: &JObject) -> Result<()> {
    env.call_method(
        activity,
        jni_str!("startActivity"),
        jni_sig!("(Landroid/content/Intent;)V"),
        &[JValue::Object(intent)],
    )?
    .v()
}
