//! Panels, headings and bars.

use wallop::{Color, Point};

use super::key_bar;
use crate::Look;
use crate::palette::{self, DUSK, INK, NIGHT, SLATE};
use crate::{Area, Canvas, Key, Picture, Rect, SPRITE_SIZE, TextStyle, Viewport};

/// Draws a framed panel, and gives the area inside its padding.
pub fn panel(canvas: &mut Canvas, area: Area, frame: Color) -> Area {
    let viewport = canvas.viewport();
    let (rect, thin) = (viewport.rect(area), viewport.hairline());
    canvas.trim(rect.moved(Point::new(4.0, 6.0) * thin), INK.faded(0.5));
    canvas.fill(rect, NIGHT);
    canvas.outline(rect, 2.0 * thin, frame);
    if viewport.is_text() && area.cols >= 2 {
        let (mut sides, rule) = (area, "─".repeat(area.cols as usize - 2));
        canvas.text(sides.take_top(1), &format!("┌{rule}┐"), frame);
        canvas.text(sides.take_bottom(1), &format!("└{rule}┘"), frame);
        while sides.rows > 0 {
            let row = sides.take_top(1);
            canvas.text(row, "│", frame);
            canvas.text_right(row, "│", frame);
        }
    }
    area.inset(3, 1)
}

/// Dims the screen, and draws a panel in its middle with a title and its keys. Gives the area
/// between them, which is `cols` by `rows` if the screen has room.
pub fn dialog(
    canvas: &mut Canvas,
    title: &str,
    (cols, rows): (i32, i32),
    keys: &[(Key, &str)],
) -> Area {
    let viewport = canvas.viewport();
    canvas.tint(viewport.bounds(), INK.faded(0.6));
    canvas.hotspot(viewport.area(), Key::Esc);
    let area = dialog_area(viewport, (cols, rows)).inset(-3, -3);
    canvas.block_hotspots(area);
    let mut inside = panel(canvas, area, SLATE);
    heading(
        canvas,
        inside.take_top(2),
        title,
        TextStyle::bold(palette::WHITE),
    );
    key_bar(canvas, inside.take_bottom(1), keys);
    inside.take_bottom(1);
    inside
}

/// The area that [`dialog`] gives.
pub fn dialog_area(viewport: Viewport, (cols, rows): (i32, i32)) -> Area {
    viewport.area().centred(cols + 6, rows + 6).inset(3, 3)
}

/// Shows, beside `area`, which of so many rows are in it, unless they all are.
pub fn scroll_bar(canvas: &mut Canvas, area: Area, visible: std::ops::Range<usize>, count: usize) {
    if visible.len() < count {
        let lane = canvas
            .viewport()
            .rect(Area::new(area.right() + 1, area.row, 1, area.rows))
            .part(0.0, 0.0, 0.5, 1.0);
        let share = |rows: usize| rows as f32 / count as f32;
        canvas.trim(lane, DUSK);
        canvas.trim(
            lane.part(0.0, share(visible.start), 1.0, share(visible.len())),
            palette::ASH,
        );
    }
}

/// A title with a rule after it.
pub fn heading(canvas: &mut Canvas, area: Area, title: &str, style: impl Into<TextStyle>) {
    let mut rest = canvas.text(area, title, style);
    rest.take_left(1);
    let (rect, thin) = (canvas.viewport().rect(rest), canvas.viewport().hairline());
    if rest.rows > 0 {
        canvas.trim(
            Rect::new(rect.x, rect.middle().y.round(), rect.width, thin),
            SLATE,
        );
    }
}

/// A look in the middle of `area`, at the largest whole scale that fits.
pub fn icon(canvas: &mut Canvas, area: Area, look: Look) {
    let rect = canvas.viewport().rect(area);
    let fits = rect.width.min(rect.height);
    match look.sprite {
        _ if area.rows == 0 || area.cols == 0 => {}
        Some(sprite) if !canvas.viewport().is_text() => {
            let whole = (fits / SPRITE_SIZE as f32).floor() * SPRITE_SIZE as f32;
            let side = if whole > 0.0 { whole } else { fits };
            canvas.picture(Picture::new(
                sprite,
                Rect::around(rect.middle(), side, side),
            ));
        }
        _ => canvas.glyph(look.glyph, rect, fits, TextStyle::bold(look.color)),
    }
}

/// How full something is, with what it has just lost shown draining away.
#[derive(Clone, Copy, Debug)]
pub struct Bar {
    pub share: f32,
    pub draining: f32,
    pub color: Color,
}

impl Bar {
    pub fn draw(self, canvas: &mut Canvas, rect: Rect) {
        if canvas.viewport().is_text() {
            let full = (self.share * rect.width).ceil();
            for col in (0..rect.width as u32).map(|col| col as f32) {
                let cell = Rect::new(rect.x + col, rect.y, 1.0, rect.height);
                canvas.glyph(if col < full { '█' } else { '░' }, cell, 1.0, self.color);
            }
            return;
        }
        // Anything left at all shows as at least a pixel.
        let part = |share: f32| Rect {
            width: (rect.width * share.clamp(0.0, 1.0)).ceil(),
            ..rect
        };
        canvas.fill(rect, DUSK);
        canvas.fill(part(self.draining), palette::CREAM);
        canvas.fill(part(self.share), self.color);
        canvas.fill(
            part(self.share).part(0.0, 0.0, 1.0, 0.3),
            palette::WHITE.faded(0.18),
        );
    }
}
