//! Tests of the real binary. They are one program, so that they link once.
#![allow(clippy::unwrap_used, reason = "all of this is test code, its helpers too")]

mod club;
mod commands;
#[cfg(unix)]
mod dashboard;
mod export;
mod import;
mod layers;
mod library;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod kiosk;
#[cfg(unix)]
mod pty;
mod rights;
mod sandbox;
#[cfg(target_os = "linux")]
mod ssh;
#[cfg(unix)]
mod terminal;
