use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

/// A request for one small file over HTTP or HTTPS.
#[derive(Debug)]
#[non_exhaustive]
pub struct Fetch {
    /// What to get.
    pub url: String,
    /// Reading may stop once a reply is longer than this.
    pub most_bytes: usize,
    /// How long the whole request may take.
    pub patience: Duration,
    reply: Sender<Result<Vec<u8>, String>>,
}

impl Fetch {
    pub(crate) fn new(url: String, most_bytes: usize) -> (Self, Receiver<Result<Vec<u8>, String>>) {
        let (reply, receiver) = channel();
        (Self { url, most_bytes, patience: Duration::from_secs(15), reply }, receiver)
    }

    /// Hands over the body of a reply with status 200, or a few words for the player on why there is none.
    pub fn finish(self, result: Result<Vec<u8>, String>) {
        // The game may have lost interest.
        let _ = self.reply.send(result);
    }
}
