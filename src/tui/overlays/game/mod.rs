//! Playing a TipOver board against the clock. The result is logged without any typing.

mod draw;

use jiff::{SignedDuration, Timestamp};
use ratatui::{Frame, layout::Rect};

use super::{KeyHelp, Next, Overlay};
use crate::{
    domain::{
        AttemptDetails, Error, Name, Outcome, PlayerId, PlayerSlot, PuzzleSlot, PuzzleUid, Result,
        Right, Stopwatch, Timing, counted,
    },
    store::SavedGame,
    tipover::{self, Board, Direction, Game, Moves, Solution},
    tui::{
        action::{Action, Group},
        context::UiContext,
        hint::Hint,
        input::Input,
        jobs::Job,
    },
};

const PLAYBACK_STEP: SignedDuration = SignedDuration::from_millis(400);

pub struct Playing {
    player: PlayerId,
    puzzle: PuzzleUid,
    name: Name,
    game: Game,
    watch: Stopwatch,
    hinted: bool,
    phase: Phase,
    /// What the last key did, or why it did nothing.
    remark: String,
    hinting: Option<Job<Result<tipover::Hint>>>,
    solving: Option<Job<Result<Option<Solution>>>>,
}

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    /// The board is hidden, so that no thinking is done off the clock.
    Waiting,
    Running,
    AskedToGiveUp,
    /// Over, but the log refused it so far.
    Unsaved(Outcome),
    Won,
    GaveUp,
    /// The moves still to show, last first, and when the one before was.
    Playback(Vec<Direction>, Timestamp),
}

impl Playing {
    pub fn open(player: PlayerSlot, puzzle: PuzzleSlot, ui: &UiContext) -> Result<Self> {
        let (player, puzzle) = (ui.state()[player].id, &ui.state()[puzzle]);
        ui.session
            .actor
            .require(ui.state(), Right::ActFor(player))?;
        let no_board = || Error::new("That puzzle has no board.", "Choose a TipOver board.");
        let board = Board::try_from(puzzle.board.as_ref().ok_or_else(no_board)?)?;
        let saved = ui.session.store.live_state().game(player, puzzle.uid);
        let resumed = saved.and_then(|saved| {
            Game::resume(board.clone(), &saved.moves.parse::<Moves>().ok()?).ok()
        });
        Ok(Self {
            player,
            puzzle: puzzle.uid,
            name: puzzle.name.clone(),
            game: resumed.unwrap_or_else(|| Game::new(board)),
            watch: saved.map(|saved| saved.watch).unwrap_or_default(),
            hinted: saved.is_some_and(|saved| saved.hinted),
            phase: Phase::Waiting,
            remark: String::new(),
            hinting: None,
            solving: None,
        })
    }

    fn actions(&self) -> &'static [Action] {
        use Action::*;
        match self.phase {
            Phase::Running => &[
                Up, Down, Left, Right, Undo, Restart, Hint, GiveUp, Go, Leave, Help,
            ],
            Phase::AskedToGiveUp => &[GiveUp],
            Phase::Waiting
            | Phase::Unsaved(_)
            | Phase::Won
            | Phase::GaveUp
            | Phase::Playback(..) => &[Go, Leave],
        }
    }

    fn play(&mut self, action: Action, ui: &mut UiContext) -> Result<Next> {
        // A hint still on its way would be for another position.
        (self.hinting, self.remark) = (None, String::new());
        let direction = [Action::Up, Action::Down, Action::Left, Action::Right]
            .iter()
            .position(|it| *it == action);
        match (
            action,
            direction.map(|place| {
                [
                    Direction::Up,
                    Direction::Down,
                    Direction::Left,
                    Direction::Right,
                ][place]
            }),
        ) {
            (_, Some(direction)) => {
                self.remark = self
                    .game
                    .go(direction)
                    .err()
                    .map(|blocked| blocked.to_string())
                    .unwrap_or_default()
            }
            (Action::Undo, _) => _ = self.game.undo(),
            (Action::Restart, _) => self.game.restart(),
            (Action::Hint, _) => {
                let game = self.game.clone();
                (self.hinting, self.remark) = (
                    Some(ui.jobs.start(move || tipover::hint(&game))),
                    "Thinking…".into(),
                );
            }
            (Action::GiveUp, _) => self.phase = Phase::AskedToGiveUp,
            (Action::Go, _) => self.pause(ui),
            (Action::Help, _) => return Ok(Next::open(KeyHelp::for_game())),
            _ => {}
        }
        self.after_move(ui).map(|()| Next::Stay)
    }

    fn after_move(&mut self, ui: &mut UiContext) -> Result<()> {
        match self.game.is_won() {
            true => self.finish(
                if self.hinted {
                    Outcome::Helped
                } else {
                    Outcome::Solved
                },
                ui,
            ),
            false => self.save(ui),
        }
    }

    fn pause(&mut self, ui: &UiContext) {
        self.watch.pause(ui.session.now.instant);
        self.phase = Phase::Waiting;
    }

    fn save(&self, ui: &mut UiContext) -> Result<()> {
        let Self {
            player,
            puzzle,
            hinted,
            watch,
            ..
        } = *self;
        ui.session.store.save_game(
            &ui.session.actor,
            &ui.session.now,
            SavedGame {
                player,
                puzzle,
                moves: self.game.moves().to_string(),
                hinted,
                watch,
            },
        )
    }

    fn finish(&mut self, outcome: Outcome, ui: &mut UiContext) -> Result<()> {
        let is_timed = matches!(self.watch.timing(ui.session.now.instant), Timing::Sure(_));
        self.watch.pause(ui.session.now.instant);
        self.phase = Phase::Unsaved(outcome);
        let effort = AttemptDetails::new(
            outcome,
            is_timed.then(|| self.watch.elapsed(ui.session.now.instant)),
            Some(ui.session.now.when()),
        );
        let logged = ui.log_attempt(self.player, self.puzzle, effort)?;
        self.remark = if is_timed {
            logged
        } else {
            format!("{logged} The clock was off or left running, so no time was logged.")
        };
        self.phase = if outcome.is_solve() {
            Phase::Won
        } else {
            Phase::GaveUp
        };
        ui.message = None;
        Ok(())
    }

    fn take_hint(&mut self, hint: tipover::Hint, ui: &mut UiContext) -> Result<()> {
        self.remark = match hint {
            tipover::Hint::Go(direction) => format!("Hint: go {}.", direction.word()),
            tipover::Hint::DeadEnd { undo } => {
                format!("Hint: this is a dead end. Undo {}.", counted(undo, "move"))
            }
            tipover::Hint::Unsolvable => "This board has no solution.".into(),
            tipover::Hint::AlreadyWon => return Ok(()),
        };
        self.hinted = true;
        self.save(ui)
    }

    /// Whoever has seen the solution wins the next time with help.
    fn start_playback(&mut self, solution: Option<Solution>, ui: &mut UiContext) -> Result<()> {
        self.game.restart();
        (self.watch, self.hinted) = (Stopwatch::default(), true);
        let moves: Vec<_> = solution
            .iter()
            .flat_map(|solution| solution.moves.iter().rev().copied())
            .collect();
        self.remark = format!("A shortest solution: {}.", counted(moves.len(), "step"));
        self.phase = Phase::Playback(moves, ui.session.now.instant);
        self.save(ui)
    }
}

