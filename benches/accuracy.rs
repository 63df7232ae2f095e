//! Measures the difficulty model on real attempts, through the `solvelog` binary.
//!
//! `SOLVELOG_BENCH_DATA=FOLDER cargo bench --bench accuracy`. docs/difficulty.md says what the
//! folder holds.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use color_eyre::eyre::{OptionExt, Result, WrapErr, ensure};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use statrs::statistics::Statistics;
use tempfile::TempDir;

const DATA_VARIABLE: &str = "SOLVELOG_BENCH_DATA";

/// The Rasch difficulties that the R package ltm gives for the five items.
const LSAT6_PUBLISHED: [(&str, f64); 5] = [
    ("item1", -2.730),
    ("item2", -0.999),
    ("item3", -0.240),
    ("item4", -1.306),
    ("item5", -2.099),
];

fn main() -> Result<()> {
    let Some(folder) = env::var_os(DATA_VARIABLE).map(PathBuf::from) else {
        println!("{DATA_VARIABLE} is not set, so nothing was measured. See docs/difficulty.md.");
        return Ok(());
    };
    println!(
        "{:<20} {:>5} {:>9} {:>16}",
        "held out", "draws", "log loss", "RMSE of ln time"
    );
    for (family, splits) in splits_by_family(&folder.join("splits"))? {
        let scores = splits
            .iter()
            .map(Split::score)
            .collect::<Result<Vec<_>>>()?;
        let log_loss = scores.iter().map(|score| score.log_loss).mean();
        let time_error = scores.iter().map(|score| score.time_error).mean();
        println!(
            "{family:<20} {:>5} {log_loss:>9.4} {time_error:>16.4}",
            scores.len()
        );
    }
    println!(
        "chess: skill correlates {:.4} with Elo",
        correlation_with_elo(&folder)?
    );
    println!(
        "lsat6: within {:.4} of the published difficulties",
        gap_to_published(&folder)?
    );
    Ok(())
}

/// `NAME07.train.csv` and `NAME07.test.csv` are one draw of the family `NAME`.
fn splits_by_family(folder: &Path) -> Result<BTreeMap<String, Vec<Split>>> {
    let mut families = BTreeMap::<_, Vec<_>>::new();
    for entry in fs::read_dir(folder).wrap_err_with(|| folder.display().to_string())? {
        let file = entry?.file_name();
        if let Some(name) = file.to_string_lossy().strip_suffix(".train.csv") {
            let family = name
                .trim_end_matches(|c: char| c.is_ascii_digit())
                .to_owned();
            families
                .entry(family)
                .or_default()
                .push(Split::named(folder, name));
        }
    }
    Ok(families)
}

struct Split {
    train: PathBuf,
    test: PathBuf,
}

struct Score {
    log_loss: f64,
    time_error: f64,
}

impl Split {
    fn named(folder: &Path, name: &str) -> Self {
        let file = |part| folder.join(format!("{name}.{part}.csv"));
        Self {
            train: file("train"),
            test: file("test"),
        }
    }

    /// The training attempts, and the players and puzzles that only the test has.
    fn log(&self) -> Result<Log> {
        let log = Log::of(&self.train)?;
        let (train, test) = (read::<Attempt>(&self.train)?, read::<Attempt>(&self.test)?);
        let puzzles = |attempts: &[Attempt]| -> BTreeSet<_> {
            attempts
                .iter()
                .map(|it| (it.puzzle.clone(), it.tier))
                .collect()
        };
        let players = |attempts: &[Attempt]| -> BTreeSet<_> {
            attempts.iter().map(|it| (it.player.clone(),)).collect()
        };
        log.import_rows(&["puzzle", "tier"], &puzzles(&test) - &puzzles(&train))?;
        log.import_rows(&["player"], &players(&test) - &players(&train))?;
        Ok(log)
    }

