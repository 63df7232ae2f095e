//! One player's level, streak, skill, calendar, XP over time, and results by tier, tag and puzzle.

mod charts;
mod tables;

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    style::{Style, Stylize},
    text::{Line, Span},
};

use super::{Selection, Tab, WIDE, no_player};
use crate::{
    domain::{PlayerSlot, PuzzleSlot, grouped},
    insight::{Activity, Streak, WeakTag},
    store::Version,
    tui::{
        action::Action,
        context::{CacheKey, UiContext},
        memo::Memo,
        widgets::*,
    },
};

const TIERS: usize = 0;
const TAGS: usize = 1;
const PUZZLES: usize = 2;

#[derive(Default)]
pub struct Stats {
    panes: Panes,
    player: Option<PlayerSlot>,
    record: Memo<(CacheKey, Option<PlayerSlot>), Record>,
    weak_tags: Memo<(Option<Version>, Option<PlayerSlot>), Vec<WeakTag>>,
}

#[derive(Default)]
struct Record {
    activity: Activity,
    streak: Streak,
    /// Every puzzle, the attempted ones first.
    puzzles: Vec<PuzzleSlot>,
}

impl Record {
    fn of(player: PlayerSlot, ui: &UiContext) -> Self {
        let state = ui.state();
        let mut is_attempted = vec![false; state.puzzle_bound()];
        state
            .standings_of(player)
            .for_each(|standing| is_attempted[standing.puzzle.index()] = true);
        let (mut puzzles, rest): (Vec<_>, Vec<_>) = state
            .puzzles()
            .map(|(slot, _)| slot)
            .partition(|slot| is_attempted[slot.index()]);
        puzzles.extend(rest);
        Self {
            activity: Activity::of(state, player),
            streak: Streak::of(state, player, &ui.session.now),
            puzzles,
        }
    }
}

impl Stats {
    fn summary(&self, slot: PlayerSlot, width: u16, ui: &UiContext) -> [Line<'static>; 2] {
        let (state, theme, player, wide) =
            (ui.state(), &ui.theme, &ui.state()[slot], width >= WIDE);
        let (curve, level, Streak { current, longest }) =
            (state.settings.curve, state.level(slot), self.record.streak);
        let to_go = level.next().map(|next| {
            format!(
                ", {} to go",
                grouped(curve.threshold(next).saturating_sub(player.xp))
            )
        });
        let start = format!(
            "{} · level {level} ",
            fit(player.name.as_str(), if wide { 40 } else { 14 })
        );
        let end = format!(
            " {} XP{} · streak {current}, longest {longest}",
            grouped(player.xp),
            to_go.unwrap_or_default()
        );
        let room = usize::from(width)
            .saturating_sub(Span::from(&start).width() + Span::from(&end).width());
        let gauge = styled(bar(curve.progress(player.xp), room.min(60)), theme.accent);

        let skill = match ui
            .model()
            .map(|model| (model.knows(slot), model.skill(slot)))
        {
            Some((true, skill)) => format!("Skill {skill}"),
            Some((false, _)) => "Skill: too few attempts".into(),
            None => "Skill: measuring…".into(),
        };
        let describe = |weak: &WeakTag| {
            if wide {
                format!("{} ({})", weak.tag, weak.evidence())
            } else {
                weak.tag.to_string()
            }
        };
        let weak: Vec<_> = self.weak_tags.iter().map(describe).collect();
        let weak = if weak.is_empty() {
            styled("none stands out yet", theme.dim)
        } else {
            styled(weak.join(", "), theme.warn)
        };
        [
            vec![start.bold(), gauge, end.into()].into(),
            vec![format!("{skill} · weakest tags: ").into(), weak].into(),
        ]
    }
}

