//! Many writers, kills, and disks that refuse.

use std::{
    collections::BTreeSet,
    fs,
    ops::Range,
    path::Path,
    process::Stdio,
    thread,
    time::{Duration, SystemTime},
};

use crate::sandbox::Sandbox;

/// Each attempt of these tests is marked by its time in seconds, from here up.
const FIRST_MARK: usize = 10_000;

/// A comment at the end of the log, which makes the next change rewrite the file.
const EDIT: &str = "// edited\n";

/// The command line that logs an attempt with this mark.
fn solve(mark: usize) -> String {
    format!("solved 1 {mark} --player Madam")
}

/// The marks of the attempts in the log. None may be there twice.
fn marks(log: &Sandbox) -> BTreeSet<usize> {
    let mut marks = BTreeSet::new();
    for attempt in log.json("history --all-players").as_array().unwrap() {
        let mark = attempt["seconds"].as_f64().unwrap() as usize;
        if mark >= FIRST_MARK {
            assert!(marks.insert(mark), "an attempt is there twice");
        }
    }
    marks
}

#[test]
fn eight_processes_that_log_at_once_lose_and_duplicate_nothing() {
    let log = &Sandbox::with_example();
    let all = FIRST_MARK..FIRST_MARK + 800;
    thread::scope(|scope| {
        for first in all.clone().step_by(100) {
            scope.spawn(move || {
                for mark in first..first + 100 {
                    log.ok(&solve(mark));
                }
            });
        }
    });
    assert_eq!(marks(log), all.collect());
    assert_eq!(log.counts(), [2, 6, 806]);
}

/// A way in which a change reaches the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Write {
    /// One line is added in place.
    Append,
    /// Several lines are added to a copy of the file.
    Import,
    /// The whole file is written anew.
    Rewrite,
}

/// Every way to write.
const WRITES: [Write; 3] = [Write::Append, Write::Import, Write::Rewrite];

/// A command that is ready to run.
struct Writer {
    /// Its command line.
    line: String,
    /// The marks of the attempts that it logs.
    marks: Range<usize>,
}

/// Prepares a command that writes in this way, with marks from `first` up.
fn prepare(log: &Sandbox, write: Write, first: usize) -> Writer {
    if write == Write::Import {
        // Nine attempts are too many for one line.
        let marks = first..first + 9;
        let mut rows = String::from("player,puzzle,outcome,seconds\n");
        for mark in marks.clone() {
            rows += &format!("Madam,first-steps,solved,{mark}\n");
        }
        log.write("rows.csv", rows);
        let line = "import rows.csv --changed-rows add".into();
        return Writer { line, marks };
    }
    if write == Write::Rewrite {
        log.write("log.ron", log.text() + EDIT);
    }
    Writer {
        line: solve(first),
        marks: first..first + 1,
    }
}

/// The size of a file and the time of its last write, if it exists.
fn size_and_time(path: &Path) -> Option<(u64, SystemTime)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().unwrap()))
}

/// How far a command came before it was killed.
struct Killed {
    /// Whether it had reported success.
    confirmed: bool,
    /// Whether it left a temporary file.
    half_written: bool,
}

/// Runs the command, and kills it `delay` after it first touches the log or the temporary file.
fn kill_at_first_write(log: &Sandbox, line: &str, delay: Duration) -> Killed {
    let temporary = log.path("log.ron.tmp");
    let log_before = size_and_time(&log.log());
    let temporary_before = size_and_time(&temporary);
    let mut command = log.command(line);
    command.stdout(Stdio::piped()).stderr(Stdio::null());
    let mut process = command.spawn().unwrap();
    while size_and_time(&log.log()) == log_before
        && size_and_time(&temporary) == temporary_before
        && process.try_wait().unwrap().is_none()
    {
        thread::yield_now();
    }
    thread::sleep(delay);
    process.kill().unwrap();
    let output = process.wait_with_output().unwrap();
    let was_refused = output.status.code().is_some_and(|code| code != 0);
    assert!(!was_refused, "{line} was refused");
    Killed {
        confirmed: !output.stdout.is_empty(),
        half_written: size_and_time(&temporary) != temporary_before,
    }
}

/// Kills so many writers, and checks the log after each. Returns the way of each write that was
/// hit in its middle: it left a temporary file, or a change that was saved but not yet confirmed.
fn kill_writers(kills: usize) -> Vec<Write> {
    const DELAYS_IN_MICROSECONDS: [u64; 5] = [0, 0, 0, 100, 1000];
    let log = Sandbox::with_example();
    let mut known = BTreeSet::new();
    let mut interrupted = Vec::new();
    for round in 0..kills {
        let write = WRITES[round % WRITES.len()];
        let delay = DELAYS_IN_MICROSECONDS[round % DELAYS_IN_MICROSECONDS.len()];
        let writer = prepare(&log, write, FIRST_MARK + round * 10);
        let killed = kill_at_first_write(&log, &writer.line, Duration::from_micros(delay));

        let found = marks(&log);
        let saved = found != known;
        if saved || killed.confirmed {
            known.extend(writer.marks);
        }
        assert_eq!(
            found, known,
            "{write:?} in round {round} was lost, or saved in part"
        );
        if !killed.confirmed && (saved || killed.half_written) {
            interrupted.push(write);
        }
        if !saved && write == Write::Rewrite {
            log.write("log.ron", log.text().replace(EDIT, ""));
        }
    }
    interrupted
}

