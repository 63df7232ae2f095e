//! What an import would do, with what needs a look first: a small terminal shows only a few lines.

use ratatui::style::Style;

use crate::{
    domain::{counted, grouped},
    exchange::{Effect, Reading, Remark, Report},
    tui::context::UiContext,
};

pub fn lines(reading: &Reading, report: &Report, ui: &UiContext) -> Vec<(String, Style)> {
    /// More would bury how the file was read.
    const LEADING: usize = 5;
    const SHOWN: usize = 200;
    let theme = &ui.theme;
    let mut summary = report.summary();
    summary.extend(
        (reading.skipped() > 0).then(|| format!("{} skipped", counted(reading.skipped(), "row"))),
    );
    let mut lines = vec![(
        format!("Read as {}: {}.", reading.format, summary.join("; ")),
        theme.good.bold(),
    )];
    if reading.players.len() > 1 && report.player_count().added > 0 {
        let advice = "New players get no password here, so anyone can log as them. \
            `solvelog import FILE --passwords` makes them, now or later.";
        lines.push((advice.into(), theme.warn));
    }
    let mut remarks = report.remarks(reading);
    remarks.sort_by_key(|remark| remark.effect == Effect::Noted);
    let line = |remark: &&Remark| (remark.to_string(), theme.warn);
    lines.extend(remarks.iter().take(LEADING).map(line));
    if remarks.len() > LEADING {
        lines.push((
            format!("{} more below.", grouped(remarks.len() - LEADING)),
            theme.dim,
        ));
    }
    lines.extend(
        report
            .explanation(reading)
            .into_iter()
            .map(|it| (it.clone(), Style::new())),
    );
    lines.extend(remarks.iter().take(SHOWN).skip(LEADING).map(line));
    if remarks.len() > SHOWN {
        lines.push((
            "`solvelog import --dry-run --json` lists the rest.".into(),
            theme.dim,
        ));
    }
    lines
}
