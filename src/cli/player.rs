//! `player`.

use clap::{Args, Subcommand};
use serde_json::json;

use super::{
    Context,
    arguments::parsed,
    output::Reply,
    player_figures::{PlayerJson, Span, list, show},
    prompt,
};
use crate::domain::{Error, Name, Op, PlayerField, Proof, Result, Right, Role, State};

/// Add, list and manage players
#[derive(Debug, Subcommand)]
pub enum Command {
    Add(Add),
    /// Show the leaderboard
    List {
        /// Rank by the XP of this month or this week
        #[arg(long, value_enum)]
        period: Option<Span>,
    },
    /// Show a player's XP, streak and status on every puzzle
    Show {
        /// The player [default: the acting one]
        name: Option<String>,
    },
    Edit(Edit),
    /// Set a player's password; the old one, or a coach's, is needed
    #[command(after_help = "Example:\n  solvelog player passwd Steve")]
    Passwd {
        /// The player
        name: String,
        /// Read the new password from standard input
        #[arg(long)]
        password_stdin: bool,
    },
    /// Exit with 0 only if the player exists and the password is right
    Verify {
        /// The player
        name: String,
        /// Read the password from standard input
        #[arg(long)]
        password_stdin: bool,
    },
    /// Make one player of two, such as a pupil and their handle on a site
    #[command(after_help = "Example:\n  solvelog player join Steve xX_steve_Xx")]
    Join {
        /// The one whose name, role and password stay
        keep: String,
        /// The one whose attempts and awards move over
        duplicate: String,
    },
    /// Erase a player and all their records, for good
    Remove {
        /// The player
        name: String,
        /// Do not ask
        #[arg(long, short)]
        yes: bool,
    },
}

/// Add a player
#[derive(Debug, Args)]
#[command(
    after_help = "Examples:\n  solvelog player add Madam\n  solvelog player add 'Ms Frizzle' --coach"
)]
pub struct Add {
    /// Unique without regard to letter case
    name: String,
    /// XP to start with
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    xp: Option<String>,
    /// Read a password from standard input
    #[arg(long)]
    password_stdin: bool,
    /// Make them a coach, who must have a password and from then on manages the log
    #[arg(long)]
    coach: bool,
}

/// Rename a player, or change their role
#[derive(Debug, Args)]
#[command(group = clap::ArgGroup::new("fields").required(true).multiple(true))]
pub struct Edit {
    /// The player
    #[arg(value_name = "NAME")]
    current: String,
    /// The new name
    #[arg(long, visible_alias = "rename", group = "fields")]
    name: Option<String>,
    /// The new role
    #[arg(long, group = "fields", value_parser = ["coach", "player"])]
    role: Option<String>,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<Reply> {
        match self {
            Self::Add(add) => add.run(context),
            Self::List { period } => list(context, period),
            Self::Show { name } => show(context, name),
            Self::Edit(edit) => edit.run(context),
            Self::Passwd {
                name,
                password_stdin,
            } => passwd(context, &name, password_stdin),
            Self::Verify {
                name,
                password_stdin,
            } => verify(context, &name, password_stdin),
            Self::Join { keep, duplicate } => join(context, &keep, &duplicate),
            Self::Remove { name, yes } => remove(context, &name, yes),
        }
    }
}

impl Add {
    fn run(self, context: &Context) -> Result<Reply> {
        let (name, xp) = (
            self.name.parse::<Name>()?,
            parsed(&self.xp)?.unwrap_or_default(),
        );
        let mut session = context.open()?;
        // Settled before anyone is asked to think of a password.
        session.obtain(Right::AddPlayer)?;
        session.state().check_player_name(&name, None)?;
        let hash = (self.password_stdin || self.coach)
            .then(|| prompt::new_password(self.password_stdin))
            .transpose()?;
        session.commit_as_anyone(|draft| {
            let player = draft.add_player(name.clone(), xp, Vec::new());
            draft.set_password(player, hash.clone());
            draft.edit_player(player, self.coach.then_some(PlayerField::Role(Role::Coach)));
            Ok(())
        })?;
        done(
            context,
            session.state(),
            name.as_str(),
            if self.coach {
                "Added the coach"
            } else {
                "Added the player"
            },
        )
    }
}

impl Edit {
    fn run(self, context: &Context) -> Result<Reply> {
        let role = self.role.map(|role| {
            if role == "coach" {
                Role::Coach
            } else {
                Role::Player
            }
        });
        let mut session = context.open()?;
        let player = session.state()[session.state().find_player(&self.current)?].id;
        let fields = [
            parsed(&self.name)?.map(PlayerField::Name),
            role.map(PlayerField::Role),
        ];
        session.commit(|draft| {
            draft.edit_player(player, fields.iter().flatten().cloned());
            Ok(())
        })?;
        done(
            context,
            session.state(),
            &self.name.unwrap_or(self.current),
            "Saved",
        )
    }
}

fn passwd(context: &Context, name: &str, from_stdin: bool) -> Result<Reply> {
    let mut session = context.open()?;
    let player = session.state()[session.state().find_player(name)?].id;
    session.obtain(Right::ActFor(player))?;
    let hash = prompt::new_password(from_stdin)?;
    session.commit(|draft| {
        draft.set_password(player, hash.clone());
        Ok(())
    })?;
    done(context, session.state(), name, "Set the password of")
}

fn verify(context: &Context, name: &str, from_stdin: bool) -> Result<Reply> {
    let session = context.open()?;
    let (state, slot) = (session.state(), session.state().find_player(name)?);
    let name = &state[slot].name;
    if state[slot].password.is_none() {
        return Err(Error::new(
            format!("{name} has no password."),
            "Set one with `solvelog player passwd NAME`.",
        ));
    }
    let password = if from_stdin {
        prompt::password_from_stdin()
    } else {
        prompt::password(&name.to_string(), "No password was given.")
    }?;
    Proof::check(state, Some(slot), &password).ok_or_else(|| {
        Error::new(
            format!("Wrong password for {name}."),
            "Check it and try again.",
        )
    })?;
    done(context, state, name.as_str(), "The password is right for")
}

fn join(context: &Context, keep: &str, duplicate: &str) -> Result<Reply> {
    let mut session = context.open()?;
    let id = |name| {
        session
            .state()
            .find_player(name)
            .map(|slot| session.state()[slot].id)
    };
    let op = Op::JoinPlayers {
        keep: id(keep)?,
        duplicate: id(duplicate)?,
    };
    session.commit_op(&op)?;
    done(context, session.state(), keep, "Joined into")
}

fn remove(context: &Context, name: &str, confirmed: bool) -> Result<Reply> {
    let mut session = context.open()?;
    let (state, slot) = (session.state(), session.state().find_player(name)?);
    let (player, name, warning) = (
        state[slot].id,
        state[slot].name.clone(),
        state.erasure_warning(slot),
    );
    session.obtain(Right::Manage)?;
    session.obtain(Right::ActFor(player))?;
    if !confirmed {
        prompt::confirm(&warning)?;
    }
    session.commit(|draft| {
        draft
            .state()
            .require_player(player)
            .map(|slot| draft.erase_player(slot))
    })?;
    let backups = session.store.location().backups();
    Ok(context.reply(
        || json!({ "name": name }),
        || {
            format!(
                "Removed {name}. The backups in {} still hold copies of their records.",
                backups.display()
            )
        },
    ))
}

fn done(context: &Context, state: &State, name: &str, what: &str) -> Result<Reply> {
    let player = PlayerJson::new(state, state.find_player(name)?);
    Ok(context.reply(|| &player, || format!("{what} {}.", player.name)))
}
