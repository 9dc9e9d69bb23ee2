//! Reading something long.

use super::{Line, dialog, scroll_bar};
use crate::{Canvas, Context, Input, Key, Next, Screen, Viewport};

/// A screen of text that scrolls.
pub struct Pager {
    title: String,
    lines: Vec<Line>,
    /// The first row on show. It may be past the end, which shows the end.
    top: usize,
    /// A key that closes it besides Esc: the one that opened it.
    toggle: Option<Key>,
}

/// The text as it wraps on one screen.
struct Page {
    rows: Vec<Line>,
    cols: i32,
    height: usize,
}

impl Page {
    fn last_top(&self) -> usize {
        self.rows.len().saturating_sub(self.height)
    }
}

impl Pager {
    pub fn new(title: &str, lines: Vec<Line>, toggle: Option<Key>) -> Pager {
        Pager {
            title: title.to_owned(),
            lines,
            top: 0,
            toggle,
        }
    }

    pub fn at_end(self) -> Pager {
        Pager {
            top: usize::MAX,
            ..self
        }
    }

    fn page(&self, viewport: Viewport) -> Page {
        let room = viewport.area().inset(3, 3);
        let cols = self
            .lines
            .iter()
            .map(Line::width)
            .max()
            .unwrap_or(0)
            .clamp(48, 96)
            .min(room.cols);
        let rows: Vec<Line> = self
            .lines
            .iter()
            .flat_map(|line| line.wrapped(cols))
            .collect();
        Page {
            height: rows.len().min(room.rows as usize),
            rows,
            cols,
        }
    }
}

impl Screen for Pager {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        if input
            .fresh_key()
            .is_some_and(|key| matches!(key, Key::Esc | Key::Enter) || Some(key) == self.toggle)
        {
            return Next::Pop;
        }
        let page = self.page(context.viewport);
        let rows = match input {
            Input::Scroll(notches) => 3 * notches as isize,
            Input::Press(press) => match press.key {
                Key::PageUp => -(page.height as isize),
                Key::PageDown | Key::Space => page.height as isize,
                Key::Home => isize::MIN,
                Key::End => isize::MAX,
                Key::Char('k') => -1,
                Key::Char('j') => 1,
                _ => press.arrow().map_or(0, |(_, down)| down as isize),
            },
            _ => 0,
        };
        self.top = self.top.min(page.last_top()).saturating_add_signed(rows);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let page = self.page(context.viewport);
        let top = self.top.min(page.last_top());
        let keys = [
            (Key::PageUp, "back"),
            (Key::PageDown, "more"),
            (Key::Esc, "close"),
        ];
        let keys = if page.last_top() > 0 {
            &keys[..]
        } else {
            &keys[2..]
        };
        let mut area = dialog(canvas, &self.title, (page.cols, page.height as i32), keys);
        scroll_bar(canvas, area, top..top + page.height, page.rows.len());
        for row in page.rows.iter().skip(top).take(page.height) {
            row.draw(canvas, &mut area);
        }
    }

    fn is_opaque(&self) -> bool {
        false
    }
}
