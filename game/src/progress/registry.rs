//! Every kind of stored document, and what a backup does with it. A document that is not listed here does not compile.

use std::collections::HashSet;

use blastbox_rules::GameName;
use serde_json::Value;

use super::backup::ImportContext;
use super::downloads::{Downloads, DownloadsFile};
use super::earlier_levels::{EarlierLevels, EarlierLevelsFile};
use super::folders::FolderFile;
use super::helped::HelpedFile;
use super::pack::{own_number, own_stem};
use super::packs::{LastPacks, LastPacksFile};
use super::rater::MarksFile;
use super::rounds::Rounds;
use super::saved_game::SavedGame;
use super::*;
use crate::storage::{Document, Flaw, Registered, SaveStore, SaveTrouble, decode, encode};

/// Each kind with its documents, given a pack and that pack's game.
macro_rules! registry {
    (|$pack:ident, $game:ident| $($kind:ident: $documents:expr,)*) => {
        $(impl Registered for $kind {})*

        /// One pack's documents, its game's, and those that there is only one of.
        pub fn documents_of($pack: PackId) -> Vec<Box<dyn AnyDocument>> {
            let ($game, mut all) = ($pack.game, Vec::<Box<dyn AnyDocument>>::new());
            $(all.extend($documents.map(|document: $kind| Box::new(document) as _));)*
            all
        }
    };
}

registry! { |pack, game|
    ProgressFile: [ProgressFile(pack)],
    FolderFile: [FolderFile(pack)],
    GameFile: Slot::ALL.map(|slot| GameFile(pack, slot)),
    DraftFile: [DraftFile(game)],
    EarlierLevelsFile: [EarlierLevelsFile(game)],
    DownloadsFile: [DownloadsFile(game)],
    RoundsFile: [RoundsFile(game)],
    DailiesFile: [DailiesFile],
    ActivityFile: [ActivityFile],
    MomentsFile: [MomentsFile],
    HelpedFile: [HelpedFile],
    MarksFile: [MarksFile],
    LastPacksFile: [LastPacksFile],
    SettingsFile: [SettingsFile],
    ResumePointFile: [ResumePointFile],
    LevelServerFile: [LevelServerFile],
}

/// The document that is stored under a name.
pub fn find(name: &str) -> Option<Box<dyn AnyDocument>> {
    let pack = name.split('.').next().and_then(PackId::named).unwrap_or(GameName::default().into());
    documents_of(pack).into_iter().find(|document| document.name() == name)
}

/// How a document goes to another device.
trait Portable: Document {
    /// The document says something of this device alone, so no backup has it.
    const STAYS: bool = false;

    /// Adds a backup's contents to ours. Doing so again must change nothing.
    fn absorb(&self, ours: &mut Self::Data, theirs: Self::Data, _arrival: &mut ImportContext) {
        self.merge(ours, None, theirs);
    }
}

impl Portable for ActivityFile {}
impl Portable for FolderFile {}
impl Portable for HelpedFile {}
impl Portable for MarksFile {}
impl Portable for MomentsFile {}

impl Portable for ResumePointFile {
    const STAYS: bool = true;
}

/// A backup must not make a device connect to anything.
impl Portable for LevelServerFile {
    const STAYS: bool = true;
}

impl Portable for ProgressFile {
    fn absorb(&self, ours: &mut Progress, theirs: Progress, context: &mut ImportContext) {
        for (stem, level) in theirs.levels {
            if let Some(stem) = our_stem(self.0, stem, context) {
                context.imported.results += usize::from(ours.merge(stem, level, self.0.game));
            }
        }
    }
}

impl Portable for GameFile {
    fn absorb(&self, ours: &mut Option<SavedGame>, theirs: Option<SavedGame>, context: &mut ImportContext) {
        let Some(mut theirs) = theirs else { return };
        theirs.stem = theirs.stem.and_then(|stem| our_stem(self.0, stem, context));
        theirs.resets = context.resets(self.0);
        let is_ours_too = ours.as_ref().is_some_and(|ours| ours.record == theirs.record);
        let (theirs, is_for_playing) =
            (Some(theirs), matches!(self.1, Slot::Main | Slot::Daily | Slot::Free | Slot::Shared));
        if ours.is_none() || !Self::is_worth_keeping(ours) && Self::is_worth_keeping(&theirs) {
            *ours = theirs;
        } else if is_for_playing && !is_ours_too && Self::is_worth_keeping(&theirs) {
            context.imported.not_taken += 1;
        }
    }
}

