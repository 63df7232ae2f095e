//! `xp log`.

use serde_json::{Value, json};

use crate::{
    app::Session,
    cli::{
        context::Context,
        output::Reply,
        table::{Column, Table, or_dash},
    },
    domain::{Result, When, XpEntry},
};

/// Lists the acting player's entries.
pub fn run(context: &Context) -> Result<Reply> {
    let session = context.open()?;
    let player = session.require_player()?;
    let entries = session.state().xp_log(player);
    if context.wants_json() {
        let items = entries.iter().map(|entry| json_of(session, entry));
        return Ok(Reply::json(&items.collect::<Value>()));
    }
    let viewer = session.viewer();
    let mut table = Table::new([
        Column::Left("date"),
        Column::Right("XP"),
        Column::Left("for"),
    ]);
    for entry in &entries {
        let mut reason = viewer.xp_reason(player, entry);
        if let Some(award) = entry.award() {
            reason += &format!(" (award {})", award.id);
        }
        table.add_row([
            or_dash(entry.date.map(When::brief)),
            or_dash(viewer.xp_formula(entry)),
            reason,
        ]);
    }
    Ok(Reply::text(
        &table.text_or("No XP yet. A first solve earns some."),
    ))
}

/// One entry of the XP log. Only an award has an id.
pub fn json_of(session: &Session, entry: &XpEntry) -> Value {
    let state = session.state();
    let puzzle = entry.attempt().map(|attempt| state[attempt].puzzle);
    json!({
        "source": entry.source(),
        "puzzle": puzzle.map(|puzzle| &state[puzzle].name),
        "tier": session.viewer().paid_tier(entry),
        "points": entry.base,
        "multiplier": entry.multiplier,
        "xp": entry.xp(),
        "at": entry.date,
        "id": entry.award().map(|award| award.id),
    })
}
