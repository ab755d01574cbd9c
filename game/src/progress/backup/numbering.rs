//! Which of the player's own levels each level of a backup is, so that nothing is there twice after an import.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::progress::EarlierLevel;
use crate::progress::own_levels::OwnFiles;

/// One game's own levels, on one of the two devices.
pub struct Side<'a> {
    pub files: &'a OwnFiles,
    /// The fingerprint of each file that is a level.
    pub boards: &'a BTreeMap<u32, String>,
    pub earlier: &'a [EarlierLevel],
}

impl Side<'_> {
    fn numbers(&self) -> BTreeSet<u32> {
        self.files.keys().copied().chain(self.earlier.iter().map(|earlier| earlier.number)).collect()
    }

    fn texts(&self) -> Vec<(u32, &str)> {
        self.files.iter().map(|(&number, file)| (number, file.text.as_str())).collect()
    }

    fn fingerprints(&self) -> Vec<(u32, &str)> {
        self.boards.iter().map(|(&number, board)| (number, board.as_str())).collect()
    }

    /// All versions of the levels that were deleted.
    fn deleted(&self) -> Vec<(u32, &str)> {
        let deleted = self.earlier.iter().filter(|earlier| !self.files.contains_key(&earlier.number));
        deleted.map(|earlier| (earlier.number, earlier.text.as_str())).collect()
    }
}

/// Our number for each of theirs. A level that we lack keeps its own if that is free.
pub fn assign(ours: &Side, theirs: &Side) -> BTreeMap<u32, u32> {
    let (mut assigned, mut paired) = (BTreeMap::new(), BTreeSet::new());
    let likenesses = [
        (ours.texts(), theirs.texts()),
        // One of the two has been renamed.
        (ours.fingerprints(), theirs.fingerprints()),
        (ours.deleted(), theirs.texts()),
        (ours.deleted(), theirs.deleted()),
        (ours.texts(), theirs.deleted()),
    ];
    for (our_keys, their_keys) in likenesses {
        let mut by_key: HashMap<_, Vec<_>> = HashMap::new();
        for (number, key) in our_keys.into_iter().rev() {
            by_key.entry(key).or_default().push(number);
        }
        for (number, key) in their_keys {
            let Some(candidates) = by_key.get_mut(key).filter(|_| !assigned.contains_key(&number)) else { continue };
            assigned
                .extend(std::iter::from_fn(|| candidates.pop()).find(|&it| paired.insert(it)).map(|it| (number, it)));
        }
    }

    let (our_numbers, their_numbers) = (ours.numbers(), theirs.numbers());
    let is_unused = |number: &u32| !our_numbers.contains(number) && !their_numbers.contains(number);
    let last = our_numbers.iter().chain(&their_numbers).copied().max().unwrap_or(0);
    let mut spare = (last..=u32::MAX).chain(1..last).filter(is_unused);
    for &number in &their_numbers {
        let free = || if our_numbers.contains(&number) { spare.next().unwrap_or(number) } else { number };
        assigned.entry(number).or_insert_with(free);
    }
    assigned
}
