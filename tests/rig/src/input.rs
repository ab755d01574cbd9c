//! `AInputQueue` and its events: one finger, and the Back key.

use std::collections::VecDeque;
use std::ffi::c_int;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use crate::looper::{ALooper_addFd, ALooper_removeFd, Callback, EventFd, Looper};
use crate::protocol::Phase;
use crate::report::fault;
use crate::{forever, getters};

const KEYCODE_BACK: c_int = 4;
/// After this long Android tells the player that the app is not responding.
const PATIENCE: Duration = Duration::from_secs(5);

pub static LAST_LIFT: Mutex<Option<Instant>> = Mutex::new(None);

pub struct Event {
    phase: Phase,
    /// `None` for the Back key.
    point: Option<[f32; 2]>,
    sent: Instant,
}

pub struct Queue {
    ready: EventFd,
    waiting: Mutex<VecDeque<&'static Event>>,
    unanswered: AtomicUsize,
    looper: Mutex<Option<&'static Looper>>,
}

impl Queue {
    pub fn new() -> &'static Self {
        let ready = EventFd::new(libc::EFD_SEMAPHORE);
        forever(Self { ready, waiting: Mutex::default(), unanswered: AtomicUsize::new(0), looper: Mutex::default() })
    }

    /// Sends a touch at a point, or else the Back key.
    pub fn send(&self, phase: Phase, point: Option<[f32; 2]>) {
        if matches!(phase, Phase::Up) {
            *LAST_LIFT.lock().unwrap() = Some(Instant::now());
        }
        self.unanswered.fetch_add(1, Relaxed);
        let mut waiting = self.waiting.lock().unwrap();
        waiting.push_back(forever(Event { phase, point, sent: Instant::now() }));
        self.ready.raise();
    }

    pub fn is_answered(&self) -> bool {
        self.unanswered.load(Relaxed) == 0
    }
}

#[unsafe(no_mangle)]
extern "C" fn AInputQueue_attachLooper(
    queue: &Queue,
    looper: &'static Looper,
    ident: c_int,
    callback: Option<Callback>,
    data: usize,
) {
    *queue.looper.lock().unwrap() = Some(looper);
    ALooper_addFd(looper, queue.ready.0, ident, 1, callback, data);
}

#[unsafe(no_mangle)]
extern "C" fn AInputQueue_detachLooper(queue: &Queue) {
    if let Some(looper) = queue.looper.lock().unwrap().take() {
        ALooper_removeFd(looper, queue.ready.0);
    }
}

#[unsafe(no_mangle)]
extern "C" fn AInputQueue_getEvent(queue: &Queue, event: &mut Option<&'static Event>) -> c_int {
    let mut waiting = queue.waiting.lock().unwrap();
    *event = waiting.pop_front();
    queue.ready.lower();
    if event.is_some() { 0 } else { -libc::EAGAIN }
}

#[unsafe(no_mangle)]
extern "C" fn AInputQueue_preDispatchEvent(_: &Queue, _: &Event) -> c_int {
    0
}

#[unsafe(no_mangle)]
extern "C" fn AInputQueue_finishEvent(queue: &Queue, event: &Event, is_handled: c_int) {
    if event.sent.elapsed() > PATIENCE {
        fault("the app is not responding");
    }
    if is_handled == 0 && event.point.is_none() {
        fault("Back was left to the system, which would close the app");
    }
    queue.unanswered.fetch_sub(1, Relaxed);
}

getters! { event: &Event =>
    AInputEvent_getType -> c_int = if event.point.is_some() { 2 } else { 1 };
    AInputEvent_getDeviceId -> c_int = if event.point.is_some() { 4 } else { -1 };
    AInputEvent_getSource -> c_int = if event.point.is_some() { 0x1002 } else { 0x101 };
    AKeyEvent_getAction -> c_int = event.phase as c_int;
    AKeyEvent_getKeyCode -> c_int = KEYCODE_BACK;
    AKeyEvent_getMetaState -> c_int = 0;
    AKeyEvent_getRepeatCount -> c_int = 0;
    AKeyEvent_getScanCode -> c_int = 0;
    AMotionEvent_getAction -> c_int = event.phase as c_int;
    AMotionEvent_getPointerCount -> usize = 1;
    AMotionEvent_getHistorySize -> usize = 0;
    AMotionEvent_getPointerId -> c_int = 0;
    AMotionEvent_getToolType -> c_int = 1;
    AMotionEvent_getX -> f32 = AMotionEvent_getAxisValue(event, 0);
    AMotionEvent_getY -> f32 = AMotionEvent_getAxisValue(event, 1);
    AMotionEvent_getPressure -> f32 = AMotionEvent_getAxisValue(event, 2);
}

/// The first three axes are x, y and the pressure.
#[unsafe(no_mangle)]
extern "C" fn AMotionEvent_getAxisValue(event: &Event, axis: c_int) -> f32 {
    let [x, y] = event.point.unwrap_or_default();
    [x, y, 1.0].get(axis as usize).copied().unwrap_or(0.0)
}
