//! A player's results by tier and by tag.

use ratatui::{Frame, layout::Rect, text::Span};

use super::{TAGS, TIERS};
use crate::{
    domain::{Tier, percent},
    insight::{Activity, Breakdown},
    tui::{context::UiContext, widgets::*},
};

/// Which figures a table has room for.
#[derive(Clone, Copy)]
struct Figures {
    bar: bool,
    rate: bool,
    helped: bool,
}

pub fn draw(
    frame: &mut Frame,
    [tiers, tags]: [Rect; 2],
    activity: &Activity,
    panes: &mut Panes,
    ui: &UiContext,
) {
    let (roomy, helped) = (
        tiers.width >= 56,
        activity.by_tier.iter().any(|(_, it)| it.helped > 0),
    );
    let most = activity
        .by_tier
        .iter()
        .map(|(_, it)| it.attempted)
        .max()
        .unwrap_or(0);

    let figures = Figures {
        bar: roomy,
        rate: true,
        helped: helped && tiers.width >= 36,
    };
    let list = List {
        title: "By tier",
        columns: &figures.columns(most),
        if_empty: "",
    };
    list.draw(frame, tiers, panes.state(TIERS), ui, |index| {
        let (tier, breakdown) = activity.by_tier[index];
        let name = if roomy {
            tier.map_or("Unrated", Tier::name)
        } else {
            tier.map_or("--", Tier::code)
        };
        figures.row(styled(name, ui.theme.tier(tier)), breakdown, ui)
    });

    // In a narrow pane the name of a tag needs the room more than its rate does.
    let figures = Figures {
        bar: roomy,
        rate: roomy,
        helped,
    };
    let if_empty = "Give puzzles tags to see strong and weak topics.";
    let list = List {
        title: "By tag",
        columns: &figures.columns(most),
        if_empty,
    };
    list.draw(frame, tags, panes.state(TAGS), ui, |index| {
        figures.row(
            cell(&activity.by_tag[index].0),
            activity.by_tag[index].1,
            ui,
        )
    });
}

impl Figures {
    fn columns(self, most: usize) -> Vec<Column> {
        let digits = most.to_string().len() as u16;
        self.shown([
            Column::fill(""),
            Column::right("solved", (2 * digits + 1).max(6)),
            if self.bar {
                Column::right("helped", 6)
            } else {
                Column::right("◐", digits.min(3))
            },
            if self.bar {
                Column::left(" rate", 18)
            } else {
                Column::right("rate", 4)
            },
            Column::right("median", 7),
        ])
    }

    fn row(self, name: Span<'static>, it: Breakdown, ui: &UiContext) -> Vec<Span<'static>> {
        let rate = match self.bar {
            _ if it.attempted == 0 => String::new(),
            true => format!(" {} {:>4}", bar(it.rate(), 11), percent(it.rate())),
            false => percent(it.rate()),
        };
        self.shown([
            name,
            cell(format!("{}/{}", it.solved, it.attempted)),
            if it.helped > 0 {
                styled(it.helped, ui.theme.warn)
            } else {
                Span::default()
            },
            styled(rate, ui.theme.good),
            time_cell(it.median),
        ])
    }

    fn shown<T>(self, all: [T; 5]) -> Vec<T> {
        let wanted = [true, true, self.helped, self.rate, true];
        all.into_iter()
            .zip(wanted)
            .filter_map(|(item, wanted)| wanted.then_some(item))
            .collect()
    }
}
