//! Asks whether changed rows are corrections or further attempts.

use crate::{
    app::{IfUnasked, Session, Stop},
    domain::{Error, grouped},
    exchange::{Doubt, Ruling, Rulings},
};

/// Gets a ruling on each doubt. Several are first offered together.
pub fn settle(session: &Session, doubts: &[Doubt], rulings: &mut Rulings) -> Result<(), Stop> {
    let for_all = match doubts {
        [first, _, ..] => ask_about_all(session, first, doubts.len())?,
        _ => None,
    };
    for doubt in doubts {
        let ruling = match for_all {
            Some(ruling) => ruling,
            None => ask_about_one(session, doubt)?,
        };
        rulings.settle(doubt, ruling);
    }
    Ok(())
}

/// Returns `None` if the user wants to decide row by row.
fn ask_about_all(session: &Session, first: &Doubt, count: usize) -> Result<Option<Ruling>, Stop> {
    let facts = format!(
        "{} rows may be corrections. This is the first. {}",
        grouped(count),
        first.description
    );
    let options = vec![
        ("Decide row by row".to_owned(), None),
        (
            "Further attempts: keep them all".to_owned(),
            Some(Ruling::Add),
        ),
        (
            "Corrections: replace the attempts".to_owned(),
            Some(Ruling::Replace),
        ),
    ];
    session.choose(format!("{facts} What are they?"), options, refusal(facts))
}

fn ask_about_one(session: &Session, doubt: &Doubt) -> Result<Ruling, Stop> {
    let facts = &doubt.description;
    let options = vec![
        ("A further attempt: keep both".to_owned(), Ruling::Add),
        (
            "A correction: replace the attempt".to_owned(),
            Ruling::Replace,
        ),
    ];
    let cause = format!("A row may be a correction. {facts}");
    session.choose(format!("{facts} What is the row?"), options, refusal(cause))
}

fn refusal(cause: String) -> IfUnasked {
    IfUnasked::Refuse(Error::invalid(
        cause,
        "Pass --changed-rows replace for corrections, or --changed-rows add for further attempts. \
         --dry-run lists the rows.",
    ))
}
