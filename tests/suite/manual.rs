//! Runs the shell examples of the manual, each page from the top in an empty folder.

use std::{fs, path::Path};

use crate::sandbox::{BINARY, Sandbox, in_repository};

/// The lines of the page's `sh` and `console` blocks. Those that need a terminal, the network or a
/// file of the reader's stand in `text` blocks.
fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

fn shell(sandbox: &Sandbox, script: &str) -> String {
    let path = format!(
        "{}:{}",
        Path::new(BINARY).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let output = sandbox
        .program("sh")
        .env("PATH", path)
        .args(["-e", "-c", script])
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{script}\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

fn pages() -> Vec<(String, String)> {
    let docs = in_repository("docs")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths = docs
        .chain([in_repository("README.md")])
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    paths
        .map(|path| {
            (
                path.file_name().unwrap().to_string_lossy().into(),
                fs::read_to_string(path).unwrap(),
            )
        })
        .collect()
}

#[test]
fn every_shell_example_works() {
    let mut ran = 0;
    for (_, page) in pages() {
        // Building and testing are what runs this test.
        let script: String = blocks(&page, "sh")
            .filter(|block| !block.contains("cargo "))
            .collect();
        shell(&Sandbox::new(), &script);
        ran += script.matches("solvelog ").count();
    }
    assert!(ran > 20, "only {ran} examples were found");
}

#[test]
fn every_session_prints_what_the_page_shows() {
    for (name, page) in pages() {
        let (sandbox, sessions) = (
            Sandbox::new(),
            format!("\n{}", blocks(&page, "console").collect::<String>()),
        );
        for (command, shown) in sessions
            .split("\n$ ")
            .skip(1)
            .map(|step| step.split_once('\n').unwrap_or((step, "")))
        {
            assert_eq!(
                shell(&sandbox, command).trim_end(),
                shown.trim_end(),
                "{name}: {command}"
            );
        }
    }
}

#[test]
fn the_reference_and_the_man_page_have_every_command() {
    let sandbox = Sandbox::new();
    let (reference, man) = (
        fs::read_to_string(in_repository("docs/commands.md")).unwrap(),
        sandbox.ok("man"),
    );
    let commands_in = |parent: &str| -> Vec<String> {
        let help = sandbox.ok(&format!("{parent} --help"));
        let lines = help
            .lines()
            .skip_while(|line| *line != "Commands:")
            .skip(1)
            .take_while(|line| !line.is_empty());
        let names = lines
            .filter(|line| !line.starts_with("   "))
            .filter_map(|line| line.split_whitespace().next());
        names
            .filter(|name| *name != "help")
            .map(|name| format!("{parent} {name}").trim().into())
            .collect()
    };
    for command in commands_in("").into_iter().flat_map(|it| {
        Some(commands_in(&it))
            .filter(|inner| !inner.is_empty())
            .unwrap_or(vec![it])
    }) {
        assert!(
            reference.contains(&format!("`{command}")),
            "docs/commands.md lacks {command}"
        );
        assert!(
            man.contains(&format!(".SS solvelog {command}\n")),
            "the man page lacks {command}"
        );
    }
}
