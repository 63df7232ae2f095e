//! Awarding XP, and setting the multiplier of a source.

use super::common::{note_field, read_note, text_of};
use crate::{
    app::{self, xp::Award},
    domain::PlayerSlot,
    tui::{
        context::UiContext,
        overlays::{Field, FieldError, Fields, Form, Next},
    },
};

const POINTS: &str = "Points";
const SOURCE: &str = "Source";
const MULTIPLIER: &str = "Multiplier";
const PLAYER: &str = "Player";

/// More would not fit above the fields.
const MOST_SOURCES_LISTED: usize = 8;

/// The form that awards XP, with this player filled in.
pub fn award(player: Option<PlayerSlot>, ui: &UiContext) -> Form {
    let name = player.map(|slot| ui.state()[slot].name.as_str());
    let fields = vec![
        Field::text(POINTS, "").with_hint("May be 0 or negative."),
        Field::proposed(SOURCE, "quest").with_hint("quest, contest, or any name"),
        Field::text(MULTIPLIER, "").with_hint("Left empty, it is that of the source."),
        note_field(None),
        Field::proposed(PLAYER, text_of(name)),
    ];
    Form::new("Award XP", fields, save_award)
}

fn save_award(fields: &Fields, ui: &mut UiContext) -> Result<Next, FieldError> {
    let state = ui.state();
    let award = Award {
        points: fields.parse(POINTS)?,
        source: fields.parse(SOURCE)?,
        multiplier: fields.optional(MULTIPLIER, str::parse)?,
        note: read_note(fields)?,
        player: state[fields.read(PLAYER, |name| state.find_player(name))?].id,
    };
    ui.save(|session| app::xp::award(session, &award))?;
    Ok(Next::Close)
}

/// The form that sets a multiplier. It lists those that are in force.
pub fn multiplier(ui: &UiContext) -> Form {
    let mut in_force = Vec::new();
    let sources = ui.state().sources(ui.now().when());
    for (source, multiplier) in sources.iter().take(MOST_SOURCES_LISTED) {
        in_force.push(format!("{source} × {multiplier}"));
    }
    let intro = format!(
        "It applies from now on, and rewrites nothing. In force: {}.",
        in_force.join(", ")
    );
    let fields = vec![
        Field::text(MULTIPLIER, "").with_hint("2 for double XP, 1 to end it"),
        Field::proposed(SOURCE, "solve"),
    ];
    Form::new("Multiplier", fields, save_multiplier).with_intro(intro)
}

fn save_multiplier(fields: &Fields, ui: &mut UiContext) -> Result<Next, FieldError> {
    let multiplier = fields.parse(MULTIPLIER)?;
    let source = fields.parse(SOURCE)?;
    ui.save(|session| app::xp::set_multiplier(session, &source, multiplier))?;
    Ok(Next::Close)
}
