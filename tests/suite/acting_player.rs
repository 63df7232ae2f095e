//! Whose record a command is about when it names no player.

use crate::{pty::Pty, sandbox::Sandbox};

fn dashboard_of(log: &Sandbox, player: &str) -> Pty {
    let mut dashboard = Pty::spawn(&log.command(&format!("--player {player}")));
    dashboard.see(&format!("{player} · Lv"));
    dashboard
}

fn acting(log: &Sandbox) -> String {
    log.json("player show")["name"].as_str().unwrap().to_owned()
}

#[track_caller]
fn assert_nobody_acts(log: &Sandbox) {
    for line in ["solved 1", "start 1"] {
        assert!(log.refused(line).contains("several players"), "{line}");
    }
}

#[test]
fn commands_follow_a_dashboard_only_while_it_is_open() {
    let log = Sandbox::with_example();
    let mut dashboard = dashboard_of(&log, "Madam");
    assert_eq!(acting(&log), "Madam");
    dashboard.press("pSteve\r").see("Steve · Lv");
    assert_eq!(acting(&log), "Steve");
    dashboard.press("q").end();
    assert_nobody_acts(&log);

    dashboard_of(&log, "Steve").signal("KILL").end();
    assert_nobody_acts(&log);
}

#[test]
fn two_dashboards_count_only_if_they_agree() {
    let log = Sandbox::with_example();
    let _both = [dashboard_of(&log, "Madam"), dashboard_of(&log, "Madam")];
    assert_eq!(acting(&log), "Madam");
    let _third = dashboard_of(&log, "Steve");
    assert_nobody_acts(&log);
}

#[test]
fn a_default_player_acts_while_no_dashboard_is_open() {
    let log = Sandbox::with_example();
    log.refused("player default Madma");
    log.ok("player default madam");
    log.ok("player edit Madam --name Ada");
    assert_eq!(acting(&log), "Ada");

    let mut dashboard = dashboard_of(&log, "Steve");
    assert_eq!(acting(&log), "Steve");
    dashboard.press("q").end();
    assert_eq!(acting(&log), "Ada");
    Pty::spawn(&log.command(""))
        .see("Ada · Lv")
        .press("q")
        .end();

    assert!(log.json("player default --none")["name"].is_null());
    assert_nobody_acts(&log);
}
