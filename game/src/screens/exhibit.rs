//! Goes straight to any screen, for the editor.

use blastbox_rules::{Finding, GameName, Level, Search, Shared, Status};
use strum_macros::{Display, VariantArray};

use super::backup::Backup;
use super::calendar::Calendar;
use super::help::Help;
use super::languages::Languages;
use super::lists::{LevelList, OwnLevelList};
use super::map::{LevelCard, Map};
use super::menu::Menu;
use super::play::{self, Play, WayOut};
use super::settings::Settings;
use super::showroom::Showroom;
use super::statistics::Statistics;
use super::waiting::Waiting;
use super::worlds::Album;
use super::{Context, Stack, Transition, WORK_PER_FRAME, daily, designer, sharing};
use crate::items::Cue;
use crate::progress::{self, Origin, PackId};
use crate::text::tr;

#[derive(Clone, Debug)]
pub enum Exhibit {
    /// A screen as a player finds it who has come as far as this level.
    Screen(ScreenName, ExhibitedLevel),
    /// One piece, which gets a cue. It is this game's, if that has the kind of item.
    Item { game: GameName, kind: String, cue: Cue },
    /// The game in play, a move earlier.
    MoveBefore,
}

#[derive(Clone, Debug)]
pub struct ExhibitedLevel {
    pub pack: String,
    pub stem: String,
    pub level: Box<Level>,
    pub seed: u64,
}

/// The others are a tap or two from one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "title_case")]
pub enum ScreenName {
    Level,
    Pause,
    Win,
    Loss,
    LevelCard,
    Map,
    LevelList,
    Menu,
    Home,
    Daily,
    Calendar,
    Album,
    Statistics,
    MyLevels,
    Designer,
    HowToPlay,
    Share,
    Settings,
    Languages,
    Backup,
}

impl ScreenName {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;
}

/// The error says why there is no such screen.
pub fn exhibit(what: Exhibit, stack: &Stack, context: &mut Context) -> Result<Transition, &'static str> {
    match what {
        Exhibit::Screen(name, level) => screen(name, level, context),
        Exhibit::Item { game, kind, cue } => {
            let games = [context.game(game)].into_iter().chain(context.games.clone());
            let showroom = games.filter_map(|game| Showroom::new(&game, &kind, cue, context.clock.now)).next();
            Ok(Transition::Home.then(Transition::push(showroom.ok_or("No game's scene has this kind of item.")?)))
        }
        Exhibit::MoveBefore => match stack.in_view::<Play>().map(Play::record) {
            Some(record) if record.is_begun() && !record.is_success() => Ok(Transition::answer(play::Action::TakeBack)),
            _ => Err("There is no move to take back."),
        },
    }
}

fn screen(name: ScreenName, shown: ExhibitedLevel, context: &mut Context) -> Result<Transition, &'static str> {
    let ExhibitedLevel { pack, stem, level, seed } = shown;
    let (game, pack) = (context.game(level.game()), PackId::named(&pack).unwrap_or(level.game().into()));
    reach(pack, &stem, context);
    context.fixed_seed = Some(seed);
    let in_its_pack = context.profile.pack(pack).find(&stem).filter(|it| it.level.fingerprint() == level.fingerprint());
    let origin = in_its_pack.cloned().map_or_else(|| Origin::Side((*level).clone()), Origin::Pack);

    let menu = Menu::go(game.clone(), context);
    let map = |context: &mut Context| {
        let has_a_map = context.profile.pack(pack).has_a_map();
        has_a_map.then(|| Transition::push(Map::new(pack, context))).ok_or("This pack has no worlds, and so no map.")
    };
    Ok(menu.then(match name {
        ScreenName::Level => play::begin(origin, WayOut::Menu, context).ok_or(UNPLAYABLE)?.go(context),
        ScreenName::Pause => play::begin(origin, WayOut::Menu, context).ok_or(UNPLAYABLE)?.paused().go(context),
        ScreenName::Win => win(origin, seed),
        ScreenName::Loss => {
            let record = blastbox_rules::opening(&level.with_move_count(1), seed, true);
            let record = record.filter(|it| it.status() == Status::Lost).ok_or("Play this level to see it lost.")?;
            play::recall(&origin, &record, context).ok_or(UNPLAYABLE)?.go(context)
        }
        ScreenName::LevelCard => {
            map(context)?.then(Transition::push(LevelCard::new(pack, &stem, context).ok_or(UNPLAYABLE)?))
        }
        ScreenName::Map => map(context)?,
        ScreenName::LevelList => Transition::push(LevelList::new(pack, context)),
        ScreenName::Menu => Transition::Stay,
        ScreenName::Home => Transition::Home,
        ScreenName::Daily => daily::choose_todays(game.name(), WayOut::Home, context),
        ScreenName::Calendar => Transition::push(Calendar::new(context.today().unwrap_or_default(), context)),
        ScreenName::Album => Transition::push(Album::new(context)),
        ScreenName::Statistics => Transition::push(Statistics::new(context)),
        ScreenName::MyLevels => Transition::push(OwnLevelList::new(game, context)),
        ScreenName::Designer => designer::resume(game, context),
        ScreenName::HowToPlay => Transition::push(Help(game)),
        ScreenName::Share => sharing::ask([(tr!("share-this-level"), Shared::Level(*level))]),
        ScreenName::Settings => Transition::push(Settings),
        ScreenName::Languages => Transition::push(Languages),
        ScreenName::Backup => Transition::push(Backup),
    }))
}

const UNPLAYABLE: &str = "The game cannot open this level.";

/// Makes the levels before this one the won ones.
fn reach(pack: PackId, stem: &str, context: &mut Context) {
    let stems = context.profile.pack(pack).course().iter().map(|level| level.stem.clone());
    let won: Vec<_> = stems.take_while(|other| other != stem).collect();
    if let Err(trouble) = progress::set_level(&mut context.profile.store, pack, &won) {
        context.notices.push(super::wording::trouble(&trouble));
    }
    context.reload_saves();
    context.profile.note_played(pack);
}

fn win(origin: Origin, seed: u64) -> Transition {
    let mut search = Search::new(origin.level(), seed);
    Waiting::for_work(tr!("solver-searching-win"), move |context| {
        let won = match search.step(WORK_PER_FRAME)? {
            Finding::Solution(record) => play::recall(&origin, &record, context),
            _ => None,
        };
        if won.is_none() {
            context.notices.push(tr!("solver-no-win"));
        }
        Some(won.map_or(Transition::Stay, |play| play.go(context)))
    })
}
