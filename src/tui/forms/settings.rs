//! The log's settings.

use strum::VariantArray;

use crate::{
    domain::{Setting, SettingKey},
    tui::{
        context::UiContext,
        overlays::{Field, Form, Next},
    },
};

pub fn edit(ui: &UiContext) -> Form {
    let field = |key: SettingKey| match ui.state().settings.get(key) {
        Setting::HideTiers(on) | Setting::SelfRegistration(on) => {
            Field::choice(key.name(), ["off", "on"], on.into())
        }
        setting => Field::proposed(key.name(), setting.to_string()),
    };
    let fields = SettingKey::VARIANTS
        .iter()
        .map(|&key| field(key).with_hint(key.meaning()));
    Form::new("Settings of this log", fields, |fields, ui| {
        let settings: Vec<_> = SettingKey::VARIANTS
            .iter()
            .filter(|key| fields.is_changed(key.name()))
            .map(|key| fields.read(key.name(), |text| key.read(text)))
            .collect::<Result<_, _>>()?;
        ui.commit(|draft| {
            settings
                .into_iter()
                .for_each(|setting| draft.configure(setting));
            Ok(())
        })?;
        Ok(Next::Close)
    })
}
