//! Adding and editing a player, and changing a password.

use super::NAME;
use crate::{
    domain::{Error, Name, Password, PasswordHash, PlayerField, PlayerSlot, Points, Proof, Role},
    tipover,
    tui::{
        context::UiContext,
        overlays::{Field, FieldError, Fields, Form, Next},
        view::TabId,
    },
};

const OLD_PASSWORD: &str = "Old password";
const NEW_PASSWORD: &str = "Password";
const AGAIN: &str = "Once more";
const XP: &str = "Starting XP";
const COACH: &str = "Coach";
const STARTER: &str = "Starter boards";

/// The first start.
pub fn welcome() -> Form {
    let starter = Field::yes_or_no(STARTER, false)
        .with_hint("60 generated TipOver puzzles to play right here");
    let form = Form::new(
        "Welcome to solvelog",
        [Field::text(NAME, ""), starter],
        |fields, ui| {
            let name = free_name(fields, None, ui)?;
            let player = ui.commit(|draft| {
                let player = draft.add_player(name, Points::default(), Vec::new());
                fields
                    .is_yes(STARTER)
                    .then(|| tipover::add_starter_pack(draft))
                    .transpose()
                    .map(|_| player)
            })?;
            ui.become_player(Some(player), None);
            ui.view.tab = TabId::Puzzles;
            Ok(Next::Close)
        },
    );
    form.with_intro("Log the puzzles that you solve, earn XP, and learn how hard they really were.\n\nWhat is your name? More players can join later.").with_verb("start")
}

pub fn add() -> Form {
    let fields = [Field::text(NAME, "")]
        .into_iter()
        .chain(password_fields("May stay empty."))
        .chain([Field::proposed(XP, "0")]);
    Form::new("Add a player", fields, |fields, ui| {
        let (name, hash) = (
            free_name(fields, None, ui)?,
            new_password(fields)?.map(|(_, hash)| hash),
        );
        let xp = fields.optional(XP, str::parse)?.unwrap_or_default();
        let player = ui.commit(|draft| {
            let player = draft.add_player(name, xp, Vec::new());
            draft.set_password(player, hash);
            Ok(player)
        })?;
        (ui.view.player, ui.view.player_filter) = (Some(player), String::new());
        Ok(Next::Close)
    })
}

pub fn edit(slot: PlayerSlot, ui: &UiContext) -> Form {
    let (state, id) = (ui.state(), ui.state()[slot].id);
    let coach = state
        .has_coach()
        .then(|| Field::yes_or_no(COACH, state[slot].role == Role::Coach));
    let password = password_fields("Type one to replace theirs; that cannot be undone.");
    let fields = [Field::text(NAME, state[slot].name.as_str())]
        .into_iter()
        .chain(password)
        .chain(coach);
    Form::new("Edit the player", fields, move |fields, ui| {
        let name = free_name(fields, ui.state().player_slot(id), ui)?;
        let role = if fields.is_yes(COACH) {
            Role::Coach
        } else {
            Role::Player
        };
        let edits = fields.changed([
            (NAME, Some(PlayerField::Name(name))),
            (COACH, Some(PlayerField::Role(role))),
        ]);
        let (password, hash) = new_password(fields)?.unzip();
        ui.commit(|draft| {
            draft.set_password(id, hash);
            draft.edit_player(id, edits);
            Ok(())
        })?;
        password
            .filter(|_| ui.my_id() == Some(id))
            .inspect(|password| stay_signed_in(password, ui));
        Ok(Next::Close)
    })
}

/// The old one is asked for even when signed in: the seat may have been left unattended.
pub fn password(slot: PlayerSlot, ui: &UiContext) -> Form {
    let (id, old) = (
        ui.state()[slot].id,
        ui.state()[slot]
            .password
            .as_ref()
            .map(|_| Field::secret(OLD_PASSWORD)),
    );
    let fields = old.into_iter().chain(password_fields("The new one."));
    Form::new(
        format!("Password of {}", ui.state()[slot].name),
        fields,
        move |fields, ui| {
            let (password, hash) = new_password(fields)?.ok_or_else(no_password)?;
            let player = &ui.state()[ui.state().require_player(id)?];
            if let Some(name) = player.password.as_ref().map(|_| player.name.clone()) {
                let (_, proof) = fields.read(OLD_PASSWORD, |text| {
                    ui.session
                        .store
                        .sign_in(&name, &text.parse()?, &ui.session.now)
                })?;
                ui.session.actor.proofs.push(proof);
            }
            ui.commit(|draft| {
                draft.set_password(id, hash);
                Ok(())
            })?;
            stay_signed_in(&password, ui);
            Ok(Next::Close)
        },
    )
}

pub(super) fn free_name(
    fields: &Fields,
    own: Option<PlayerSlot>,
    ui: &UiContext,
) -> Result<Name, FieldError> {
    fields.read(NAME, |text| {
        text.parse()
            .and_then(|name| ui.state().check_player_name(&name, own).map(|()| name))
    })
}

pub(super) fn password_fields(hint: &'static str) -> [Field; 2] {
    [
        Field::secret(NEW_PASSWORD).with_hint(hint),
        Field::secret(AGAIN),
    ]
}

/// None if both fields are empty.
pub(super) fn new_password(
    fields: &Fields,
) -> Result<Option<(Password, PasswordHash)>, FieldError> {
    if fields.text(NEW_PASSWORD) != fields.text(AGAIN) {
        return Err(FieldError(
            Some(AGAIN),
            Error::new("The two passwords differ.", "Type it once more."),
        ));
    }
    let hashed = |text: &str| {
        text.parse()
            .and_then(|password: Password| Ok((password.clone(), password.hash()?)))
    };
    fields.read(NEW_PASSWORD, |text| {
        (!text.is_empty()).then(|| hashed(text)).transpose()
    })
}

pub(super) fn no_password() -> FieldError {
    FieldError(
        Some(NEW_PASSWORD),
        Error::new("The password is empty.", "Type one."),
    )
}

pub(super) fn stay_signed_in(password: &Password, ui: &mut UiContext) {
    ui.session
        .actor
        .proofs
        .extend(Proof::check(ui.state(), ui.me(), password));
}
