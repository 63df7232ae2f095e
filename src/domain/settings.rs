//! The settings that belong to a log, and so to everyone who shares it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{DayEnd, Error, LevelCurve, Result, loose, quoted};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub curve: LevelCurve,
    pub day_end: DayEnd,
    pub hide_tiers: bool,
    pub self_registration: bool,
    pub kiosk_idle: IdleLimit,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            curve: LevelCurve::default(),
            day_end: DayEnd::default(),
            hide_tiers: false,
            self_registration: false,
            kiosk_idle: IdleLimit(600),
        }
    }
}

/// How long the kiosk waits for a key.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct IdleLimit(u32);

impl IdleLimit {
    const HINT: &str = "Give whole seconds, from 1 to 86400.";

    pub fn seconds(self) -> u32 {
        self.0
    }
}

impl From<IdleLimit> for u32 {
    fn from(limit: IdleLimit) -> Self {
        limit.0
    }
}

impl TryFrom<u32> for IdleLimit {
    type Error = &'static str;

    fn try_from(seconds: u32) -> Result<Self, Self::Error> {
        (1..=86_400)
            .contains(&seconds)
            .then_some(Self(seconds))
            .ok_or(Self::HINT)
    }
}

/// One setting with its value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Setting {
    MaxLevelXp(LevelCurve),
    DayEndsAt(DayEnd),
    HideTiers(bool),
    SelfRegistration(bool),
    KioskIdleSeconds(IdleLimit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SettingKey {
    MaxLevelXp,
    DayEndsAt,
    HideTiers,
    SelfRegistration,
    KioskIdleSeconds,
}

impl Settings {
    pub fn get(&self, key: SettingKey) -> Setting {
        match key {
            SettingKey::MaxLevelXp => Setting::MaxLevelXp(self.curve),
            SettingKey::DayEndsAt => Setting::DayEndsAt(self.day_end),
            SettingKey::HideTiers => Setting::HideTiers(self.hide_tiers),
            SettingKey::SelfRegistration => Setting::SelfRegistration(self.self_registration),
            SettingKey::KioskIdleSeconds => Setting::KioskIdleSeconds(self.kiosk_idle),
        }
    }

    pub(super) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::MaxLevelXp(curve) => self.curve = curve,
            Setting::DayEndsAt(day_end) => self.day_end = day_end,
            Setting::HideTiers(on) => self.hide_tiers = on,
            Setting::SelfRegistration(on) => self.self_registration = on,
            Setting::KioskIdleSeconds(seconds) => self.kiosk_idle = seconds,
        }
    }
}

impl Setting {
    pub fn key(self) -> SettingKey {
        match self {
            Self::MaxLevelXp(_) => SettingKey::MaxLevelXp,
            Self::DayEndsAt(_) => SettingKey::DayEndsAt,
            Self::HideTiers(_) => SettingKey::HideTiers,
            Self::SelfRegistration(_) => SettingKey::SelfRegistration,
            Self::KioskIdleSeconds(_) => SettingKey::KioskIdleSeconds,
        }
    }
}

/// The value alone, as [`SettingKey::read`] takes it.
impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::MaxLevelXp(curve) => i64::from(curve).fmt(f),
            Self::DayEndsAt(day_end) => day_end.fmt(f),
            Self::HideTiers(on) | Self::SelfRegistration(on) => {
                f.pad(if on { "on" } else { "off" })
            }
            Self::KioskIdleSeconds(limit) => limit.seconds().fmt(f),
        }
    }
}

impl SettingKey {
    pub const ALL: [Self; 5] = [
        Self::MaxLevelXp,
        Self::DayEndsAt,
        Self::HideTiers,
        Self::SelfRegistration,
        Self::KioskIdleSeconds,
    ];

    pub fn name(self) -> &'static str {
        [
            "max-level-xp",
            "day-ends-at",
            "hide-tiers",
            "self-registration",
            "kiosk-idle-seconds",
        ][self as usize]
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::MaxLevelXp => "the XP that level 100 needs",
            Self::DayEndsAt => "when one day of practice becomes the next",
            Self::HideTiers => "hide a tier until the puzzle is attempted",
            Self::SelfRegistration => "let newcomers register in the kiosk",
            Self::KioskIdleSeconds => "idle time before the kiosk signs out",
        }
    }

    pub fn read(self, text: &str) -> Result<Setting> {
        let unfit = |hint| {
            Error::new(
                format!("{} is no value for {}.", quoted(text), self.name()),
                hint,
            )
        };
        let switch = || match text.trim().to_lowercase().as_str() {
            "on" | "yes" | "true" => Ok(true),
            "off" | "no" | "false" => Ok(false),
            _ => Err(unfit("Use on or off.")),
        };
        Ok(match self {
            Self::MaxLevelXp => Setting::MaxLevelXp(text.parse()?),
            Self::DayEndsAt => Setting::DayEndsAt(text.parse()?),
            Self::HideTiers => Setting::HideTiers(switch()?),
            Self::SelfRegistration => Setting::SelfRegistration(switch()?),
            Self::KioskIdleSeconds => {
                let seconds: u32 = text.trim().parse().map_err(|_| unfit(IdleLimit::HINT))?;
                Setting::KioskIdleSeconds(seconds.try_into().map_err(unfit)?)
            }
        })
    }
}

impl FromStr for SettingKey {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::ALL
            .into_iter()
            .find(|key| loose(key.name()) == loose(text))
            .ok_or_else(|| {
                let known = Self::ALL.map(Self::name).join(", ");
                Error::new(
                    format!("There is no setting {}.", quoted(text)),
                    format!("Use one of {known}."),
                )
            })
    }
}
