//! The text that takes a terminal from one frame to the next.

use std::fmt;

use crossterm::{
    Command,
    cursor::{Hide, MoveRight, MoveTo, Show},
    style::{Attribute, SetAttribute, SetStyle},
    terminal::{Clear, ClearType},
};
use foldhash::HashMap;
use ratatui::{
    backend::IntoCrossterm,
    layout::{Position, Rect},
};
use unicode_width::UnicodeWidthChar;

use super::{
    Frame,
    glyph::{Glyph, Palette, Pen},
};

/// So many unchanged cells are shorter to write again than to jump over.
const SHORT_GAP: usize = 4;

/// What a terminal has of one [`Frame`]. The default knows nothing, and so clears it first.
#[derive(Default)]
pub struct Shown {
    area: Rect,
    glyphs: Vec<Glyph>,
}

impl Shown {
    /// What to send for the terminal to show the frame.
    pub fn repaint(&mut self, frame: &Frame) -> Result<String, fmt::Error> {
        let mut brush = Brush::new(&frame.palette);
        if self.area != frame.area {
            brush.send(Clear(ClearType::All))?;
            *self = Self {
                area: frame.area,
                glyphs: vec![Glyph::BLANK; frame.glyphs.len()],
            };
        }
        let width = usize::from(frame.area.width).max(1);
        let rows = self
            .glyphs
            .chunks_mut(width)
            .zip(frame.glyphs.chunks(width));
        for (y, (old, new)) in (0..).zip(rows).filter(|(_, (old, new))| old != new) {
            brush.repaint_row(y, old, new)?;
            old.copy_from_slice(new);
        }
        brush.take_up(Pen::PLAIN)?;
        match frame.cursor {
            Some(Position { x, y }) => brush.send(MoveTo(x, y)).and(brush.send(Show))?,
            None => brush.send(Hide)?,
        }
        Ok(brush.text)
    }
}

struct Brush<'a> {
    palette: &'a Palette,
    text: String,
    pen: Pen,
    /// A frame has a dozen pens, and changes among them hundreds of times.
    codes: HashMap<Pen, String>,
}

impl<'a> Brush<'a> {
    fn new(palette: &'a Palette) -> Self {
        Self {
            palette,
            text: String::new(),
            pen: Pen::PLAIN,
            codes: HashMap::default(),
        }
    }

    fn repaint_row(&mut self, y: u16, old: &[Glyph], new: &[Glyph]) -> fmt::Result {
        let palette = self.palette;
        // The cursor's column, while it is known to be in this row.
        let mut cursor = None;
        // A wide character that is written over leaves its other cells undefined.
        let mut damaged_until = 0;
        let mut x = 0;
        while let Some((&before, &glyph)) = old.get(x).zip(new.get(x)) {
            let end = x + palette.width(glyph);
            if glyph != before || x < damaged_until {
                let place = MoveTo(x as u16, y);
                match cursor {
                    Some(cursor) if cursor == x => {}
                    Some(cursor) => self.pass(&new[cursor..x])?,
                    None => self.send(place)?,
                }
                self.write(glyph, place)?;
                cursor = palette
                    .cluster(glyph)
                    .is_none_or(has_sure_width)
                    .then_some(end);
                let covered = (x..end)
                    .zip(&old[x..])
                    .map(|(x, &old)| x + palette.width(old));
                let overrun = palette.cluster(glyph).map(|cluster| x + widest(cluster));
                damaged_until = covered.chain(overrun).fold(damaged_until, usize::max);
            }
            x = end;
        }
        Ok(())
    }

    /// Takes the cursor over unchanged cells.
    fn pass(&mut self, gap: &[Glyph]) -> fmt::Result {
        let is_easy = |glyph: &Glyph| {
            glyph.character().is_some_and(|it| it.is_ascii()) && glyph.looks_right_in(self.pen)
        };
        if gap.len() > SHORT_GAP || !gap.iter().all(is_easy) {
            return self.send(MoveRight(gap.len() as u16));
        }
        self.text
            .extend(gap.iter().filter_map(|glyph| glyph.character()));
        Ok(())
    }

    /// With the cursor in its place.
    fn write(&mut self, glyph: Glyph, place: MoveTo) -> fmt::Result {
        if !glyph.looks_right_in(self.pen) {
            self.take_up(glyph.pen)?;
        }
        if let Some(character) = glyph.character() {
            self.text.push(character);
        } else if let Some(cluster) = self.palette.cluster(glyph) {
            if !has_sure_width(cluster) {
                // A terminal that draws it narrower would leave some of the old text.
                self.text
                    .extend((0..self.palette.width(glyph)).map(|_| ' '));
                self.send(place)?;
            }
            self.text.push_str(cluster);
        }
        Ok(())
    }

    fn take_up(&mut self, pen: Pen) -> fmt::Result {
        self.pen = pen;
        let code = self.codes.entry(pen).or_default();
        if code.is_empty() {
            SetAttribute(Attribute::Reset).write_ansi(code)?;
            SetStyle(self.palette.style(pen).into_crossterm()).write_ansi(code)?;
        }
        self.text.push_str(code);
        Ok(())
    }

    fn send(&mut self, command: impl Command) -> fmt::Result {
        command.write_ansi(&mut self.text)
    }
}

/// Terminals disagree on emoji, and on what is made of several characters.
fn has_sure_width(cluster: &str) -> bool {
    cluster
        .parse::<char>()
        .is_ok_and(|it| it.width() == Some(1) || it.is_alphabetic() && it.width() == Some(2))
}

