//! Downloads from a real server on loopback, through the desktop program's own client.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::{fs, thread};

use blastbox::probe::Key;
use blastbox::{Launch, Start};
use blastbox_rules::GameName;

use crate::support::harness::*;
use crate::support::outside::wait_for;

const KEPT: &str = "rows.downloads.json";

#[derive(Clone)]
enum Fault {
    Status(u16),
    Body(String),
    /// Half of the promised bytes.
    Cut,
    Stall,
    /// A reply with this body, and no Content-Length.
    Unmeasured(Vec<u8>),
    /// The reply sends the client to the same address again.
    Loop,
}

/// Serves `data/online`, but for the faults that it is given.
#[derive(Clone, Default)]
struct Server {
    address: String,
    faults: Arc<Mutex<HashMap<String, Fault>>>,
    requests: Arc<Mutex<Vec<String>>>,
}

impl Server {
    fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { address: format!("http://{}", listener.local_addr().unwrap()), ..Self::default() };
        let serving = server.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let server = serving.clone();
                thread::spawn(move || server.answer(stream));
            }
        });
        server
    }

    fn answer(&self, mut stream: TcpStream) {
        let head: Vec<_> =
            BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
        let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else { return };
        let path = path.trim_start_matches('/');
        self.requests.lock().unwrap().push(path.into());
        let file = fs::read_to_string(repository().join("data/online").join(path)).unwrap_or_default();
        let fault = self.faults.lock().unwrap().get(path).cloned();
        let (status, promised, body) = match &fault {
            Some(Fault::Status(status)) => (*status, file.len(), &file[..]),
            Some(Fault::Body(body)) => (200, body.len(), &body[..]),
            Some(Fault::Cut | Fault::Stall) => (200, file.len(), &file[..file.len() / 2]),
            Some(Fault::Unmeasured(body)) => {
                return drop(stream.write_all(&[b"HTTP/1.1 200 X\r\nConnection: close\r\n\r\n", &body[..]].concat()));
            }
            Some(Fault::Loop) => {
                return drop(write!(
                    stream,
                    "HTTP/1.1 302 X\r\nLocation: /{path}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
                ));
            }
            None => (200, file.len(), &file[..]),
        };
        let _ = write!(stream, "HTTP/1.1 {status} X\r\nContent-Length: {promised}\r\nConnection: close\r\n\r\n{body}");
        if let Some(Fault::Stall) = fault {
            let _ = stream.read(&mut [0]);
        }
    }

    fn fail(&self, path: &str, fault: Fault) {
        self.faults.lock().unwrap().insert(path.into(), fault);
    }

    fn take_requests(&self) -> Vec<String> {
        std::mem::take(&mut self.requests.lock().unwrap())
    }
}

/// Starts Row Match, and opens its list of levels.
fn launch(device: &Device, address: Option<&str>) -> Player {
    let mut launch = Launch::default();
    (launch.game, launch.start, launch.level_server) = (GameName::Rows, Start::Game, address.map(str::to_owned));
    let mut player = Player::new(device.clone(), launch);
    player.press("Levels");
    player
}

fn finish_round(player: &mut Player) {
    wait_for("the downloads", || {
        for _ in 0..20 {
            thread::sleep(std::time::Duration::from_millis(2));
            player.frame(0.0);
        }
        (!player.sees("Looking for") && !player.sees("Downloading")).then_some(())
    });
}

fn kept(device: &Device) -> usize {
    let is_there = device.state().files.contains_key(KEPT);
    if is_there { device.json(KEPT)["data"]["levels"].as_object().unwrap().len() } else { 0 }
}

#[test]
fn without_a_server_the_list_says_how_to_get_more() {
    assert!(launch(&Device::default(), None).sees("enter a level server's address in Settings"));
}

#[test]
fn with_no_server_a_package_gives_the_levels_that_a_server_would() {
    let (downloading, server) = (Device::android(), Server::start());
    finish_round(&mut launch(&downloading, Some(&server.address)));
    assert_eq!(server.take_requests().len(), 16);

    let carrying = Device::android();
    launch(&carrying, None);
    assert_eq!((kept(&carrying), carrying.json(KEPT)), (15, downloading.json(KEPT)));
}

