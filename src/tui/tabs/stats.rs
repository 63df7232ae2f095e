//! One player's level, streak, skill, calendar, XP over time, and results by tier, tag and puzzle.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    style::{Style, Stylize},
    symbols::Marker,
    text::{Line, Span},
    widgets::{Axis, Chart, Dataset, GraphType},
};

use super::{Selection, Tab, WIDE, no_player};
use crate::{
    domain::{PlayerSlot, PuzzleSlot, Tier, counted, grouped, percent},
    insight::{Activity, Breakdown, Streak, WeakTag},
    store::Version,
    tui::{
        action::Action,
        desk::{Desk, Outlook},
        jobs::Memo,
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
    record: Memo<(Outlook, Option<PlayerSlot>), Record>,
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
    fn of(player: PlayerSlot, desk: &Desk) -> Self {
        let state = desk.state();
        let mut is_attempted = vec![false; state.puzzle_bound()];
        state
            .standings_of(player)
            .for_each(|standing| is_attempted[standing.puzzle.index()] = true);
        let (mut puzzles, rest): (Vec<_>, Vec<_>) =
            state.puzzles().map(|(slot, _)| slot).partition(|slot| is_attempted[slot.index()]);
        puzzles.extend(rest);
        Self {
            activity: Activity::of(state, player),
            streak: Streak::of(state, player, &desk.now),
            puzzles,
        }
    }
}

impl Stats {
    fn summary(&self, slot: PlayerSlot, width: u16, desk: &Desk) -> [Line<'static>; 3] {
        let (state, theme, player) = (desk.state(), &desk.theme, &desk.state()[slot]);
        let (curve, level) = (state.settings.curve, state.level(slot));
        let to_go = level.next().map(|next| {
            format!(
                ", {} to level {next}",
                grouped(curve.threshold(next).saturating_sub(player.xp))
            )
        });
        let (start, end) = (
            format!("{} · level {level} ", fit(player.name.as_str(), 24)),
            format!(" {} XP{}", grouped(player.xp), to_go.unwrap_or_default()),
        );
        let gauge = bar(
            curve.progress(player.xp),
            usize::from(width).saturating_sub(Span::from(&start).width() + end.len()).min(80),
        );
        let skill = match desk.model().map(|model| (model.knows(slot), model.skill(slot))) {
            Some((true, skill)) => format!("skill {skill}"),
            Some((false, _)) => "skill: too few attempts".into(),
            None => "skill: measuring…".into(),
        };
        let Streak { current, longest } = self.record.streak;
        let streak = format!(
            "Streak {} (longest {longest}) · {} solved · {skill}",
            counted(current as usize, "day"),
            grouped(player.solved)
        );
        let describe = |weak: &WeakTag| {
            if width >= WIDE {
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
            vec![start.bold(), styled(gauge, theme.accent), end.into()].into(),
            streak.into(),
            vec!["Weakest tags: ".into(), weak].into(),
        ]
    }

    fn draw_xp(&self, frame: &mut Frame, area: Rect, desk: &Desk) {
        let (inner, days) =
            (text_pane(frame, area, "XP over time", desk), &self.record.activity.xp_by_day);
        let Some((&(first, _), &(last, total))) = days.first().zip(days.last()) else {
            let text = format!(
                "Solves with a date draw a line here. Press {} to log one.",
                desk.key(Action::Solved)
            );
            return draw_lines(frame, inner, paragraph(&text, desk.theme.dim, inner.width));
        };
        let (start, end) = (first - 1, last.max(desk.today()));
        let steps = days.iter().scan(self.record.activity.undated_xp, |before, &(day, xp)| {
            Some([(day - 1, std::mem::replace(before, xp)), (day, xp)])
        });
        let totals: Vec<_> = steps.flatten().chain([(end, total)]).collect();
        let (low, high) =
            totals.iter().fold((0, 1), |(low, high), &(_, xp)| (xp.min(low), xp.max(high)));
        let points: Vec<_> =
            totals.iter().map(|&(day, xp)| (f64::from(day - start), xp as f64)).collect();
        let line = Dataset::default()
            .marker(Marker::Braille)
            .graph_type(GraphType::Line)
            .style(desk.theme.accent)
            .data(&points);
        let axis = |bounds, labels: [String; 2]| {
            Axis::default().bounds(bounds).labels(labels).style(desk.theme.dim)
        };
        let form = if end - start > 300 { "%b %Y" } else { "%-d %b" };
        let days = axis(
            [0.0, f64::from(end - start)],
            [start, end].map(|day| day.date().strftime(form).to_string()),
        );
        frame.render_widget(
            Chart::new(vec![line])
                .x_axis(days)
                .y_axis(axis([low as f64, high as f64], [low, high].map(grouped))),
            inner,
        );
    }

    fn draw_breakdowns(&mut self, frame: &mut Frame, [tiers, tags]: [Rect; 2], desk: &Desk) {
        let (activity, roomy) = (&self.record.activity, tiers.width >= 50);
        let most = activity.by_tier.iter().map(|(_, it)| it.attempted).max().unwrap_or(0);
        let columns = |first| {
            let solved = Column::right("solved", (2 * most.to_string().len() as u16 + 1).max(6));
            let rate = if roomy { Column::left(" rate", 18) } else { Column::right("rate", 4) };
            [Column::fill(first), solved, rate, Column::right("median", 7)]
        };
        let row = |name: Span<'static>, it: Breakdown| {
            let rate = if roomy {
                format!(" {} {:>4}", bar(it.rate(), 11), percent(it.rate()))
            } else {
                percent(it.rate())
            };
            let rate = styled(if it.attempted > 0 { &rate } else { "" }, desk.theme.good);
            vec![name, cell(format!("{}/{}", it.solved, it.attempted)), rate, time_cell(it.median)]
        };
        List { title: "By tier", columns: &columns(""), if_empty: "" }.draw(
            frame,
            tiers,
            (&mut self.panes, TIERS),
            desk,
            |index| {
                let (tier, breakdown) = activity.by_tier[index];
                let name = if roomy {
                    tier.map_or("Unrated", Tier::name)
                } else {
                    tier.map_or("--", Tier::code)
                };
                row(styled(name, desk.theme.tier(tier)), breakdown)
            },
        );
        // In a narrow pane the name of a tag needs the room more than its rate does.
        let mut columns = columns("").to_vec();
        columns.splice(2..3, roomy.then(|| columns[2].clone()));
        let list = List {
            title: "By tag",
            columns: &columns,
            if_empty: "Give puzzles tags to see strong and weak topics.",
        };
        list.draw(frame, tags, (&mut self.panes, TAGS), desk, |index| {
            let mut cells = row(cell(&activity.by_tag[index].0), activity.by_tag[index].1);
            cells.drain(if roomy { 0..0 } else { 2..3 });
            cells
        });
    }
}

impl Tab for Stats {
    fn refresh(&mut self, desk: &Desk) {
        let state = desk.state();
        let chosen = desk.view.stats_of.and_then(|id| state.player_slot(id)).or(desk.me());
        let player = chosen
            .or_else(|| state.player_slot(desk.view.player?))
            .or_else(|| state.players().next().map(|(slot, _)| slot));
        self.player = player;
        self.record.update((desk.outlook(), player), || {
            player.map(|player| Record::of(player, desk)).unwrap_or_default()
        });
        self.weak_tags.update((desk.model_version(), player), || {
            desk.model()
                .zip(player)
                .map(|(model, player)| model.weakest_tags(state, player))
                .unwrap_or_default()
        });
        self.panes.cursors[TIERS].resize(self.record.activity.by_tier.len());
        self.panes.cursors[TAGS].resize(self.record.activity.by_tag.len());
        self.panes.cursors[PUZZLES].resize(self.record.puzzles.len());
        self.panes.fall_back_to(TIERS);
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, desk: &Desk) {
        let Some(player) = self.player else {
            let inner = text_pane(frame, area, "Statistics", desk);
            return draw_lines(
                frame,
                inner,
                paragraph(&no_player(desk), Style::new(), inner.width),
            );
        };
        let charts_height = if area.height < 30 { 10 } else { (area.height / 3).max(12) };
        let [summary, charts, tables] = area.layout(&Layout::vertical([
            Constraint::Length(3),
            Constraint::Length(charts_height),
            Constraint::Fill(1),
        ]));
        draw_lines(frame, padded(summary), self.summary(player, padded(summary).width, desk));

        let [calendar, xp] = charts.layout(&Layout::horizontal([
            Constraint::Length((area.width * 11 / 20).min(113)),
            Constraint::Fill(1),
        ]));
        let calendar = text_pane(frame, calendar, "Solves by day", desk);
        draw_calendar(frame, calendar, &self.record.activity.solves_by_day, desk);
        self.draw_xp(frame, xp, desk);

        let widths = if area.width < WIDE { [26, 28, 26] } else { [1; 3] };
        let [tiers, tags, puzzles] =
            tables.layout(&Layout::horizontal(widths.map(Constraint::Fill)));
        self.draw_breakdowns(frame, [tiers, tags], desk);
        let (state, roomy) = (desk.state(), puzzles.width >= 40);
        let columns = if roomy {
            vec![Column::fill(""), Column::left("", 9), Column::right("", 7)]
        } else {
            vec![Column::fill(""), Column::left("", 7)]
        };
        let list = List {
            title: "Puzzles",
            columns: &columns,
            if_empty: &format!("Press {} to add one.", desk.key(Action::AddPuzzle)),
        };
        list.draw(frame, puzzles, (&mut self.panes, PUZZLES), desk, |index| {
            let (slot, status) =
                (self.record.puzzles[index], state.status(player, self.record.puzzles[index]));
            let mark =
                if roomy { status_cell(status, desk) } else { brief_status_cell(status, desk) };
            vec![cell(&state[slot].name), mark, time_cell(status.time())]
        });
    }

    fn panes(&mut self) -> &mut Panes {
        &mut self.panes
    }

    fn selection(&self, _: &Desk) -> Selection {
        let puzzle = self.panes.cursors[PUZZLES]
            .of(&self.record.puzzles)
            .copied()
            .filter(|_| self.panes.focus == PUZZLES);
        let tag = self.panes.cursors[TAGS]
            .of(&self.record.activity.by_tag)
            .filter(|_| self.panes.focus == TAGS);
        Selection {
            player: self.player,
            puzzle,
            tag: tag.map(|(tag, _)| tag.clone()),
            ..Selection::default()
        }
    }

    fn actions(&self, _: &Desk) -> Vec<Action> {
        vec![Action::ShowPuzzle, Action::ViewPlayer, Action::Solved, Action::Timer, Action::Award]
    }

    fn needs_model(&self) -> bool {
        true
    }
}
