//! The terminal is given back as it was found, and never shows a password. A panic is tested beside
//! `Screen`, since nothing in the binary causes one.

use crate::{
    club::{COACH, STEVE, club},
    pty::Pty,
    sandbox::{BINARY, Sandbox},
};

const ALL_MODES: [&str; 5] = ["raw", "alternate screen", "hidden cursor", "mouse", "paste"];

#[track_caller]
fn see_dashboard(pty: &mut Pty) -> &mut Pty {
    pty.see("Leaderboard")
        .until("every mode", |pty| pty.changed_modes() == ALL_MODES)
}

#[track_caller]
fn ends_restored(pty: &mut Pty, status: u32) {
    assert_eq!(pty.end().exit_code(), status, "{}", pty.screen());
    assert_eq!(pty.changed_modes(), [""; 0]);
}

/// A prompt is printed just before the echo goes off.
#[track_caller]
fn answer<'a>(pty: &'a mut Pty, prompt: &str, keys: &str) -> &'a mut Pty {
    pty.see(prompt)
        .until("the echo to go off", |pty| pty.changed_modes() == ["raw"])
        .press(keys)
}

fn shell(sandbox: &Sandbox, line: &str) -> Pty {
    Pty::spawn(sandbox.program("sh").args(["-c", line, BINARY]))
}

/// A shell with job control, in which `$SOLVELOG` is the program.
fn interactive_shell(sandbox: &Sandbox) -> Pty {
    Pty::spawn(sandbox.program("sh").arg("-i").env("SOLVELOG", BINARY))
}

/// Waits until the shell has the terminal back from a stopped job.
#[track_caller]
fn see_shell(pty: &mut Pty) {
    let changed = pty.see("Stopped").changed_modes();
    // A shell with line editing sets these two itself.
    assert!(changed.iter().all(|mode| ["raw", "paste"].contains(mode)));
}

#[test]
fn the_terminal_is_restored_after_a_quit_from_anywhere() {
    let sandbox = Sandbox::with_example();
    for keys in ["q", "\x03", "a\x03", "?\x03"] {
        let mut pty = Pty::spawn(&sandbox.command(""));
        ends_restored(see_dashboard(&mut pty).press(keys), 0);
    }
}

#[test]
fn the_terminal_is_restored_after_every_signal_that_can_be_caught() {
    let sandbox = Sandbox::with_example();
    for signal in ["TERM", "INT", "QUIT", "HUP"] {
        let mut pty = Pty::spawn(&sandbox.command(""));
        ends_restored(see_dashboard(&mut pty).signal(signal), 0);
    }
    // Shows that it is the program that restores it, and not the system.
    let mut pty = Pty::spawn(&sandbox.command(""));
    see_dashboard(&mut pty).signal("KILL").end();
    assert_eq!(pty.changed_modes(), ALL_MODES);
}

#[test]
fn an_error_is_left_on_the_restored_terminal() {
    let sandbox = Sandbox::with_example();
    let damaged = sandbox.text().replace("tier:ME", "tier:??");
    sandbox.write("log.ron", &damaged);
    let mut pty = Pty::spawn(&sandbox.command(""));
    ends_restored(&mut pty, 1);
    pty.see("line 8").see("solvelog check");
    assert_eq!(sandbox.text(), damaged);
}

#[test]
fn ctrl_z_goes_to_the_shell_and_fg_comes_back_to_the_form() {
    let sandbox = Sandbox::with_example();
    let mut pty = interactive_shell(&sandbox);
    see_dashboard(pty.press("\"$SOLVELOG\"\r"))
        .press("aZel")
        .see("Zel");
    see_shell(pty.press("\x1a"));
    pty.press("fg; exit\r")
        .see("Add a player")
        .press("da\r")
        .see("added the player Zelda");
    ends_restored(see_dashboard(&mut pty).press("q"), 0);
}

#[test]
fn one_ctrl_z_suspends_a_script_that_started_the_dashboard() {
    let sandbox = Sandbox::with_example();
    sandbox.write("wrapper", "\"$SOLVELOG\"\necho the script ends\n");
    let mut pty = interactive_shell(&sandbox);
    see_dashboard(pty.press("sh wrapper\r"))
        .press("\x1a")
        .see("Stopped");
    see_dashboard(pty.press("fg; exit\r")).press("q");
    ends_restored(pty.see("the script ends"), 0);
}

#[test]
fn a_dashboard_that_is_stopped_by_a_signal_restores_the_terminal_and_works_again() {
    let sandbox = Sandbox::with_example();
    sandbox.write("wrapper", "echo $$ > pid\nexec \"$SOLVELOG\"\n");
    let mut pty = interactive_shell(&sandbox);
    see_dashboard(pty.press("sh wrapper\r"));
    let mut stop = sandbox.program("sh");
    stop.args(["-c", "kill -s TSTP $(cat pid)"]);
    assert!(stop.status().unwrap().success());
    see_shell(&mut pty);
    ends_restored(see_dashboard(pty.press("fg; exit\r")).press("q"), 0);
}

#[test]
fn with_no_shell_to_go_to_the_dashboard_runs_on() {
    let sandbox = Sandbox::with_example();
    for line in ["exec \"$0\"", "\"$0\"; true"] {
        let mut pty = shell(&sandbox, line);
        see_dashboard(&mut pty).press("\x1a").see("no shell");
        pty.press("j").see_no("no shell");
        pty.signal("TSTP").press("q");
        ends_restored(&mut pty, 0);
    }
}

