//! A popup for what takes a while. Closing it drops the work.

use std::task::Poll;
use std::time::Duration;

use super::dialog::{Chosen, Dialog};
use super::{Context, Screen, Transition};
use crate::animation::Time;
use crate::input::Key;
use crate::platform::Pending;
use crate::text::tr;
use crate::ui::Ui;

const TIME_PER_FRAME: Duration = Duration::from_millis(10);

type Step = Box<dyn FnMut(&mut Context) -> Option<Transition>>;

pub struct Waiting {
    dialog: Dialog,
    /// Once it is done, it says what follows when the popup has closed.
    step: Step,
    /// The screen works in each frame. Otherwise it only looks, and the platform wakes the game.
    is_working: bool,
}

impl Waiting {
    /// A popup for work that is done a little in each frame.
    pub fn for_work(what: String, step: impl FnMut(&mut Context) -> Option<Transition> + 'static) -> Transition {
        Transition::push(Self::new(what, Box::new(step), true))
    }

    /// For work on files, whose pace depends on the device. Each frame takes as many steps as it has time for, and
    /// work that needs only one frame needs no popup. It cannot be cancelled.
    pub fn for_steps(
        what: String,
        context: &mut Context,
        mut step: impl FnMut(&mut Context) -> Option<Transition> + 'static,
    ) -> Transition {
        let mut steps = move |context: &mut Context| {
            let now = |context: &Context| context.platform.call(|it| it.now());
            let end = now(context) + TIME_PER_FRAME;
            loop {
                let next = step(context);
                if next.is_some() || now(context) >= end {
                    return next;
                }
            }
        };
        steps(context).unwrap_or_else(|| {
            let dialog = Dialog::new(tr!("one-moment"), what);
            Transition::push(Self { dialog, step: Box::new(steps), is_working: true })
        })
    }

    /// For a platform's reply, which is `None` if the player cancelled. One that is there at once needs no popup.
    pub fn for_reply<T: 'static>(
        what: String,
        pending: Pending<T>,
        context: &mut Context,
        then: impl Fn(Option<Result<T, String>>, &mut Context) -> Transition + 'static,
    ) -> Transition {
        let step = move |context: &mut Context| match pending.poll() {
            Poll::Ready(reply) => Some(then(reply, context)),
            Poll::Pending => None,
        };
        step(context).unwrap_or_else(|| Transition::push(Self::new(what, Box::new(step), false)))
    }

    fn new(what: String, step: Step, is_working: bool) -> Self {
        Self { dialog: Dialog::new(tr!("one-moment"), what).cancellable(), step, is_working }
    }
}

impl Screen for Waiting {
    type Action = Chosen;

    fn draw(&mut self, ui: &mut Ui<Chosen>, context: &Context) {
        self.dialog.draw(ui, context);
    }

    fn act(&mut self, chosen: Chosen, context: &mut Context) -> Transition {
        self.dialog.act(chosen, context)
    }

    fn back(&mut self, key: Key, context: &mut Context) -> Transition {
        self.dialog.back(key, context)
    }

    fn update(&mut self, _: bool, context: &mut Context) -> Transition {
        (self.step)(context).map_or(Transition::Stay, |next| Transition::Pop.then(next))
    }

    fn is_moving(&self, _: Time) -> bool {
        self.is_working
    }
}
