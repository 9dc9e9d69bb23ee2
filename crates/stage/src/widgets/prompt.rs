//! Typing a line of text.

use super::dialog;
use crate::palette::{DUSK, KEY, WHITE};
use crate::{Canvas, Context, Input, Key, Next, Screen};

const COLS: i32 = 64;

/// A small screen that answers with what `answer` makes of the text, or is closed with Esc.
pub struct Prompt<T> {
    title: &'static str,
    letters: Vec<char>,
    cursor: usize,
    most: usize,
    answer: fn(String) -> T,
}

impl<T> Prompt<T> {
    /// No more can be typed once there are `most` characters.
    pub fn new(title: &'static str, text: &str, most: usize, answer: fn(String) -> T) -> Self {
        let letters: Vec<char> = text.chars().collect();
        Prompt {
            title,
            cursor: letters.len(),
            letters,
            most,
            answer,
        }
    }

    fn insert(&mut self, letter: char) {
        if self.letters.len() < self.most && !letter.is_control() {
            self.letters.insert(self.cursor, letter);
            self.cursor += 1;
        }
    }
}

impl<T: 'static> Screen for Prompt<T> {
    fn input(&mut self, input: Input, _: &Context) -> Next {
        let key = match input {
            Input::Press(press) => Some(press.key),
            other => other.fresh_key(),
        };
        let end = self.letters.len();
        match key {
            Some(Key::Esc) => return Next::Pop,
            Some(Key::Enter) => {
                let text: String = self.letters.iter().collect();
                return Next::answer((self.answer)(text.trim().to_owned()));
            }
            Some(Key::Char(letter)) => self.insert(letter),
            Some(Key::Space) => self.insert(' '),
            Some(Key::Backspace) if self.cursor > 0 => {
                self.cursor -= 1;
                self.letters.remove(self.cursor);
            }
            Some(Key::Delete) if self.cursor < end => _ = self.letters.remove(self.cursor),
            Some(Key::Left) => self.cursor = self.cursor.saturating_sub(1),
            Some(Key::Right) => self.cursor = end.min(self.cursor + 1),
            Some(Key::Home) => self.cursor = 0,
            Some(Key::End) => self.cursor = end,
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let keys = [(Key::Enter, "done"), (Key::Esc, "cancel")];
        let area = dialog(canvas, self.title, (COLS, 1), &keys);
        let first = (self.cursor + 1).saturating_sub(area.cols.max(1) as usize);
        let shown = self.letters.iter().skip(first).take(area.cols as usize);
        canvas.fill_area(area, DUSK);
        canvas.text(area, &shown.collect::<String>(), WHITE);

        let mut rest = area;
        rest.take_left((self.cursor - first) as i32);
        let cell = context.viewport.rect(rest.take_left(1));
        match context.viewport.is_text() {
            true => canvas.tint(cell, KEY.faded(0.5)),
            false => canvas.fill(cell.part(0.0, 0.0, 0.2, 1.0), KEY),
        }
    }

    fn is_opaque(&self) -> bool {
        false
    }
}