#[test]
fn a_killed_process_loses_nothing_that_it_confirmed() {
    kill_writers(15);
}

#[test]
#[ignore = "takes minutes"]
fn a_thousand_kills_lose_nothing_that_was_confirmed() {
    let interrupted = kill_writers(1000);
    for write in WRITES {
        let count = interrupted.iter().filter(|&&hit| hit == write).count();
        println!("Kills in the middle of {write:?}: {count}");
        assert!(count > 0);
    }
}

#[cfg(unix)]
mod unix {
    use std::{
        os::unix::fs::{PermissionsExt, symlink},
        process::Output,
    };

    use super::*;
    use crate::sandbox::BINARY;

    const SOLVE: &str = "solved 2 --player Madam";
    const ERASE: &str = "player remove Steve --yes";

    /// Sets the permission bits of a file.
    fn set_mode(path: &Path, mode: u32) {
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    }

    /// The permission bits of a file.
    fn mode(path: &Path) -> u32 {
        path.metadata().unwrap().permissions().mode() & 0o777
    }

    /// Runs the command so that file modes bind it. Root has to give up its power to ignore them.
    fn bound_by_modes(log: &Sandbox, line: &str) -> Output {
        let is_root = log.program("id").arg("-u").output().unwrap().stdout == b"0\n";
        if !is_root {
            return log.command(line).output().unwrap();
        }
        let without_power = [
            "--bounding-set=-dac_override",
            "--inh-caps=-dac_override",
            BINARY,
        ];
        log.program("setpriv")
            .args(without_power)
            .args(line.split(' '))
            .output()
            .unwrap()
    }

    /// The command succeeds although file modes bind it.
    #[track_caller]
    fn assert_allowed(log: &Sandbox, line: &str) {
        assert!(bound_by_modes(log, line).status.success(), "{line}");
    }

    /// The command was refused, and said that nothing was saved.
    #[track_caller]
    fn assert_nothing_saved(output: &Output) {
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains("Nothing was saved"), "{message}");
        assert_eq!(output.status.code(), Some(1));
    }

    #[test]
    fn a_limit_on_file_size_leaves_the_file_whole() {
        let log = Sandbox::with_example();
        let before = log.bytes();
        let long_note = format!("{SOLVE} --note {}", "x".repeat(2000));
        for (blocks, line) in [(before.len() / 512 + 1, long_note.as_str()), (1, ERASE)] {
            let script = format!("ulimit -f {blocks} && exec \"$0\" {line}");
            let output = log.program("sh").args(["-c", &script, BINARY]).output();
            assert_nothing_saved(&output.unwrap());
            assert_eq!(log.bytes(), before);
            assert!(!log.path("log.ron.tmp").exists());
        }
    }

    #[test]
    fn a_read_only_file_or_folder_is_read_and_says_that_nothing_was_saved() {
        for (locked, read_only) in [("log.ron", 0o400), (".", 0o500)] {
            let log = Sandbox::with_example();
            let before = log.bytes();
            set_mode(&log.path(locked), read_only);
            assert_allowed(&log, "player list");
            assert_nothing_saved(&bound_by_modes(&log, SOLVE));
            assert_nothing_saved(&bound_by_modes(&log, ERASE));
            set_mode(&log.path(locked), 0o700);
            assert_eq!(log.bytes(), before);
        }
    }

    #[test]
    fn looking_at_a_torn_read_only_file_pushes_out_no_backups() {
        let log = Sandbox::with_example();
        log.write("log.ron", log.text().replace("\n])\n", "\n"));
        set_mode(&log.log(), 0o400);
        assert_allowed(&log, "player list");
        assert!(!log.path("log.ron.backups").exists());
    }

    #[test]
    fn timers_work_again_once_a_read_only_log_is_writable() {
        let log = Sandbox::with_example();
        set_mode(&log.log(), 0o400);
        assert_allowed(&log, "start 2 --player Madam");
        set_mode(&log.log(), 0o600);
        assert_allowed(&log, "cancel --player Madam");
    }

    #[test]
    fn a_new_log_is_private_and_a_rewrite_keeps_the_mode() {
        let log = Sandbox::new();
        log.ok("player add Steve");
        assert_eq!(mode(&log.log()), 0o600);
        set_mode(&log.log(), 0o640);
        log.ok(ERASE);
        let backups = log.json("backup list");
        let backup = Path::new(backups[0]["path"].as_str().unwrap());
        assert_eq!(mode(&log.log()), 0o640);
        assert_eq!(mode(backup), 0o640);
    }

    #[test]
    fn a_symbolic_link_is_followed_even_to_a_log_that_is_yet_to_be_made() {
        let log = Sandbox::new();
        symlink("real/log.ron", log.log()).unwrap();
        for line in ["player add Madam", "player add Steve", ERASE] {
            log.ok(line);
        }
        assert!(log.log().is_symlink());
        assert_eq!(log.json("--file real/log.ron check")["players"], 1);
        assert!(log.path("real/log.ron.lock").exists());
        assert!(!log.path("log.ron.lock").exists());
    }
}