#[test]
fn the_levels_of_a_server_that_has_been_forgotten_stay_beside_the_carried_ones() {
    let (device, server) = (Device::android(), Server::start());
    let own = fs::read_to_string(repository().join("data/online/rows/level_25.txt")).unwrap();
    server.fail("index.txt", index_of(&["rows/level_11.txt"]));
    server.fail("rows/level_11.txt", Fault::Body(own));
    finish_round(&mut launch(&device, Some(&server.address)));
    let from_server = device.json(KEPT)["data"]["levels"]["level_11"].clone();
    assert_eq!(kept(&device), 1);

    launch(&device, Some(""));
    assert_eq!((kept(&device), &device.json(KEPT)["data"]["levels"]["level_11"]), (15, &from_server));
}

#[test]
fn all_levels_arrive_and_stay_for_offline_play() {
    let (device, server) = (Device::default(), Server::start());
    let mut player = launch(&device, Some(&server.address));
    finish_round(&mut player);
    assert_eq!((kept(&device), server.take_requests().len()), (15, 16));
    assert!(player.sees("0 / 75"), "the main screen behind the list counts them");

    finish_round(&mut launch(&device, None));
    assert_eq!(server.take_requests().len(), 16, "the address is remembered");

    device.win_levels(GameName::Rows, 24);
    let mut offline = launch(&device, Some(""));
    offline.press("Play Level 25");
    assert!(offline.sees("Level 25") && offline.sees("Moves"));
}

