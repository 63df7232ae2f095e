//! The choices of an import, each a row that the arrows turn. They bear the names of flags.

use std::path::Path;

use ratatui::text::Span;
use strum::VariantArray;

use crate::{
    domain::{Name, Outcome, PlayerId, Tier},
    exchange::{
        DateOrder, DecimalMark, Destination, Encoding, Options, Owner, Preview, Role, TimeUnit,
    },
    tui::{context::UiContext, widgets::*},
};

pub struct Answers {
    pub options: Options,
    owner: Option<PlayerId>,
    makes_set: bool,
    /// After the file.
    set_name: Option<Name>,
}

impl Answers {
    pub fn new(path: &Path, ui: &UiContext) -> Self {
        let set_name = path
            .file_stem()
            .and_then(|stem| stem.to_string_lossy().parse().ok());
        Self {
            options: Options::default(),
            owner: ui.my_id(),
            makes_set: false,
            set_name,
        }
    }

    pub fn destination(&self, ui: &UiContext) -> Destination {
        let owner = self
            .owner
            .and_then(|id| ui.state().player_slot(id))
            .map(Owner::Usual);
        Destination {
            owner,
            set: self.set_name.clone().filter(|_| self.makes_set),
            due: None,
        }
    }
}

#[derive(Clone, Copy)]
pub enum ImportOption {
    Encoding,
    Sheet,
    Column(usize),
    TimeUnit,
    DateOrder,
    Year,
    Decimal,
    Outcome,
    Tier,
    Owner,
    Set,
}

impl ImportOption {
    /// Only those that can change how this file is read.
    pub fn all(preview: &Preview, answers: &Answers) -> Vec<Self> {
        let has = |role| preview.roles.contains(&role);
        let has_puzzles = has(Role::Puzzle) || has(Role::Link);
        let is_sheet_of_puzzles = has_puzzles && !preview.columns.is_empty();
        let (times, dates) = (
            has_puzzles && has(Role::Time),
            has_puzzles && has(Role::Date),
        );
        let flags = [
            (Self::TimeUnit, times),
            (Self::DateOrder, dates),
            (Self::Year, dates),
            (Self::Decimal, times),
            (Self::Outcome, is_sheet_of_puzzles),
            (Self::Tier, has_puzzles),
            (
                Self::Owner,
                is_sheet_of_puzzles || has_puzzles && has(Role::Outcome),
            ),
            // Once on, it is refused without puzzles, and must be there to be turned off.
            (Self::Set, has_puzzles || answers.makes_set),
        ];
        let sheet = (preview.sheets.len() > 1).then_some(Self::Sheet);
        // First, so that it stays under the cursor when the rows of a readable file appear.
        let encoding = preview.is_text.then_some(Self::Encoding);
        encoding
            .into_iter()
            .chain(sheet)
            .chain((0..preview.columns.len()).map(Self::Column))
            .chain(
                flags
                    .into_iter()
                    .filter_map(|(dial, applies)| applies.then_some(dial)),
            )
            .collect()
    }

