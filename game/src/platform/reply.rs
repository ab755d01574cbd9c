use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::task::Poll;

/// The way back for a request that may take a while. Dropping it says that the player cancelled.
///
/// A platform that answers later wakes the event loop once it has.
#[derive(Debug)]
pub struct Reply<T>(Sender<Result<T, String>>);

impl<T> Reply<T> {
    pub(crate) fn new() -> (Self, Pending<T>) {
        let (sender, receiver) = channel();
        (Self(sender), Pending(receiver))
    }

    /// Hands over the result, or a few words for the player on why there is none.
    pub fn finish(self, result: Result<T, String>) {
        // The game may have lost interest.
        let _ = self.0.send(result);
    }
}

/// The game's end of a [`Reply`].
#[derive(Debug)]
pub struct Pending<T>(Receiver<Result<T, String>>);

impl<T> Pending<T> {
    /// The answer is ready with `None` if the request was dropped.
    pub fn poll(&self) -> Poll<Option<Result<T, String>>> {
        match self.0.try_recv() {
            Ok(result) => Poll::Ready(Some(result)),
            Err(TryRecvError::Empty) => Poll::Pending,
            Err(TryRecvError::Disconnected) => Poll::Ready(None),
        }
    }
}
