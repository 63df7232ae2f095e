//! Timing, and tables of the results.

use std::{
    process::{Command, ExitStatus, Stdio},
    time::{Duration, Instant},
};

use color_eyre::{Result, eyre::ensure};

#[derive(Default)]
pub struct Times(pub Vec<Duration>);

impl Times {
    pub fn of<T>(runs: usize, mut work: impl FnMut(usize) -> Result<T>) -> Result<Self> {
        let time = |run| {
            let start = Instant::now();
            work(run).map(|made| (start.elapsed(), std::hint::black_box(made)).0)
        };
        (0..runs).map(time).collect::<Result<_>>().map(Self)
    }

    /// Whole processes, after one run that warms the caches. They take turns, so that a busy spell
    /// of the machine slows them alike.
    pub fn of_processes(runs: usize, commands: &mut [&mut Command]) -> Result<Vec<Self>> {
        let mut all: Vec<_> = commands.iter().map(|_| Self::default()).collect();
        commands.iter_mut().try_for_each(|command| run(command))?;
        for _ in 0..runs {
            for (command, times) in commands.iter_mut().zip(&mut all) {
                times.0.extend(Self::of(1, |_| run(command))?.0);
            }
        }
        Ok(all)
    }

    /// By nearest rank: 0.5 is the median and 1 the slowest.
    pub fn at(&self, share: f64) -> Duration {
        let mut sorted = self.0.clone();
        sorted.sort();
        let rank = (share * sorted.len() as f64).ceil() as usize;
        sorted
            .get(rank.saturating_sub(1))
            .copied()
            .unwrap_or_default()
    }

    pub fn show(&self, share: f64) -> String {
        match self.at(share).as_secs_f64() * 1e3 {
            millis @ ..100.0 => format!("{millis:.1} ms"),
            millis => format!("{millis:.0} ms"),
        }
    }
}

pub fn run(command: &mut Command) -> Result<()> {
    let output = command
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .output()?;
    ensure!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(())
}

/// What was seen of a process.
pub struct Watched {
    pub status: ExitStatus,
    pub time: Duration,
    /// As at the last look before it ended.
    pub peak_megabytes: Option<u64>,
}

/// Runs a process, and looks at its memory every half millisecond.
pub fn watch(command: &mut Command) -> Result<Watched> {
    let start = Instant::now();
    let mut child = command.stdout(Stdio::null()).spawn()?;
    let mut peak = None;
    loop {
        peak = peak_megabytes(child.id()).or(peak);
        if let Some(status) = child.try_wait()? {
            return Ok(Watched {
                status,
                time: start.elapsed(),
                peak_megabytes: peak,
            });
        }
        std::thread::sleep(Duration::from_micros(500));
    }
}

/// The most that a running process has had resident. Only Linux tells.
pub fn peak_megabytes(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: u64 = status
        .split("VmHWM:")
        .nth(1)?
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some(kibibytes * 1024 / 1_000_000)
}

pub fn megabytes(figure: Option<u64>) -> String {
    figure.map_or("-".into(), |figure| format!("{figure} MB"))
}

pub fn heading(columns: &[&str]) {
    row(columns);
    row(&vec!["---"; columns.len()]);
}

pub fn row(cells: &[&str]) {
    println!("| {} |", cells.join(" | "));
}