    fn score(&self) -> Result<Score> {
        let predictions: Vec<Prediction> = self.log()?.ask(&["predict", "--all-players"])?;
        let by_pair: HashMap<_, _> = predictions
            .iter()
            .map(|it| ((&it.player, &it.puzzle), it))
            .collect();
        let (mut losses, mut time_errors) = (Vec::new(), Vec::new());
        for Attempt {
            player,
            puzzle,
            outcome,
            seconds,
            ..
        } in read(&self.test)?
        {
            let Prediction {
                chance,
                median_seconds,
                ..
            } = by_pair
                .get(&(&player, &puzzle))
                .ok_or_eyre(format!("no prediction for {player} at {puzzle}"))?;
            let solved = outcome == "solved";
            losses.push(-if solved { *chance } else { 1.0 - chance }.ln());
            if let Some(seconds) = seconds.filter(|&seconds| solved && seconds > 0.0) {
                time_errors.push((seconds / median_seconds.ok_or_eyre("no predicted time")?).ln());
            }
        }
        Ok(Score {
            log_loss: losses.mean(),
            time_error: time_errors.quadratic_mean(),
        })
    }
}

/// Pearson's.
fn correlation_with_elo(folder: &Path) -> Result<f64> {
    let elo: HashMap<String, f64> = read(&folder.join("chess_elo.csv"))?.into_iter().collect();
    let log = Split::named(&folder.join("splits"), "chess_full").log()?;
    let Calibration { players, .. } = log.ask(&["calibrate"])?;
    let (skills, ratings): (Vec<_>, Vec<_>) = players
        .iter()
        .filter_map(|it| Some((it.skill, *elo.get(&it.name)?)))
        .unzip();
    Ok(skills.iter().covariance(ratings.iter()) / (skills.std_dev() * ratings.std_dev()))
}

fn gap_to_published(folder: &Path) -> Result<f64> {
    let Calibration { puzzles, .. } = Log::of(&folder.join("lsat6.csv"))?.ask(&["calibrate"])?;
    LSAT6_PUBLISHED
        .iter()
        .try_fold(0.0, |widest: f64, (name, published)| {
            let item = puzzles
                .iter()
                .find(|it| it.name == *name)
                .ok_or_eyre(format!("no {name}"))?;
            Ok(widest.max((item.difficulty - published).abs()))
        })
}

/// A throwaway log.
struct Log(TempDir);

impl Log {
    fn of(attempts: &Path) -> Result<Self> {
        let log = Self(TempDir::new()?);
        log.import(attempts)?;
        Ok(log)
    }

    fn import(&self, file: &Path) -> Result<()> {
        self.run(&["import", &file.to_string_lossy()]).map(drop)
    }

    fn import_rows(&self, header: &[&str], rows: BTreeSet<impl Serialize>) -> Result<()> {
        if rows.is_empty() {
            return Ok(());
        }
        let file = self.0.path().join("rows.csv");
        let mut writer = csv::Writer::from_path(&file)?;
        writer.write_record(header)?;
        rows.iter().try_for_each(|row| writer.serialize(row))?;
        writer.flush()?;
        self.import(&file)
    }

    fn ask<T: DeserializeOwned>(&self, command: &[&str]) -> Result<T> {
        Ok(serde_json::from_slice(
            &self.run(&[&["--json"], command].concat())?,
        )?)
    }

    fn run(&self, arguments: &[&str]) -> Result<Vec<u8>> {
        let binary = option_env!("CARGO_BIN_EXE_solvelog").ok_or_eyre("no binary was built")?;
        let output = Command::new(binary)
            .env_remove("SOLVELOG_PLAYER")
            .arg("--file")
            .arg(self.0.path().join("log.ron"))
            .args(arguments)
            .output()?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.success(),
            "solvelog {}: {complaint}",
            arguments.join(" ")
        );
        Ok(output.stdout)
    }
}

fn read<T: DeserializeOwned>(file: &Path) -> Result<Vec<T>> {
    csv::Reader::from_path(file)
        .and_then(|mut reader| reader.deserialize().collect())
        .wrap_err_with(|| file.display().to_string())
}

#[derive(Deserialize)]
struct Attempt {
    player: String,
    puzzle: String,
    outcome: String,
    seconds: Option<f64>,
    tier: Option<u8>,
}

#[derive(Deserialize)]
struct Prediction {
    player: String,
    puzzle: String,
    chance: f64,
    median_seconds: Option<f64>,
}

#[derive(Deserialize)]
struct Calibration {
    puzzles: Vec<MeasuredPuzzle>,
    players: Vec<MeasuredPlayer>,
}

#[derive(Deserialize)]
struct MeasuredPuzzle {
    name: String,
    difficulty: f64,
}

#[derive(Deserialize)]
struct MeasuredPlayer {
    name: String,
    skill: f64,
}
