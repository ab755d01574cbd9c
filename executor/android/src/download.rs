//! Downloads through Java's `HttpURLConnection`, which brings the system's TLS and certificates.

use std::time::{Duration, Instant};

use jni::errors::Result;
use jni::objects::{JObject, JString, JValue};
use jni::{Env, jni_sig, jni_str};

const MOST_REDIRECTS: usize = 10;

/// The body and whether the server gave its length, or a few words on why there is none.
type Reply = std::result::Result<(Vec<u8>, bool), String>;

enum Answer<'a> {
    Final(Reply),
    /// A redirect, with the header `Location`.
    Redirect(JObject<'a>),
}

/// The call blocks, so it is not for Java's main thread or the game's.
pub fn get(env: &mut Env, url: &str, most_bytes: usize, patience: Duration) -> Reply {
    let deadline = Instant::now() + patience;
    let reply = follow(env, url, most_bytes, deadline);
    env.exception_clear();
    reply.unwrap_or_else(|_| {
        Err(if time_left(deadline) <= 1 { "the server took too long" } else { "the server cannot be reached" }.into())
    })
}

/// Java itself follows no redirect from HTTP to HTTPS.
fn follow(env: &mut Env, url: &str, most_bytes: usize, deadline: Instant) -> Result<Reply> {
    let (mut url, mut location) = (JObject::null(), JObject::from(env.new_string(url)?));
    let mut earlier_scheme = String::new();
    for _ in 0..=MOST_REDIRECTS {
        let signature = jni_sig!("(Ljava/net/URL;Ljava/lang/String;)V");
        url =
            env.new_object(jni_str!("java/net/URL"), signature, &[JValue::Object(&url), JValue::Object(&location)])?;
        let scheme = env.call_method(&url, jni_str!("getProtocol"), jni_sig!("()Ljava/lang/String;"), &[])?.l()?;
        let scheme = env.cast_local::<JString>(scheme)?.try_to_string(env)?;
        if let Some(why) = refusal(&earlier_scheme, &scheme) {
            return Ok(Err(why.into()));
        }
        earlier_scheme = scheme;
        let connection = connect(env, &url, deadline)?;
        let answer = ask(env, &connection, most_bytes, deadline);
        // No other call is allowed while an exception is pending.
        env.exception_clear();
        env.call_method(&connection, jni_str!("disconnect"), jni_sig!("()V"), &[])?;
        match answer? {
            Answer::Final(reply) => return Ok(reply),
            Answer::Redirect(next) => location = next,
        }
    }
    Ok(Err("the server redirects too often".into()))
}

/// Why a redirect from one scheme to another is not followed.
pub fn refusal(from: &str, to: &str) -> Option<&'static str> {
    match (from, to) {
        ("https", "http") => Some("the connection is not secure"),
        (_, "http" | "https") => None,
        _ => Some("the server redirects to something that is no web address"),
    }
}

/// In milliseconds, and never 0, which Java takes for no limit.
fn time_left(deadline: Instant) -> i32 {
    deadline.saturating_duration_since(Instant::now()).as_millis() as i32 + 1
}

fn connect<'a>(env: &mut Env<'a>, url: &JObject, deadline: Instant) -> Result<JObject<'a>> {
    let connection =
        env.call_method(url, jni_str!("openConnection"), jni_sig!("()Ljava/net/URLConnection;"), &[])?.l()?;
    for setter in [jni_str!("setConnectTimeout"), jni_str!("setReadTimeout")] {
        env.call_method(&connection, setter, jni_sig!("(I)V"), &[JValue::Int(time_left(deadline))])?;
    }
    env.call_method(&connection, jni_str!("setInstanceFollowRedirects"), jni_sig!("(Z)V"), &[JValue::Bool(false)])?;
    Ok(connection)
}

fn ask<'a>(env: &mut Env<'a>, connection: &JObject, most_bytes: usize, deadline: Instant) -> Result<Answer<'a>> {
    let status = env.call_method(connection, jni_str!("getResponseCode"), jni_sig!("()I"), &[])?.i()?;
    if status == 200 {
        return read(env, connection, most_bytes, deadline).map(Answer::Final);
    }
    let (name, signature) = (env.new_string("Location")?, jni_sig!("(Ljava/lang/String;)Ljava/lang/String;"));
    let location = env.call_method(connection, jni_str!("getHeaderField"), signature, &[JValue::Object(&name)])?.l()?;
    Ok(if matches!(status, 301..=303 | 307 | 308) && !location.is_null() {
        Answer::Redirect(location)
    } else {
        Answer::Final(Err(format!("the server answered {status}")))
    })
}

fn read(env: &mut Env, connection: &JObject, most_bytes: usize, deadline: Instant) -> Result<Reply> {
    let stream =
        env.call_method(connection, jni_str!("getInputStream"), jni_sig!("()Ljava/io/InputStream;"), &[])?.l()?;
    let mut body = Vec::new();
    // Byte by byte, as the files are small. The end is -1.
    while body.len() <= most_bytes
        && let Ok(byte) = u8::try_from(env.call_method(&stream, jni_str!("read"), jni_sig!("()I"), &[])?.i()?)
    {
        if Instant::now() > deadline {
            return Ok(Err("the server took too long".into()));
        }
        body.push(byte);
    }
    let length = env.call_method(connection, jni_str!("getContentLength"), jni_sig!("()I"), &[])?.i()?;
    Ok(match usize::try_from(length) {
        Ok(length) if body.len() < length && body.len() <= most_bytes => Err("the reply was cut short".into()),
        length => {
            let is_measured = length == Ok(body.len());
            Ok((body, is_measured))
        }
    })
}
