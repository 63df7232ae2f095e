//! `badges`.

use crate::{
    cli::{
        context::Context,
        output::Reply,
        table::{Column, Table},
    },
    domain::{Result, grouped},
};

/// Lists the acting player's badges, and the way to the others.
pub fn badges(context: &Context) -> Result<Reply> {
    let session = context.open()?;
    let badges = session.badges(session.require_player()?);
    let mut table = Table::new([
        Column::Left("badge"),
        Column::Left("for"),
        Column::Right("earned"),
    ]);
    for badge in &badges {
        let standing = match badge.earned {
            Some(day) => format!("✓ {day}"),
            None => format!("{} of {}", grouped(badge.progress), grouped(badge.goal)),
        };
        table.add_row([badge.name.to_owned(), badge.about.to_owned(), standing]);
    }
    Ok(context.reply(&badges, &table.text_or("")))
}
