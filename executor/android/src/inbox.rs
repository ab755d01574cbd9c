//! Hands what other apps send to the game.
//!
//! Native code is never told of a new intent for a running activity. So Android starts a further instance of the
//! activity for each, in the same process. That one leaves the text or the file here, brings up the game, and finishes.

use std::collections::VecDeque;
use std::sync::{Mutex, OnceLock};

use blastbox::MOST_BACKUP_BYTES;

use crate::activity::{Activity, Waker};
use crate::files;
use crate::intent::{self, Sent};

static WAITING: Mutex<VecDeque<Result<Vec<u8>, String>>> = Mutex::new(VecDeque::new());
static GAME: OnceLock<Waker> = OnceLock::new();

pub fn wake_on_arrival(game: Waker) {
    GAME.get_or_init(|| game);
}

pub fn take() -> Option<Result<Vec<u8>, String>> {
    WAITING.lock().ok()?.pop_front()
}

/// Says whether the activity was started to carry something, and has now done so.
pub fn pass_on(activity: &Activity) -> bool {
    let Some(sent) = activity.with(intent::sent_to) else { return false };
    let arrival = match sent {
        Sent::Nothing => None,
        Sent::Text(text) => Some(Ok(text.into_bytes())),
        Sent::File(uri) => {
            let bytes = activity.with(|env, it| files::read(env, it, &uri, MOST_BACKUP_BYTES));
            Some(bytes.ok_or_else(|| "the file cannot be read".into()))
        }
    };
    if let Ok(mut waiting) = WAITING.lock() {
        waiting.extend(arrival);
    }
    if let Some(game) = GAME.get() {
        game.wake();
    }
    activity.with(intent::launch_game);
    true
}
