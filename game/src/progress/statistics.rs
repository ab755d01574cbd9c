//! The player's figures. Each follows from what the saves hold, and none is a counter, so none can count a game twice.

use blastbox_rules::{Daily, Facts, GameName, Weekday};

use super::{ActivityFile, DailiesFile, Earned, MomentsFile, Profile};

/// One game's figures, over its shipped packs and Endless.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameFigures {
    pub levels_won: usize,
    pub levels: usize,
    pub stars: u32,
    pub moments: Facts,
}

impl GameFigures {
    pub fn of(profile: &mut Profile, game: GameName) -> Self {
        let packs = profile.shipped_packs().into_iter().filter(|pack| pack.game == game);
        let earned: Vec<_> = packs.flat_map(|pack| profile.earned(pack)).collect();
        Self {
            levels_won: earned.iter().filter(|level| level.is_won()).count(),
            levels: earned.len(),
            stars: Earned::total(&earned),
            moments: profile.store.load(MomentsFile).of(game),
        }
    }
}

/// The games that were won or played out in each of so many weeks, up to today's. Before such games were noted,
/// only the daily puzzles had a date.
pub fn games_by_week(profile: &mut Profile, today: i32, weeks: i32) -> Vec<u32> {
    let (activity, dailies) = (profile.store.load(ActivityFile), profile.store.load(DailiesFile));
    let on = |day| {
        let classic = GameName::ALL.iter().filter(|&&game| !dailies.classic_bests(Daily { game, day }).is_empty());
        activity.games_on(day) + classic.count() as u32
    };
    let this_monday = today - Weekday::of(today) as i32;
    (0..weeks).rev().map(|ago| this_monday - 7 * ago).map(|monday| (monday..monday + 7).map(on).sum()).collect()
}
