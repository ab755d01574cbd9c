//! Keeps a stream open for as long as there is something to hear.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use cpal::ErrorKind;

use crate::feed::Feed;
use crate::output::Output;

const SILENCE_BEFORE_REST: Duration = Duration::from_secs(2);
const TIME_TO_RECOVER: Duration = Duration::from_millis(300);
/// A device that has failed is tried again after this long, and then after twice as long each time.
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
/// No effect is longer. Those that were started with no device would otherwise all sound when it returns.
const LONGEST_EFFECT: Duration = Duration::from_secs(3);

pub enum Event {
    Connect(Feed),
    Disconnect,
    Wake,
    /// This report and those below come from a stream, with its number.
    Silent(u64),
    Error(u64),
    /// The stream has to be replaced although it may play on, as on Windows when the default device changes.
    Invalidated(u64),
}

pub struct Speaker {
    events: Sender<Event>,
    feed: Option<Arc<Mutex<Feed>>>,
    stream: Option<Output>,
    /// The serial number of the latest stream. An earlier one's events may still be on their way.
    number: u64,
    /// The stream has reported an error, and asked for no sound since.
    is_in_doubt: Arc<AtomicBool>,
    last_wake: Option<Instant>,
    outage: Option<Outage>,
    has_had_a_device: bool,
}

#[derive(Clone, Copy)]
struct Outage {
    pause: Duration,
    next_try: Instant,
}

impl Speaker {
    pub fn new(events: Sender<Event>) -> Self {
        Self {
            events,
            feed: Default::default(),
            stream: Default::default(),
            number: Default::default(),
            is_in_doubt: Default::default(),
            last_wake: Default::default(),
            outage: Default::default(),
            has_had_a_device: Default::default(),
        }
    }

    pub fn run(mut self, events: &Receiver<Event>) {
        loop {
            // A machine with no sound at all is left to sleep.
            let retry = self.outage.filter(|_| self.has_had_a_device && self.feed.is_some());
            let patience = retry.map_or(Duration::MAX, |it| it.next_try.saturating_duration_since(Instant::now()));
            match events.recv_timeout(patience) {
                Ok(event) => self.handle(event),
                Err(RecvTimeoutError::Timeout) => self.open(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Connect(feed) => {
                self.stream = None;
                self.feed = Some(Arc::new(Mutex::new(feed)));
                self.open();
            }
            Event::Disconnect => (self.stream, self.feed) = (None, None),
            Event::Wake => {
                self.last_wake = Some(Instant::now());
                self.open();
            }
            Event::Silent(number) if number == self.number => {
                if self.last_wake.is_some_and(|wake| wake.elapsed() > SILENCE_BEFORE_REST) {
                    self.stream = None;
                }
            }
            Event::Error(number) if number == self.number && self.stream.is_some() && !self.goes_on() => self.fail(),
            Event::Invalidated(number) if number == self.number && self.stream.is_some() => self.fail(),
            Event::Silent(_) | Event::Error(_) | Event::Invalidated(_) => {}
        }
    }

    fn open(&mut self) {
        let is_due = self.stream.is_none() && self.outage.is_none_or(|outage| outage.next_try <= Instant::now());
        let Some(feed) = self.feed.clone().filter(|_| is_due) else { return };
        self.number += 1;
        self.is_in_doubt = Arc::default();
        let stream = self.build(&feed);
        if let Ok(mut feed) = feed.lock() {
            let was_long_gone = stream.is_some() && self.outage.is_some_and(|outage| outage.pause > FIRST_PAUSE);
            feed.skip(if was_long_gone { LONGEST_EFFECT } else { Duration::ZERO });
        }
        match stream.filter(Output::play) {
            Some(stream) => (self.stream, self.outage, self.has_had_a_device) = (Some(stream), None, true),
            None => self.fail(),
        }
    }

    /// Whether the stream asks for sound again. An error's kind does not tell: PulseAudio gives the same one while a stream starts as when it is gone.
    fn goes_on(&self) -> bool {
        let began = Instant::now();
        while self.is_in_doubt.load(Relaxed) && began.elapsed() < TIME_TO_RECOVER {
            thread::sleep(Duration::from_millis(2));
        }
        began.elapsed() < TIME_TO_RECOVER
    }

    fn fail(&mut self) {
        let pause = self.outage.map_or(FIRST_PAUSE, |outage| LONGEST_PAUSE.min(2 * outage.pause));
        self.stream = None;
        self.outage = Some(Outage { pause, next_try: Instant::now() + pause });
    }

    fn build(&self, feed: &Arc<Mutex<Feed>>) -> Option<Output> {
        let (number, feed, events) = (self.number, feed.clone(), self.events.clone());
        let (is_in_doubt, doubt, errors) = (self.is_in_doubt.clone(), self.is_in_doubt.clone(), events.clone());
        let fill = move |samples: &mut [f32], format| {
            let Ok(mut feed) = feed.lock() else { return samples.fill(0.0) };
            feed.fill(samples, format);
            doubt.store(false, Relaxed);
            if feed.silence() > SILENCE_BEFORE_REST {
                _ = events.send(Event::Silent(number));
            }
        };
        let on_error = move |error: cpal::Error| {
            if error.kind() == ErrorKind::StreamInvalidated {
                _ = errors.send(Event::Invalidated(number));
            } else if !is_in_doubt.swap(true, Relaxed) {
                // A dead stream may report its error in a tight loop, so only the first is passed on.
                _ = errors.send(Event::Error(number));
            }
        };
        Output::open(fill, on_error)
    }
}