impl Portable for DraftFile {
    fn absorb(&self, ours: &mut Option<SavedDraft>, theirs: Option<SavedDraft>, context: &mut ImportContext) {
        let Some(mut theirs) = theirs else { return };
        theirs.number = theirs.number.and_then(|number| context.our_number(self.0, number));
        if !context.has_unsaved_draft(self.0) {
            *ours = Some(theirs);
        } else if ours.as_ref().and_then(SavedDraft::draft) != theirs.draft() {
            context.imported.not_taken += 1;
        }
    }
}

impl Portable for EarlierLevelsFile {
    fn absorb(&self, ours: &mut EarlierLevels, theirs: EarlierLevels, context: &mut ImportContext) {
        let known: HashSet<_> = ours.levels.iter().map(|earlier| (earlier.number, earlier.text.clone())).collect();
        for earlier in theirs.levels {
            let Some(number) = context.our_number(self.0, earlier.number) else { continue };
            if !known.contains(&(number, earlier.text.clone())) {
                ours.levels.push(EarlierLevel { number, ..earlier });
            }
        }
        ours.levels.sort_by_key(|earlier| earlier.day);
    }
}

impl Portable for DownloadsFile {
    fn absorb(&self, ours: &mut Downloads, mut theirs: Downloads, _: &mut ImportContext) {
        theirs.levels.append(&mut ours.levels);
        *ours = theirs;
    }
}

impl Portable for LastPacksFile {
    fn absorb(&self, ours: &mut LastPacks, mut theirs: LastPacks, _: &mut ImportContext) {
        theirs.games.append(&mut ours.games);
        *ours = theirs;
    }
}

impl Portable for RoundsFile {
    /// Rounds have no date, so ours count as the later ones.
    fn absorb(&self, ours: &mut Rounds, mut theirs: Rounds, _: &mut ImportContext) {
        theirs.rounds.retain(|round| !ours.rounds.contains(round));
        ours.rounds.drain(..).for_each(|round| theirs.add(round));
        *ours = theirs;
    }
}

impl Portable for DailiesFile {
    fn absorb(&self, ours: &mut Dailies, theirs: Dailies, context: &mut ImportContext) {
        let before = ours.clone();
        self.merge(ours, None, theirs);
        context.imported.has_dailies |= *ours != before;
    }
}

impl Portable for SettingsFile {
    /// A device on which a setting has been changed keeps its own sound, motion and language.
    fn absorb(&self, ours: &mut Settings, theirs: Settings, _: &mut ImportContext) {
        let mut tips_seen = std::mem::take(&mut ours.tips_seen);
        tips_seen.extend(theirs.tips_seen.iter().cloned());
        if *ours == Settings::default() {
            *ours = theirs;
        }
        ours.tips_seen = tips_seen;
    }
}

/// An own level may have another number here. `None` for one that the backup no longer has.
fn our_stem(pack: PackId, stem: String, context: &ImportContext) -> Option<String> {
    own_number(pack, &stem).map_or(Some(stem), |number| context.our_number(pack.game, number).map(own_stem))
}

/// A document of any kind.
pub trait AnyDocument {
    fn name(&self) -> String;
    /// The name of the document's Rust type.
    #[cfg(test)]
    fn kind(&self) -> &'static str;
    fn stays_on_its_device(&self) -> bool;
    /// The document as in its file, or `None` if it holds nothing.
    fn export(&self, store: &mut SaveStore) -> Result<Option<Value>, SaveTrouble>;
    /// Checks a backup's copy, and gives what merges it in.
    fn prepare_import(&self, file: Value) -> Result<Merge, Flaw>;
}

pub type Merge = Box<dyn FnOnce(&mut SaveStore, &mut ImportContext) -> Result<(), SaveTrouble>>;

impl<D: Portable> AnyDocument for D {
    fn name(&self) -> String {
        Document::name(self)
    }

    #[cfg(test)]
    fn kind(&self) -> &'static str {
        std::any::type_name::<D>()
    }

    fn stays_on_its_device(&self) -> bool {
        D::STAYS
    }

    fn export(&self, store: &mut SaveStore) -> Result<Option<Value>, SaveTrouble> {
        let data = store.try_load(self.clone())?;
        Ok((data != D::Data::default()).then(|| encode::<D>(&data)))
    }

    fn prepare_import(&self, mut file: Value) -> Result<Merge, Flaw> {
        let (document, theirs) = (self.clone(), decode::<D>(&mut file)?);
        Ok(Box::new(move |store, context| {
            store.try_update(document.clone(), |ours| {
                let before = ours.clone();
                document.absorb(ours, theirs, context);
                context.imported.has_changes |= *ours != before;
            })
        }))
    }
}
