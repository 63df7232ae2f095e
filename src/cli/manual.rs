//! `completions` and `man`.

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Arguments, Context, output::Reply};
use crate::domain::{Error, Result};

pub fn completions(context: &Context, shell: Shell) -> Reply {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "solvelog", &mut script);
    document(context, script)
}

/// One page, with every command on it.
pub fn man(context: &Context) -> Result<Reply> {
    let mut command = Arguments::command().disable_help_subcommand(true);
    let (man, mut page) = (Man::new(command.clone()), Vec::new());
    man.render_title(&mut page)
        .and_then(|()| man.render_name_section(&mut page))
        .and_then(|()| man.render_synopsis_section(&mut page))
        .and_then(|()| man.render_options_section(&mut page))
        .and_then(|()| man.render_extra_section(&mut page))
        .map_err(|error| {
            Error::new(
                format!("The page could not be made: {error}."),
                "Use --help.",
            )
        })?;
    command.build();
    page.extend(b".SH COMMANDS\n");
    command
        .get_subcommands_mut()
        .for_each(|command| describe(command, &mut page));
    Ok(document(context, page))
}

fn describe(command: &mut clap::Command, page: &mut Vec<u8>) {
    if command.has_subcommands() {
        return command
            .get_subcommands_mut()
            .for_each(|command| describe(command, page));
    }
    let help = command.clone().term_width(72).render_help().to_string();
    // The options that hold everywhere stand once, at the top.
    let paragraphs: Vec<_> = help
        .split("\n\n")
        .filter(|text| !text.starts_with("Everywhere:"))
        .collect();
    let help = paragraphs
        .join("\n\n")
        .replace('\\', "\\e")
        .replace('-', "\\-")
        .replace('\n', "\n\\&");
    page.extend(
        format!(
            ".SS {}\n.nf\n{help}\n.fi\n",
            command.get_bin_name().unwrap_or(command.get_name())
        )
        .bytes(),
    );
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
