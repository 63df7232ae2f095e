//! `config`.

use clap::Args;
use serde_json::{Map, Value, json};
use strum::VariantArray;

use super::{
    Context,
    arguments::parsed,
    output::{Reply, table},
};
use crate::domain::{Result, Setting, SettingKey};

/// Show or change the log's settings
#[derive(Debug, Args)]
#[command(after_help = "Examples:\n  solvelog config\n  solvelog config day-ends-at 05:00")]
pub struct Config {
    /// max-level-xp, day-ends-at, hide-tiers, self-registration or kiosk-idle-seconds
    key: Option<String>,
    /// The new value
    #[arg(allow_negative_numbers = true)]
    value: Option<String>,
}

impl Config {
    pub fn run(self, context: &Context) -> Result<Reply> {
        let key: Option<SettingKey> = parsed(&self.key)?;
        let mut session = context.open()?;
        let is_setting = self.value.is_some();
        if let Some(to) = key
            .zip(self.value)
            .map(|(key, value)| key.read(&value))
            .transpose()?
        {
            session.commit(|draft| {
                draft.configure(to);
                Ok(())
            })?;
        }
        let settings = session.state().settings;
        let shown = || {
            SettingKey::VARIANTS
                .iter()
                .copied()
                .filter(|&it| key.is_none_or(|key| key == it))
        };
        let row = |key: SettingKey| {
            [
                key.name().into(),
                settings.get(key).to_string(),
                key.meaning().into(),
            ]
        };
        Ok(context.reply(
            || {
                shown()
                    .map(|key| (key.name().into(), json_of(settings.get(key))))
                    .collect::<Map<_, _>>()
            },
            || {
                key.map_or_else(
                    || table(["setting", "value", "meaning"], shown().map(row), ""),
                    |key| match is_setting {
                        true => format!("Set {} to {}.", key.name(), settings.get(key)),
                        false => settings.get(key).to_string(),
                    },
                )
            },
        ))
    }
}

fn json_of(setting: Setting) -> Value {
    match setting {
        Setting::MaxLevelXp(curve) => json!(curve),
        Setting::DayEndsAt(day_end) => json!(day_end),
        Setting::HideTiers(on) | Setting::SelfRegistration(on) => json!(on),
        Setting::KioskIdleSeconds(limit) => json!(limit),
    }
}
