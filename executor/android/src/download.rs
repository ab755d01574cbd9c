//! Downloads through Java's `HttpURLConnection`, which brings the system's TLS and certificates.

use std::time::Instant;

use blastbox::Fetch;
use jni::errors::Result;
use jni::objects::{JObject, JValue};
use jni::{Env, jni_sig, jni_str};

/// The body and whether the server gave its length, or a few words on why there is none.
type Reply = std::result::Result<(Vec<u8>, bool), String>;

/// It blocks, so it is not for Java's main thread or the game's.
pub fn get(env: &mut Env, request: &Fetch) -> Reply {
    let reply = connect(env, request).and_then(|connection| {
        let reply = read(env, &connection, request);
        // No other call is allowed while an exception is pending.
        env.exception_clear();
        env.call_method(&connection, jni_str!("disconnect"), jni_sig!("()V"), &[])?;
        reply
    });
    env.exception_clear();
    reply.unwrap_or_else(|_| Err("the server cannot be reached".into()))
}

fn connect<'a>(env: &mut Env<'a>, request: &Fetch) -> Result<JObject<'a>> {
    let text = env.new_string(&request.url)?;
    let url = env.new_object(jni_str!("java/net/URL"), jni_sig!("(Ljava/lang/String;)V"), &[JValue::Object(&text)])?;
    let connection =
        env.call_method(&url, jni_str!("openConnection"), jni_sig!("()Ljava/net/URLConnection;"), &[])?.l()?;
    for setter in [jni_str!("setConnectTimeout"), jni_str!("setReadTimeout")] {
        env.call_method(&connection, setter, jni_sig!("(I)V"), &[JValue::Int(request.patience.as_millis() as i32)])?;
    }
    Ok(connection)
}

fn read(env: &mut Env, connection: &JObject, request: &Fetch) -> Result<Reply> {
    let began = Instant::now();
    let status = env.call_method(connection, jni_str!("getResponseCode"), jni_sig!("()I"), &[])?.i()?;
    if status != 200 {
        return Ok(Err(format!("the server answered {status}")));
    }
    let stream =
        env.call_method(connection, jni_str!("getInputStream"), jni_sig!("()Ljava/io/InputStream;"), &[])?.l()?;
    let mut body = Vec::new();
    // Byte by byte, as the files are small. The end is -1.
    while body.len() <= request.most_bytes
        && let Ok(byte) = u8::try_from(env.call_method(&stream, jni_str!("read"), jni_sig!("()I"), &[])?.i()?)
    {
        if began.elapsed() > request.patience {
            return Ok(Err("the server took too long".into()));
        }
        body.push(byte);
    }
    let length = env.call_method(connection, jni_str!("getContentLength"), jni_sig!("()I"), &[])?.i()?;
    let is_measured = usize::try_from(length) == Ok(body.len());
    Ok(Ok((body, is_measured)))
}