impl Tab for Stats {
    fn refresh(&mut self, ui: &UiContext) {
        let state = ui.state();
        let chosen = ui
            .view
            .stats_of
            .and_then(|id| state.player_slot(id))
            .or(ui.me());
        let player = chosen
            .or_else(|| state.player_slot(ui.view.player?))
            .or_else(|| state.players().next().map(|(slot, _)| slot));
        self.player = player;
        self.record.update((ui.cache_key(), player), || {
            player
                .map(|player| Record::of(player, ui))
                .unwrap_or_default()
        });
        self.weak_tags.update((ui.model_version(), player), || {
            ui.model()
                .zip(player)
                .map(|(model, player)| model.weakest_tags(state, player))
                .unwrap_or_default()
        });
        self.panes[TIERS].resize(self.record.activity.by_tier.len());
        self.panes[TAGS].resize(self.record.activity.by_tag.len());
        self.panes[PUZZLES].resize(self.record.puzzles.len());
        self.panes.fall_back_to(TIERS);
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let Some(player) = self.player else {
            let inner = text_pane(frame, area, "Statistics", ui);
            return draw_lines(
                frame,
                inner,
                paragraph(&no_player(ui), Style::new(), inner.width),
            );
        };
        let is_tall = area.height >= 40;
        let heights = [
            Constraint::Length(2),
            Constraint::Length(if is_tall { area.height * 2 / 5 + 4 } else { 10 }),
            Constraint::Fill(1),
        ];
        let [summary, charts, tables] = area.layout(&Layout::vertical(heights));
        draw_lines(
            frame,
            padded(summary),
            self.summary(player, padded(summary).width, ui),
        );

        let activity = &self.record.activity;
        let [left, xp] = charts.layout(&Layout::horizontal([
            Constraint::Length((area.width * 11 / 20).min(113)),
            Constraint::Fill(1),
        ]));
        let widths = if area.width < WIDE {
            [26, 28, 26]
        } else {
            [1; 3]
        };
        let [by_tier, tags, puzzles] =
            tables.layout(&Layout::horizontal(widths.map(Constraint::Fill)));
        let over = |area: Rect, height| {
            area.layout(&Layout::vertical([
                Constraint::Length(if is_tall { height } else { area.height }),
                Constraint::Fill(1),
            ]))
        };
        let ([calendar, weeks], [tiers, medians]) = (over(left, 12), over(by_tier, 10));
        let calendar = text_pane(frame, calendar, "Solves by day", ui);
        draw_calendar(frame, calendar, &activity.solves_by_day, ui);
        charts::xp_over_time(frame, xp, activity, ui);
        if is_tall {
            charts::solves_by_week(frame, weeks, activity, ui);
            charts::median_by_tier(frame, medians, activity, ui);
        }
        tables::draw(
            frame,
            [tiers, tags],
            &self.record.activity,
            &mut self.panes,
            ui,
        );
        let (state, roomy) = (ui.state(), puzzles.width >= 40);
        let columns = if roomy {
            vec![Column::fill(""), Column::left("", 9), Column::right("", 7)]
        } else {
            vec![Column::fill(""), Column::left("", 7)]
        };
        let list = List {
            title: "Puzzles",
            columns: &columns,
            if_empty: &format!("Press {} to add one.", ui.key(Action::AddPuzzle)),
        };
        list.draw(frame, puzzles, self.panes.state(PUZZLES), ui, |index| {
            let (slot, status) = (
                self.record.puzzles[index],
                state.status(player, self.record.puzzles[index]),
            );
            let mark = if roomy {
                status_cell(Some(player), slot, ui)
            } else {
                brief_status_cell(player, slot, ui)
            };
            vec![cell(&state[slot].name), mark, time_cell(status.time())]
        });
    }

    fn panes(&mut self) -> &mut Panes {
        &mut self.panes
    }

    fn selection(&self, _: &UiContext) -> Selection {
        let puzzle = self.panes[PUZZLES]
            .of(&self.record.puzzles)
            .copied()
            .filter(|_| self.panes.focus() == PUZZLES);
        let tag = self.panes[TAGS]
            .of(&self.record.activity.by_tag)
            .filter(|_| self.panes.focus() == TAGS);
        Selection {
            player: self.player,
            puzzle,
            tag: tag.map(|(tag, _)| tag.clone()),
            ..Selection::default()
        }
    }

    fn actions(&self, _: &UiContext) -> Vec<Action> {
        vec![
            Action::ShowPuzzle,
            Action::ViewPlayer,
            Action::Solved,
            Action::Timer,
            Action::Award,
        ]
    }

    fn needs_model(&self) -> bool {
        true
    }
}
