//! Other programs on as many records, where they are installed. Their files are written directly,
//! since adding a million records through them would take days.

use std::{
    fs::{self, File},
    io::{BufWriter, Write},
    process::Command,
};

use color_eyre::Result;
use jiff::Timestamp;

use crate::{logs::Logs, measure::run};

pub type Rival = fn(&Logs, usize) -> Result<Option<Command>>;

pub const RIVALS: [Rival; 3] = [timewarrior, taskwarrior, sqlite];

const FIRST_SECOND: usize = 1_600_000_000;

fn is_installed(logs: &Logs, program: &str) -> bool {
    run(logs.program(program).arg("--version")).is_ok()
}

fn timewarrior(logs: &Logs, records: usize) -> Result<Option<Command>> {
    if !is_installed(logs, "timew") {
        return Ok(None);
    }
    let folder = logs.path(&format!("timew-{records}"));
    fs::create_dir_all(folder.join("data"))?;
    fs::write(folder.join("timewarrior.cfg"), "")?;
    let mut months = std::collections::BTreeMap::<_, Vec<u8>>::new();
    for record in 0..records {
        let second = (FIRST_SECOND + record * 60) as i64;
        let [start, end] = [
            Timestamp::from_second(second)?,
            Timestamp::from_second(second + 30)?,
        ];
        let month = months
            .entry(start.strftime("%Y-%m.data").to_string())
            .or_default();
        let form = "%Y%m%dT%H%M%SZ";
        writeln!(
            month,
            "inc {} - {} # player{} puzzle{}",
            start.strftime(form),
            end.strftime(form),
            record % 100,
            record % 1009
        )?;
    }
    months
        .iter()
        .try_for_each(|(name, lines)| fs::write(folder.join("data").join(name), lines))?;
    let mut command = logs.program("timew");
    command.env("TIMEWARRIORDB", folder).arg("tags");
    Ok(Some(command))
}

fn taskwarrior(logs: &Logs, records: usize) -> Result<Option<Command>> {
    if !is_installed(logs, "task") {
        return Ok(None);
    }
    let folder = logs.path(&format!("task-{records}"));
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("rc"), "")?;
    let mut done = BufWriter::new(File::create(folder.join("completed.data"))?);
    for record in 0..records {
        let (second, uuid) = (
            FIRST_SECOND + record * 60,
            format!("00000000-0000-4000-8000-{record:012x}"),
        );
        let (puzzle, player) = (record % 1009, record % 100);
        writeln!(
            done,
            r#"[description:"puzzle{puzzle}" end:"{second}" entry:"{second}" project:"player{player}" status:"completed" uuid:"{uuid}"]"#
        )?;
    }
    done.flush()?;
    let mut command = logs.program("task");
    command
        .env("TASKRC", folder.join("rc"))
        .env("TASKDATA", folder)
        .arg("count");
    // Taskwarrior 3 keeps a database, and would count nothing here.
    let counted = String::from_utf8(command.output()?.stdout)?;
    Ok((counted.trim() == records.to_string()).then_some(command))
}

fn sqlite(logs: &Logs, records: usize) -> Result<Option<Command>> {
    if !is_installed(logs, "sqlite3") {
        return Ok(None);
    }
    let database = logs.path(&format!("{records}.sqlite"));
    let fill = format!(
        "create table if not exists attempts as with recursive n(i) as (select 1 union all select i + 1 from n where i < {records}) \
         select 'player' || (i % 100) as player, 'puzzle' || (i % 1009) as puzzle, i % 120 as xp, i as at from n"
    );
    run(logs.program("sqlite3").arg(&database).arg(fill))?;
    let mut command = logs.program("sqlite3");
    command
        .arg(database)
        .arg("select player, sum(xp) from attempts group by player order by 2 desc");
    Ok(Some(command))
}
