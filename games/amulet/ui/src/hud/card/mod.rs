//! A small panel over the map that says what is on a cell, or what an attack would do.

mod aiming;
mod cells;
mod creatures;

use stage::Look;
use stage::palette::{DANGER, MIST, QUIET, SLATE, WHITE};
use stage::widgets::{Line, icon, panel};
use stage::{Area, Canvas, Layer, TextStyle};
use wallop::Point;

use crate::art;
use crate::describe::capital;
use crate::view::View;

const COLS: i32 = 54;

pub struct Card {
    look: Option<Look>,
    lines: Vec<Line>,
    /// Whether it says any more than the map does.
    pub is_worth_showing: bool,
    is_warning: bool,
}

impl Card {
    fn new(look: Option<Look>, title: &str, note: &str) -> Card {
        let title = Line::new(&capital(title), TextStyle::bold(WHITE))
            .and("  ", QUIET)
            .and(note, QUIET);
        Card {
            look,
            lines: vec![title],
            is_worth_showing: true,
            is_warning: false,
        }
    }

    pub fn say(mut self, text: &str, style: impl Into<TextStyle>) -> Card {
        if !text.is_empty() {
            self.lines.push(Line::new(text, style));
        }
        self
    }

    /// Adds a line that starts with a label.
    fn entry(mut self, label: &str, text: &str, color: wallop::Color) -> Card {
        let label = Line::new(&format!("{}: ", capital(label)), TextStyle::bold(color));
        self.lines.push(label.and(text, color));
        self
    }

    fn kind(view: &View, id: &str, title: &str, note: &str) -> Card {
        let description = view.data.look(id).map_or("", |look| look.description);
        Card::new(Some(art::look(&view.data, id)), title, note).say(description, MIST)
    }

    /// Draws it in the corner of `area` that is farthest from all of `keep_clear`.
    pub fn draw(&self, canvas: &mut Canvas, area: Area, keep_clear: &[Point], tiles: bool) {
        let room = area.inset(1, 0);
        let indent = if self.look.is_some() { 5 } else { 0 };
        let cols = (self.lines.iter().map(Line::width).max().unwrap_or(0) + indent)
            .min(COLS)
            .min(room.cols - 4);
        let rows: Vec<Line> = self
            .lines
            .iter()
            .flat_map(|line| line.wrapped(cols - indent))
            .collect();
        let size = room.centred(
            cols + 4,
            (rows.len() as i32).max(if indent > 0 { 2 } else { 1 }) + 2,
        );
        let margin = i32::from(room.rows > 24);
        let corners = [room.col, room.right() - size.cols].map(|col| {
            [room.row + margin, room.bottom() - size.rows - margin].map(|row| Area {
                col,
                row,
                ..size
            })
        });
        let clearance = |corner: &Area| {
            let rect = canvas.viewport().rect(*corner);
            let gap = |at: &Point| {
                (*at - Point::new(
                    at.x.clamp(rect.x, rect.right()),
                    at.y.clamp(rect.y, rect.bottom()),
                ))
                .length()
            };
            // Any corner that is well clear will do, so that the card does not hop about.
            keep_clear
                .iter()
                .map(gap)
                .fold(5.0 * canvas.viewport().char_size().y, f32::min)
        };
        let corner = corners
            .as_flattened()
            .iter()
            .rev()
            .max_by(|a, b| clearance(a).total_cmp(&clearance(b)));
        let corner = corner.copied().unwrap_or(size);
        canvas.on_layer(Layer::Tips, |canvas| {
            let mut inside =
                panel(canvas, corner, if self.is_warning { DANGER } else { SLATE }).inset(-1, 0);
            let mut margin = inside.take_left(indent);
            if let Some(look) = self.look {
                icon(
                    canvas,
                    margin.take_top(2).take_left(4),
                    look.glyph_unless(tiles),
                );
            }
            for row in &rows {
                row.draw(canvas, &mut inside);
            }
        });
    }
}
