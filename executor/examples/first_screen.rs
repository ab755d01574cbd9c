//! Times first visits to builds of the site, in turn and each in a new browser, so that all meet the same noise.

#![allow(dead_code, reason = "it needs only a part of the tests' browser")]

#[path = "../../tests/support/chromium.rs"]
mod chromium;
#[path = "../../tests/support/outside.rs"]
mod outside;
#[path = "../../tests/support/site.rs"]
mod site;

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Parser;
use serde_json::json;

use chromium::Phone;
use site::Site;

/// Chromium goes on starting for a while after its first tab has opened.
const SETTLING: Duration = Duration::from_secs(3);

#[derive(Parser)]
struct Options {
    /// Folders that `scripts/web` has written. Each is compared with the first.
    #[arg(required = true)]
    sites: Vec<PathBuf>,
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u16).range(1..))]
    visits: u16,
}

fn main() {
    let Options { sites, visits } = Options::parse();
    let mut times = vec![Vec::new(); sites.len()];
    for _ in 0..visits {
        for (site, times) in sites.iter().zip(&mut times) {
            times.push(seconds_to_first_screen(site));
        }
    }
    let mut first_median = None;
    for (site, mut times) in sites.iter().zip(times) {
        times.sort_by(f64::total_cmp);
        let [least, median, most] = [0, times.len() / 2, times.len() - 1].map(|index| times[index]);
        let share = median / *first_median.get_or_insert(median);
        println!("{}: median {median:.2} s ({least:.2} to {most:.2}), {share:.2} of the first", site.display());
    }
}

fn seconds_to_first_screen(site: &Path) -> f64 {
    let mut phone = Phone::beside(Site::serve(site));
    std::thread::sleep(SETTLING);
    phone.call("Page.navigate", json!({"url": phone.site.address}));
    let mark = "performance.getEntriesByName('first-screen')[0]?.startTime";
    outside::wait_for("the first screen", || phone.eval(mark).as_f64()) / 1000.0
}
