//! `calibrate`.

use serde_json::{Value, json};

use crate::{
    app::{
        self,
        calibrate::{Finding, Findings},
    },
    cli::{
        context::Context,
        output::Reply,
        table::{Column, Table, or_dash},
    },
    domain::{Result, State, Tier, grouped},
    insight::{Calibration, Verdict},
};

/// Tells whether the puzzles were as hard as labelled.
pub fn run(context: &Context) -> Result<Reply> {
    let session = context.open()?;
    let findings = app::calibrate::judge_tiers(session);
    if context.wants_json() {
        return Ok(Reply::json(&json_of(session.state(), &findings)));
    }
    Ok(Reply::text(&in_words(session.state(), findings)))
}

fn json_of(state: &State, findings: &Findings) -> Value {
    let mut puzzles = Vec::new();
    for Finding {
        puzzle, assessment, ..
    } in &findings.puzzles
    {
        puzzles.push(json!({
            "id": state[*puzzle].id,
            "name": state[*puzzle].name,
            "tier": assessment.label,
            "suggested_tier": assessment.suggested_tier,
            "verdict": assessment.verdict.map(Verdict::word),
            "testers": assessment.testers,
            "mislabel_chance": assessment.mislabel_chance,
            "difficulty": assessment.difficulty.value,
            "difficulty_low": assessment.difficulty.low,
            "difficulty_high": assessment.difficulty.high,
        }));
    }
    let mut players = Vec::new();
    for (slot, player) in state.players() {
        let skill = findings.model.skill(slot);
        players.push(json!({
            "name": player.name,
            "skill": skill.value,
            "skill_low": skill.low,
            "skill_high": skill.high,
        }));
    }
    json!({ "labels": findings.model.labels().word(), "puzzles": puzzles, "players": players })
}

fn in_words(state: &State, findings: Findings) -> String {
    let Findings { model, mut puzzles } = findings;
    // The most doubted come first, and those that cannot be judged come last.
    let doubt = |finding: &Finding| finding.assessment.mislabel_chance.unwrap_or(-1.0);
    puzzles.sort_by(|one, other| doubt(other).total_cmp(&doubt(one)));

    let mut summary = model.labels_sentence() + "\n";
    for finding in &puzzles {
        if let Some(doubt) = &finding.doubt {
            summary += &format!("{}: {doubt}\n", state[finding.puzzle].name);
        }
    }
    [
        summary,
        table_of_puzzles(state, &puzzles),
        table_of_skills(state, &model),
    ]
    .join("\n")
}

fn table_of_puzzles(state: &State, findings: &[Finding]) -> String {
    let mut table = Table::new([
        Column::Right("id"),
        Column::Left("puzzle"),
        Column::Left("tier"),
        Column::Left("plays like"),
        Column::Left("verdict"),
        Column::Right("testers"),
        Column::Right("difficulty (90%)"),
    ]);
    for Finding {
        puzzle, assessment, ..
    } in findings
    {
        table.add_row([
            state[*puzzle].id.to_string(),
            state[*puzzle].name.to_string(),
            or_dash(assessment.label.map(Tier::code)),
            or_dash(assessment.suggested_tier.map(Tier::code)),
            or_dash(assessment.verdict.map(Verdict::phrase)),
            grouped(assessment.testers),
            assessment.difficulty.to_string(),
        ]);
    }
    table.text_or("")
}

fn table_of_skills(state: &State, model: &Calibration) -> String {
    let mut table = Table::new([Column::Left("player"), Column::Right("skill (90%)")]);
    for (slot, player) in state.players() {
        let skill = if model.knows(slot) {
            model.skill(slot).to_string()
        } else {
            "too few".to_owned()
        };
        table.add_row([player.name.to_string(), skill]);
    }
    table.text_or("")
}
