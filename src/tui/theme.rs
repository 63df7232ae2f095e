//! Colours. None carries a meaning that a word or a mark does not carry too.

use ratatui::style::{Color, Modifier, Style};
use serde::Deserialize;

use crate::domain::Tier;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum ThemeName {
    /// Middle tones, which read on a dark ground and on a light one.
    #[default]
    Auto,
    Dark,
    Light,
    NoColour,
}

impl ThemeName {
    pub fn in_this_terminal(self) -> Theme {
        let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        if is_refused { Self::NoColour } else { self }.into()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    pub warn: Style,
    pub dim: Style,
    /// From calm to hot, for tiers and the heights of crates.
    ramp: [Style; 6],
}

impl From<ThemeName> for Theme {
    fn from(name: ThemeName) -> Self {
        let ([accent, good, bad, warn, dim], ramp) = match name {
            ThemeName::Auto => ([32, 29, 167, 130, 244], [30, 64, 136, 166, 167, 134]),
            ThemeName::Dark => ([75, 114, 210, 221, 246], [80, 114, 221, 215, 210, 177]),
            ThemeName::Light => ([25, 28, 160, 130, 241], [30, 28, 94, 166, 160, 91]),
            ThemeName::NoColour => {
                let (plain, bold) = (Style::new(), Style::new().bold());
                return Self {
                    accent: bold,
                    good: plain,
                    bad: bold,
                    warn: bold,
                    dim: plain,
                    ramp: [plain; 6],
                };
            }
        };
        let colour = |index| Style::new().fg(Color::Indexed(index));
        let [accent, good, bad, warn, dim] = [accent, good, bad, warn, dim].map(colour);
        Self {
            accent,
            good,
            bad,
            warn,
            dim,
            ramp: ramp.map(colour),
        }
    }
}

impl Default for Theme {
    fn default() -> Self {
        ThemeName::default().into()
    }
}

impl Theme {
    pub fn tier(&self, tier: Option<Tier>) -> Style {
        tier.map_or(self.dim, |tier| self.ramp[tier.index()])
    }

    pub fn crate_of(&self, height: u8) -> Style {
        usize::from(height)
            .checked_sub(2)
            .map_or(self.dim, |step| self.ramp[[2, 1, 0, 5, 3][step % 5]])
    }

    pub fn selected(&self) -> Style {
        self.accent
            .add_modifier(Modifier::REVERSED | Modifier::BOLD)
    }
}
