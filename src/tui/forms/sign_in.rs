//! Asking for a password.

use super::{
    NAME,
    player::{free_name, new_password, no_password, password_fields, stay_signed_in},
};
use crate::{
    domain::{Error, PlayerId, Points, Proof, Right},
    tui::{
        action::Action,
        context::UiContext,
        overlays::{Field, FieldError, Fields, Form, Next},
        view::TabId,
    },
};

const PASSWORD: &str = "Password";
const NEW_HERE: &str = "New here";

/// For a right that a request turned out to lack.
pub fn password_for(right: Right, refusal: &Error) -> Form {
    let form = Form::new("Password", [Field::secret(PASSWORD)], move |fields, ui| {
        let proof = proof(right, fields, ui)?;
        let lasting = Some(proof.player()) == ui.my_id();
        ui.session.actor.proofs.push(proof);
        Ok(Next::Proven { lasting })
    });
    form.with_intro(refusal.cause()).with_verb("go on")
}

/// A coach's password lets the player in too, but is not kept: the seat would have a coach's rights.
pub fn as_player(player: PlayerId, then: Option<Action>, ui: &UiContext) -> Form {
    let name = ui
        .state()
        .player_slot(player)
        .map(|slot| ui.state()[slot].name.to_string())
        .unwrap_or_default();
    let form = Form::new(
        format!("Sign in as {name}"),
        [Field::secret(PASSWORD)],
        move |fields, ui| {
            let proof = proof(Right::ActFor(player), fields, ui)?;
            ui.become_player(Some(player), Some(proof).filter(|it| it.player() == player));
            Ok(then.map_or(Next::Close, Next::Perform))
        },
    );
    form.with_verb("sign in")
}

/// It lists no names, and gives away none.
pub fn kiosk(ui: &UiContext) -> Form {
    let newcomer = ui
        .state()
        .settings
        .self_registration
        .then(|| Field::yes_or_no(NEW_HERE, false));
    let fields = [Field::text(NAME, ""), Field::secret(PASSWORD)]
        .into_iter()
        .chain(newcomer);
    let form = Form::new("Sign in", fields, |fields, ui| {
        if fields.is_yes(NEW_HERE) {
            return Ok(Next::replace(register(fields.text(NAME))));
        }
        let name = fields.parse(NAME)?;
        let (player, proof) = fields.read(PASSWORD, |text| {
            ui.session
                .store
                .sign_in(&name, &text.parse()?, &ui.session.now)
        })?;
        ui.become_player(Some(player), Some(proof));
        ui.view.tab = TabId::Today;
        Ok(Next::Close)
    });
    form.with_verb("sign in").covering_all()
}

fn register(name: String) -> Form {
    let fields = [Field::text(NAME, name)]
        .into_iter()
        .chain(password_fields(""));
    let form = Form::new("Register", fields, |fields, ui| {
        // First, so that a form left open tells no names once registration is off.
        ui.session.store.refresh(&ui.session.now);
        ui.session.actor.require(ui.state(), Right::AddPlayer)?;
        let (name, (password, hash)) = (
            free_name(fields, None, ui)?,
            new_password(fields)?.ok_or_else(no_password)?,
        );
        let player = ui.commit(|draft| {
            let player = draft.add_player(name, Points::default(), Vec::new());
            draft.set_password(player, hash);
            Ok(player)
        })?;
        ui.become_player(Some(player), None);
        stay_signed_in(&password, ui);
        ui.view.tab = TabId::Today;
        Ok(Next::Close)
    });
    form.with_verb("register").covering_all()
}

fn proof(right: Right, fields: &Fields, ui: &UiContext) -> Result<Proof, FieldError> {
    let wrong = || Error::new("Wrong password.", "Try again.");
    fields.read(PASSWORD, |text| {
        Proof::of_right(ui.state(), right, &text.parse()?).ok_or_else(wrong)
    })
}
