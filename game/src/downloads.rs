//! Fetching levels from a level server, one file at a time and in the background.
//!
//! A server is a folder with `index.txt`, which lists the files beside it. `docs/downloads.md` has the format.

use std::sync::mpsc::{Receiver, TryRecvError};

use blastbox_rules::{GameName, Level};

use crate::catalogue::GAMES;
use crate::draw::counted;
use crate::motion::Time;
use crate::{Fetch, Platform};

const INDEX: &str = "index.txt";
const FIRST_LINE: &str = "blastbox levels 1";
const LAST_LINE: &str = "end";
const MOST_BYTES: usize = 16 << 10;
const MOST_LEVELS: usize = 200;
/// A failure is not tried again any sooner.
const RETRY_TIME: Time = 10.0;

/// A level that a server offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub game: GameName,
    /// Letters, digits, `_` and `-` only.
    pub stem: String,
    line: String,
}

type Reply = Result<Vec<u8>, String>;

#[derive(Default)]
pub struct Downloader {
    server: Option<String>,
    /// The file that is on its way, which is the index if there is no offer.
    request: Option<(Option<Offer>, Receiver<Reply>)>,
    /// The last is next.
    wanted: Vec<Offer>,
    /// The first thing that went wrong in this round, and when.
    failure: Option<(String, Time)>,
}

/// A level server's address as it is stored, or what is wrong with it.
pub fn check_address(text: &str) -> Result<String, String> {
    let address = text.trim().trim_end_matches(INDEX).trim_end_matches('/');
    let is_plain =
        |rest: &str| !rest.starts_with('/') && rest.chars().all(|it| it.is_ascii_graphic() && !"?#\\".contains(it));
    match address.split_once("://") {
        Some((scheme, rest)) if ["http", "https"].contains(&&*scheme.to_lowercase()) && is_plain(rest) => {
            Ok(address.to_owned())
        }
        _ => Err("expected the address of a folder, starting with http:// or https://".into()),
    }
}

impl Downloader {
    /// Starts a round. Whatever was on its way is dropped.
    pub fn new(server: Option<String>, platform: &mut dyn Platform) -> Self {
        let mut downloader = Self { server, ..Self::default() };
        downloader.ask_for(None, platform);
        downloader
    }

    /// Starts another round if the last one failed a while ago.
    pub fn retry(&mut self, platform: &mut dyn Platform, now: Time) {
        if self.request.is_none() && self.failure.as_ref().is_some_and(|&(_, time)| now >= time + RETRY_TIME) {
            *self = Self::new(self.server.take(), platform);
        }
    }

    /// Takes in a reply, if one has come, and asks for the next file. It gives a valid level that is to be kept.
    pub fn poll(
        &mut self,
        platform: &mut dyn Platform,
        now: Time,
        has: impl Fn(&Offer) -> bool,
    ) -> Option<(Offer, Level)> {
        let reply = match self.request.as_ref()?.1.try_recv() {
            Ok(reply) => reply,
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => Err("this device cannot download".into()),
        };
        let reply = reply.and_then(|bytes| match bytes.trim_ascii_start().first() {
            _ if bytes.len() > MOST_BYTES => Err("the file is too large".into()),
            Some(b'<') => Err("the server sent a web page".into()),
            _ => Ok(bytes),
        });
        let (offer, _) = self.request.take()?;
        let level = match &offer {
            None => reply.and_then(|bytes| read_index(&bytes)).map(|offers| {
                self.wanted = offers.into_iter().rev().filter(|offer| !has(offer)).collect();
                None
            }),
            Some(offer) => {
                reply.and_then(|bytes| offer.read(&bytes)).map(Some).map_err(|why| format!("{}: {why}", offer.stem))
            }
        };
        if let Some(next) = self.wanted.pop() {
            self.ask_for(Some(next), platform);
        }
        offer.zip(level.map_err(|why| _ = self.failure.get_or_insert((why, now))).ok()?)
    }

    /// What the list of levels says about downloads.
    pub fn footnote(&self) -> Option<String> {
        match (&self.server, &self.request, &self.failure) {
            (None, ..) => Some("For more levels, enter a level server's address in Settings.".into()),
            (_, Some((None, _)), _) => Some("Looking for more levels…".into()),
            (_, Some(_), _) => Some(format!("Downloading {}…", counted(self.wanted.len() as u32 + 1, "more level"))),
            (_, None, Some((why, _))) => Some(format!("Download failed ({why}). It will be tried again later.")),
            (_, None, None) => None,
        }
    }

    fn ask_for(&mut self, offer: Option<Offer>, platform: &mut dyn Platform) {
        let Some(server) = &self.server else { return };
        let file = offer.as_ref().map_or(INDEX, |offer| &offer.line);
        let (fetch, reply) = Fetch::new(format!("{server}/{file}"), MOST_BYTES);
        self.request = Some((offer, reply));
        platform.fetch(fetch);
    }
}

impl Offer {
    /// `GAME/STEM.ENDING`. `Ok(None)` is a level of a game that takes no downloads, or that a later release has.
    fn parse(line: &str) -> Result<Option<Self>, String> {
        let is_word = |word: &str| {
            (1..=40).contains(&word.len()) && word.chars().all(|it| it.is_ascii_alphanumeric() || "_-".contains(it))
        };
        let parts = line.split_once('/').map(|(game, file)| (game, file.split_once('.').unwrap_or((file, "txt"))));
        let (game, (stem, _)) = parts
            .filter(|&(game, (stem, ending))| [game, stem, ending].into_iter().all(is_word))
            .ok_or("the index has a name that is not allowed")?;
        let game = GAMES.iter().find(|entry| entry.course.has_downloads && entry.name.as_str() == game);
        Ok(game.map(|game| Self { game: game.name, stem: stem.to_owned(), line: line.to_owned() }))
    }

    fn read(&self, bytes: &[u8]) -> Result<Level, String> {
        let level = Level::parse(bytes).ok().filter(|level| level.game() == self.game);
        level.filter(Level::has_a_move).ok_or_else(|| "not a playable level".into())
    }
}

fn read_index(bytes: &[u8]) -> Result<Vec<Offer>, String> {
    let text = String::from_utf8_lossy(bytes);
    let lines: Vec<_> =
        text.trim_start_matches('\u{FEFF}').lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    match lines[..] {
        [FIRST_LINE, ref names @ .., LAST_LINE] if names.len() <= MOST_LEVELS => {
            names.iter().filter_map(|name| Offer::parse(name).transpose()).collect()
        }
        [FIRST_LINE, .., LAST_LINE] => Err(format!("the index has more than {MOST_LEVELS} levels")),
        [FIRST_LINE, ..] => Err("the index is cut short".into()),
        _ => Err("the server has no index of levels".into()),
    }
}