#[test]
fn a_bad_file_harms_no_other_and_is_tried_again_later() {
    let stuck = "grid_width: 4\ngrid_height: 4\nmove_count: 1\ngrid: r,g,b,y,r,g,b,y,r,g,b,y,r,g,b,y";
    for (fault, cause) in [
        (Fault::Status(404), "answered 404"),
        (Fault::Status(206), "answered 206"),
        (Fault::Body("<!doctype html><p>Sign in".into()), "sent a web page"),
        (Fault::Body("grid: r,g".into()), "not a playable level"),
        (Fault::Body(r#"{"game": "ten"}"#.into()), "not a playable level"),
        (Fault::Body(stuck.into()), "not a playable level"),
        (Fault::Body(" ".repeat(1 << 20)), "too large"),
        (Fault::Cut, "cut short"),
        (
            Fault::Unmeasured(
                stuck
                    .replace("move_count: 1\n", "")
                    .replace("r,g,b,y,r", "r,r,r,y,r")
                    .bytes()
                    .chain(*b"\nmove_count: 9")
                    .collect(),
            ),
            "may have been cut short",
        ),
        (Fault::Stall, "took too long"),
    ] {
        let (device, server) = (Device::default(), Server::start());
        server.fail("rows/level_12.txt", fault);
        let mut player = launch(&device, Some(&server.address));
        finish_round(&mut player);
        assert!(player.sees(cause) && player.sees("level_12") && kept(&device) == 14, "{cause}");

        server.faults.lock().unwrap().clear();
        server.take_requests();
        player.press("Close");
        player.frame(11.0);
        player.press("Levels");
        finish_round(&mut player);
        assert_eq!(server.take_requests()[..2], ["index.txt", "rows/level_12.txt"], "what is missing comes first");
        assert_eq!(kept(&device), 15);
        assert!(!player.sees("failed"));
    }
}

#[test]
fn a_bad_index_or_no_connection_leaves_what_is_stored_alone() {
    let (device, server) = (Device::default(), Server::start());
    finish_round(&mut launch(&device, Some(&server.address)));
    let files = device.state().files.clone();
    let index = |line: &str| Fault::Body(format!("blastbox levels 1\n{line}\nend"));
    for (fault, cause) in [
        (Fault::Status(500), "answered 500"),
        (Fault::Body("<html>".into()), "sent a web page"),
        (Fault::Body("blastbox levels 1\nrows/level_1".into()), "cut short"),
        (Fault::Loop, "redirects in a circle"),
        (index("rows/../../settings.json"), "not allowed"),
        (index("//elsewhere/level.txt"), "not allowed"),
    ] {
        server.fail("index.txt", fault);
        let mut player = launch(&device, None);
        finish_round(&mut player);
        assert!(player.sees(cause) && device.state().files == files, "{cause}");
    }

    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut player = launch(&device, Some(&format!("http://{closed}")));
    finish_round(&mut player);
    assert!(player.sees("cannot be reached") && !player.sees("failed") && kept(&device) == 15);
}

#[test]
fn a_stalled_server_does_not_block_play() {
    let (device, server) = (Device::default(), Server::start());
    server.fail("index.txt", Fault::Stall);
    let mut player = launch(&device, Some(&server.address));
    player.press("Play Level 1");
    crate::games::rows::swipe(&mut player, "1 1 1 0".parse().unwrap());
    assert_eq!(player.sight().record.unwrap().score(), Some(400));
}

#[test]
fn an_address_is_typed_in_settings_where_shortcuts_are_off() {
    let (device, server) = (Device::default(), Server::start());
    let mut player = device.play(GameName::Rows);
    player.press_all(&["Settings", "Level server", "Shift", "Z", "OK"]);
    assert!(player.sees("Z|") && player.sees("starting with http://"));
    player.keys(&[Key::Erase]);
    player.type_text(&format!("{}/index.txt", server.address));
    player.keys(&[Key::Confirm, Key::Escape]);
    player.press("Levels");
    finish_round(&mut player);
    assert_eq!((kept(&device), &device.json("level-server.json")["data"]["address"]), (15, &server.address.into()));
}

#[test]
fn a_bad_line_of_the_index_is_named_and_blocks_no_other_even_in_utf_16() {
    let (device, server) = (Device::default(), Server::start());
    let index = "\u{FEFF}blastbox levels 1\r\nrows/level 11.txt\r\nrows/level_12.txt\r\nend\r\n";
    server.fail("index.txt", Fault::Unmeasured(index.encode_utf16().flat_map(u16::to_le_bytes).collect()));
    let whole = fs::read(repository().join("data/online/rows/level_12.txt")).unwrap();
    server.fail("rows/level_12.txt", Fault::Unmeasured(whole));
    let mut player = launch(&device, Some(&server.address));
    finish_round(&mut player);
    assert!(player.sees("Line 2 of") && player.sees("rows/level 11.txt") && kept(&device) == 1);
}

fn index_of(lines: &[&str]) -> Fault {
    Fault::Body(format!("blastbox levels 1\n{}\nend\n", lines.join("\n")))
}

#[test]
fn levels_from_a_wrong_server_give_way_to_those_of_the_right_one() {
    let (device, wrong, right) = (Device::default(), Server::start(), Server::start());
    let other = Fault::Body(fs::read_to_string(repository().join("data/online/rows/level_25.txt")).unwrap());
    wrong.fail("index.txt", index_of(&["rows/level_11.txt", "rows/stray.txt"]));
    wrong.fail("rows/level_11.txt", other.clone());
    wrong.fail("rows/stray.txt", other);
    finish_round(&mut launch(&device, Some(&wrong.address)));
    assert_eq!(kept(&device), 2);

    let clean = Device::default();
    for device in [&device, &clean] {
        finish_round(&mut launch(device, Some(&right.address)));
    }
    assert_eq!(device.json(KEPT), clean.json(KEPT));
}

#[test]
fn a_bad_line_of_the_index_hides_no_later_failure() {
    let (device, server) = (Device::default(), Server::start());
    server.fail("index.txt", index_of(&["../up", "rows/level_11.txt", "rows/level_12.txt"]));
    for path in ["rows/level_11.txt", "rows/level_12.txt"] {
        server.fail(path, Fault::Status(404));
    }
    let mut player = launch(&device, Some(&server.address));
    finish_round(&mut player);
    assert!(player.sees("Line 2") && player.sees("level_11") && player.sees("Levels that failed: 2"));
}

#[test]
fn a_level_that_is_open_stays_so_when_the_one_before_it_arrives_late() {
    let (device, server) = (Device::default(), Server::start());
    device.win_levels(GameName::Rows, 10);
    server.fail("index.txt", index_of(&["rows/level_12.txt"]));
    for _ in 0..2 {
        let mut player = launch(&device, Some(&server.address));
        finish_round(&mut player);
        // The list opens at the next level to play, which may only now have arrived.
        player.keys(&[blastbox::probe::Key::Escape]);
        player.press("Levels");
        assert!(player.buttons().contains(&"Play Level 12".into()));
        server.faults.lock().unwrap().clear();
    }
    assert_eq!(kept(&device), 15);
}
