//! Random histories of play on a storage that fails, beside a plain model of what the player has earned. Between starts,
//! boards are redrawn, marks are moved, and a folder changes its path.

use std::collections::{BTreeMap, BTreeSet};

use blastbox_rules::Daily;
use fastrand::Rng;

use super::*;
use crate::progress::ending::AttemptId;

const HISTORIES: u64 = 10_000;
const STEPS: usize = 30;
const LEVELS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Which {
    Shipped,
    Folder,
}

/// A level as it is drawn now. Its move count tells one board from another.
#[derive(Clone, Copy)]
struct Design {
    moves: u16,
    marks: [u32; 2],
}

impl Design {
    fn new(index: usize, chance: &mut Rng) -> Self {
        let two = chance.u32(1..25);
        Self { moves: 100 * (index as u16 + 1) + chance.u16(0..3), marks: [two, two + chance.u32(1..25)] }
    }
}

/// The two packs, outside the game.
#[derive(Clone)]
struct World {
    designs: BTreeMap<Which, [Design; LEVELS]>,
    path: u32,
}

impl World {
    fn start(&self, storage: &MemoryStorage) -> Profile {
        let levels = |which| self.designs[&which].map(|design| board(design.moves, Some(design.marks)));
        start(storage, [pack(GAME.into(), &levels(Which::Shipped)), folder(self.path, &levels(Which::Folder))])
    }

    /// Wins some level, and notes what that has earned.
    fn win(&self, profile: &mut Profile, chance: &mut Rng, earned: &mut Model) {
        let (which, index, points) = (some_pack(chance), chance.usize(0..LEVELS), chance.u32(0..50));
        win_in(profile, id_of(which, profile), index, points);
        let Design { moves, marks } = self.designs[&which][index];
        let stars = 1 + marks.iter().filter(|&&mark| points >= mark).count() as u32;
        raise(&mut earned.stars, (which, index), stars);
        raise(&mut earned.bests, (which, index, moves), points);
    }
}

fn some_pack(chance: &mut Rng) -> Which {
    if chance.bool() { Which::Shipped } else { Which::Folder }
}

fn id_of(which: Which, profile: &Profile) -> PackId {
    profile.folder().filter(|_| which == Which::Folder).unwrap_or(GAME.into())
}

fn finish(store: &mut SaveStore, game: u32, day: i32) {
    store.update(ActivityFile, |activity| activity.add(day, AttemptId(game.to_string())));
}

fn raise<K: Ord>(bests: &mut BTreeMap<K, u32>, key: K, value: u32) {
    let best = bests.entry(key).or_default();
    *best = value.max(*best);
}

/// What the player has earned.
#[derive(Clone, Debug, Default)]
struct Model {
    /// By the level's index.
    stars: BTreeMap<(Which, usize), u32>,
    /// By that and its board.
    bests: BTreeMap<(Which, usize, u16), u32>,
    dailies: BTreeMap<i32, u32>,
    /// The games that were finished. Each may be credited on several days and devices.
    games: BTreeSet<u32>,
    tips: BTreeSet<String>,
    /// The boards of all own levels that were saved. Each must be listed, or able to be brought back.
    levels: BTreeSet<u16>,
}

struct History {
    chance: Rng,
    storage: MemoryStorage,
    world: World,
    profile: Profile,
    /// All that this run has earned or has found stored.
    earned: Model,
    /// What was earned by the last write or pause at which the storage worked. No kill may lose it.
    safe: Model,
    /// A file may be lost: every file has had the chance to be copied since the last loss or kill.
    can_lose_a_file: bool,
    /// The folder's changes since a start on a storage that worked. With all its boards redrawn and its path changed
    /// unseen, nothing could tell it from another pack.
    unseen_changes: u32,
    imports: u32,
    /// Every game that was finished anywhere, whether or not it reached the saves.
    games_ever: BTreeSet<u32>,
}

impl History {
    fn new(seed: u64) -> Self {
        let (mut chance, storage) = (Rng::with_seed(seed), MemoryStorage::default());
        let designs = |which| (which, std::array::from_fn(|index| Design::new(index, &mut chance)));
        let world = World { designs: [Which::Shipped, Which::Folder].map(designs).into(), path: 0 };
        Self {
            chance,
            profile: world.start(&storage),
            storage,
            world,
            earned: Model::default(),
            safe: Model::default(),
            can_lose_a_file: false,
            unseen_changes: 0,
            imports: 0,
            games_ever: BTreeSet::new(),
        }
    }