#[test]
fn a_dumb_terminal_gets_a_message_and_no_escape_code() {
    let sandbox = Sandbox::with_example();
    let mut pty = shell(&sandbox, "TERM=dumb \"$0\"");
    ends_restored(pty.see("TERM is dumb"), 1);
    assert!(!pty.has_ever_shown("\x1b"));
}

#[test]
fn a_terminal_with_no_size_gets_a_message_until_it_has_one() {
    let sandbox = Sandbox::with_example();
    let mut pty = shell(&sandbox, "tty > tty; stty rows 0 cols 0; exec \"$0\"");
    pty.see("reports no size").see("stty rows 24 cols 80");
    let mut resize = sandbox.program("sh");
    resize.args(["-c", "stty rows 24 cols 80 < $(cat tty)"]);
    assert!(resize.status().unwrap().success());
    see_dashboard(&mut pty).see_no("reports no size");
    ends_restored(pty.press("q"), 0);
}

#[test]
fn with_no_terminal_the_dashboard_says_so() {
    let sandbox = Sandbox::with_example();
    for line in ["", "--kiosk", "--demo", "play"] {
        assert!(sandbox.refused(line).contains("needs a terminal"), "{line}");
    }
    for line in ["\"$0\" < /dev/null", "\"$0\" > /dev/null"] {
        ends_restored(shell(&sandbox, line).see("needs a terminal"), 1);
    }
}

#[test]
fn the_command_line_asks_for_passwords_without_showing_them() {
    let sandbox = club();
    let mut pty = Pty::spawn(&sandbox.command("player passwd Steve"));
    answer(&mut pty, "Password for Steve", &format!("{STEVE}\r"));
    answer(&mut pty, "New password", "žluťoučký\r");
    ends_restored(answer(&mut pty, "Once more", "žluťoučký\r"), 0);
    assert!(!pty.has_ever_shown(STEVE) && !pty.has_ever_shown("žluť"));
    sandbox.ok("SOLVELOG_PASSWORD=žluťoučký player verify Steve");
}

#[test]
fn a_prompt_that_goes_wrong_changes_nothing_and_restores_the_echo() {
    let sandbox = club();
    let before = sandbox.bytes();
    for keys in ["wrong\r", "\r", "\x04", "half\x03"] {
        let mut pty = Pty::spawn(&sandbox.command("solved 1 --player Steve"));
        assert!(
            !answer(&mut pty, "Password for Steve", keys).end().success(),
            "{keys:?}"
        );
        assert_eq!(pty.changed_modes(), [""; 0], "{keys:?}");
    }
    let mut pty = Pty::spawn(&sandbox.command("player passwd Newt"));
    answer(
        answer(&mut pty, "New password", "one\r"),
        "Once more",
        "two\r",
    );
    ends_restored(pty.see("differ"), 1);
    assert!(before == sandbox.bytes());
}

#[test]
fn a_password_is_asked_for_on_the_terminal_when_the_input_is_a_pipe() {
    let sandbox = club();
    let mut pty = shell(
        &sandbox,
        "printf 'name\\nZelda\\nLink\\n' | \"$0\" import - --map player=name",
    );
    ends_restored(
        answer(&mut pty, "Password for a coach", &format!("{COACH}\r")),
        0,
    );
    assert_eq!(sandbox.xp("Zelda"), 0);
}

#[test]
fn a_password_that_is_typed_as_standard_input_is_hidden_too() {
    let sandbox = club();
    for line in [
        "player passwd Newt --password-stdin",
        "player verify Newt --password-stdin",
    ] {
        let mut pty = Pty::spawn(&sandbox.command(line));
        ends_restored(answer(&mut pty, "Password", "salamander\r"), 0);
        assert!(!pty.has_ever_shown("salamander"));
    }
}

#[test]
fn a_terminal_is_asked_about_a_timer_that_was_left_running() {
    let sandbox = Sandbox::with_example();
    sandbox.ok("start 2 --player Madam");
    let nine_hours_later = "SOLVELOG_NOW=2026-03-11T21:00:00Z solved --player Madam";
    let question = "Did it really take 9 h? [y/N]";

    let mut declined = Pty::spawn(&sandbox.command(nine_hours_later));
    ends_restored(declined.see(question).press("n\r").see("--time 25m"), 1);
    assert_eq!(sandbox.xp("Madam"), 165);

    let mut agreed = Pty::spawn(&sandbox.command(nine_hours_later));
    ends_restored(agreed.see(question).press("y\r").see("in 9 h"), 0);
    assert_eq!(sandbox.xp("Madam"), 175);
}

#[test]
fn the_keys_of_a_config_file_answer_to_what_a_terminal_sends() {
    let sandbox = Sandbox::with_example();
    let config = r#"(keys: {
        "previous-tab": [], "add-player": ["shift-tab", "alt-P", "ctrl-alt-p", "ctrl-space"],
    })"#;
    sandbox.write("config.ron", config);
    for keys in ["\x1b[Z", "\x1bP", "\x1b\x10", "\0"] {
        let mut pty = Pty::spawn(&sandbox.command("--config config.ron"));
        see_dashboard(&mut pty).press(keys).see("Add a player");
    }
}

#[test]
fn a_letter_with_ctrl_or_alt_is_not_that_letter() {
    let sandbox = Sandbox::with_example();
    let before = sandbox.bytes();
    // Ctrl-Alt-U is no undo, and neither Alt-Y nor Ctrl-Y is a yes.
    for keys in ["\x1b\x15", "2d\x1by", "2d\x19"] {
        let mut pty = Pty::spawn(&sandbox.command("--player Madam"));
        ends_restored(pty.see("Madam").press(keys).press("\x03"), 0);
        assert!(before == sandbox.bytes(), "{keys:?}");
    }
}
