//! Tests of the real binary. They are one program, so that they link once.
#![allow(clippy::unwrap_used, reason = "all of this is test code, its helpers too")]

mod commands;
mod export;
mod import;
mod layers;
mod library;
#[cfg(unix)]
mod manual;
mod sandbox;
