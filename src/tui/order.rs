//! What the dashboard asks of the event loop.

/// Something that only the event loop can do, since it owns the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// End the program.
    Quit,
    /// Give the terminal back to the shell until the program is resumed.
    Suspend,
}
