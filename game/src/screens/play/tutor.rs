//! Chooses the tip to show, and counts it as seen once the player has moved.

use super::tip::ShownTip;
use crate::animation::Time;
use crate::screens::Context;
use crate::session::AnySession;

#[derive(Default)]
pub struct Tutor {
    tip: Option<ShownTip>,
    /// When the screen came up, or the last move was made.
    pub last_act: Time,
}

impl Tutor {
    /// Shows the most urgent tip that the player has not seen, unless a tip or a hint is on show.
    pub fn teach(&mut self, session: &dyn AnySession, context: &mut Context) {
        if self.shown(session).is_none() {
            let seen = &context.settings().tips_seen;
            let unseen = session.view().tips().into_iter().find(|tip| !seen.contains(tip.key));
            self.tip = unseen.map(|tip| ShownTip::new(tip, context.clock.now, self.last_act));
            context.announcements.extend(unseen.map(|tip| tip.text.text()));
        }
    }

    pub fn note_move(&mut self, context: &mut Context) {
        self.last_act = context.clock.now;
        if let Some(ShownTip { tip, .. }) = self.tip.take() {
            context.change_settings(|settings| settings.tips_seen.extend([tip.key.to_owned()]));
        }
    }

    /// A hint takes the place of a tip.
    pub fn shown(&self, session: &dyn AnySession) -> Option<ShownTip> {
        session.aids().hint.map(|(hint, since)| ShownTip::new(hint, since, since)).or(self.tip)
    }
}
