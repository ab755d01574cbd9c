use std::time::Duration;

use super::{Pending, Reply};

/// A request for one small file over HTTP or HTTPS.
#[derive(Debug)]
pub struct Fetch {
    /// What to get.
    pub url: String,
    /// Reading may stop once a reply is longer than this.
    pub most_bytes: usize,
    /// How long the whole request may take.
    pub patience: Duration,
    reply: Reply<Body>,
}

#[derive(Debug)]
pub struct Body {
    pub bytes: Vec<u8>,
    /// The server said where the body ends, so a cut would have been noticed.
    pub is_measured: bool,
}

impl Fetch {
    pub(crate) fn new(url: String, most_bytes: usize) -> (Self, Pending<Body>) {
        let (reply, pending) = Reply::new();
        (Self { url, most_bytes, patience: Duration::from_secs(15), reply }, pending)
    }

    /// Hands over the body of a reply with status 200, or a few words for the player on why there is none.
    pub fn finish(self, result: Result<Vec<u8>, String>) {
        self.reply.finish(result.map(|bytes| Body { bytes, is_measured: false }));
    }

    /// Hands over a body that is known to be whole, as the reply gave its length or came in chunks.
    pub fn finish_whole(self, bytes: Vec<u8>) {
        self.reply.finish(Ok(Body { bytes, is_measured: true }));
    }
}
