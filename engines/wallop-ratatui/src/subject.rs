//! A widget or a picture in a pose.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Color as Ink;
use ratatui::text::Span;
use ratatui::widgets::Widget;
use wallop::{Color, Point, Pose};

use crate::Pixels;
use crate::board::{Layout, times};
use crate::screen::{Screen, ink};

/// Letters cannot shrink, so they go once their subject is smaller than this.
const SMALLEST: f32 = 0.3;

pub(crate) struct Posed<T> {
    layout: Layout,
    pose: Pose,
    at: Point,
    look: T,
}

impl<T> Posed<T> {
    pub fn new(layout: Layout, pose: Pose, at: Point, look: T) -> Self {
        let at = pose.position.unwrap_or(at + pose.offset) + pose.lift;
        Posed {
            layout,
            pose,
            at,
            look,
        }
    }
}

impl<W: Widget> Widget for Posed<W> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Posed {
            layout,
            pose,
            at,
            look,
        } = self;
        if pose.opacity <= 0.0 || pose.scale.x.min(pose.scale.y) < SMALLEST {
            return;
        }
        let mut own = Buffer::empty(Rect::new(0, 0, layout.cell.x as u16, layout.cell.y as u16));
        look.render(own.area, &mut own);

        let mut corner = layout.spot(at, area) - layout.cell / 2.0;
        let screen = Screen::new(buffer, area, &layout);
        // Two wide letters that are one column apart cannot both be shown, so this one steps aside.
        let is_wide = |cell: &Cell| Span::raw(cell.symbol()).width() > 1;
        let is_beside_one = |by: f32| {
            let at = ((corner.x.round() + by) as u16, corner.y.round() as u16);
            screen.area.contains(at.into()) && is_wide(&screen.buffer[at])
        };
        if is_beside_one(-1.0) {
            corner.x += 1.0;
        } else if is_wide(&own.content[0]) && is_beside_one(1.0) {
            corner.x -= 1.0;
        }
        for (from, cell) in own.area.positions().zip(&own.content) {
            let axis = |corner: f32, from: u16| {
                u16::try_from(corner.round() as i64 + i64::from(from)).ok()
            };
            let to = axis(corner.x, from.x).zip(axis(corner.y, from.y));
            let is_clear = cell.symbol() == " " && cell.bg == Ink::Reset;
            let Some(to) = to.filter(|it| screen.area.contains((*it).into()) && !is_clear) else {
                continue;
            };
            let (below, mut cell) = (&screen.buffer[to], cell.clone());
            let behind = screen.behind(below);
            let is_at_rest = pose.tint.a <= 0.0 && pose.opacity >= 1.0;
            let [letter, fill] = (screen.colors(&cell))
                .map(|own| ink(pose.tint.over(own).faded(pose.opacity).over(behind)));
            cell.fg = if is_at_rest { cell.fg } else { letter };
            cell.bg = match cell.bg {
                Ink::Reset if below.symbol() == " " || screen.halves(below).is_none() => below.bg,
                Ink::Reset => ink(behind),
                own if is_at_rest => own,
                _ => fill,
            };
            screen.buffer[to] = cell;
        }
    }
}

impl Widget for Posed<&Pixels> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Posed {
            layout,
            pose,
            at,
            look,
        } = self;
        let mut screen = Screen::new(buffer, area, &layout);
        // In pixels, and on a whole one, so that the picture keeps its shape as it moves.
        let corner = times(layout.spot(at, area), Point::new(1.0, 2.0)) - look.size / 2.0;
        let middle = Point::new(corner.x.round(), corner.y.round()) + look.size / 2.0;
        let (sin, cos) = (pose.rotation * layout.unit.y.signum()).sin_cos();
        let pixel = |x: u16, y: u32| {
            let from = Point::new(f32::from(x) + 0.5, y as f32 + 0.5) - middle;
            let (along, down) = (from.x * cos + from.y * sin, from.y * cos - from.x * sin);
            let own = look.at(Point::new(along / pose.scale.x, down / pose.scale.y));
            own.map_or(Color::CLEAR, |own| {
                pose.tint
                    .over(own)
                    .faded(if own.a > 0.0 { pose.opacity } else { 0.0 })
            })
        };
        let reach = times(look.size, pose.scale).length() / 2.0;
        let to_rows = Point::new(1.0, 0.5);
        let (columns, rows) = screen.around(times(middle, to_rows), to_rows * reach);
        for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            screen.paint((x, y), [0, 1].map(|half| pixel(x, 2 * u32::from(y) + half)));
        }
    }
}
