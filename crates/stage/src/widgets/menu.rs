//! Choosing from a list.

use super::{Line, button, dialog};
use crate::canvas::width_of;
use crate::palette::{KEY, MIST, WHITE};
use crate::{Bindings, Canvas, Context, Input, Key, Next, Screen, TextStyle};

/// Which of some entries is selected.
#[derive(Clone, Copy, Debug, Default)]
pub struct Selection(pub usize);

impl Selection {
    /// Nothing, until an arrow is pressed: for a list in which a stray Enter would cost something.
    pub const NONE: Selection = Selection(usize::MAX);

    /// Moves with the arrows and the wheel, and gives the entry that is picked: by its own key
    /// among `keys`, or by Enter.
    pub fn input(&mut self, input: Input, keys: &[Key]) -> Option<usize> {
        if let Some(own) = keys.iter().position(|key| Some(*key) == input.fresh_key()) {
            self.0 = own;
            return Some(own);
        }
        let step = match input {
            Input::Scroll(notches) => notches.signum(),
            Input::Press(press) => match press.key {
                Key::Enter | Key::Space if !press.repeat => {
                    return (self.0 < keys.len()).then_some(self.0);
                }
                Key::Tab => {
                    if press.shift {
                        -1
                    } else {
                        1
                    }
                }
                Key::Up | Key::Left | Key::Char('8' | '4') => -1,
                Key::Down | Key::Right | Key::Char('2' | '6') => 1,
                _ => 0,
            },
            _ => 0,
        };
        if step != 0 {
            let from = if self.0 < keys.len() {
                self.0 as i32
            } else {
                -step.max(0)
            };
            self.0 = (from + step).rem_euclid(keys.len().max(1) as i32) as usize;
        }
        None
    }
}

struct Choice<T> {
    /// A capital.
    key: Key,
    /// Whether the small letter will not do.
    needs_shift: bool,
    label: String,
    answer: T,
}

impl<T> Choice<T> {
    fn key_name(&self) -> String {
        match self.needs_shift {
            true => format!("Shift+{}", self.key),
            false => self.key.to_string(),
        }
    }
}

/// A small screen that answers with one of its choices, or is closed with Esc.
pub struct Menu<T> {
    title: String,
    note: Vec<Line>,
    choices: Vec<Choice<T>>,
    selection: Selection,
}

impl<T> Menu<T> {
    const COLS: i32 = 44;

    pub fn new(title: &str) -> Menu<T> {
        Menu {
            title: title.to_owned(),
            note: Vec::new(),
            choices: Vec::new(),
            selection: Selection(0),
        }
    }

    /// Says something above the choices.
    pub fn note(mut self, note: &str) -> Menu<T> {
        self.note = Line::new(note, MIST).wrapped(Self::COLS);
        self.note.push(Line::default());
        self
    }

    /// Selects the choice last added.
    pub fn selected(mut self, selected: bool) -> Menu<T> {
        if selected {
            self.selection.0 = self.choices.len() - 1;
        }
        self
    }

    pub fn choice(mut self, key: char, label: &str, answer: T) -> Menu<T> {
        self.choices.push(Choice {
            key: Key::Char(key.to_ascii_uppercase()),
            needs_shift: false,
            label: label.to_owned(),
            answer,
        });
        self
    }

    /// A choice that no movement key makes. If `wanted` moves, it needs Shift, and if it moves
    /// even then, it is the first letter that does not.
    pub fn yes(mut self, wanted: char, label: &str, answer: T, keymap: &Bindings) -> Menu<T> {
        let moves = |key: Key| keymap.direction(key.into()).is_some();
        let is_free = |key: &Key| !moves(*key) && self.choices.iter().all(|it| it.key != *key);
        let wanted = Key::Char(wanted).capital();
        let mut keys = std::iter::once(wanted).chain(('A'..='Z').map(Key::Char));
        let key = keys.find(is_free).unwrap_or(wanted);
        self.choices.push(Choice {
            key,
            needs_shift: moves(key.small()),
            label: label.to_owned(),
            answer,
        });
        self
    }
}

impl<T: 'static> Screen for Menu<T> {
    fn input(&mut self, input: Input, _: &Context) -> Next {
        let keys: Vec<Key> = self.choices.iter().map(|choice| choice.key).collect();
        let needs_shift = |key| {
            self.choices
                .iter()
                .any(|it| it.key == key && it.needs_shift)
        };
        let input = match input.fresh_key() {
            Some(Key::Esc) => return Next::Pop,
            Some(key @ Key::Char(_)) if !needs_shift(key.capital()) => key.capital().into(),
            _ => input,
        };
        match self.selection.input(input, &keys) {
            Some(index) => Next::answer(self.choices.swap_remove(index).answer),
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let rows = (self.note.len() + self.choices.len()) as i32;
        let mut area = dialog(
            canvas,
            &self.title,
            (Self::COLS, rows),
            &[(Key::Enter, "choose"), (Key::Esc, "back")],
        );
        for line in &self.note {
            line.draw(canvas, &mut area);
        }
        let widths = self.choices.iter().map(|it| width_of(&it.key_name()));
        let key_cols = widths.max().unwrap_or(0) + 2;
        for (index, choice) in self.choices.iter().enumerate() {
            let (mut row, selected) = (area.take_top(1), index == self.selection.0);
            button(canvas, row, choice.key, selected);
            canvas.text(
                row.take_left(key_cols),
                &choice.key_name(),
                TextStyle::bold(KEY),
            );
            canvas.text(row, &choice.label, if selected { WHITE } else { MIST });
        }
    }

    fn is_opaque(&self) -> bool {
        false
    }
}