    pub fn turn(self, forward: bool, answers: &mut Answers, preview: &Preview, ui: &UiContext) {
        let options = &mut answers.options;
        match self {
            Self::Encoding => {
                options.encoding =
                    turned(Encoding::COMMON.iter().copied(), options.encoding, forward)
            }
            Self::Sheet => {
                let next = turned(
                    preview.sheets.iter(),
                    preview.sheets.get(preview.sheet),
                    forward,
                );
                let sheet = next
                    .or(if forward {
                        preview.sheets.first()
                    } else {
                        preview.sheets.last()
                    })
                    .cloned();
                *options = Options {
                    sheet,
                    ..Options::default()
                };
            }
            Self::Column(index) => {
                // A role that another column holds would be taken from it in passing.
                let own = preview.columns[index].role;
                let is_free = |role: &Role| {
                    Some(*role) == own
                        || role.takes_many_columns()
                        || preview
                            .columns
                            .iter()
                            .all(|other| other.role != Some(*role))
                };
                options.set_role(
                    index,
                    turned(Role::VARIANTS.iter().copied().filter(is_free), own, forward),
                );
            }
            Self::TimeUnit => {
                options.time_unit = turned(
                    TimeUnit::VARIANTS.iter().copied(),
                    options.time_unit,
                    forward,
                )
            }
            Self::DateOrder => {
                options.date_order = turned(
                    DateOrder::VARIANTS.iter().copied(),
                    options.date_order,
                    forward,
                )
            }
            Self::Year => {
                options.year = turned(
                    (1990..=ui.today().date().year()).rev(),
                    options.year,
                    forward,
                )
            }
            Self::Decimal => {
                options.decimal_mark = turned(
                    DecimalMark::VARIANTS.iter().copied(),
                    options.decimal_mark,
                    forward,
                )
            }
            Self::Outcome => options.outcome = turned(Outcome::ALL, options.outcome, forward),
            Self::Tier => options.tier = turned(Tier::ALL, options.tier, forward),
            Self::Owner => {
                answers.owner = turned(
                    ui.state().players().map(|(_, player)| player.id),
                    answers.owner,
                    forward,
                )
            }
            Self::Set => answers.makes_set = !answers.makes_set,
        }
    }

    pub fn row(self, answers: &Answers, preview: &Preview, ui: &UiContext) -> Vec<Span<'static>> {
        fn shown(value: Option<impl ToString>) -> Option<String> {
            value.map(|value| value.to_string())
        }
        let (options, state) = (&answers.options, ui.state());
        let (name, value, note) = match self {
            Self::Column(index) => {
                let column = &preview.columns[index];
                let name = if column.header.is_empty() {
                    format!("column {}", index + 1)
                } else {
                    column.header.clone()
                };
                let role = column
                    .role
                    .map_or(styled("‹ ignored ›", ui.theme.dim), |role| {
                        styled(format!("‹ {role} ›"), ui.theme.good)
                    });
                return vec![
                    cell(name),
                    role,
                    styled(column.samples.join(" | "), ui.theme.dim),
                ];
            }
            Self::Encoding => (
                "--encoding",
                shown(options.encoding),
                "for text that is not UTF-8",
            ),
            Self::Sheet => (
                "--sheet",
                preview.sheets.get(preview.sheet).cloned(),
                "of the workbook",
            ),
            Self::TimeUnit => (
                "--time-unit",
                shown(options.time_unit),
                "what 12, or the 1 of 1:30, counts",
            ),
            Self::DateOrder => (
                "--date-order",
                shown(options.date_order),
                "how to read 01/02/03",
            ),
            Self::Year => ("--year", shown(options.year), "for dates that have none"),
            Self::Decimal => (
                "--decimal",
                shown(options.decimal_mark),
                "what sets off decimals",
            ),
            Self::Outcome => (
                "--outcome",
                shown(options.outcome.map(Outcome::word)),
                "for rows that state none",
            ),
            Self::Tier => ("--tier", shown(options.tier), "for puzzles that have none"),
            Self::Owner => (
                "--player",
                shown(
                    answers
                        .owner
                        .and_then(|id| state.player_slot(id))
                        .map(|it| &state[it].name),
                ),
                "for rows that name none",
            ),
            Self::Set => (
                "--set",
                shown(answers.set_name.as_ref().filter(|_| answers.makes_set)),
                "also make the puzzles a set",
            ),
        };
        let value = value.map_or(styled("‹ not set ›", ui.theme.dim), |value| {
            styled(format!("‹ {value} ›"), ui.theme.accent)
        });
        vec![cell(name), value, styled(note, ui.theme.dim)]
    }
}

/// The value after or before the current one, with `None` between the last and the first.
fn turned<T: PartialEq + Copy>(
    values: impl IntoIterator<Item = T>,
    current: Option<T>,
    forward: bool,
) -> Option<T> {
    let ring: Vec<_> = [None]
        .into_iter()
        .chain(values.into_iter().map(Some))
        .collect();
    let place = ring.iter().position(|value| *value == current).unwrap_or(0);
    ring[(place + if forward { 1 } else { ring.len() - 1 }) % ring.len()]
}
