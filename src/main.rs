//! The `solvelog` program. The map of the modules is in `lib.rs`.

/// Reading a log makes many small allocations on several threads, at which the system's allocator
/// is slow.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> color_eyre::Result<std::process::ExitCode> {
    color_eyre::install()?;
    Ok(solvelog::run())
}
