//! The list of games. A new game gets one line here.

use crate::games::{GameEntry, blast, bubbles, rosie, rows, ten};

pub const GAMES: &[GameEntry] = &[blast::ENTRY, rows::ENTRY, ten::ENTRY, bubbles::ENTRY, rosie::ENTRY];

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
