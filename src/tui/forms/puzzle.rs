//! Adding, editing and generating a puzzle.

use ratatui::{Frame, layout::Rect, text::Line};

use super::{NAME, NOTE, TIER, note, note_field, text_of, tier_field};
use crate::{
    domain::{Link, PuzzleDetails, PuzzleField, PuzzleId, PuzzleSlot, Result, Tag, Tier},
    tipover,
    tui::{
        context::UiContext,
        hint::Hint,
        input::Input,
        jobs::Job,
        overlays::{Field, FieldError, Fields, Form, Next, Overlay},
        view::TierFilter,
        widgets::{draw_lines, popup},
    },
};

const TAGS: &str = "Tags";
const LINK: &str = "Link";
const ID: &str = "Id";

pub fn add(name: &str, ui: &UiContext) -> Form {
    let tier = if let TierFilter::Tier(tier) = ui.view.filters.tier {
        Some(tier)
    } else {
        None
    };
    let name = Field::text(NAME, name).with_preview(|text| {
        match text.parse::<Link>().ok().and_then(|link| link.puzzle()) {
            Some((name, _)) => format!("= {name}"),
            None => "A name, or paste the problem's link".into(),
        }
    });
    Form::new(
        "Add a puzzle",
        [name, tier_field(tier)].into_iter().chain(details(None)),
        |fields, ui| {
            let is_new =
                |puzzle: PuzzleDetails| ui.state().check_puzzle_name(&puzzle.name).map(|()| puzzle);
            let puzzle = fields.read(NAME, |text| {
                ui.state().new_puzzle_from(text, None).and_then(is_new)
            })?;
            let (tier, tags, link) = (
                // As on the command line, a link may come without one.
                if puzzle.link.is_some() {
                    fields.optional(TIER, str::parse)?
                } else {
                    Some(fields.parse(TIER)?)
                },
                fields.read(TAGS, Tag::list)?,
                fields.optional(LINK, str::parse)?.or(puzzle.link),
            );
            let (puzzle, id) = (
                PuzzleDetails {
                    tier,
                    tags,
                    link,
                    note: note(fields)?,
                    ..puzzle
                },
                free_id(fields, None, ui)?,
            );
            let uid = ui.commit(|draft| Ok(draft.add_puzzle(puzzle, id)))?;
            ui.view.show(uid);
            Ok(Next::Close)
        },
    )
}

/// A tier that is hidden is left blank, and a blank tier stays as it is.
pub fn edit(slot: PuzzleSlot, ui: &UiContext) -> Form {
    let puzzle = PuzzleDetails::clone(&ui.state()[slot]);
    let fields = [
        Field::text(NAME, puzzle.name.as_str()),
        tier_field(ui.session.actor.visible_tier(ui.state(), slot)),
    ];
    Form::new(
        "Edit the puzzle",
        fields.into_iter().chain(details(Some(&puzzle))),
        move |fields, ui| {
            let is_free = |name| {
                if name == puzzle.name {
                    Ok(name)
                } else {
                    ui.state().check_puzzle_name(&name).map(|()| name)
                }
            };
            let edits = fields.changed([
                (
                    NAME,
                    Some(PuzzleField::Name(
                        fields.read(NAME, |text| text.parse().and_then(is_free))?,
                    )),
                ),
                (
                    TIER,
                    fields.optional(TIER, str::parse)?.map(PuzzleField::Tier),
                ),
                (TAGS, Some(PuzzleField::Tags(fields.read(TAGS, Tag::list)?))),
                (
                    LINK,
                    Some(PuzzleField::Link(fields.optional(LINK, str::parse)?)),
                ),
                (NOTE, Some(PuzzleField::Note(note(fields)?))),
                (
                    ID,
                    free_id(fields, Some(puzzle.id), ui)?.map(PuzzleField::Id),
                ),
            ]);
            ui.commit(|draft| {
                draft
                    .state()
                    .require_puzzle(puzzle.uid)
                    .map(|slot| draft.edit_puzzle(slot, edits))
            })?;
            Ok(Next::Close)
        },
    )
}

fn details(puzzle: Option<&PuzzleDetails>) -> [Field; 4] {
    let tags: Vec<_> = puzzle
        .iter()
        .flat_map(|puzzle| &puzzle.tags)
        .map(Tag::as_str)
        .collect();
    [
        Field::text(TAGS, tags.join(", ")).with_hint("With commas between, as in graphs, search"),
        Field::text(
            LINK,
            text_of(puzzle.and_then(|puzzle| puzzle.link.as_ref())),
        ),
        note_field(puzzle.and_then(|puzzle| puzzle.note.as_ref())),
        Field::proposed(ID, text_of(puzzle.map(|puzzle| puzzle.id)))
            .with_hint("Left empty, a new puzzle gets the next free one."),
    ]
}

fn free_id(
    fields: &Fields,
    own: Option<PuzzleId>,
    ui: &UiContext,
) -> Result<Option<PuzzleId>, FieldError> {
    fields.optional(ID, |text| {
        text.parse().and_then(|id| {
            if Some(id) == own {
                Ok(id)
            } else {
                ui.state().check_puzzle_id(id).map(|()| id)
            }
        })
    })
}

pub fn generate() -> Form {
    let form = Form::new(
        "Generate a TipOver board",
        [tier_field(Some(Tier::Medium))],
        |fields, ui| {
            let (tier, seed) = (fields.parse(TIER)?, rand::random::<u32>().into());
            Ok(Next::replace(Generating {
                job: Some(ui.jobs.start(move || tipover::generated_puzzle(tier, seed))),
                made: None,
            }))
        },
    );
    form.with_verb("generate")
}

/// Waits for the board, and adds it on Enter, when a password can still be asked for.
struct Generating {
    job: Option<Job<Result<PuzzleDetails>>>,
    made: Option<PuzzleDetails>,
}

impl Overlay for Generating {
    fn input(&mut self, input: &Input, ui: &mut UiContext) -> Result<Next> {
        match (input.code(), self.made.clone()) {
            (Some(crossterm::event::KeyCode::Esc), _) => Ok(Next::Close),
            (Some(crossterm::event::KeyCode::Enter), Some(puzzle)) => {
                let uid = ui.commit(|draft| Ok(draft.add_puzzle(puzzle, None)))?;
                ui.view.show(uid);
                Ok(Next::Close)
            }
            _ => Ok(Next::Stay),
        }
    }

    fn update(&mut self, _: &mut UiContext) -> Result<Next> {
        self.made = Job::finish(&mut self.job).transpose()?.or(self.made.take());
        Ok(Next::Stay)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let inner = popup(frame, area, "Generate a TipOver board", (56, 3), ui);
        let text = self.made.as_ref().map_or("Generating…".into(), |puzzle| {
            format!("{} is ready. Enter adds it.", puzzle.name)
        });
        draw_lines(frame, inner, [Line::from(text)]);
    }

    fn hints(&self, _: &UiContext) -> Vec<Hint> {
        Hint::fixed(&[("enter", "add"), ("esc", "cancel")])
    }
}
