//! `completions` and `man`, which describe all the other commands.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::{arguments::Arguments, context::Context, output::Reply};
use crate::domain::{Error, Result};

/// The script of completions for a shell.
pub fn completions(context: &Context, shell: Shell) -> Reply {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "solvelog", &mut script);
    document(context, script)
}

/// One manual page, with every command on it.
pub fn man(context: &Context) -> Result<Reply> {
    let mut page = Vec::new();
    write_page(&mut page).map_err(|error| {
        Error::io(
            format!("The page could not be made: {error}."),
            "Use --help.",
        )
    })?;
    Ok(document(context, page))
}

fn write_page(page: &mut Vec<u8>) -> io::Result<()> {
    let mut program = Arguments::command().disable_help_subcommand(true);
    let man = Man::new(program.clone());
    man.render_title(page)?;
    man.render_name_section(page)?;
    man.render_synopsis_section(page)?;
    man.render_options_section(page)?;
    man.render_extra_section(page)?;

    // Building gives each command its full name, such as `solvelog player add`.
    program.build();
    writeln!(page, ".SH COMMANDS")?;
    write_commands(&program, page)
}

/// Writes the help of each command under `parent` that has none under it.
fn write_commands(parent: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    for command in parent.get_subcommands() {
        if command.has_subcommands() {
            write_commands(command, page)?;
        } else {
            let name = command.get_bin_name().unwrap_or(command.get_name());
            let help = escape_for_roff(&own_help(command));
            writeln!(page, ".SS {name}\n.nf\n{help}\n.fi")?;
        }
    }
    Ok(())
}

/// A command's help without the options that hold everywhere, which stand once at the top.
fn own_help(command: &Command) -> String {
    let help = command.clone().term_width(72).render_help().to_string();
    let paragraphs = help.split("\n\n");
    let own: Vec<&str> = paragraphs
        .filter(|text| !text.starts_with("Everywhere:"))
        .collect();
    own.join("\n\n")
}

/// `\&` at the start of a line keeps a leading dot from being read as a request.
fn escape_for_roff(text: &str) -> String {
    text.replace('\\', "\\e")
        .replace('-', "\\-")
        .replace('\n', "\n\\&")
}

fn document(context: &Context, text: Vec<u8>) -> Reply {
    if context.wants_json() {
        Reply::json(&String::from_utf8_lossy(&text))
    } else {
        Reply::verbatim(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_commands_are_consistent() {
        Arguments::command().debug_assert();
    }
}
