//! A long list to choose from.

use std::ops::Range;

use super::{Line, dialog, heading, highlight, scroll_bar};
use crate::palette::{MIST, QUIET};
use crate::{Area, Button, Canvas, Context, Input, Key, Next, PadButton, Screen};

/// Which row of a list is chosen, and which are on show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    pub chosen: usize,
    top: usize,
}

impl Scroll {
    pub fn at(chosen: usize) -> Scroll {
        Scroll { chosen, top: 0 }
    }

    /// The rows on show in `area`. They take in the chosen one, and the one above it.
    pub fn visible(&self, count: usize, area: Area) -> Range<usize> {
        let height = area.rows as usize;
        let top = self
            .top
            .min(self.chosen.saturating_sub(1))
            .max((self.chosen + 1).saturating_sub(height));
        top.min(count)..(top + height).min(count)
    }

    /// Moves among the rows that `can_choose` allows, and says whether one was clicked.
    pub fn input(
        &mut self,
        input: Input,
        can_choose: &[bool],
        area: Area,
        context: &Context,
    ) -> bool {
        let visible = self.visible(can_choose.len(), area);
        self.top = visible.start;
        let by = match input {
            Input::Click(pixel, Button::Left) => {
                let at = context.viewport.char_at(pixel);
                let row = visible
                    .clone()
                    .nth((at.1 - area.row) as usize)
                    .filter(|row| area.contains(at) && can_choose[*row]);
                self.chosen = row.unwrap_or(self.chosen);
                return row.is_some();
            }
            Input::Scroll(notches) => notches as isize,
            Input::Press(press) => match press.key {
                Key::Up | Key::Char('k' | 'w' | '8') => -1,
                Key::Down | Key::Tab | Key::Char('j' | 's' | '2') => 1,
                Key::PageUp => -(area.rows as isize),
                Key::PageDown => area.rows as isize,
                Key::Home => isize::MIN,
                Key::End => isize::MAX,
                _ => 0,
            },
            _ => 0,
        };
        let rows: Vec<usize> = (0..can_choose.len())
            .filter(|row| can_choose[*row])
            .collect();
        let place = rows
            .partition_point(|row| *row < self.chosen)
            .saturating_add_signed(by);
        self.chosen = rows.get(place).or(rows.last()).copied().unwrap_or(0);
        false
    }
}

type Choose = Box<dyn Fn(&Context) -> Next>;

enum Row {
    Heading(&'static str),
    Choice(Line, Choose),
}

pub struct List {
    title: &'static str,
    verb: &'static str,
    when_empty: &'static str,
    rows: Vec<Row>,
    cols: i32,
    scroll: Scroll,
}

impl List {
    pub fn new(title: &'static str, verb: &'static str, when_empty: &'static str) -> List {
        List {
            title,
            verb,
            when_empty,
            rows: Vec::new(),
            cols: 88,
            scroll: Scroll::default(),
        }
    }

    pub fn narrow(self) -> List {
        List { cols: 44, ..self }
    }

    pub fn heading(&mut self, title: &'static str) {
        self.scroll.chosen += usize::from(self.rows.is_empty());
        self.rows.push(Row::Heading(title));
    }

    pub fn row(&mut self, line: Line, choose: impl Fn(&Context) -> Next + 'static) {
        self.rows.push(Row::Choice(line, Box::new(choose)));
    }

    fn size(&self) -> (i32, i32) {
        (self.cols, self.rows.len().max(1) as i32)
    }
}

impl Screen for List {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        let can_choose: Vec<bool> = self
            .rows
            .iter()
            .map(|row| matches!(row, Row::Choice(..)))
            .collect();
        let clicked = self.scroll.input(
            input,
            &can_choose,
            super::dialog_area(context.viewport, self.size()),
            context,
        );
        match (input.fresh_key(), self.rows.get(self.scroll.chosen)) {
            (Some(Key::Esc), _) => Next::Pop,
            (key, Some(Row::Choice(_, choose))) if clicked || key == Some(Key::Enter) => {
                choose(context)
            }
            _ => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let keys = [(Key::Enter, self.verb), (Key::Esc, "close")];
        let mut area = dialog(
            canvas,
            self.title,
            self.size(),
            &keys[usize::from(self.rows.is_empty())..],
        );
        if self.rows.is_empty() {
            canvas.text(area, self.when_empty, MIST);
        }
        let visible = self.scroll.visible(self.rows.len(), area);
        scroll_bar(canvas, area, visible.clone(), self.rows.len());
        for index in visible {
            let mut place = area.take_top(1);
            match &self.rows[index] {
                Row::Heading(title) => heading(canvas, place, title, QUIET),
                Row::Choice(line, _) => {
                    if index == self.scroll.chosen {
                        highlight(canvas, place, true);
                    }
                    line.draw(canvas, &mut place);
                }
            }
        }
    }

    fn pad_key(&self, pad_button: PadButton, _: &Context) -> Option<Key> {
        (pad_button == PadButton::Start).then_some(Key::Esc)
    }

    fn is_opaque(&self) -> bool {
        false
    }
}
