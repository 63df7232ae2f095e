//! Many writers, kills, and disks that refuse.

use std::{collections::BTreeSet, fs, process::Stdio, thread, time::Duration};

use crate::sandbox::Sandbox;

/// Each attempt of these tests is known by its time in seconds, from here up.
const FIRST_MARK: usize = 10_000;

fn solve(mark: usize) -> String {
    format!("solved 1 {mark} --player Madam")
}

fn marks(log: &Sandbox) -> BTreeSet<usize> {
    let history = log.json("history --all-players");
    let times = history
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|it| it["seconds"].as_f64());
    let marks = times
        .map(|seconds| seconds as usize)
        .filter(|&mark| mark >= FIRST_MARK);
    let distinct: BTreeSet<_> = marks.clone().collect();
    assert_eq!(distinct.len(), marks.count(), "an attempt is there twice");
    distinct
}

#[test]
fn eight_processes_that_log_at_once_lose_and_duplicate_nothing() {
    let (log, all) = (&Sandbox::with_example(), FIRST_MARK..FIRST_MARK + 800);
    thread::scope(|scope| {
        for first in all.clone().step_by(100) {
            scope.spawn(move || (first..first + 100).for_each(|mark| drop(log.ok(&solve(mark)))));
        }
    });
    assert_eq!(marks(log), all.collect());
    assert_eq!(log.counts(), [2, 6, 806]);
}

#[derive(Clone, Copy, Debug)]
enum Write {
    Append,
    Import,
    Rewrite,
}

/// Kills each writer as soon as it touches the disk, or a little later. Gives, for each kind of
/// write, how many kills left a temporary file or a change that was saved but not yet confirmed.
fn kill_writers(kills: usize) -> [usize; 3] {
    let log = Sandbox::with_example();
    let (temporary, mut known, mut landed) = (log.path("log.ron.tmp"), BTreeSet::new(), [0; 3]);
    for round in 0..kills {
        let write = [Write::Append, Write::Import, Write::Rewrite][round % 3];
        let first = FIRST_MARK + round * 10;
        let (mut new, mut line) = (first..first + 1, solve(first));
        match write {
            Write::Append => {}
            Write::Import => {
                // Too many for one line.
                new = first..first + 9;
                let rows: String = new
                    .clone()
                    .map(|mark| format!("Madam,first-steps,solved,{mark}\n"))
                    .collect();
                log.write("rows.csv", format!("player,puzzle,outcome,seconds\n{rows}"));
                line = "import rows.csv".into();
            }
            Write::Rewrite => log.write("log.ron", log.text() + "// edited\n"),
        }
        let fingerprint = |path| {
            fs::metadata(path)
                .ok()
                .map(|it| (it.len(), it.modified().unwrap()))
        };
        let files = || [log.log(), temporary.clone()].map(fingerprint);
        let before = files();
        let mut command = log.command(&line);
        let mut writer = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        while files() == before && writer.try_wait().unwrap().is_none() {
            thread::yield_now();
        }
        thread::sleep(Duration::from_micros([0, 0, 0, 100, 1000][round % 5]));
        writer.kill().unwrap();
        let output = writer.wait_with_output().unwrap();
        assert!(
            output.status.code().is_none_or(|code| code == 0),
            "{line} was refused"
        );

        let (confirmed, half_written) = (!output.stdout.is_empty(), files()[1] != before[1]);
        let found = marks(&log);
        let saved = found != known;
        if saved || confirmed {
            known.extend(new);
        }
        assert_eq!(
            found, known,
            "{write:?} in round {round} was lost, or saved in part"
        );
        landed[write as usize] += usize::from(!confirmed && (saved || half_written));
        if !saved && matches!(write, Write::Rewrite) {
            log.write("log.ron", log.text().replace("// edited\n", ""));
        }
    }
    landed
}

#[test]
fn a_killed_process_loses_nothing_that_it_confirmed() {
    kill_writers(15);
}

#[test]
#[ignore = "takes minutes"]
fn a_thousand_kills_lose_nothing_that_was_confirmed() {
    let landed = kill_writers(1000);
    println!("Kills in the middle of an append, an import and a rewrite: {landed:?}");
    assert!(landed.iter().all(|&kills| kills > 0));
}

#[cfg(unix)]
mod unix {
    use std::{
        os::unix::fs::{PermissionsExt, symlink},
        path::Path,
        process::Output,
    };

    use super::*;
    use crate::sandbox::BINARY;

    const SOLVE: &str = "solved 2 --player Madam";
    const ERASE: &str = "player remove Steve --yes";

    fn set_mode(path: &Path, mode: u32) {
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    }

    fn mode(path: &Path) -> u32 {
        path.metadata().unwrap().permissions().mode() & 0o777
    }

    /// Root gives up its power to ignore modes, so that they bind whoever runs the tests.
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
            assert_nothing_saved(
                &log.program("sh")
                    .args(["-c", &script, BINARY])
                    .output()
                    .unwrap(),
            );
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
            assert!(bound_by_modes(&log, "player list").status.success());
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
        assert!(bound_by_modes(&log, "player list").status.success());
        assert!(!log.path("log.ron.backups").exists());
    }

    #[test]
    fn timers_work_again_once_a_read_only_log_is_writable() {
        let log = Sandbox::with_example();
        set_mode(&log.log(), 0o400);
        assert!(
            bound_by_modes(&log, "start 2 --player Madam")
                .status
                .success()
        );
        set_mode(&log.log(), 0o600);
        assert!(
            bound_by_modes(&log, "cancel --player Madam")
                .status
                .success()
        );
    }

    #[test]
    fn a_new_log_is_private_and_a_rewrite_keeps_the_mode() {
        let log = Sandbox::new();
        log.ok("player add Steve");
        assert_eq!(mode(&log.log()), 0o600);
        set_mode(&log.log(), 0o640);
        log.ok(ERASE);
        let backup = log.json("backup list")[0]["path"]
            .as_str()
            .unwrap()
            .to_owned();
        assert_eq!([mode(&log.log()), mode(backup.as_ref())], [0o640; 2]);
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
        assert!(log.path("real/log.ron.lock").exists() && !log.path("log.ron.lock").exists());
    }
}
