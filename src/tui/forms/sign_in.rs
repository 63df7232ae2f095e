//! Asking for a password, and the kiosk's sign-in and registration.

use super::{
    common::{NAME, read_player_name},
    new_password::NewPassword,
};
use crate::{
    app::{self, player::NewPlayer},
    domain::{Error, PlayerSlot, Right},
    tui::{
        action::Action,
        context::UiContext,
        overlays::{Field, FieldError, Fields, Form, Next},
        view::TabId,
    },
};

const PASSWORD: &str = "Password";
const NEW_HERE: &str = "New here";

/// The form that asks for the password which a use case needs.
pub fn password_for(right: Right, reason: &Error) -> Form {
    let form = Form::new(
        "Password",
        vec![Field::secret(PASSWORD)],
        move |fields, ui| {
            let password = fields.parse(PASSWORD)?;
            if !ui.session.give_password(right, &password) {
                return Err(FieldError::at(
                    PASSWORD,
                    Error::denied("Wrong password.", "Try again."),
                ));
            }
            Ok(Next::Answered)
        },
    );
    form.with_intro(reason.cause()).with_verb("go on")
}

/// The form that switches to a player who has a password, and then performs `then`.
pub fn as_player(slot: PlayerSlot, then: Option<Action>, ui: &UiContext) -> Form {
    let title = format!("Sign in as {}", ui.state()[slot].name);
    let player = ui.state()[slot].id;
    let form = Form::new(title, vec![Field::secret(PASSWORD)], move |fields, ui| {
        let password = fields.parse(PASSWORD)?;
        app::sign_in::as_player(&mut ui.session, player, &password)
            .map_err(|error| FieldError::at(PASSWORD, error))?;
        ui.view.stats_of = None;
        Ok(Next::close_and_perform(then))
    });
    form.with_verb("sign in")
}

/// The kiosk's first screen. It lists no names, and gives none away.
pub fn kiosk(ui: &UiContext) -> Form {
    let mut fields = vec![Field::text(NAME, ""), Field::secret(PASSWORD)];
    if ui.state().settings.self_registration {
        fields.push(Field::yes_or_no(NEW_HERE, false));
    }
    Form::new("Sign in", fields, sign_in)
        .with_verb("sign in")
        .covering_all()
}

fn sign_in(fields: &Fields, ui: &mut UiContext) -> Result<Next, FieldError> {
    if fields.is_yes(NEW_HERE) {
        return Ok(Next::replace(registration(fields.text(NAME))));
    }
    let name = fields.parse(NAME)?;
    let password = fields.parse(PASSWORD)?;
    app::sign_in::by_name(&mut ui.session, &name, &password)
        .map_err(|error| FieldError::at(PASSWORD, error))?;
    ui.view.tab = TabId::Today;
    Ok(Next::Close)
}

fn registration(name: String) -> Form {
    let mut fields = vec![Field::text(NAME, name)];
    fields.extend(NewPassword::fields(""));
    Form::new("Register", fields, register)
        .with_verb("register")
        .covering_all()
}

fn register(fields: &Fields, ui: &mut UiContext) -> Result<Next, FieldError> {
    // The right is checked first, so that a form left open tells no names once registration is off.
    app::open::refresh(&mut ui.session);
    ui.session.require(Right::AddPlayer)?;

    let mut new = NewPlayer::named(read_player_name(fields, None, ui.state())?);
    let typed = NewPassword::read(fields)?;
    new.password = Some(typed.hash);
    let player = ui.save(|session| app::player::add(session, &new))?;

    ui.switch_to(player);
    app::sign_in::renew(&mut ui.session, &typed.password);
    ui.view.tab = TabId::Today;
    Ok(Next::Close)
}
