//! Levels that come and go while the game runs: the player's own, and downloads.

use std::collections::{BTreeMap, BTreeSet};

use blastbox_rules::{GameName, Level};

use super::downloads::DownloadsFile;
use super::earlier_levels::EarlierLevelsFile;
use super::pack::own_stem;
use super::packs::Packs;
use super::rater::Rater;
use super::{EarlierLevel, GameFile, OwnLevels, ProgressFile, Slot};
use crate::assets;
use crate::storage::{SaveStore, SaveTrouble};

/// Changes such levels in the saves, and keeps their packs in step.
pub struct Library<'a> {
    pub(super) store: &'a mut SaveStore,
    pub(super) packs: &'a mut Packs,
    pub(super) rater: &'a mut Rater,
    pub(super) revision: &'a mut u32,
}

impl Library<'_> {
    /// Works on a game's own levels, and then brings its pack up to date.
    pub fn with_own_levels<T>(&mut self, game: GameName, work: impl FnOnce(&mut OwnLevels) -> T) -> T {
        let result = work(&mut OwnLevels { game, store: self.store });
        self.reload_own_levels(game);
        result
    }

    pub fn reload_own_levels(&mut self, game: GameName) {
        if let Some(pack) = self.packs.get_mut(game.into()) {
            let known = std::mem::take(&mut pack.own_files);
            pack.set_own(OwnLevels { game, store: self.store }.load(known));
        }
    }

    /// The own levels that were replaced or deleted, the latest first.
    pub fn earlier_levels(&mut self, game: GameName) -> Vec<EarlierLevel> {
        self.store.load(EarlierLevelsFile(game)).levels.into_iter().rev().collect()
    }

    /// Brings one of those back with its scores, and says which number it has.
    pub fn bring_back(&mut self, game: GameName, earlier: &EarlierLevel) -> Result<u32, SaveTrouble> {
        let number = self.with_own_levels(game, |own| own.bring_back(earlier))?;
        if let Some(board) = earlier.level().map(|level| level.fingerprint()) {
            self.store.update(ProgressFile(game.into()), |progress| {
                for score in progress.bests(&own_stem(earlier.number), &board).scores() {
                    progress.record_win(&own_stem(number), &board, score, game);
                }
            });
        }
        Ok(number)
    }

    /// Keeps a level from a level server, in the place of any that has its stem.
    pub fn add_download(&mut self, stem: String, level: &Level) {
        let known = self.packs.get(level.game().into()).find(&stem);
        if known.is_none_or(|known| known.level.to_text() != level.to_text()) {
            self.keep_downloads(level.game(), vec![(stem, level.to_text())]);
        }
    }

    /// Takes the levels that the program carries as if a server had sent them. A copy from a real server stays.
    pub fn add_carried_levels(&mut self) {
        let mut missing = BTreeMap::<_, Vec<_>>::new();
        for (stem, level) in assets::carried_levels() {
            let pack = self.packs.get(level.game().into());
            if pack.takes_download(stem) && pack.find(stem).is_none() {
                missing.entry(level.game()).or_default().push((stem.to_owned(), level.to_text()));
            }
        }
        for (game, levels) in missing {
            self.keep_downloads(game, levels);
        }
    }

    /// Each level is its stem and its text.
    fn keep_downloads(&mut self, game: GameName, levels: Vec<(String, String)>) {
        let id = game.into();
        // A level that is open must not be locked again by one that arrives late.
        if self.store.load(ProgressFile(id)).won().next().is_some() {
            self.store.update(ProgressFile(id), |progress| self.packs.get(id).store_unlocks(progress));
        }
        self.store.update(DownloadsFile(game), |kept| kept.levels.extend(levels));
        self.reload_downloads(game);
        self.rater.count_stars(self.packs.get(id), self.store);
    }

    /// Forgets the downloads that the server does not list, unless the player has won them or has one in hand.
    pub fn drop_downloads_but(&mut self, listed: &BTreeSet<(GameName, String)>) {
        for game in self
            .packs
            .games()
            .into_iter()
            .filter(|&game| self.packs.get(game.into()).rules.has_downloads)
            .collect::<Vec<_>>()
        {
            let Ok(progress) = self.store.try_load(ProgressFile(game.into())) else { continue };
            let in_hand = self.store.load(GameFile(game.into(), Slot::Main)).and_then(|saved| saved.stem);
            let is_kept = |stem: &String| {
                listed.contains(&(game, stem.clone())) || progress.is_won(stem) || in_hand.as_ref() == Some(stem)
            };
            if !self.store.load(DownloadsFile(game)).levels.keys().all(is_kept) {
                self.store.update(DownloadsFile(game), |kept| kept.levels.retain(|stem, _| is_kept(stem)));
                self.reload_downloads(game);
            }
        }
    }

    pub(super) fn reload_downloads(&mut self, game: GameName) {
        if let Some(pack) = self.packs.get_mut(game.into()).filter(|pack| pack.rules.has_downloads) {
            pack.set_downloads(self.store.load(DownloadsFile(game)));
            *self.revision += 1;
        }
    }
}
