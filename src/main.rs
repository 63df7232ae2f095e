//! The `solvelog` program. The map of the modules is in `lib.rs`.

fn main() -> color_eyre::Result<std::process::ExitCode> {
    color_eyre::install()?;
    Ok(solvelog::run())
}
