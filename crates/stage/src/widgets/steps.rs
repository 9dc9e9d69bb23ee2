//! Choosing a step of difficulty, among those that wins have opened.

use ui::{Action, Align, Length, Line, Node, column, icons, row, text, tile};

use crate::Key;
use crate::palette::{GOLD, MIST, QUIET};

/// Steps count from 1.
pub struct StepPicker<'a> {
    pub step: u8,
    pub hardest_open: u8,
    pub last: u8,
    pub name: &'a str,
    pub rule: &'a str,
}

impl StepPicker<'_> {
    /// `go` gives what an arrow does, from the number of steps that it moves.
    pub fn tree<'a, A: Into<Action>>(&self, go: impl Fn(i8) -> A) -> Node<'a> {
        let arrow = |icon, label, key, by: i8| {
            let tile = tile(icons::named(icon), label, go(by))
                .badge(Key::Char(key))
                .shortcut(Key::Char(key));
            tile.disabled(!(1..=self.hardest_open).contains(&self.step.saturating_add_signed(by)))
                .rigid()
        };
        let more = match self.step {
            1 if self.hardest_open == 1 => " A win opens the next step.",
            1 | 2 => "",
            _ => " The rules of the steps before it hold too.",
        };
        let name = format!("Step {} of {}: {}", self.step, self.last, self.name);
        let words = column([
            text(Line::bold(&name, GOLD)).centred().live(),
            text(Line::new(self.rule, MIST).and(more, QUIET)).centred(),
        ]);
        let words = words
            .width(Length::Letters(70.0))
            .min_width(Length::Dots(0.0));
        let parts = [
            arrow("back", "Easier", '-', -1),
            words,
            arrow("next", "Harder", '+', 1),
        ];
        row(parts)
            .gap(3.0)
            .align(Align::Centre)
            .justify(Align::Centre)
    }
}
