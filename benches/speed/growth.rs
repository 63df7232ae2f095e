//! How the cost grows with the input, on the shapes that would make a careless step quadratic.

use std::{
    fs::{self, File},
    io::{BufWriter, Write},
    process::Command,
};

use color_eyre::{Result, eyre::ensure};

use crate::{
    histories::{self, History},
    logs::Logs,
    measure::{Times, heading, row, run},
};

/// The smaller size. It is large enough for the work to outweigh the start of the process.
const SIZE: usize = 16_000;
/// How many times larger the other size is.
const FACTOR: usize = 10;
/// The larger size may cost this many times as much.
const TARGET: f64 = 12.0;
const RUNS: usize = 9;

/// One timed run of a case at one size. It is given the number of the run.
type Work<'a> = Box<dyn FnMut(usize) -> Result<()> + 'a>;

/// Prints each case's median time at both sizes, and the ratio of the two.
pub fn growth(logs: &Logs) -> Result<()> {
    heading(&[
        "case",
        &format!("n = {SIZE}"),
        &format!("n = {}", SIZE * FACTOR),
        "ratio",
        &format!("at most {TARGET}"),
    ]);
    for (name, history) in histories::ALL {
        compare(&format!("load: {name}"), |size| load(logs, *history, size))?;
    }
    compare("refuse a puzzle of n tags", |size| {
        Ok(refuse_tags(logs, size))
    })?;
    compare("import n puzzles after the highest id", |size| {
        import_after_highest_id(logs, size)
    })
}

/// The sizes take turns, so that a busy spell of the machine slows them alike.
fn compare<'a>(name: &str, prepare: impl Fn(usize) -> Result<Work<'a>>) -> Result<()> {
    let mut works = [prepare(SIZE)?, prepare(SIZE * FACTOR)?];
    let mut times = [Times::default(), Times::default()];
    for run in 0..RUNS {
        for (work, times) in works.iter_mut().zip(&mut times) {
            times.0.extend(Times::of(1, |_| work(run))?.0);
        }
    }
    let [small, large] = times;
    let ratio = large.at(0.5).div_duration_f64(small.at(0.5));
    let verdict = if ratio <= TARGET { "met" } else { "MISSED" };
    row(&[
        name,
        &small.show(0.5),
        &large.show(0.5),
        &format!("{ratio:.1}"),
        verdict,
    ]);
    Ok(())
}

/// Times `config`, which replays the whole log and prints a few lines.
fn load(logs: &Logs, history: History, size: usize) -> Result<Work<'_>> {
    let path = logs.path(&format!("growth-{size}.ron"));
    histories::write(&path, &history(size))?;
    run(logs.solvelog(&path).arg("check"))?;
    let mut command = logs.solvelog(&path);
    command.arg("config");
    Ok(Box::new(move |_| run(&mut command)))
}

fn refuse_tags(logs: &Logs, size: usize) -> Work<'_> {
    // The system limits the length of one argument.
    const TAGS_PER_ARGUMENT: usize = 1000;
    let mut command = logs.solvelog(&logs.path("growth-tags.ron"));
    command.args(["puzzle", "add", "a", "--tier", "easy"]);
    let tags: Vec<_> = (0..size).map(|number| format!("{number:05x}")).collect();
    for some in tags.chunks(TAGS_PER_ARGUMENT) {
        command.arg("--tag").arg(some.join(","));
    }
    Box::new(move |_| expect_refusal(&mut command, "limit"))
}

fn expect_refusal(command: &mut Command, words: &str) -> Result<()> {
    let message = String::from_utf8(command.output()?.stderr)?;
    ensure!(message.contains(words), "not refused: {message}");
    Ok(())
}

/// Each run imports into a log of its own.
fn import_after_highest_id(logs: &Logs, size: usize) -> Result<Work<'_>> {
    let sheet = logs.path(&format!("growth-{size}.csv"));
    let mut out = BufWriter::new(File::create(&sheet)?);
    writeln!(out, "puzzle,tier")?;
    for number in 0..size {
        writeln!(out, "puzzle-{number},easy")?;
    }
    out.flush()?;

    let log_of = move |run: usize| logs.path(&format!("growth-import-{size}-{run}.ron"));
    histories::write(&log_of(0), &[histories::puzzle_with_id(0, u32::MAX)])?;
    for run in 1..RUNS {
        fs::copy(log_of(0), log_of(run))?;
    }
    Ok(Box::new(move |number| {
        run(logs.solvelog(&log_of(number)).arg("import").arg(&sheet))
    }))
}
