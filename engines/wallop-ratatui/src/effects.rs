//! A frame's effects: washes of colour, Braille dots for all that is fine, and numbers.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;
use ratatui::widgets::Widget;
use wallop::frame::{Layer, Quad, Text};
use wallop::{Color, Point};

use crate::Board;
use crate::board::times;
use crate::screen::{Screen, ink};

/// The bit of each of a Braille character's dots, by row and then by column.
const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
/// What a floor is drawn with.
const FLOORS: [&str; 7] = [" ", ".", "·", "∙", ",", "'", "`"];
const NO_DOTS: u32 = 0x2800;
/// A dot covers little of its place, so it is made so much brighter.
const BOLDER: f32 = 1.6;
/// Fainter dots are not drawn, and only stronger ones take the place of a picture's pixels.
const FAINTEST: f32 = 0.15;
const STRONG: f32 = 0.55;

pub(crate) struct Effects<'a, Id>(pub Board<'a, Id>, pub &'static [Layer]);

/// For each character that has any: its dots, and the strongest of their colours.
type Dots = BTreeMap<(u16, u16), (u32, Color)>;

impl<Id: Ord> Widget for Effects<'_, Id> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Effects(Board { frame, layout }, layers) = self;
        let mut screen = Screen::new(buffer, area, &layout);
        let whole = Point::from((area.width, area.height));
        let view = frame.space().view_size();
        for &layer in layers {
            let mut dots = Dots::new();
            frame.quads(layer, |quad| {
                let placed = match layer {
                    Layer::Ground | Layer::Air => {
                        Placed::new(quad, layout.spot(quad.at, area), layout.unit)
                    }
                    Layer::Screen => {
                        let unit = Point::new(whole.x / view.x, whole.y / view.y);
                        let middle = Point::from((area.x, area.y)) + whole / 2.0;
                        Placed::new(quad, middle + times(quad.at, unit), unit)
                    }
                };
                let is_fine = quad.size.x.min(quad.size.y) * placed.unit.y.abs() < 0.5;
                match layer == Layer::Air || is_fine {
                    true => placed.dot(&screen, &mut dots),
                    false => placed.wash(&mut screen),
                }
            });
            dots.into_iter()
                .for_each(|(at, (bits, color))| draw_dots(&mut screen, at, bits, color));
            if layer == Layer::Air {
                for text in frame.texts() {
                    draw_text(&mut screen, layout.spot(text.at, area), text);
                }
            }
        }
    }
}

/// A quad among the characters.
struct Placed {
    quad: Quad,
    middle: Point,
    /// Columns and rows to one of the game's units.
    unit: Point,
    way: Point,
}

impl Placed {
    fn new(quad: Quad, middle: Point, unit: Point) -> Placed {
        let (sin, cos) = quad.rotation.sin_cos();
        let way = Point::new(cos, sin);
        Placed {
            quad,
            middle,
            unit,
            way,
        }
    }

    /// Its stamp's opacity at a spot, if it were at least `thinnest` wide.
    fn opacity(&self, spot: Point, thinnest: f32) -> f32 {
        let (from, Point { x: cos, y: sin }) = (spot - self.middle, self.way);
        let (x, y) = (from.x / self.unit.x, from.y / self.unit.y);
        let size = self.quad.size;
        let own = Point::new(
            (x * cos + y * sin) / size.x.max(thinnest),
            (y * cos - x * sin) / size.y.max(thinnest),
        );
        self.quad.stamp.opacity(own * 2.0)
    }

    fn characters(&self, screen: &Screen<'_>) -> impl Iterator<Item = (u16, u16)> + use<> {
        let reach = self.quad.size.length() / 2.0;
        let reach =
            Point::new(self.unit.x.abs(), self.unit.y.abs()) * reach + Point::new(0.5, 0.25);
        let (columns, rows) = screen.around(self.middle, reach);
        rows.flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }

    fn wash(&self, screen: &mut Screen<'_>) {
        for at in self.characters(screen) {
            let opacity = |down| self.opacity(Point::from(at) + Point::new(0.5, down), 0.0);
            screen.paint(
                at,
                [0.25, 0.75].map(|down| self.quad.color.faded(opacity(down))),
            );
        }
    }

    /// However small or thin it is, it has a dot or a line of them.
    fn dot(&self, screen: &Screen<'_>, dots: &mut Dots) {
        let thinnest = (0.5 / self.unit.x.abs()).max(0.25 / self.unit.y.abs());
        let color = Color {
            a: (self.quad.color.a * BOLDER).min(1.0),
            ..self.quad.color
        };
        for at in self.characters(screen).filter(|_| color.a >= FAINTEST) {
            let mut bits = 0;
            for (row, column) in (0..4).flat_map(|row| [(row, 0), (row, 1)]) {
                let spot = Point::from(at)
                    + times(
                        Point::from((column, row)) + Point::new(0.5, 0.5),
                        Point::new(0.5, 0.25),
                    );
                let from = spot - self.middle;
                let is_nearest = from.x.abs() <= 0.25 && from.y.abs() <= 0.125;
                if is_nearest || self.opacity(spot, thinnest) > 0.6 {
                    bits |= DOTS[row][column];
                }
            }
            if bits != 0 {
                let all = dots.entry(at).or_insert((0, color));
                *all = (all.0 | bits, if color.a >= all.1.a { color } else { all.1 });
            }
        }
    }
}

/// Dots take the place of a floor, and only light a letter.
fn draw_dots(screen: &mut Screen<'_>, at: (u16, u16), bits: u32, color: Color) {
    let cell = &screen.buffer[at];
    let (behind, [own, _]) = (screen.behind(cell), screen.colors(cell));
    let dots = char::from_u32(NO_DOTS + bits).unwrap_or('.');
    let (halves, is_a_space) = (screen.halves(cell), FLOORS.contains(&cell.symbol()));
    let cell = &mut screen.buffer[at];
    match halves {
        _ if is_a_space => _ = cell.set_char(dots).set_fg(ink(color.over(behind))),
        Some([upper, lower]) if color.a >= STRONG || (upper.g - lower.g).abs() < 0.1 => {
            cell.set_char(dots)
                .set_fg(ink(color.over(behind)))
                .set_bg(ink(behind));
        }
        Some(_) => {}
        None => _ = cell.set_fg(ink(color.faded(0.5).over(own))),
    }
}

/// It is kept within the board, so that a number over the top row can be read.
fn draw_text(screen: &mut Screen<'_>, middle: Point, text: Text<'_>) {
    let (area, width) = (screen.area, Span::raw(text.text).width() as f32);
    let (columns, rows) = screen.around(middle, Point::new(width + 2.0, 4.0));
    if columns.is_empty() || rows.is_empty() || text.color.a < FAINTEST {
        return;
    }
    let last = area.right().saturating_sub(width as u16);
    let x = ((middle.x - width / 2.0).round() as u16)
        .min(last)
        .max(area.left());
    let y = (middle.y as u16).clamp(area.top(), area.bottom() - 1);
    let below = &screen.buffer[(x, y)];
    let mut style = Style::new().add_modifier(Modifier::BOLD);
    let mut behind = screen.behind(below);
    if below.bg != ratatui::style::Color::Reset {
        behind = Color::BLACK.faded(0.7 * text.color.a).over(behind);
        style = style.bg(ink(behind));
    }
    let style = style.fg(ink(text.color.over(behind)));
    screen
        .buffer
        .set_stringn(x, y, text.text, usize::from(area.right() - x), style);
}
