//! Tests of the whole product.

mod content;
#[path = "../executor/src/download.rs"]
mod download;
mod games;
mod platforms;
mod saves;
mod screens;
mod support;