    fn step(&mut self, step: usize) -> Result<(), String> {
        match self.chance.u32(0..100) {
            0..45 => self.earn(step),
            45..49 => self.import(),
            49..53 => {
                self.profile.store.flush();
                self.note_a_write();
            }
            53..67 => self.break_storage(),
            67..80 => self.mend_storage(),
            80..85 => self.lose_a_file(),
            _ => return self.kill(step),
        }
        Ok(())
    }

    fn earn(&mut self, step: usize) {
        let store = &mut self.profile.store;
        match self.chance.u32(0..10) {
            0..5 => self.world.win(&mut self.profile, &mut self.chance, &mut self.earned),
            5 => {
                let (day, score) =
                    (self.chance.i32(0..4), Score { points: self.chance.u32(0..50), is_assisted: false });
                store.update(DailiesFile, |dailies| {
                    dailies.record(Daily { game: GAME, day }, Timeliness::OnItsDay, score)
                });
                raise(&mut self.earned.dailies, day, score.points);
            }
            6 => {
                let game = self.chance.u32(0..6);
                finish(store, game, self.chance.i32(0..4));
                self.earned.games.insert(game);
                self.games_ever.insert(game);
            }
            7 => {
                store.update(SettingsFile, |settings| _ = settings.tips_seen.insert(step.to_string()));
                self.earned.tips.insert(step.to_string());
            }
            _ => return self.design(step as u16 + 1),
        }
        self.note_a_write();
    }

    /// The player is told when a level was not saved, so only one that was counts as earned.
    fn design(&mut self, moves: u16) {
        let (mut own, draft) = (OwnLevels { game: GAME, store: &mut self.profile.store }, named(moves, "Mine"));
        let (number, action) = (self.chance.u32(1..4), self.chance.u32(0..4));
        let result = match action {
            0 => own.delete(number, None),
            1 => own.replace(number, &draft, None),
            _ => own.add(&draft).map(drop),
        };
        if result.is_ok() {
            self.earned.levels.extend((action > 0).then_some(moves));
            self.note_a_write();
        }
        self.can_lose_a_file &= self.works();
    }

    /// The other device has the folder at a path of its own, and one of its boards may be another.
    fn import(&mut self) {
        let (mut world, mut theirs) = (World { path: self.chance.u32(..), ..self.world.clone() }, self.earned.clone());
        let which = if self.unseen_changes == 0 { some_pack(&mut self.chance) } else { Which::Shipped };
        let index = self.chance.usize(0..LEVELS);
        world.designs.entry(which).and_modify(|designs| designs[index] = Design::new(index, &mut self.chance));
        let mut other = world.start(&MemoryStorage::default());
        for _ in 0..3 {
            world.win(&mut other, &mut self.chance, &mut theirs);
        }
        let game = self.chance.u32(0..6);
        finish(&mut other.store, game, self.chance.i32(0..4));
        theirs.games.insert(game);
        self.games_ever.insert(game);
        let moves = 900 + self.imports as u16;
        other.library().with_own_levels(GAME, |own| own.add(&named(moves, "Theirs"))).unwrap();
        theirs.levels.insert(moves);

        if import(&mut self.profile, &export(&mut other).unwrap()).is_ok() {
            self.earned = theirs;
            self.imports += 1;
            self.profile.store.flush();
            self.note_a_write();
        }
        self.can_lose_a_file &= self.works();
    }

    /// Between two starts a board or its marks change, or the folder moves.
    fn change_the_world(&mut self) {
        let (which, index) = (some_pack(&mut self.chance), self.chance.usize(0..LEVELS));
        if which == Which::Folder && self.unseen_changes > 0 {
            return;
        }
        self.unseen_changes += u32::from(which == Which::Folder);
        let new = Design::new(index, &mut self.chance);
        self.world.designs.entry(which).and_modify(|designs| designs[index] = new);
        if which == Which::Folder && self.chance.bool() {
            self.world.path = self.chance.u32(0..4);
        }
    }

    fn works(&self) -> bool {
        let state = self.storage.state();
        state.unreadable.is_empty() && state.writes_left.is_none() && state.capacity.is_none() && state.glitch.is_none()
    }

    fn note_a_write(&mut self) {
        if self.works() {
            self.safe = self.earned.clone();
        }
        self.can_lose_a_file &= self.works();
    }

    fn some_file(&mut self) -> Option<String> {
        let names: Vec<_> = self.storage.state().files.keys().cloned().collect();
        self.chance.choice(names)
    }

