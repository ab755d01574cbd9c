//! Downloads over HTTP and HTTPS, with the system's own certificates.

use std::io::ErrorKind;
use std::sync::Arc;
use std::thread;

use blastbox::Fetch;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Error};

/// Answers a request on a thread of its own, and then calls `wake`.
pub fn start(request: Fetch, wake: impl FnOnce() + Send + 'static) {
    thread::spawn(move || {
        match get(&request) {
            Ok((body, true)) => request.finish_whole(body),
            other => request.finish(other.map(|(body, _)| body).map_err(explain)),
        }
        wake();
    });
}

/// The body, and whether the reply said where it ends.
fn get(request: &Fetch) -> Result<(Vec<u8>, bool), Error> {
    #[allow(
        deprecated,
        reason = "levels are public, and the post-quantum provider would cost another build of the engine"
    )]
    let cryptography = Arc::new(rustls::crypto::ring::default_provider());
    let tls =
        TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).unversioned_rustls_crypto_provider(cryptography);
    let agent = Agent::config_builder()
        .tls_config(tls.build())
        .timeout_global(Some(request.patience))
        .https_only(request.url.to_lowercase().starts_with("https:"))
        .build()
        .new_agent();
    let mut reply = agent.get(&request.url).call()?;
    let is_measured =
        ["content-length", "transfer-encoding"].into_iter().any(|name| reply.headers().contains_key(name));
    match reply.status().as_u16() {
        200 => Ok((reply.body_mut().with_config().limit(request.most_bytes as u64 + 1).read_to_vec()?, is_measured)),
        other => Err(Error::StatusCode(other)),
    }
}

fn explain(error: Error) -> String {
    match error {
        Error::StatusCode(status) => format!("the server answered {status}"),
        Error::Timeout(_) => "the server took too long".into(),
        Error::TooManyRedirects => "the server redirects in a circle".into(),
        Error::BodyExceedsLimit(_) => "the file is too large".into(),
        Error::Io(error) if error.kind() == ErrorKind::UnexpectedEof => "the reply was cut short".into(),
        Error::Io(error) if error.kind() == ErrorKind::InvalidData => "the connection is not secure".into(),
        Error::Tls(_) | Error::Rustls(_) | Error::RequireHttpsOnly(_) => "the connection is not secure".into(),
        _ => "the server cannot be reached".into(),
    }
}
