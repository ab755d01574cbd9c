//! Tunes.
