//! A question before something is taken away.

use crossterm::event::KeyCode;
use ratatui::{Frame, layout::Rect, style::Style, text::Line};

use super::{Next, Overlay};
use crate::{
    domain::{AttemptSlot, Op, PlayerId, PlayerSlot, PuzzleSlot, Result, SetSlot, counted},
    tui::{action::Action, context::UiContext, hint::Hint, input::Input, widgets::*},
};

type Deed = Box<dyn Fn(&mut UiContext) -> Result<()>>;

pub struct Confirm {
    question: String,
    deed: Deed,
    /// What cannot be undone is not done by a stray Enter.
    is_final: bool,
}

impl Confirm {
    pub fn delete_puzzle(slot: PuzzleSlot, ui: &UiContext) -> Self {
        let (puzzle, attempts) = (
            &ui.state()[slot],
            counted(ui.state().attempts_at(slot).len(), "attempt"),
        );
        Self::undoable(
            &format!("Delete {} and its {attempts}?", puzzle.name),
            Op::RemovePuzzle { puzzle: puzzle.uid },
            ui,
        )
    }

    pub fn delete_attempt(slot: AttemptSlot, ui: &UiContext) -> Self {
        let (state, attempt) = (ui.state(), &ui.state()[slot]);
        let time = attempt
            .time
            .map(|time| format!(", {}", time.in_words()))
            .unwrap_or_default();
        let (player, puzzle, outcome) = (
            &state[attempt.player].name,
            &state[attempt.puzzle].name,
            attempt.outcome.phrase(),
        );
        let question = format!("Delete {player}'s attempt at {puzzle} ({outcome}{time})?");
        Self::undoable(
            &question,
            Op::RemoveAttempt {
                attempt: attempt.reference,
            },
            ui,
        )
    }

    pub fn delete_set(slot: SetSlot, ui: &UiContext) -> Self {
        let set = &ui.state()[slot];
        Self::undoable(
            &format!(
                "Delete the set {}? Its puzzles and attempts stay.",
                set.name
            ),
            Op::RemoveSet { set: set.id },
            ui,
        )
    }

    pub fn erase_player(slot: PlayerSlot, ui: &UiContext) -> Self {
        let player = ui.state()[slot].id;
        let deed = move |ui: &mut UiContext| {
            ui.commit(|draft| {
                draft
                    .state()
                    .require_player(player)
                    .map(|slot| draft.erase_player(slot))
            })
        };
        Self {
            question: ui.state().erasure_warning(slot),
            deed: Box::new(deed),
            is_final: true,
        }
    }

    pub fn cancel_timer(player: PlayerId) -> Self {
        let deed = move |ui: &mut UiContext| {
            ui.session
                .store
                .cancel_timer(&ui.session.actor, &ui.session.now, player)
                .map(drop)
        };
        Self {
            question: "Drop the timer without logging anything?".into(),
            deed: Box::new(deed),
            is_final: false,
        }
    }

    fn undoable(question: &str, op: Op, ui: &UiContext) -> Self {
        let question = format!("{question} Afterwards, {} undoes it.", ui.key(Action::Undo));
        Self {
            question,
            deed: Box::new(move |ui| ui.commit_op(op.clone())),
            is_final: false,
        }
    }
}

impl Overlay for Confirm {
    fn input(&mut self, input: &Input, ui: &mut UiContext) -> Result<Next> {
        match input.code() {
            Some(KeyCode::Enter) if self.is_final => Ok(Next::Stay),
            Some(KeyCode::Char('y' | 'Y') | KeyCode::Enter) => {
                (self.deed)(ui).map(|()| Next::Close)
            }
            Some(KeyCode::Char('n' | 'N' | 'q') | KeyCode::Esc) => Ok(Next::Close),
            _ => Ok(Next::Stay),
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let mut lines: Vec<_> = paragraph(&self.question, Style::new(), 56).collect();
        lines.extend([
            Line::default(),
            Line::styled("y yes    n no", ui.theme.accent.bold()).centered(),
        ]);
        let inner = popup(
            frame,
            area,
            "Are you sure?",
            (60, lines.len() as u16 + 2),
            ui,
        );
        draw_lines(frame, inner, lines);
    }

    fn hints(&self, _: &UiContext) -> Vec<Hint> {
        Hint::fixed(&[("y", "yes"), ("n", "no")])
    }
}
