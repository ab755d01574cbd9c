//! What the player's stars have mended. It all follows from their total, so nothing of it is stored.

use blastbox_rules::{Mending, World};

use super::{Earned, Profile};

/// A world that has things to mend.
#[derive(Clone, Debug)]
pub struct RunDownWorld {
    pub world: World,
    /// The world's last level has been won.
    pub is_finished: bool,
}

/// One thing to mend, and where it stands.
#[derive(Clone, Debug)]
pub struct Thing {
    pub mending: Mending,
    pub place: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Restoration {
    /// The stars of all shipped packs.
    pub stars: u32,
    pub worlds: Vec<RunDownWorld>,
}

impl Restoration {
    pub fn of(profile: &mut Profile) -> Self {
        let mut restoration = Self::default();
        for pack in profile.shipped_packs() {
            let earned = profile.earned(pack);
            let (worlds, course) = (&profile.pack(pack).worlds, profile.pack(pack).course());
            restoration.stars += Earned::total(&earned);
            for (index, world) in worlds.iter().enumerate().filter(|(_, world)| !world.mendings.is_empty()) {
                let last_level = course.iter().rposition(|level| level.listed.world == Some(index));
                let is_finished = last_level.is_some_and(|level| earned[level].is_won());
                restoration.worlds.push(RunDownWorld { world: world.clone(), is_finished });
            }
        }
        restoration
    }

    /// All things, in the order in which they are mended.
    fn things(&self) -> Vec<Thing> {
        let of_world = |RunDownWorld { world, .. }: &RunDownWorld| {
            let thing = |mending: &Mending| Thing { mending: mending.clone(), place: world.place.clone() };
            world.mendings.iter().map(thing).collect::<Vec<_>>()
        };
        let mut things: Vec<_> = self.worlds.iter().flat_map(of_world).collect();
        things.sort_by_key(|thing| thing.mending.stars);
        things
    }

    pub fn is_mended(&self, mending: &Mending) -> bool {
        mending.stars <= self.stars
    }

    pub fn mended(&self) -> impl Iterator<Item = Thing> {
        self.things().into_iter().filter(|thing| self.is_mended(&thing.mending))
    }

    /// The thing that is mended next, and how far the stars have come from the one before it, from 0 to 1.
    pub fn next(&self) -> Option<(Thing, f32)> {
        let next = self.things().into_iter().find(|thing| !self.is_mended(&thing.mending))?;
        let from = self.mended().last().map_or(0, |thing| thing.mending.stars);
        let share = (self.stars - from) as f32 / (next.mending.stars - from) as f32;
        Some((next, share))
    }

    pub fn count_mended(&self, world: &World) -> usize {
        world.mendings.iter().filter(|mending| self.is_mended(mending)).count()
    }

    /// A world gives its postcard when it has been finished or wholly mended, whichever is first.
    pub fn has_postcard(&self, RunDownWorld { world, is_finished, .. }: &RunDownWorld) -> bool {
        *is_finished || self.count_mended(world) == world.mendings.len()
    }

    pub fn mended_since(&self, earlier: &Self) -> Vec<Thing> {
        self.mended().filter(|thing| !earlier.is_mended(&thing.mending)).collect()
    }

    /// The world that has been finished since, or else has given its postcard since.
    pub fn ended_since(&self, earlier: &Self) -> Option<&RunDownWorld> {
        let is_new = |(now, then): &(&RunDownWorld, &RunDownWorld)| {
            now.is_finished && !then.is_finished || self.has_postcard(now) && !earlier.has_postcard(then)
        };
        self.worlds.iter().zip(&earlier.worlds).find(is_new).map(|(now, _)| now)
    }
}