    fn break_storage(&mut self) {
        let (file, mut glitches) = (self.some_file(), self.chance.fork());
        let mut state = self.storage.state();
        match self.chance.u32(0..5) {
            0 => state.unreadable.extend(file),
            1 => state.unreadable = state.files.keys().cloned().collect(),
            2 => state.writes_left = Some(self.chance.u32(0..4)),
            3 => state.capacity = Some(state.files.values().map(Vec::len).sum::<usize>() + self.chance.usize(0..200)),
            _ => state.glitch = Some(Box::new(move || glitches.u32(0..4) == 0)),
        }
    }

    fn mend_storage(&mut self) {
        let mut state = self.storage.state();
        (state.unreadable, state.writes_left, state.capacity, state.glitch) = Default::default();
    }

    /// The file vanishes, or is left empty.
    fn lose_a_file(&mut self) {
        if let Some(name) = self.some_file().filter(|_| self.can_lose_a_file) {
            let files = &mut self.storage.state().files;
            if self.chance.bool() {
                files.remove(&name)
            } else {
                files.insert(name, Vec::new())
            };
            self.can_lose_a_file = false;
        }
    }

    /// The program dies between two writes of something, and starts again.
    fn kill(&mut self, step: usize) -> Result<(), String> {
        let writes_left = self.storage.state().writes_left.replace(self.chance.u32(0..3));
        self.earn(step);
        self.storage.state().writes_left = writes_left;
        self.change_the_world();
        self.start_again()
    }

    fn start_again(&mut self) -> Result<(), String> {
        self.profile = self.world.start(&self.storage);
        self.earned = self.safe.clone();
        if self.works() {
            self.check()?;
            self.can_lose_a_file = true;
            self.unseen_changes = 0;
        }
        Ok(())
    }

    /// Reads everything, as a start does.
    fn check(&mut self) -> Result<(), String> {
        let (Model { stars, bests, dailies, games, tips, levels }, profile) = (&self.safe, &mut self.profile);
        let lost = |is_lost: bool, what: &dyn Fn() -> String| if is_lost { Err(what()) } else { Ok(()) };
        for which in [Which::Shipped, Which::Folder] {
            let id = id_of(which, profile);
            let (shown, progress) = (profile.earned(id), profile.progress(id));
            for (&(_, index), &earned) in stars.iter().filter(|(key, _)| key.0 == which) {
                lost(u32::from(shown[index].stars) < earned, &|| format!("a star of {which:?} {index}"))?;
            }
            for (&(_, index, moves), &best) in bests.iter().filter(|(key, _)| key.0 == which) {
                let kept = progress.bests(&format!("level_{index}"), &board(moves, None).fingerprint());
                lost(kept.unaided < Some(best), &|| format!("the best of {which:?} {index} on board {moves}"))?;
            }
        }
        let days = profile.store.load(DailiesFile);
        for (&day, &best) in dailies {
            lost(days.bests(Daily { game: GAME, day }).unaided < Some(best), &|| format!("the score of day {day}"))?;
        }
        let activity = profile.store.load(ActivityFile);
        let counted = (0..4).map(|day| activity.games_on(day) as usize).sum();
        lost(!(games.len()..=self.games_ever.len()).contains(&counted), &|| {
            format!("the count of games, at {counted}")
        })?;
        lost(!tips.is_subset(&profile.store.load(SettingsFile).tips_seen), &|| "a tip".into())?;

        let earlier = profile.library().earlier_levels(GAME).into_iter().filter_map(|earlier| earlier.level());
        let kept = profile.pack(GAME).own().iter().map(|own| own.level.clone()).chain(earlier);
        lost(!levels.is_subset(&kept.filter_map(|level| level.move_count()).collect()), &|| "an own level".into())
    }
}

#[test]
fn nothing_that_was_earned_is_lost_once_the_storage_works_again() {
    let (mut stars_at_stake, mut imports, mut moved_folders) = (0, 0, 0);
    for seed in 0..HISTORIES {
        let mut history = History::new(seed);
        let played = (0..STEPS).try_for_each(|step| history.step(step));
        history.mend_storage();
        history.profile.store.flush();
        history.note_a_write();
        assert_eq!(played.and_then(|()| history.start_again()), Ok(()), "history {seed} lost this");
        stars_at_stake += u64::from(history.safe.stars.values().sum::<u32>());
        imports += u64::from(history.imports);
        moved_folders += u64::from(history.world.path != 0);
    }
    println!("{stars_at_stake} stars were at stake, after {imports} imports and in {moved_folders} moved folders");
    assert!(stars_at_stake > 5 * HISTORIES && imports > HISTORIES / 2 && moved_folders > HISTORIES / 3);
}