impl Overlay for Playing {
    fn input(&mut self, input: &Input, ui: &mut UiContext) -> Result<Next> {
        let action = input
            .key()
            .and_then(|key| ui.keymap.resolve(key, self.actions().iter().copied()));
        // Before the key takes effect, since it comes again once a password has been given.
        if action.is_some_and(|action| action != Action::Leave) && self.phase != Phase::Won {
            ui.session
                .actor
                .require(ui.state(), Right::ActFor(self.player))?;
        }
        match (&mut self.phase, action) {
            (Phase::AskedToGiveUp, Some(_)) => self.finish(Outcome::Abandoned, ui)?,
            (Phase::AskedToGiveUp, None) => self.phase = Phase::Running,
            (_, None) => {}
            (_, Some(Action::Leave)) | (Phase::Won, _) => {
                self.put_aside(ui);
                return Ok(Next::Close);
            }
            (Phase::Running, Some(action)) => return self.play(action, ui),
            (Phase::Waiting, _) => {
                self.watch.resume(ui.session.now.instant);
                self.phase = Phase::Running;
                self.after_move(ui)?;
            }
            (&mut Phase::Unsaved(outcome), _) => self.finish(outcome, ui)?,
            (Phase::GaveUp, _) => {
                let board = self.game.board().clone();
                self.solving = Some(ui.jobs.start(move || tipover::solve(&board)));
            }
            (Phase::Playback(moves, _), _) => match moves.pop() {
                Some(direction) => _ = self.game.go(direction),
                None => return Ok(Next::Close),
            },
        }
        Ok(Next::Stay)
    }

    fn update(&mut self, ui: &mut UiContext) -> Result<Next> {
        if let Some(hint) = Job::finish(&mut self.hinting) {
            self.remark.clear();
            self.take_hint(hint?, ui)?;
        }
        if let Some(solution) = Job::finish(&mut self.solving) {
            self.start_playback(solution?, ui)?;
        }
        if let Phase::Playback(moves, shown) = &mut self.phase
            && ui.session.now.instant.duration_since(*shown).abs() >= PLAYBACK_STEP
            && let Some(direction) = moves.pop()
        {
            (*shown, _) = (ui.session.now.instant, self.game.go(direction));
        }
        Ok(Next::Stay)
    }

    fn put_aside(&mut self, ui: &mut UiContext) {
        if matches!(self.phase, Phase::Running | Phase::AskedToGiveUp) {
            self.pause(ui);
            // Every move was saved as it was made; this adds only the seconds since.
            let _ = self.save(ui);
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        self.draw_screen(frame, area, ui);
    }

    fn hints(&self, ui: &UiContext) -> Vec<Hint> {
        let go = match self.phase {
            Phase::Running => "pause",
            Phase::Waiting => "start",
            Phase::Unsaved(_) => "try saving again",
            Phase::GaveUp => "show the solution",
            Phase::Playback(ref moves, _) if !moves.is_empty() => "next move",
            _ => "back",
        };
        let hint = |&action: &Action| {
            if action == Action::Go {
                Hint::new(ui.key(action), go)
            } else {
                Hint::of(action, ui)
            }
        };
        let arrows = (self.phase == Phase::Running).then(|| Hint::new("arrows", "move"));
        arrows
            .into_iter()
            .chain(
                self.actions()
                    .iter()
                    .filter(|action| action.about().group != Group::Moving)
                    .map(hint),
            )
            .collect()
    }

    fn is_moving(&self) -> bool {
        self.watch.is_running()
            || matches!(&self.phase, Phase::Playback(moves, _) if !moves.is_empty())
    }

    fn covers_all(&self) -> bool {
        true
    }
}
