use std::collections::{BTreeMap, BTreeSet, VecDeque};

use blastbox_rules::GameName;

use super::numbering::{self, Side};
use super::{BackupError, Contents, text};
use crate::progress::earlier_levels::EarlierLevelsFile;
use crate::progress::own_levels::{OwnFile, OwnFiles};
use crate::progress::registry::{self, Merge};
use crate::progress::{DraftFile, EarlierLevel, OwnLevels, PackId, Profile, ProgressFile};
use crate::storage::{Document, SaveTrouble, decode};

/// What an import has added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Levels that are newly won, or have a better score or more stars.
    pub results: usize,
    pub own_levels: usize,
    pub has_dailies: bool,
    /// Anything at all was added.
    pub has_changes: bool,
    /// The backup's games in hand and drafts that would have displaced unfinished ones here.
    pub not_taken: usize,
}

/// What a document needs to know as it is merged in, and where it reports what it has added.
#[derive(Default)]
pub struct ImportContext {
    pub imported: Imported,
    /// Our number for each own level of the backup.
    numbers: BTreeMap<(GameName, u32), u32>,
    resets: BTreeMap<PackId, u64>,
    unsaved_drafts: BTreeSet<GameName>,
}

impl ImportContext {
    pub fn our_number(&self, game: GameName, theirs: u32) -> Option<u32> {
        self.numbers.get(&(game, theirs)).copied()
    }

    /// How often a pack's progress has been reset here.
    pub fn resets(&self, pack: PackId) -> u64 {
        self.resets.get(&pack).copied().unwrap_or(0)
    }

    pub fn has_unsaved_draft(&self, game: GameName) -> bool {
        self.unsaved_drafts.contains(&game)
    }
}

/// An import under way. It only ever adds, so one that is broken off can be repeated.
pub struct Import {
    steps: VecDeque<Step>,
    /// The backup's own levels, as far as they have been read.
    games: BTreeMap<GameName, TheirLevels>,
    context: ImportContext,
}

enum Step {
    ReadLevel(GameName, u32, String),
    NumberLevels(GameName),
    WriteLevel(GameName, u32),
    Document(Merge),
}

#[derive(Default)]
struct TheirLevels {
    files: OwnFiles,
    boards: BTreeMap<u32, String>,
    earlier: Vec<EarlierLevel>,
}

impl Import {
    /// Checks all of a backup, and changes nothing yet.
    pub fn start(bytes: &[u8]) -> Result<Self, BackupError> {
        let Contents { documents, mut levels } = text::read(bytes)?;
        let (mut steps, mut games) = (VecDeque::new(), BTreeMap::new());
        for &game in GameName::ALL {
            let texts = levels.remove(game.as_str()).unwrap_or_default();
            let numbers: Vec<_> = texts.keys().copied().collect();
            steps.extend(texts.into_iter().map(|(number, text)| Step::ReadLevel(game, number, text)));
            steps.push_back(Step::NumberLevels(game));
            steps.extend(numbers.into_iter().map(|number| Step::WriteLevel(game, number)));

            let earlier = documents.get(&EarlierLevelsFile(game).name()).cloned();
            let earlier = earlier.map(|mut file| decode::<EarlierLevelsFile>(&mut file)).transpose()?;
            games.insert(game, TheirLevels { earlier: earlier.unwrap_or_default().levels, ..TheirLevels::default() });
        }
        // The checksum has held, so a game or a document that is unknown here is one that a later release has.
        if !levels.is_empty() {
            return Err(BackupError::Newer);
        }
        for (name, file) in documents {
            let document = registry::find(&name).filter(|it| !it.stays_on_its_device()).ok_or(BackupError::Newer)?;
            steps.push_back(Step::Document(document.prepare_import(file)?));
        }
        Ok(Self { steps, games, context: ImportContext::default() })
    }

    /// Reads or writes one more file. `None` means that there are more. However it ends, [`Profile::reload`] is due.
    pub fn step(&mut self, profile: &mut Profile) -> Result<Option<Imported>, SaveTrouble> {
        match self.steps.pop_front() {
            Some(Step::ReadLevel(game, number, text)) => {
                let (file, theirs) = (OwnFile::new(game, text), self.games.entry(game).or_default());
                theirs.boards.extend(file.level.as_ref().map(|level| (number, level.fingerprint())));
                theirs.files.insert(number, file);
            }
            Some(Step::NumberLevels(game)) => self.number_levels(game, profile)?,
            Some(Step::WriteLevel(game, number)) => self.write_level(game, number, profile)?,
            Some(Step::Document(merge)) => merge(&mut profile.store, &mut self.context)?,
            None => return Ok(Some(self.context.imported)),
        }
        Ok(None)
    }

    fn number_levels(&mut self, game: GameName, profile: &mut Profile) -> Result<(), SaveTrouble> {
        profile.library().reload_own_levels(game);
        // A level that cannot be read just now would be taken for a missing one, and added again.
        for number in (OwnLevels { game, store: &mut profile.store }).numbers()? {
            if !profile.pack(game).own_files.contains_key(&number) {
                let file = (OwnLevels { game, store: &mut profile.store }).read(number, None)?;
                remember(profile, game, file.map(|file| (number, file)));
            }
        }
        let earlier = profile.store.try_load(EarlierLevelsFile(game))?.levels;
        let draft = profile.store.try_load(DraftFile(game))?;
        for &id in PackId::shipped().iter().filter(|id| id.game == game) {
            self.context.resets.insert(id, profile.store.load(ProgressFile(id)).resets);
        }

        let (pack, theirs) = (profile.pack(game), self.games.entry(game).or_default());
        self.context.unsaved_drafts.extend(draft.and_then(|draft| draft.unsaved(pack)).map(|_| game));
        let boards = pack.own().iter().filter_map(|level| Some((level.own_number()?, level.fingerprint().to_owned())));
        let ours = Side { files: &pack.own_files, boards: &boards.collect(), earlier: &earlier };
        let theirs = Side { files: &theirs.files, boards: &theirs.boards, earlier: &theirs.earlier };
        self.context.numbers.extend(numbering::assign(&ours, &theirs).into_iter().map(|(from, to)| ((game, from), to)));
        Ok(())
    }

    fn write_level(&mut self, game: GameName, theirs: u32, profile: &mut Profile) -> Result<(), SaveTrouble> {
        let file = self.games.entry(game).or_default().files.remove(&theirs);
        let number = self.context.our_number(game, theirs).filter(|it| !profile.pack(game).own_files.contains_key(it));
        let Some((file, number)) = file.filter(|file| !file.text.is_empty()).zip(number) else { return Ok(()) };
        let number = OwnLevels { game, store: &mut profile.store }.add_from(number, &file.text)?;
        remember(profile, game, Some((number, file)));
        self.context.numbers.insert((game, theirs), number);
        self.context.imported.own_levels += 1;
        self.context.imported.has_changes = true;
        Ok(())
    }
}

/// Saves the profile from parsing a file again when it reloads.
fn remember(profile: &mut Profile, game: GameName, file: Option<(u32, OwnFile)>) {
    if let Some(pack) = profile.packs.get_mut(game.into()) {
        pack.own_files.extend(file);
    }
}
