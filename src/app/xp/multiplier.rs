//! Setting the multiplier of a source, from now on or for a span of days.

use crate::{
    app::{Confirmation, Saved, Session, Stakes, Stop},
    domain::{Day, Error, Multiplier, MultiplierRule, Op, Result, Source, is_slip_for},
};

/// A multiplier to be set.
#[derive(Clone, Debug)]
pub struct MultiplierRequest {
    /// The source that it applies to.
    pub source: Source,
    /// The multiplier.
    pub multiplier: Multiplier,
    /// Its first day. With none, it starts now.
    pub from: Option<Day>,
    /// Its last day. With none, it has no end.
    pub to: Option<Day>,
}

impl MultiplierRequest {
    /// A multiplier that starts now and has no end.
    pub fn from_now_on(source: Source, multiplier: Multiplier) -> Self {
        Self {
            source,
            multiplier,
            from: None,
            to: None,
        }
    }

    /// Sets the first day to the one that the user typed.
    pub fn read_first_day(&mut self, text: &str, session: &Session) -> Result<()> {
        self.from = Some(session.read_day(text)?);
        Ok(())
    }

    /// Sets the last day to the one that the user typed. A weekday counts from the first day.
    pub fn read_last_day(&mut self, text: &str, session: &Session) -> Result<()> {
        let day_end = session.state().settings.day_end;
        let first_day = self.from.unwrap_or(session.today());
        self.to = Some(session.now.read_last_day(text, first_day, day_end)?);
        Ok(())
    }
}

/// Sets a multiplier. XP that was earned before stays as it is.
pub fn set_multiplier(session: &mut Session, request: &MultiplierRequest) -> Result<Saved, Stop> {
    let today = session.today();
    let first_day = request.from.unwrap_or(today);
    if let Some(last_day) = request.to
        && last_day < first_day
    {
        let cause = format!("The span would end on {last_day}, before it starts on {first_day}.");
        return Err(Error::invalid(cause, "Give a later last day.").into());
    }
    ask_about_slip(session, &request.source)?;

    let day_end = session.state().settings.day_end;
    let start_of = |day| session.now.start_of(day, day_end);
    let rule = MultiplierRule {
        source: request.source.clone(),
        multiplier: request.multiplier,
        from: request.from.map_or(session.now.when(), start_of),
        until: request.to.map(|last_day| start_of(last_day + 1)),
    };
    let saved = session.commit_op(Op::SetMultiplier(Box::new(rule)))?;
    if first_day < today {
        session.notify("What is logged already keeps its XP.");
    }
    Ok(saved)
}

/// Asks before a new source gets a multiplier, if its name is close to that of a known one.
fn ask_about_slip(session: &Session, source: &Source) -> Result<(), Stop> {
    let sources = session.state().sources(session.now.when());
    if sources.contains_key(source) {
        return Ok(());
    }
    let mut known = sources.keys();
    let Some(meant) = known.find(|known| is_slip_for(source.as_str(), known.as_str())) else {
        return Ok(());
    };
    let fact = format!("No XP comes from {source}, but there is a source {meant}.");
    session.confirm(Confirmation {
        question: format!("{fact} Set the multiplier of {source} all the same?"),
        stakes: Stakes::Doubtful,
        if_refused: Error::invalid(
            fact,
            format!("Name {meant}, or pass --yes for a new source."),
        ),
    })
}
