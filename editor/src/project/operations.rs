//! What can be done to a pack. Each operation only plans its change, so it can run on another thread.

use std::path::PathBuf;

use blastbox_rules::{Difficulty, Draft, GameName, Generator, Level, Listed, Manifest, Rating, Record, World};

use super::validation::first_gap;
use super::{Change, LevelId, ManifestEdit, NewPlace, Pack, Project};
use crate::jobs::{self, IsStale};

pub(super) const INDEX: &str = "data/online/index.txt";
const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub enum Operation {
    Duplicate(LevelId),
    /// So that the first of them has this place in their pack, counted from 0.
    Move(Vec<LevelId>, usize),
    Delete(Vec<LevelId>),
    NewPack(Pack),
    /// The world follows that of this level.
    NewWorld(LevelId, World),
    NewPlace(NewPlace),
    EditManifest(Pack, ManifestEdit),
    Import(PathBuf),
    /// To win rates that run evenly from the first percentage to the second, or else to their own targets.
    Tune(Vec<LevelId>, Option<[u8; 2]>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub change: Change,
    /// What the designer has to be told.
    pub notes: Vec<String>,
    /// The level to go on with.
    pub opens: Option<LevelId>,
}

impl Plan {
    pub(super) fn new(name: String, opens: Option<LevelId>) -> Self {
        Self { change: Change::new(name), notes: Vec::new(), opens }
    }
}

/// The two files of a level that ships.
pub struct Finished {
    pub(super) text: Vec<u8>,
    win: Record,
}

/// Finds a draft's solution and its marks, or says why it is not finished. Those of the level `like` serve if they can.
pub fn finish(project: &Project, like: &LevelId, draft: &Draft, is_stale: IsStale) -> Result<Finished, &'static str> {
    let level = draft.level().map_err(|_| "it has faults")?;
    let earlier = project.shipped_level(like).ok().filter(|earlier| earlier.fingerprint() == level.fingerprint());
    let win = earlier.as_ref().and_then(|earlier| project.solution(like, earlier)?.relabelled(&level));
    let win = win.or_else(|| jobs::solve(&level, None, is_stale)).ok_or("the solver found no win")?;
    let marks = earlier.and_then(|earlier| earlier.marks());
    let marks = marks.or_else(|| Rating::new(&level, Some(&win)).step(u64::MAX).flatten());
    let text = draft.to_text().into_bytes();
    Ok(Finished { text: marks.and_then(|marks| Level::edit_marks(&text, marks).ok()).unwrap_or(text), win })
}

impl Project {
    pub fn plan(&self, operation: &Operation, is_stale: IsStale) -> Result<Plan, String> {
        match operation {
            Operation::Duplicate(original) => self.duplicate(original, is_stale),
            Operation::Move(levels, place) => self.move_levels(levels, *place),
            Operation::Delete(levels) => self.delete(levels),
            Operation::NewPack(pack) => self.new_pack(pack, is_stale),
            Operation::NewWorld(after, world) => self.new_world(after, world, is_stale),
            Operation::NewPlace(place) => self.new_place(place),
            Operation::EditManifest(pack, edit) => self.edit_manifest(pack, edit),
            Operation::Import(folder) => self.import(folder, is_stale),
            Operation::Tune(levels, slope) => self.tune(levels, *slope, is_stale),
        }
    }

    /// Writes a level and its solution, and drops its draft. It is not yet listed.
    pub fn ship(&self, change: &mut Change, id: &LevelId, finished: Finished) -> Result<(), String> {
        change.put(self, id.solution(), finished.win.to_text())?;
        change.put(self, id.shipped(), finished.text)?;
        change.remove(self, id.draft())
    }

    /// Lists a level that is new to its pack: after another and in its world, or else last.
    pub fn enlist(&self, change: &mut Change, id: &LevelId, after: Option<&LevelId>) -> Result<(), String> {
        let mut manifest = self.manifest(&id.pack)?;
        if id.is_download || place_of(&manifest, id).is_some() {
            return Ok(());
        }
        let place = after.and_then(|after| place_of(&manifest, after)).map_or(manifest.levels.len(), |place| place + 1);
        let mut listed = Listed::default();
        listed.file = id.file();
        listed.world = place.checked_sub(1).and_then(|before| manifest.levels[before].world);
        manifest.levels.insert(place, listed);
        self.store_manifest(change, &id.pack, &manifest)
    }

    /// A pack needs none for as long as the names of its files say it all.
    pub(super) fn store_manifest(&self, change: &mut Change, pack: &Pack, manifest: &Manifest) -> Result<(), String> {
        let plain = Manifest::of_files(manifest.levels.iter().map(|listed| listed.file.clone()));
        match !self.has(pack.manifest()) && *manifest == plain && first_gap(manifest).is_none() {
            true => Ok(()),
            false => change.put(self, pack.manifest(), manifest.to_text()),
        }
    }

    /// Refuses a name that some system could not store, or that a file already has in any letter case.
    pub fn check_new_name(name: &str, taken: impl IntoIterator<Item = String>) -> Result<(), String> {
        if name.is_empty() || name.len() > LONGEST_NAME || tidy_name(name) != name {
            Err(format!("A name has 1 to {LONGEST_NAME} plain letters, digits, \"-\" and \"_\"."))
        } else if taken.into_iter().any(|other| other.eq_ignore_ascii_case(name)) {
            Err(format!("The name {name} is taken."))
        } else {
            Ok(())
        }
    }

