//! The frames that every game's screens have: a title screen, a side panel, a row of keys, a banner.

use wallop::transition::BannerPose;
use wallop::{Color, Point};

use super::{buttons, headline, key_bar, key_bar_centred};
use crate::palette::{INK, MIST, NIGHT, SLATE};
use crate::{Area, Canvas, Key, Layer, Rect};

/// A title screen, all but its picture.
pub struct TitlePage<'a> {
    pub name: &'a str,
    pub accent: Color,
    pub tagline: &'a str,
    pub main_keys: &'a [(Key, &'a str)],
    pub more_keys: &'a [(Key, &'a str)],
}

impl TitlePage<'_> {
    /// Gives the room that is left for the picture.
    pub fn draw(&self, canvas: &mut Canvas) -> Rect {
        let viewport = canvas.viewport();
        let mut area = viewport.area().inset(0, 1);
        let top = area.take_top(area.rows / 7).inset(4, 0);
        headline(canvas, viewport.rect(top), self.name, self.accent);
        canvas.text_centred(area.take_top(2).take_bottom(1), self.tagline, MIST);
        key_bar_centred(canvas, area.take_bottom(1), self.more_keys);
        buttons(canvas, area.take_bottom(3), self.main_keys);
        viewport.rect(area.inset(0, 1))
    }
}

/// Draws the panel at the right of a board, and gives the area inside its padding.
pub fn side_panel(canvas: &mut Canvas, area: Area) -> Area {
    let (rect, width) = (canvas.viewport().rect(area), canvas.viewport().hairline());
    canvas.fill(rect, NIGHT);
    canvas.trim(Rect { width, ..rect }, SLATE);
    area.inset(2, 1)
}

/// The keys that work right now, along the bottom of the screen.
pub fn key_row(canvas: &mut Canvas, area: Area, keys: &[(Key, &str)]) {
    canvas.fill_area(area, INK);
    key_bar(canvas, area.inset(1, 0), keys);
}

/// Large words on a dark band across `band`, as they slide in and out.
pub fn banner(canvas: &mut Canvas, band: Rect, text: &str, color: Color, pose: BannerPose) {
    canvas.on_layer(Layer::Tips, |canvas| {
        canvas.clipped(band, |canvas| {
            let (thin, shift) = (canvas.viewport().hairline(), pose.offset * band.width / 3.0);
            canvas.fill(band, INK.faded(0.8 * pose.opacity));
            canvas.outline(
                band.inset(-4.0 * thin, 0.0),
                2.0 * thin,
                color.faded(pose.opacity),
            );
            let words = band
                .part(0.05, 0.18, 0.9, 0.64)
                .moved(Point::new(shift, 0.0));
            headline(canvas, words, text, color.faded(pose.opacity));
        })
    });
}
