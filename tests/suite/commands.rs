//! The rules, as the command line shows them.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn the_example_file_holds_the_worked_example() {
    let log = Sandbox::with_example();
    for (name, xp, level, solves) in [("Madam", 165, 6, [1, 4, 6]), ("Steve", 110, 5, [5, 3, 2])] {
        let player = log.json(&format!("player show {name}"));
        assert_eq!(
            [&player["xp"], &player["level"], &player["log"]],
            [&json!(xp), &json!(level), &json!(solves)]
        );
    }
}
