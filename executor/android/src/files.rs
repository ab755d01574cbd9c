//! Files outside the app, which Android names by a `Uri`. These calls block, so they are not for the game's thread.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::BorrowedFd;

use fyrox::platform::android::activity::AndroidApp;
use jni::errors::Result;
use jni::objects::{JObject, JValue};
use jni::refs::Global;
use jni::{Env, jni_sig, jni_str};

pub const JSON: &str = "application/json";
/// The folder's name in a file manager.
pub const DOWNLOADS: &str = "Download";
/// Android 10. Before it, a shared folder needs the permission to read all of the player's files.
const FIRST_WITH_DOWNLOADS: i32 = 29;

pub fn has_downloads_folder() -> bool {
    AndroidApp::sdk_version() >= FIRST_WITH_DOWNLOADS
}

/// Gives the new file's `Uri`. The system numbers a name that is taken.
pub fn save_to_downloads(
    env: &mut Env,
    activity: &JObject,
    name: &str,
    bytes: &[u8],
) -> Result<Option<Global<JObject<'static>>>> {
    let columns = env.new_object(jni_str!("android/content/ContentValues"), jni_sig!("()V"), &[])?;
    for (column, value) in [("_display_name", name), ("mime_type", JSON)] {
        let (column, value) = (env.new_string(column)?, env.new_string(value)?);
        let signature = jni_sig!("(Ljava/lang/String;Ljava/lang/String;)V");
        env.call_method(&columns, jni_str!("put"), signature, &[JValue::Object(&column), JValue::Object(&value)])?;
    }
    let (class, field) = (jni_str!("android/provider/MediaStore$Downloads"), jni_str!("EXTERNAL_CONTENT_URI"));
    let folder = env.get_static_field(class, field, jni_sig!("Landroid/net/Uri;"))?.l()?;
    let resolver = resolver(env, activity)?;
    let signature = jni_sig!("(Landroid/net/Uri;Landroid/content/ContentValues;)Landroid/net/Uri;");
    let arguments = [JValue::Object(&folder), JValue::Object(&columns)];
    let uri = env.call_method(&resolver, jni_str!("insert"), signature, &arguments)?.l()?;
    if uri.is_null() || with_file(env, activity, &uri, "w", |mut file| file.write_all(bytes))?.is_none() {
        return Ok(None);
    }
    env.new_global_ref(&uri).map(Some)
}

/// Stops one byte past `most_bytes`.
pub fn read(env: &mut Env, activity: &JObject, uri: &JObject, most_bytes: usize) -> Result<Option<Vec<u8>>> {
    with_file(env, activity, uri, "r", |file| {
        let mut bytes = Vec::new();
        file.take(most_bytes as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    })
}

/// `None` if the work fails, or the app that has the file has crashed.
fn with_file<T>(
    env: &mut Env,
    activity: &JObject,
    uri: &JObject,
    mode: &str,
    work: impl FnOnce(File) -> io::Result<T>,
) -> Result<Option<T>> {
    let (resolver, mode) = (resolver(env, activity)?, env.new_string(mode)?);
    let signature = jni_sig!("(Landroid/net/Uri;Ljava/lang/String;)Landroid/os/ParcelFileDescriptor;");
    let arguments = [JValue::Object(uri), JValue::Object(&mode)];
    let parcel = env.call_method(&resolver, jni_str!("openFileDescriptor"), signature, &arguments)?.l()?;
    if parcel.is_null() {
        return Ok(None);
    }
    let descriptor = env.call_method(&parcel, jni_str!("getFd"), jni_sig!("()I"), &[])?.i()?;
    // SAFETY: the parcel keeps its descriptor open until it is closed below.
    let done = unsafe { BorrowedFd::borrow_raw(descriptor) }.try_clone_to_owned().and_then(|copy| work(copy.into()));
    // Closing the parcel tells the file's owner that it is whole.
    env.call_method(&parcel, jni_str!("close"), jni_sig!("()V"), &[])?;
    Ok(done.ok())
}

fn resolver<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    env.call_method(activity, jni_str!("getContentResolver"), jni_sig!("()Landroid/content/ContentResolver;"), &[])?.l()
}
