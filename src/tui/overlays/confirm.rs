//! A question before something is taken away.

use crossterm::event::KeyCode;
use ratatui::{layout::Rect, style::Style, text::Line};

use super::{Input, Next, Overlay};
use crate::{
    domain::{AttemptSlot, Op, PlayerId, PlayerSlot, PuzzleSlot, Result, SetSlot, counted},
    tui::{action::Action, chrome::Hint, desk::Desk, frame::Frame, widgets::*},
};

type Deed = Box<dyn Fn(&mut Desk) -> Result<()>>;

pub struct Confirm {
    question: String,
    deed: Deed,
    /// What cannot be undone is not done by a stray Enter.
    is_final: bool,
}

impl Confirm {
    pub fn delete_puzzle(slot: PuzzleSlot, desk: &Desk) -> Self {
        let (puzzle, attempts) =
            (&desk.state()[slot], counted(desk.state().attempts_at(slot).len(), "attempt"));
        Self::undoable(
            &format!("Delete {} and its {attempts}?", puzzle.name),
            Op::RemovePuzzle { puzzle: puzzle.uid },
            desk,
        )
    }

    pub fn delete_attempt(slot: AttemptSlot, desk: &Desk) -> Self {
        let (state, attempt) = (desk.state(), &desk.state()[slot]);
        let time = attempt.time.map(|time| format!(", {}", time.in_words())).unwrap_or_default();
        let (player, puzzle, outcome) =
            (&state[attempt.player].name, &state[attempt.puzzle].name, attempt.outcome.phrase());
        let question = format!("Delete {player}'s attempt at {puzzle} ({outcome}{time})?");
        Self::undoable(&question, Op::RemoveAttempt { attempt: attempt.reference }, desk)
    }

    pub fn delete_set(slot: SetSlot, desk: &Desk) -> Self {
        let set = &desk.state()[slot];
        Self::undoable(
            &format!("Delete the set {}? Its puzzles and attempts stay.", set.name),
            Op::RemoveSet { set: set.id },
            desk,
        )
    }

    pub fn erase_player(slot: PlayerSlot, desk: &Desk) -> Self {
        let player = desk.state()[slot].id;
        let deed = move |desk: &mut Desk| {
            desk.commit(|draft| {
                draft.state().the_player(player).map(|slot| draft.erase_player(slot))
            })
        };
        Self { question: desk.state().erasure_warning(slot), deed: Box::new(deed), is_final: true }
    }

    pub fn cancel_timer(player: PlayerId) -> Self {
        let deed = move |desk: &mut Desk| {
            desk.store.cancel_timer(&desk.actor, &desk.now, player).map(drop)
        };
        Self {
            question: "Drop the timer without logging anything?".into(),
            deed: Box::new(deed),
            is_final: false,
        }
    }

    fn undoable(question: &str, op: Op, desk: &Desk) -> Self {
        let question = format!("{question} Afterwards, {} undoes it.", desk.key(Action::Undo));
        Self { question, deed: Box::new(move |desk| desk.commit_op(op.clone())), is_final: false }
    }
}

impl Overlay for Confirm {
    fn input(&mut self, input: &Input, desk: &mut Desk) -> Result<Next> {
        match input.code() {
            Some(KeyCode::Enter) if self.is_final => Ok(Next::Stay),
            Some(KeyCode::Char('y' | 'Y') | KeyCode::Enter) => {
                (self.deed)(desk).map(|()| Next::Close)
            }
            Some(KeyCode::Char('n' | 'N' | 'q') | KeyCode::Esc) => Ok(Next::Close),
            _ => Ok(Next::Stay),
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, desk: &Desk) {
        let mut lines: Vec<_> = paragraph(&self.question, Style::new(), 56).collect();
        lines.extend([
            Line::default(),
            Line::styled("y yes    n no", desk.theme.accent.bold()).centered(),
        ]);
        let inner = popup(frame, area, "Are you sure?", (60, lines.len() as u16 + 2), desk);
        draw_lines(frame, inner, lines);
    }

    fn hints(&self, _: &Desk) -> Vec<Hint> {
        Hint::fixed(&[("y", "yes"), ("n", "no")])
    }
}
