//! `ALooper`, on `poll`.

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::ops::RangeInclusive;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::forever;

const POLL_WAKE: c_int = -1;
const POLL_CALLBACK: c_int = -2;
const POLL_TIMEOUT: c_int = -3;
const EVENT_INPUT: c_int = 1;
/// A thread that is prepared to wait this long has only idle motion to draw, and with longer waits nothing at all.
const NAPS_MS: RangeInclusive<c_int> = 20..=1000;
/// A wait that ends sooner was for something that had already been sent.
const LEAST_NAP: Duration = Duration::from_millis(10);
/// The game also sleeps for a moment while it waits for an answer from the main thread.
const LEAST_SLEEP: Duration = Duration::from_millis(150);

pub type Callback = extern "C" fn(fd: c_int, events: c_int, data: usize) -> c_int;

#[derive(Clone, Copy)]
struct Watch {
    fd: c_int,
    ident: c_int,
    callback: Option<Callback>,
    data: usize,
}

pub struct Looper {
    wake: EventFd,
    watches: Mutex<Vec<Watch>>,
}

/// A counter that `poll` can wait for.
pub struct EventFd(pub c_int);

impl EventFd {
    pub fn new(flags: c_int) -> Self {
        // SAFETY: here and below, these calls take no pointer but to a local.
        Self(unsafe { libc::eventfd(0, libc::EFD_NONBLOCK | flags) })
    }

    pub fn raise(&self) {
        unsafe { libc::eventfd_write(self.0, 1) };
    }

    pub fn lower(&self) {
        unsafe { libc::eventfd_read(self.0, &mut 0) };
    }
}

thread_local! {
    static OWN: Cell<Option<&'static Looper>> = const { Cell::new(None) };
}

/// When the wait that is under way began, and how long it must last to count as rest.
static WAIT: Mutex<Option<(Instant, Duration)>> = Mutex::new(None);

/// Whether the game's thread has come to rest since this moment, but for idle motion.
pub fn has_rested_since(moment: Instant) -> bool {
    WAIT.lock().unwrap().is_some_and(|(began, least)| began.max(moment).elapsed() > least)
}

/// Runs what the game has posted to this thread, as Java's main thread does between its other work.
pub fn idle() {
    ALooper_pollOnce(2, None, None, None);
}

#[unsafe(no_mangle)]
extern "C" fn ALooper_forThread() -> Option<&'static Looper> {
    OWN.get()
}

#[unsafe(no_mangle)]
pub extern "C" fn ALooper_prepare(_options: c_int) -> &'static Looper {
    let looper = OWN.get().unwrap_or_else(|| forever(Looper { wake: EventFd::new(0), watches: Mutex::default() }));
    OWN.set(Some(looper));
    looper
}

#[unsafe(no_mangle)]
extern "C" fn ALooper_acquire(_: *const c_void) {}

#[unsafe(no_mangle)]
extern "C" fn ALooper_release(_: *const c_void) {}

#[unsafe(no_mangle)]
extern "C" fn ALooper_wake(looper: &Looper) {
    looper.wake.raise();
}

#[unsafe(no_mangle)]
pub extern "C" fn ALooper_addFd(
    looper: &Looper,
    fd: c_int,
    ident: c_int,
    _events: c_int,
    callback: Option<Callback>,
    data: usize,
) -> c_int {
    ALooper_removeFd(looper, fd);
    looper.watches.lock().unwrap().push(Watch { fd, ident, callback, data });
    // A `poll` that is under way has to see the new list.
    looper.wake.raise();
    1
}

#[unsafe(no_mangle)]
pub extern "C" fn ALooper_removeFd(looper: &Looper, fd: c_int) -> c_int {
    looper.watches.lock().unwrap().extract_if(.., |watch| watch.fd == fd).count() as c_int
}

#[unsafe(no_mangle)]
extern "C" fn ALooper_pollOnce(
    timeout: c_int,
    fd: Option<&mut c_int>,
    events: Option<&mut c_int>,
    data: Option<&mut usize>,
) -> c_int {
    let looper = ALooper_prepare(0);
    let Some(ready) = wait(looper, timeout) else { return POLL_TIMEOUT };
    for watch in &ready {
        if watch.callback.is_some_and(|callback| callback(watch.fd, EVENT_INPUT, watch.data) == 0) {
            ALooper_removeFd(looper, watch.fd);
        }
    }
    let Some(watch) = ready.iter().find(|watch| watch.callback.is_none()) else {
        return if ready.is_empty() { POLL_WAKE } else { POLL_CALLBACK };
    };
    if let (Some(fd), Some(events), Some(data)) = (fd, events, data) {
        *fd = watch.fd;
        *events = EVENT_INPUT;
        *data = watch.data;
    }
    watch.ident
}

/// The watches that have something to read, or `None` if the time ran out.
fn wait(looper: &Looper, timeout: c_int) -> Option<Vec<Watch>> {
    let watches = looper.watches.lock().unwrap().clone();
    let fds = watches.iter().map(|watch| watch.fd).chain([looper.wake.0]);
    let mut polled: Vec<_> = fds.map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 }).collect();
    let sleeps = !(0..*NAPS_MS.start()).contains(&timeout);
    if sleeps {
        *WAIT.lock().unwrap() =
            Some((Instant::now(), if NAPS_MS.contains(&timeout) { LEAST_NAP } else { LEAST_SLEEP }));
    }
    // SAFETY: the pointer and the length are those of a vector.
    let count = unsafe { libc::poll(polled.as_mut_ptr(), polled.len() as _, timeout) };
    if sleeps {
        *WAIT.lock().unwrap() = None;
    }
    if polled[watches.len()].revents != 0 {
        looper.wake.lower();
    }
    let ready = watches.into_iter().zip(polled).filter(|(_, polled)| polled.revents != 0);
    (count != 0).then(|| ready.map(|(watch, _)| watch).collect())
}
