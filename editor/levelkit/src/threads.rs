use clap::builder::RangedI64ValueParser;

use crate::Failure;

pub fn parser() -> RangedI64ValueParser<u16> {
    clap::value_parser!(u16).range(1..=256)
}

/// `None` means one thread for each core.
pub fn pool(threads: Option<u16>) -> Result<rayon::ThreadPool, Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from)).build();
    pool.map_err(|error| Failure::Message(format!("cannot start the threads: {error}")))
}
