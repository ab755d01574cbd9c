//! What a move did, as one stream that the animation, the narration and an attempt's facts all read.

use std::ops::Deref;

/// One thing that a move did. `E` is its game's [`Effect`](crate::Game::Effect).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event<E> {
    /// What happened.
    pub effect: E,
    /// The index of the earlier event that brought this one about. `None` if the move itself did, or gravity.
    pub cause: Option<usize>,
    /// The step of the move in which it happened, from 0. The events of one wave may be shown side by side.
    pub wave: u16,
}

/// Where the rules report what happens. [`Events`] keeps all, a `Vec` only the effects, and `()` drops them at no cost.
pub trait Sink<E> {
    /// Reports some effects. A sink that does not want them never runs the iterator.
    fn emit(&mut self, effects: impl IntoIterator<Item = E>);

    /// Begins the next [wave](Event::wave), or step of the move. Its events have no cause until [`Self::caused_by`] names one.
    #[inline]
    fn next_wave(&mut self) {}

    /// Makes the latest effect that passes this test the cause of the events to come.
    #[inline]
    fn caused_by(&mut self, _is_the_cause: impl Fn(&E) -> bool) {}

    /// Reports an effect that is the cause of the events to come.
    #[inline]
    fn emit_cause(&mut self, effect: E) {
        self.emit([effect]);
        self.caused_by(|_| true);
    }
}

/// The events of one move, in the order in which they happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Events<E> {
    list: Vec<Event<E>>,
    cause: Option<usize>,
    wave: u16,
}

impl<E> Events<E> {
    /// What happened, without the causes and waves.
    pub fn effects(&self) -> impl DoubleEndedIterator<Item = &E> + Clone {
        self.list.iter().map(|event| &event.effect)
    }

    /// The events of each wave in turn.
    pub fn waves(&self) -> impl Iterator<Item = &[Event<E>]> {
        self.list.chunk_by(|one, next| one.wave == next.wave)
    }

    /// The effect that brought an event about.
    pub fn cause_of(&self, event: &Event<E>) -> Option<&E> {
        Some(&self.list[event.cause?].effect)
    }

    /// The effects that the event with this index brought about directly.
    pub fn effects_of(&self, cause: usize) -> impl Iterator<Item = &E> {
        self.list.iter().filter(move |event| event.cause == Some(cause)).map(|event| &event.effect)
    }
}

impl<E> Default for Events<E> {
    fn default() -> Self {
        Self { list: Vec::new(), cause: None, wave: 0 }
    }
}

impl<E> Deref for Events<E> {
    type Target = [Event<E>];

    fn deref(&self) -> &[Event<E>] {
        &self.list
    }
}

impl<E> Sink<E> for Events<E> {
    fn emit(&mut self, effects: impl IntoIterator<Item = E>) {
        let Self { cause, wave, .. } = *self;
        self.list.extend(effects.into_iter().map(|effect| Event { effect, cause, wave }));
    }

    /// A wave in which nothing happened gets no number.
    fn next_wave(&mut self) {
        self.wave = self.list.last().map_or(0, |last| last.wave.saturating_add(1));
        self.cause = None;
    }

    fn caused_by(&mut self, is_the_cause: impl Fn(&E) -> bool) {
        self.cause = self.list.iter().rposition(|event| is_the_cause(&event.effect));
    }
}

impl<E> Sink<E> for Vec<E> {
    fn emit(&mut self, effects: impl IntoIterator<Item = E>) {
        self.extend(effects);
    }
}

impl<E> Sink<E> for () {
    #[inline]
    fn emit(&mut self, _: impl IntoIterator<Item = E>) {}
}
