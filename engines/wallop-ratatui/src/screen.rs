//! Painting on characters.

use std::ops::Range;

use anstyle::Ansi256Color;
use anstyle_lossy::{palette, xterm_to_rgb};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Color as Ink;
use wallop::{Color, Point};

use crate::board::Layout;

/// In the order of their numbers.
#[rustfmt::skip]
const NAMED: [Ink; 16] = [
    Ink::Black, Ink::Red, Ink::Green, Ink::Yellow, Ink::Blue, Ink::Magenta, Ink::Cyan, Ink::Gray,
    Ink::DarkGray, Ink::LightRed, Ink::LightGreen, Ink::LightYellow, Ink::LightBlue,
    Ink::LightMagenta, Ink::LightCyan, Ink::White,
];
/// Fainter paint is left out, so that the terminal's own colours stay where nothing would show.
const FAINTEST: f32 = 0.02;

/// None for the terminal's own.
pub(crate) fn known(ink: Ink) -> Option<Color> {
    let number = match ink {
        Ink::Rgb(r, g, b) => return Some(Color::rgb(r, g, b)),
        Ink::Indexed(number) => number,
        named => NAMED.iter().position(|it| *it == named)? as u8,
    };
    let rgb = xterm_to_rgb(Ansi256Color(number), palette::VGA);
    Some(Color::rgb(rgb.0, rgb.1, rgb.2))
}

pub(crate) fn ink(color: Color) -> Ink {
    let [r, g, b, _] = color.to_bytes();
    Ink::Rgb(r, g, b)
}

/// The part of a buffer that a board is in.
pub(crate) struct Screen<'a> {
    pub buffer: &'a mut Buffer,
    pub area: Rect,
    background: Color,
}

impl<'a> Screen<'a> {
    pub fn new(buffer: &'a mut Buffer, area: Rect, layout: &Layout) -> Screen<'a> {
        Screen {
            area: area.intersection(buffer.area),
            buffer,
            background: layout.background,
        }
    }

    /// Its columns and its rows that are within `reach` of a spot.
    pub fn around(&self, spot: Point, reach: Point) -> (Range<u16>, Range<u16>) {
        let axis = |middle: f32, reach: f32, first: u16, end: u16| {
            ((middle - reach) as u16).max(first)..((middle + reach).ceil() as u16).min(end)
        };
        (
            axis(spot.x, reach.x, self.area.left(), self.area.right()),
            axis(spot.y, reach.y, self.area.top(), self.area.bottom()),
        )
    }

    /// A character's own colour, and the one behind it.
    pub fn colors(&self, cell: &Cell) -> [Color; 2] {
        let is_pale = self.background.g > 0.5;
        let letters = Color::hex(if is_pale { 0x202020 } else { 0xd0d0d0 });
        [
            known(cell.fg).unwrap_or(letters),
            known(cell.bg).unwrap_or(self.background),
        ]
    }

    /// The colours of a character's upper and lower halves, if it is only a block or a space.
    pub fn halves(&self, cell: &Cell) -> Option<[Color; 2]> {
        let [own, behind] = self.colors(cell);
        match cell.symbol() {
            " " => Some([behind, behind]),
            "█" => Some([own, own]),
            "▀" => Some([own, behind]),
            "▄" => Some([behind, own]),
            _ => None,
        }
    }

    /// What a character would have behind it, if it were put here.
    pub fn behind(&self, cell: &Cell) -> Color {
        let halves = self.halves(cell);
        halves.map_or(self.colors(cell)[1], |[upper, lower]| {
            upper.lerp(lower, 0.5)
        })
    }

    /// Paints over a character's halves. A letter keeps its shape, unless the paint would hide it.
    pub fn paint(&mut self, at: (u16, u16), paint: [Color; 2]) {
        let strength = paint[0].a.max(paint[1].a);
        if strength < FAINTEST {
            return;
        }
        let cell = &self.buffer[at];
        let [own, behind] = self.colors(cell);
        let halves = self
            .halves(cell)
            .or((strength >= 1.0).then_some([behind; 2]));
        let cell = &mut self.buffer[at];
        match halves.map(|it| [0, 1].map(|half| ink(paint[half].over(it[half])))) {
            Some([upper, lower]) if upper == lower => cell.set_symbol(" ").set_bg(lower),
            Some([upper, lower]) => cell.set_symbol("▄").set_fg(lower).set_bg(upper),
            None => {
                let paint = paint[usize::from(paint[1].a > paint[0].a)];
                cell.set_fg(ink(paint.over(own)))
                    .set_bg(ink(paint.over(behind)))
            }
        };
    }
}