/// On a terminal that joins none of its characters.
fn widest(cluster: &str) -> usize {
    cluster.chars().filter_map(UnicodeWidthChar::width).sum()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::{
        backend::{Backend, CrosstermBackend},
        buffer::Buffer,
        layout::Size,
        style::{Color, Style},
        text::Span,
        widgets::Widget,
    };

    use super::*;
    use crate::testing::seeded;

    const WINDOW: Size = Size::new(14, 3);
    const STYLES: [Style; 7] = [
        Style::new(),
        Style::new().bold(),
        Style::new().italic().underlined(),
        Style::new().fg(Color::Indexed(32)),
        Style::new().fg(Color::Indexed(167)).reversed(),
        Style::new().bg(Color::Indexed(29)),
        Style::new().dim(),
    ];

    fn terminal() -> vt100::Parser {
        let [rows, columns] = [WINDOW.height, WINDOW.width].map(|it| it.try_into().unwrap());
        vt100::Parser::new(rows, columns, 0)
    }

    /// What ratatui shows of the buffer on an empty terminal.
    fn drawn_anew(buffer: &Buffer) -> vt100::Parser {
        let (mut bytes, mut terminal) = (Vec::new(), terminal());
        let blank = Buffer::empty(buffer.area);
        CrosstermBackend::new(&mut bytes)
            .draw(blank.diff_iter(buffer))
            .unwrap();
        terminal.process(&bytes);
        terminal
    }

    /// Each cell as far as an eye can tell it.
    fn looks(terminal: &vt100::Parser) -> Vec<String> {
        let places = (0..WINDOW.height).flat_map(|y| (0..WINDOW.width).map(move |x| (y, x)));
        let cells = places.map(|(y, x)| terminal.screen().cell(y, x).unwrap());
        let look = |cell: &vt100::Cell| {
            let text = cell.contents().trim();
            let shows_ink = !text.is_empty() || cell.inverse() || cell.underline();
            let ink = shows_ink.then(|| (cell.fgcolor(), cell.bold(), cell.dim(), cell.italic()));
            format!(
                "{:?}",
                (text, ink, cell.bgcolor(), cell.inverse(), cell.underline())
            )
        };
        cells
            .filter(|cell| !cell.is_wide_continuation())
            .map(look)
            .collect()
    }

    /// What is sent for each text in turn.
    fn sent<const N: usize>(texts: [&str; N]) -> [String; N] {
        let (mut frame, mut shown) = (Frame::default(), Shown::default());
        texts.map(|text| {
            frame.clear(WINDOW);
            frame.render_widget(text, frame.area());
            shown.repaint(&frame).unwrap()
        })
    }

    #[test]
    fn only_what_changed_is_sent() {
        let [_, second] = sent(["1 a 9 and to 1", "2 a 8 and to 2"]);
        assert_eq!(second, "\x1b[1;1H2 a 8\x1b[8C2\x1b[0m\x1b[?25l");
    }

    #[test]
    fn an_emoji_of_doubtful_width_moves_nothing_after_it() {
        let bytes = sent(["abcd", "❤\u{fe0f}xy"]).concat();
        let shown_by = |bytes: &str| {
            let mut terminal = terminal();
            terminal.process(bytes.as_bytes());
            terminal.screen().contents()
        };
        assert_eq!(shown_by(&bytes), "❤\u{fe0f}xy");
        // As a terminal that ignores the selector has it.
        assert_eq!(shown_by(&bytes.replace('\u{fe0f}', "")), "❤ xy");
    }

    #[test]
    fn an_emoji_that_is_drawn_in_pieces_takes_nothing_after_it() {
        let mut terminal = terminal();
        // A second thumb stands in for the skin tone that such a terminal draws by itself.
        terminal.process(
            sent(["abxy", "👍🏽xy"])
                .concat()
                .replace('🏽', "👍")
                .as_bytes(),
        );
        assert_eq!(terminal.screen().contents(), "👍xy");
    }

    proptest! {
        #![proptest_config(seeded(512))]

        /// Each stroke lands on the frame before, so that wide characters are half covered.
        #[test]
        fn frame_after_frame_the_terminal_shows_what_ratatui_would(
            strokes in prop::collection::vec(
                (
                    "([ab  ─⣿λ两🙂]|e\u{308}){0,12}",
                    (0..WINDOW.width, 0..WINDOW.height),
                    prop::sample::select(STYLES.map(|style| Style::reset().patch(style)).to_vec()),
                    any::<[bool; 2]>(),
                ),
                1..12,
            ),
        ) {
            let (mut shown, mut terminal) = (Shown::default(), terminal());
            let (mut frame, mut buffer) = (Frame::blank(WINDOW), Buffer::empty(WINDOW.into()));
            for (text, (x, y), style, [is_wiped, has_cursor]) in strokes {
                if is_wiped {
                    frame.clear(WINDOW);
                    buffer.reset();
                }
                let (span, area) = (Span::styled(text, style), Rect::new(x, y, 9, 1));
                frame.cursor = has_cursor.then_some(Position { x, y });
                frame.render_widget(&span, area);
                span.render(area, &mut buffer);
                terminal.process(shown.repaint(&frame).unwrap().as_bytes());
                prop_assert_eq!(looks(&terminal), looks(&drawn_anew(&buffer)));
                let screen = terminal.screen();
                let seen = (!screen.hide_cursor()).then(|| screen.cursor_position());
                prop_assert_eq!(seen, has_cursor.then_some((y, x)));
            }
        }
    }
}