    pub fn check_pack_name(&self, name: &str) -> Result<(), String> {
        let games = GameName::ALL.iter().map(ToString::to_string);
        let folders = ["data/levels", "data/solutions", "drafts"].map(|folder| self.names_in(folder, ""));
        Self::check_new_name(name, games.chain(folders.concat()))
    }

    fn duplicate(&self, original: &LevelId, is_stale: IsStale) -> Result<Plan, String> {
        let mut draft = self.latest(original).ok_or_else(|| format!("{} cannot be read.", original.stem))?;
        let (number, id) = self.next_level(&original.pack);
        let mut plan = Plan::new(format!("Duplicate {}", original.stem), Some(id.clone()));
        draft.set_number(Some(number));
        if !draft.name().is_empty() {
            draft.set_name(&format!("{} copy", draft.name()));
        }
        match finish(self, original, &draft, is_stale) {
            Ok(finished) => {
                self.ship(&mut plan.change, &id, finished)?;
                self.enlist(&mut plan.change, &id, Some(original))?;
            }
            Err(_) => plan.change.put(self, id.draft(), draft.to_text())?,
        }
        Ok(plan)
    }

    /// Only the manifest changes. Progress goes by the names of files, so nobody's shifts.
    fn move_levels(&self, levels: &[LevelId], place: usize) -> Result<Plan, String> {
        let pack = &levels.first().ok_or("Select a level first.")?.pack;
        let mut manifest = self.manifest(pack)?;
        let from = levels.iter().map(|id| place_of(&manifest, id).ok_or(id)).collect::<Result<Vec<_>, _>>();
        let from = from.map_err(|id| format!("{} is a draft or a download, so it has no place to change.", id.stem))?;
        let is_chosen = |listed: &mut Listed| levels.iter().any(|id| id.file() == listed.file);
        let mut moved: Vec<_> = manifest.levels.extract_if(.., is_chosen).collect();
        let place = place.min(manifest.levels.len());
        // The moved levels join the world of the level that they have just passed.
        let passed = if Some(&place) > from.iter().min() { place - 1 } else { place };
        if let Some(world) = manifest.levels.get(passed).map(|passed| passed.world).filter(|_| from != [place]) {
            moved.iter_mut().for_each(|listed| listed.world = world);
        }
        manifest.levels.splice(place..place, moved);
        let mut plan = Plan::new(format!("Move {}", describe(levels)), None);
        self.store_manifest(&mut plan.change, pack, &manifest).map(|()| plan)
    }

    fn delete(&self, levels: &[LevelId]) -> Result<Plan, String> {
        let pack = &levels.first().ok_or("Select a level first.")?.pack;
        let (mut manifest, mut plan) = (self.manifest(pack)?, Plan::new(format!("Delete {}", describe(levels)), None));
        for path in levels.iter().flat_map(|id| [id.shipped(), id.solution(), id.draft()]) {
            plan.change.remove(self, path)?;
        }
        if let Some(index) = self.read(INDEX.as_ref())?.filter(|_| levels.iter().any(|id| id.is_download)) {
            let is_kept =
                |line: &&str| levels.iter().all(|id| !id.shipped().ends_with(line.trim()) || line.trim().is_empty());
            let index = String::from_utf8_lossy(&index).split_inclusive('\n').filter(is_kept).collect::<String>();
            plan.change.put(self, INDEX.into(), index)?;
        }
        manifest.levels.retain(|listed| levels.iter().all(|id| id.file() != listed.file));
        match manifest.levels.is_empty() {
            true if *pack == pack.game.into() => return Err("A game's classic pack needs at least one level.".into()),
            true => plan.change.remove(self, pack.manifest())?,
            false => self.store_manifest(&mut plan.change, pack, &manifest)?,
        }
        Ok(plan)
    }

    /// A new pack starts with a generated level, as its levels say which game a pack is for.
    fn new_pack(&self, pack: &Pack, is_stale: IsStale) -> Result<Plan, String> {
        self.check_pack_name(&pack.name)?;
        let mut plan = Plan::new(format!("New pack {}", pack.name), None);
        let level = Generator::new(pack.game, Difficulty::Easy, 1).step(u64::MAX).ok_or("no level was found")?;
        let id = self.ship_next(&mut plan.change, pack, Draft::from(&level), is_stale)?;
        let mut manifest = Manifest::of_files([id.file()]);
        manifest.title = Some(pack.name.clone());
        plan.opens = Some(id);
        self.store_manifest(&mut plan.change, pack, &manifest).map(|()| plan)
    }

    /// Ships a level with the pack's next number. It is not yet listed.
    pub(super) fn ship_next(
        &self,
        change: &mut Change,
        pack: &Pack,
        mut draft: Draft,
        is_stale: IsStale,
    ) -> Result<LevelId, String> {
        let (number, id) = self.next_level(pack);
        draft.set_number(Some(number));
        self.ship(change, &id, finish(self, &id, &draft, is_stale)?).map(|()| id)
    }
}

pub(super) fn place_of(manifest: &Manifest, id: &LevelId) -> Option<usize> {
    manifest.levels.iter().position(|listed| listed.file == id.file())
}

pub(super) fn describe(levels: &[LevelId]) -> String {
    if let [only] = levels { only.stem.clone() } else { format!("{} levels", levels.len()) }
}

/// With only the characters that any file system, address and save file takes.
pub(super) fn tidy_name(name: &str) -> String {
    let tidy = |letter: char| if letter.is_ascii_alphanumeric() || letter == '-' { letter } else { '_' };
    name.chars().take(LONGEST_NAME).map(tidy).collect()
}
