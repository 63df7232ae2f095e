//! What frames every tab: the header, the footer, messages and the level-up.

mod footer;
mod header;
mod level_up;
mod message;
mod state;

pub use state::Chrome;
