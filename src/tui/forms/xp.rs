//! Awarding XP, and setting the multiplier of a source.

use super::{note, note_field, text_of};
use crate::{
    domain::{NewAward, Op, PlayerSlot},
    tui::{
        context::UiContext,
        overlays::{Field, Form, Next},
    },
};

const POINTS: &str = "Points";
const SOURCE: &str = "Source";
const MULTIPLIER: &str = "Multiplier";
const PLAYER: &str = "Player";

pub fn award(player: Option<PlayerSlot>, ui: &UiContext) -> Form {
    let name = player.map(|slot| ui.state()[slot].name.as_str());
    let fields = [
        Field::text(POINTS, "").with_hint("May be 0 or negative."),
        Field::proposed(SOURCE, "quest").with_hint("quest, contest, or any name"),
        Field::text(MULTIPLIER, "").with_hint("Left empty, it is that of the source."),
        note_field(None),
        Field::proposed(PLAYER, text_of(name)),
    ];
    Form::new("Award XP", fields, |fields, ui| {
        let award = NewAward {
            points: fields.parse(POINTS)?,
            source: fields.parse(SOURCE)?,
            multiplier: fields.optional(MULTIPLIER, str::parse)?,
            note: note(fields)?,
            player: ui.state()[fields.read(PLAYER, |name| ui.state().find_player(name))?].id,
            date: ui.session.now.when(),
        };
        ui.commit_op(Op::Award(Box::new(award)))?;
        Ok(Next::Close)
    })
}

pub fn multiplier(ui: &UiContext) -> Form {
    let now: Vec<_> = ui
        .state()
        .sources()
        .iter()
        .take(8)
        .map(|(source, multiplier)| format!("{source} × {multiplier}"))
        .collect();
    let fields = [
        Field::text(MULTIPLIER, "").with_hint("2 for double XP, 1 to end it"),
        Field::proposed(SOURCE, "solve"),
    ];
    let form = Form::new("Multiplier", fields, |fields, ui| {
        let (multiplier, source) = (fields.parse(MULTIPLIER)?, fields.parse(SOURCE)?);
        ui.commit_op(Op::SetMultiplier {
            source,
            multiplier,
            from: ui.session.now.when(),
        })?;
        Ok(Next::Close)
    });
    form.with_intro(format!(
        "It applies from now on, and rewrites nothing. In force: {}.",
        now.join(", ")
    ))
}
