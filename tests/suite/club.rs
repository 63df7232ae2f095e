//! The example as a club: the coach Frizzle, Madam and Steve with passwords, and Newt with none.

use std::sync::LazyLock;

use crate::sandbox::Sandbox;

pub const COACH: &str = "chalk-dust";
pub const MADAM: &str = "madams-secret";
pub const STEVE: &str = "steves-secret";

/// Made once, since hashing is slow on purpose.
static LOG: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let sandbox = Sandbox::with_example();
    sandbox.ok("attempt edit 5 --note kumquat");
    sandbox.ok("xp award 0 --source quest --note papaya --player Madam");
    sandbox.ok("set add homework 1 2 6");
    sandbox.ok("player add Newt");
    sandbox.ok_with_input("player passwd Madam --password-stdin", MADAM);
    sandbox.ok_with_input("player passwd Steve --password-stdin", STEVE);
    sandbox.ok_with_input("player add Frizzle --coach --password-stdin", COACH);
    sandbox.bytes()
});

pub fn club() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("log.ron", &*LOG);
    sandbox
}

/// The command line, with the password.
pub fn with(password: &str, line: &str) -> String {
    format!("SOLVELOG_PASSWORD={password} {line}")
}
