//! Keeps a platform's mirror in step with the screen.

use crate::animation::Time;
use crate::platform::{Outline, Request};
use crate::render::Layers;
use crate::screens::{Context, Stack};
use crate::ui::Layout;

/// An outline of a large board takes as long as a frame, so while things only move it is made this seldom.
const INTERVAL: Time = 0.5;

#[derive(Default)]
pub struct MirrorSync {
    shown: Outline,
    made: Time,
    /// There has been input since.
    pub is_stale: bool,
}

impl MirrorSync {
    pub fn take_request(&mut self, context: &Context) -> Option<Request> {
        let request = context.platform.call(|it| it.mirror()?.take_request());
        self.is_stale |= request.is_some();
        request
    }

    /// Called once the screens have been drawn.
    pub fn update(&mut self, stack: &mut Stack, layers: &Layers, layout: Layout, context: &mut Context) {
        let (now, mut news) = (context.clock.now, std::mem::take(&mut context.announcements));
        let has_changed = self.is_stale || !news.is_empty() || stack.top_serial() != self.shown.screen;
        let is_due = has_changed || !stack.is_moving(now) || now >= self.made + INTERVAL;
        if !is_due || context.platform.call(|it| it.mirror().is_none()) {
            return;
        }
        let mut outline = stack.outline(layers, layout);
        news.extend(context.notices.take_news());
        outline.parts.splice(0..0, context.notices.outline());
        context.platform.call(|it| {
            let Some(mirror) = it.mirror() else { return };
            if outline != self.shown {
                mirror.show(&outline);
            }
            if !news.is_empty() {
                mirror.announce(&news.join(" "));
            }
        });
        *self = Self { shown: outline, made: now, is_stale: false };
    }
}
