//! Fetching levels from a level server, one file at a time and in the background.
//!
//! A server is a folder with `index.txt`, which lists the files beside it. `docs/downloads.md` has the format.

use std::task::Poll;

use blastbox_rules::{GameName, Level, decode_text};

use crate::animation::Time;
use crate::platform::{Body, Fetch, Pending, SharedPlatform};
use crate::text::{shortened, tr, translated};

const INDEX: &str = "index.txt";
const FIRST_LINE: &str = "blastbox levels 1";
const LAST_LINE: &str = "end";
const MOST_BYTES: usize = 16 << 10;
const MOST_LEVELS: usize = 200;
/// A failure is not tried again any sooner.
const RETRY_TIME: Time = 10.0;

/// A level that a server offers.
struct Offer {
    game: GameName,
    /// Letters, digits, `_` and `-` only.
    stem: String,
    line: String,
}

#[derive(Default)]
pub struct Downloader {
    server: Option<(String, SharedPlatform)>,
    /// The file that is on its way, which is the index if there is no offer.
    request: Option<(Option<Offer>, Pending<Body>)>,
    /// The last is next.
    wanted: Vec<Offer>,
    /// What the player is told of the first thing that went wrong in this round, and when that was.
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
    /// Starts a round.
    pub fn new(server: Option<String>, platform: SharedPlatform) -> Self {
        let mut downloader = Self { server: server.map(|server| (server, platform)), ..Self::default() };
        downloader.ask_for(None);
        downloader
    }

    /// Starts another round if the last one failed a while ago.
    pub fn retry(&mut self, now: Time) {
        if self.request.is_none() && self.failure.take_if(|&mut (_, time)| now >= time + RETRY_TIME).is_some() {
            self.ask_for(None);
        }
    }

    /// Takes in a reply, if one has come, and asks for the next file. It gives a level to keep, with its stem.
    pub fn poll(&mut self, now: Time, is_wanted: impl Fn(GameName, &str) -> bool) -> Option<(String, Level)> {
        let Poll::Ready(reply) = self.request.as_ref()?.1.poll() else { return None };
        let body = reply.unwrap_or_else(|| Err(tr!("download-impossible"))).and_then(check_body);
        let (mut level, mut failure) = (None, None);
        match self.request.take()?.0 {
            None => match body.and_then(|body| Index::read(&body.bytes)) {
                Ok(Index { offers, bad_line }) => {
                    self.wanted = offers.into_iter().rev().filter(|offer| is_wanted(offer.game, &offer.stem)).collect();
                    failure = bad_line.map(|(number, line)| tr!("download-bad-line", number = number, line = line));
                }
                Err(cause) => failure = Some(tr!("download-no-index", cause = translated(&cause))),
            },
            Some(offer) => match body.and_then(|body| offer.read(&body)) {
                Ok(read) => level = Some((offer.stem, read)),
                Err(cause) => failure = Some(tr!("download-failed", level = offer.stem, cause = translated(&cause))),
            },
        }
        self.failure = self.failure.take().or(failure.map(|words| (words, now)));
        if let Some(next) = self.wanted.pop() {
            self.ask_for(Some(next));
        }
        level
    }

    /// What the list of levels says about downloads.
    pub fn footnote(&self) -> Option<String> {
        match (&self.server, &self.request) {
            (None, _) => Some(tr!("download-no-server")),
            (_, Some((None, _))) => Some(tr!("download-looking")),
            (_, Some(_)) => Some(tr!("download-progress", count = self.wanted.len() + 1)),
            (_, None) => self.failure.as_ref().map(|(words, _)| words.clone()),
        }
    }

    fn ask_for(&mut self, offer: Option<Offer>) {
        let Some((server, platform)) = &self.server else { return };
        let file = offer.as_ref().map_or(INDEX, |offer| &offer.line);
        let (fetch, reply) = Fetch::new(format!("{server}/{file}"), MOST_BYTES);
        self.request = Some((offer, reply));
        platform.call(|it| it.fetch(fetch));
    }
}

fn check_body(body: Body) -> Result<Body, String> {
    if body.bytes.len() > MOST_BYTES {
        Err(tr!("download-too-large"))
    } else if body.bytes.trim_ascii_start().starts_with(b"<") {
        Err(tr!("download-web-page"))
    } else {
        Ok(body)
    }
}

impl Offer {
    /// The game and the stem of `GAME/STEM.ENDING`.
    fn split(line: &str) -> Option<(&str, &str)> {
        let is_word = |word: &str| {
            (1..=40).contains(&word.len()) && word.chars().all(|it| it.is_ascii_alphanumeric() || "_-".contains(it))
        };
        let (game, file) = line.split_once('/')?;
        let (stem, ending) = file.split_once('.').unwrap_or((file, "txt"));
        [game, stem, ending].into_iter().all(is_word).then_some((game, stem))
    }

    fn read(&self, body: &Body) -> Result<Level, String> {
        let level = Level::parse(&body.bytes).ok().filter(|level| level.game() == self.game && level.has_a_move());
        let level = level.ok_or_else(|| tr!("download-not-playable"))?;
        // A body with no length may have been cut inside its last number, and would still read as a level.
        let could_go_on = || Level::parse(&[&body.bytes[..], b"0"].concat()).is_ok_and(|longer| longer != level);
        if !body.is_measured && could_go_on() { Err(tr!("download-unmeasured")) } else { Ok(level) }
    }
}

#[derive(Default)]
struct Index {
    /// Those of games that only a later release has are left out.
    offers: Vec<Offer>,
    /// The first line that names no file, with its number. The others are still fetched.
    bad_line: Option<(usize, String)>,
}

impl Index {
    fn read(bytes: &[u8]) -> Result<Self, String> {
        let text = decode_text(bytes).map_err(|error| error.to_string())?;
        let lines: Vec<_> = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()).collect();
        let names = match &lines[..] {
            [(_, FIRST_LINE), names @ .., (_, LAST_LINE)] if names.len() <= MOST_LEVELS => names,
            [(_, FIRST_LINE), .., (_, LAST_LINE)] => return Err(tr!("download-index-too-long", count = MOST_LEVELS)),
            [(_, FIRST_LINE), ..] => return Err(tr!("download-index-cut")),
            _ => return Err(tr!("download-not-an-index")),
        };
        let mut index = Self::default();
        for &(number, line) in names {
            match Offer::split(line).map(|(game, stem)| (game.parse(), stem)) {
                Some((Ok(game), stem)) => index.offers.push(Offer { game, stem: stem.into(), line: line.into() }),
                Some((Err(_), _)) => {}
                None => _ = index.bad_line.get_or_insert((number, shortened(line))),
            }
        }
        Ok(index)
    }
}
