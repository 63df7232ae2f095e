//! Asking for a password.

use super::{
    NAME,
    player::{free_name, new_password, no_password, password_fields, stay_signed_in},
};
use crate::{
    domain::{PlayerId, Points, Proof, Refusal, Right},
    tui::{
        action::Action,
        desk::Desk,
        overlays::{Fault, Field, Fields, Form, Next},
        view::TabId,
    },
};

const PASSWORD: &str = "Password";
const NEW_HERE: &str = "New here";

/// For a right that a request turned out to lack.
pub fn password_for(right: Right, refusal: &Refusal) -> Form {
    let form = Form::new("Password", [Field::secret(PASSWORD)], move |fields, desk| {
        let proof = proof(right, fields, desk)?;
        let lasting = Some(proof.player()) == desk.my_id();
        desk.actor.proofs.push(proof);
        Ok(Next::Proven { lasting })
    });
    form.with_intro(refusal.cause()).with_verb("go on")
}

/// A coach's password lets the player in too, but is not kept: the seat would have a coach's rights.
pub fn as_player(player: PlayerId, then: Option<Action>, desk: &Desk) -> Form {
    let name = desk
        .state()
        .player_slot(player)
        .map(|slot| desk.state()[slot].name.to_string())
        .unwrap_or_default();
    let form =
        Form::new(format!("Sign in as {name}"), [Field::secret(PASSWORD)], move |fields, desk| {
            let proof = proof(Right::ActFor(player), fields, desk)?;
            desk.become_player(Some(player), Some(proof).filter(|it| it.player() == player));
            Ok(then.map_or(Next::Close, Next::Perform))
        });
    form.with_verb("sign in")
}

/// It lists no names, and gives away none.
pub fn kiosk(desk: &Desk) -> Form {
    let newcomer =
        desk.state().settings.self_registration.then(|| Field::yes_or_no(NEW_HERE, false));
    let fields = [Field::text(NAME, ""), Field::secret(PASSWORD)].into_iter().chain(newcomer);
    let form = Form::new("Sign in", fields, |fields, desk| {
        if fields.is_yes(NEW_HERE) {
            return Ok(Next::replace(register(fields.text(NAME))));
        }
        let name = fields.parse(NAME)?;
        let (player, proof) =
            fields.read(PASSWORD, |text| desk.store.sign_in(&name, &text.parse()?, &desk.now))?;
        desk.become_player(Some(player), Some(proof));
        desk.view.tab = TabId::Today;
        Ok(Next::Close)
    });
    form.with_verb("sign in").covering_all()
}

fn register(name: String) -> Form {
    let fields = [Field::text(NAME, name)].into_iter().chain(password_fields(""));
    let form = Form::new("Register", fields, |fields, desk| {
        // First, so that a form left open tells no names once registration is off.
        desk.store.refresh(&desk.now);
        desk.actor.require(desk.state(), Right::AddPlayer)?;
        let (name, (password, hash)) =
            (free_name(fields, None, desk)?, new_password(fields)?.ok_or_else(no_password)?);
        let player = desk.commit(|draft| {
            let player = draft.add_player(name, Points::default(), Vec::new());
            draft.set_password(player, hash);
            Ok(player)
        })?;
        desk.become_player(Some(player), None);
        stay_signed_in(&password, desk);
        desk.view.tab = TabId::Today;
        Ok(Next::Close)
    });
    form.with_verb("register").covering_all()
}

fn proof(right: Right, fields: &Fields, desk: &Desk) -> Result<Proof, Fault> {
    let wrong = || Refusal::new("Wrong password.", "Try again.");
    fields.read(PASSWORD, |text| {
        Proof::of_right(desk.state(), right, &text.parse()?).ok_or_else(wrong)
    })
}
