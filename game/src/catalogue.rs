//! The list of games, in the order of the home screen. A new game gets one line here.

use crate::games::{GameEntry, blast, bubbles, rosie, rows, ten};

pub const GAMES: &[GameEntry] = &[blast::ENTRY, rosie::ENTRY, bubbles::ENTRY, ten::ENTRY, rows::ENTRY];

#[cfg(test)]
mod tests {
    use blastbox_rules::Draft;

    use super::*;

    #[test]
    fn every_allowance_has_its_name() {
        for GameEntry { name: game, art, .. } in GAMES {
            let mut draft = Draft::new(*game, None);
            let classic = draft.allowance();
            draft.set_of_variant(true);
            assert_eq!(art.allowance.is_some(), classic.or(draft.allowance()).is_some(), "{game}");
        }
    }
}
