//! Importing a file that has been read.

use crate::{
    app::{Session, Stop},
    domain::{Day, Draft, Name, PlayerId, Result, Right, State},
    exchange::{self, Destination, FirstPassword, Reading, Report},
};

/// Where a file's contents go.
#[derive(Clone, Debug, Default)]
pub struct ImportRequest {
    /// Whose the rows are that name no player.
    pub owner: Option<Owner>,
    /// A set, new or not, to put the file's puzzles in.
    pub set: Option<Name>,
    /// When that set is due.
    pub due: Option<Day>,
    /// Whether to make a first password for each of the file's players who has none.
    pub first_passwords: bool,
}

/// Whose the rows are that name no player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owner {
    /// A player who was named for this import, and who is added if they are new.
    Named(Name),
    /// A player of the log.
    Known(PlayerId),
}

/// What an import did.
pub struct Imported {
    /// What was added, and what was known already.
    pub report: Report,
    /// The first passwords, which can be shown only this once.
    pub passwords: Vec<FirstPassword>,
}

/// The owner unless the user picks another: the player who was named, or else the acting one.
pub fn default_owner(session: &Session) -> Result<Option<Owner>> {
    match &session.named_player {
        Some(name) => Ok(Some(Owner::Named(name.parse()?))),
        None => Ok(session.player_id().map(Owner::Known)),
    }
}

/// Whether the actor may import. Call it before reading a file, which can take a while.
pub fn check_allowed(session: &Session) -> Result<(), Stop> {
    session.require(Right::Manage)
}

/// What an import would do. Nothing is changed.
pub fn rehearse(session: &Session, reading: &Reading, request: &ImportRequest) -> Result<Report> {
    check_has_owner(session, reading, request)?;
    let state = session.state();
    reading.reconcile(&destination(request, state), &mut Draft::new(state))
}

/// Adds what is new in the file as one change, with a backup before it.
pub fn import(
    session: &mut Session,
    reading: &Reading,
    request: &ImportRequest,
) -> Result<Imported, Stop> {
    check_has_owner(session, reading, request)?;
    session.claim_authorship();
    let imported = session
        .store
        .commit_import(&session.actor, &session.now, |draft| {
            let report = reading.reconcile(&destination(request, draft.state()), draft)?;
            let mut passwords = Vec::new();
            if request.first_passwords {
                passwords = report.give_first_passwords(draft)?;
            }
            Ok(Imported { report, passwords })
        })?;
    Ok(imported)
}

fn check_has_owner(session: &Session, reading: &Reading, request: &ImportRequest) -> Result<()> {
    let lacks_owner = reading.needs_owner() && request.owner.is_none();
    if lacks_owner && session.state().player_count() > 0 {
        // This error lists the players to choose from.
        session.require_player()?;
    }
    Ok(())
}

fn destination(request: &ImportRequest, state: &State) -> Destination {
    let owner = match &request.owner {
        Some(Owner::Named(name)) => Some(exchange::Owner::Named(name.clone())),
        Some(Owner::Known(player)) => state.player_slot(*player).map(exchange::Owner::Usual),
        None => None,
    };
    Destination {
        owner,
        set: request.set.clone(),
        due: request.due,
    }
}
