//! Keeping the levels that a level server sends.

use super::App;
use crate::catalogue::GAMES;
use crate::downloads::{Downloader, Offer, check_address};
use crate::saves::{Downloads, LevelServer};
use crate::screens::popup::Popup;

impl App {
    pub(super) fn shelve_downloads(&mut self) {
        for game in GAMES.iter().filter(|game| game.course.has_downloads) {
            let downloads: Downloads = self.vault.load(self.platform.storage(), &Downloads::file(game.name));
            self.shelves.entry(game.name).or_default().set_downloads(downloads.levels());
        }
    }

    /// The address that the player has given, if any.
    pub(super) fn own_server(&mut self) -> Option<String> {
        self.vault.load::<LevelServer>(self.platform.storage(), LevelServer::FILE).address
    }

    /// An empty address forgets the server.
    pub(super) fn set_server(&mut self, text: &str) -> Result<(), String> {
        let address = Some(text).filter(|text| !text.trim().is_empty()).map(check_address).transpose()?;
        self.vault.save(self.platform.storage(), LevelServer::FILE, &LevelServer { address });
        self.start_downloads();
        Ok(())
    }

    pub(super) fn start_downloads(&mut self) {
        let built_in = || option_env!("BLASTBOX_LEVEL_SERVER").map(str::to_owned);
        let server = self.own_server().or_else(|| self.platform.level_server()).or_else(built_in);
        self.downloader = Downloader::new(server.and_then(|server| check_address(&server).ok()), &mut *self.platform);
    }

    pub(super) fn follow_downloads(&mut self) {
        // A question's buttons name levels by their places on the shelf.
        if self.popups.iter().any(|(popup, _)| matches!(popup, Popup::Message(_))) {
            return;
        }
        let has = |offer: &Offer| self.shelves[&offer.game].index_of(&offer.stem).is_some();
        if let Some((offer, level)) = self.downloader.poll(&mut *self.platform, self.clock.now, has) {
            let file = Downloads::file(offer.game);
            self.vault.update(self.platform.storage(), &file, |kept: &mut Downloads| kept.add(offer.stem, &level));
            self.shelve_downloads();
        }
    }
}
