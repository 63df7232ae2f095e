//! `xp source`.

use std::collections::BTreeMap;

use clap::Args;

use crate::{
    app::{self, Session, xp::MultiplierRequest},
    cli::{
        ask::ask,
        context::Context,
        output::Reply,
        table::{Column, Table},
        values::parsed,
    },
    domain::{Multiplier, Result, Source},
    insight::describe_multipliers,
};

/// Show the multipliers, or set one from now on or for a span of days
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  solvelog xp source solve --multiplier 2 --from monday --to sunday
  solvelog xp source streak --multiplier 0     turns that bonus off")]
pub struct Sources {
    /// solve, review, set, streak, or any name
    source: Option<String>,
    /// From 0 to 1,000, with up to two decimals
    #[arg(
        long,
        value_name = "X",
        requires = "source",
        allow_negative_numbers = true
    )]
    multiplier: Option<String>,
    /// The first day on which it holds [default: from now]
    #[arg(long, value_name = "DAY", requires = "multiplier")]
    from: Option<String>,
    /// The last day on which it holds [default: no end]
    #[arg(long, value_name = "DAY", requires = "multiplier")]
    to: Option<String>,
}

impl Sources {
    /// Shows every source or one. With a multiplier, it sets that first.
    pub fn run(self, context: &Context) -> Result<Reply> {
        let session = context.open()?;
        let source: Option<Source> = parsed(&self.source)?;
        if let (Some(source), Some(multiplier)) = (&source, parsed(&self.multiplier)?) {
            let request = self.request(source.clone(), multiplier, session)?;
            ask(session, |session| {
                app::xp::set_multiplier(session, &request)
            })?;
        }

        let state = session.state();
        let now = session.now.when();
        let sources = match source {
            Some(source) => {
                let multiplier = state.multiplier_on(&source, Some(now));
                BTreeMap::from([(source, multiplier)])
            }
            None => state.sources(now),
        };
        let mut table = Table::new([Column::Left("source"), Column::Left("multiplier")]);
        for source in sources.keys() {
            let periods = describe_multipliers(state, source, &session.now);
            table.add_row([source.to_string(), periods]);
        }
        Ok(context.reply(&sources, &table.text_or("")))
    }

    fn request(
        &self,
        source: Source,
        multiplier: Multiplier,
        session: &Session,
    ) -> Result<MultiplierRequest> {
        let mut request = MultiplierRequest::from_now_on(source, multiplier);
        if let Some(text) = &self.from {
            request.read_first_day(text, session)?;
        }
        if let Some(text) = &self.to {
            request.read_last_day(text, session)?;
        }
        Ok(request)
    }
}
