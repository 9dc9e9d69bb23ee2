//! The list of things to draw, which every renderer draws in its own way.

use wallop::{Color, Point};

use crate::{Area, Key, PadButton, Rect, Sprite, Viewport};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    Over,
    Add,
}

/// Within one screen, a higher layer is drawn later, whatever the order of the calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Ground,
    /// Shadows, and marks on the ground.
    Marks,
    Things,
    Effects,
    Panels,
    Tips,
}

/// A sprite, and all that can be done to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picture {
    pub sprite: &'static Sprite,
    pub rect: Rect,
    /// In radians, clockwise about its middle.
    pub rotation: f32,
    pub flipped: bool,
    /// What it is multiplied by at its top left, top right, bottom left and bottom right. A
    /// part may be above 1.
    pub light: [Color; 4],
    /// Painted over it, after the light.
    pub tint: Color,
    pub opacity: f32,
}

impl Picture {
    pub fn new(sprite: &'static Sprite, rect: Rect) -> Picture {
        Picture {
            sprite,
            rect,
            rotation: 0.0,
            flipped: false,
            light: [Color::WHITE; 4],
            tint: Color::CLEAR,
            opacity: 1.0,
        }
    }
}

/// One thing to draw, in pixels. On a screen of text a picture has no form, so a board there is
/// drawn in glyphs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Fill {
        rect: Rect,
        color: Color,
    },
    /// A character in the middle of `rect`, in the size at which a line is `line_height` tall.
    Glyph {
        letter: char,
        rect: Rect,
        line_height: f32,
        color: Color,
        bold: bool,
    },
    Picture(Picture),
    /// A soft ellipse.
    Glow {
        rect: Rect,
        color: Color,
        blend: Blend,
    },
    Line {
        from: Point,
        to: Point,
        width: f32,
        color: Color,
        blend: Blend,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedItem {
    pub item: Item,
    pub clip: Rect,
    layer: Layer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    pub color: Color,
    pub bold: bool,
}

impl TextStyle {
    pub const fn bold(color: Color) -> TextStyle {
        TextStyle { color, bold: true }
    }
}

impl From<Color> for TextStyle {
    fn from(color: Color) -> TextStyle {
        TextStyle { color, bold: false }
    }
}

/// What the mouse does in a part of the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hotspot {
    Key(Key),
    /// It acts as if it were at this other pixel.
    Alias(Point),
    Dead,
}

impl Hotspot {
    pub fn key(self) -> Option<Key> {
        match self {
            Hotspot::Key(key) => Some(key),
            Hotspot::Alias(_) | Hotspot::Dead => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Canvas {
    viewport: Viewport,
    /// Whether a renderer is to use the colour-blind palette.
    pub colour_blind: bool,
    /// For a player on a gamepad, the button that stands for each key.
    pub(crate) pad_buttons: Vec<(Key, PadButton)>,
    items: Vec<PlacedItem>,
    clip: Rect,
    layer: Layer,
    mouse: Option<Point>,
    hotspots: Vec<(Rect, Hotspot)>,
}

impl Canvas {
    pub fn new(viewport: Viewport) -> Canvas {
        let clip = viewport.bounds();
        Canvas {
            viewport,
            colour_blind: false,
            pad_buttons: Vec::new(),
            items: Vec::new(),
            clip,
            layer: Layer::Panels,
            mouse: None,
            hotspots: Vec::new(),
        }
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// What the player knows a key by.
    pub fn key_name(&self, key: Key) -> String {
        let pad_button = self.pad_buttons.iter().find(|it| it.0 == key);
        pad_button.map_or_else(|| key.to_string(), |it| format!("({:?})", it.1))
    }

    /// Everything, from the bottom up. Under it all is [`INK`](crate::palette::INK).
    pub fn items(&self) -> &[PlacedItem] {
        &self.items
    }

    /// Draws one screen over those before it, whose hotspots it covers.
    pub(crate) fn draw_screen(&mut self, mouse: Option<Point>, draw: impl FnOnce(&mut Canvas)) {
        let first = self.items.len();
        self.mouse = mouse;
        self.hotspots.clear();
        draw(self);
        self.items[first..].sort_by_key(|drawn| drawn.layer);
    }

    pub fn on_layer(&mut self, layer: Layer, draw: impl FnOnce(&mut Canvas)) {
        let outer = std::mem::replace(&mut self.layer, layer);
        draw(self);
        self.layer = outer;
    }

    /// Draws a picture that has layers of its own inside `rect`, all of it on the present layer.
    pub fn nested(&mut self, rect: Rect, draw: impl FnOnce(&mut Canvas)) {
        let first = self.items.len();
        self.clipped(rect, draw);
        self.items[first..].sort_by_key(|drawn| drawn.layer);
        self.items[first..]
            .iter_mut()
            .for_each(|drawn| drawn.layer = self.layer);
    }

    pub fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Canvas)) {
        let outer = self.clip;
        self.clip = outer.overlap(rect);
        draw(self);
        self.clip = outer;
    }

    pub fn add(&mut self, item: Item) {
        self.items.push(PlacedItem {
            item,
            clip: self.clip,
            layer: self.layer,
        });
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.add(Item::Fill { rect, color });
    }

    pub fn fill_area(&mut self, area: Area, color: Color) {
        self.fill(self.viewport.rect(area), color);
    }

    /// A fill that is only decoration, and so is left off a screen of text.
    pub fn trim(&mut self, rect: Rect, color: Color) {
        if !self.viewport.is_text() {
            self.fill(rect, color);
        }
    }

    /// A thin colour over whatever is there, which a screen of text shows behind its letters.
    pub fn tint(&mut self, rect: Rect, color: Color) {
        let a = color
            .a
            .min(if self.viewport.is_text() { 0.99 } else { 1.0 });
        self.fill(rect, Color { a, ..color });
    }

    pub fn outline(&mut self, rect: Rect, width: f32, color: Color) {
        let sides = rect.inset(0.0, width);
        self.trim(
            Rect {
                height: width,
                ..rect
            },
            color,
        );
        self.trim(
            Rect {
                y: rect.bottom() - width,
                height: width,
                ..rect
            },
            color,
        );
        self.trim(Rect { width, ..sides }, color);
        self.trim(
            Rect {
                x: rect.right() - width,
                width,
                ..sides
            },
            color,
        );
    }

    /// A picture that is worked out for each frame, of so many dots across and down. It is drawn
    /// as fills, so few colours in long runs cost least.
    pub fn mosaic(
        &mut self,
        rect: Rect,
        (cols, rows): (u32, u32),
        dot: impl Fn(u32, u32) -> Color,
    ) {
        let (width, height) = (rect.width / cols as f32, rect.height / rows as f32);
        for row in 0..rows {
            let (mut start, mut color) = (0, Color::CLEAR);
            for col in 0..=cols {
                let next = if col < cols {
                    dot(col, row)
                } else {
                    Color::CLEAR
                };
                if next != color {
                    let (x, y) = (rect.x + start as f32 * width, rect.y + row as f32 * height);
                    if color.a > 0.0 {
                        self.fill(Rect::new(x, y, (col - start) as f32 * width, height), color);
                    }
                    (start, color) = (col, next);
                }
            }
        }
    }

    pub fn picture(&mut self, picture: Picture) {
        self.add(Item::Picture(picture));
    }

    pub fn glow(&mut self, rect: Rect, color: Color, blend: Blend) {
        self.add(Item::Glow { rect, color, blend });
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, color: Color, blend: Blend) {
        self.add(Item::Line {
            from,
            to,
            width,
            color,
            blend,
        });
    }

    pub fn glyph(
        &mut self,
        letter: char,
        rect: Rect,
        line_height: f32,
        style: impl Into<TextStyle>,
    ) {
        let TextStyle { color, bold } = style.into();
        if letter != ' ' {
            self.add(Item::Glyph {
                letter,
                rect,
                line_height,
                color,
                bold,
            });
        }
    }

    /// Writes on the first row of `area`, ending in an ellipsis if it does not fit, and gives
    /// the rest of the row.
    pub fn text(&mut self, mut area: Area, text: &str, style: impl Into<TextStyle>) -> Area {
        let (style, size) = (style.into(), self.viewport.char_size());
        let mut row = area.take_top(1);
        let mut letters = text.chars().peekable();
        while let Some(letter) = letters.next().filter(|_| row.cols > 0 && row.rows > 0) {
            let cell = row.take_left(1);
            let letter = if row.cols == 0 && letters.peek().is_some() {
                '…'
            } else {
                letter
            };
            let rect = Rect::new(
                cell.col as f32 * size.x,
                cell.row as f32 * size.y,
                size.x,
                size.y,
            );
            self.glyph(letter, rect, size.y, style);
        }
        row
    }

    pub fn text_centred(&mut self, area: Area, text: &str, style: impl Into<TextStyle>) {
        self.text(
            Area {
                row: area.row,
                ..area.centred(width_of(text), 1)
            },
            text,
            style,
        );
    }

    /// Writes at the right of the first row of `area`, and gives the rest of the row.
    pub fn text_right(&mut self, mut area: Area, text: &str, style: impl Into<TextStyle>) -> Area {
        self.text(area.take_right(width_of(text)), text, style);
        area
    }

    /// Writes text of any size about a point, with a dark copy under it at each of `shadows`.
    pub fn large_text(
        &mut self,
        middle: Point,
        text: &str,
        line_height: f32,
        style: TextStyle,
        shadows: &[Point],
    ) {
        let size = if self.viewport.is_text() {
            Point::new(1.0, 1.0)
        } else {
            Point::new((line_height / 2.0).round(), line_height.round())
        };
        let first = Rect {
            width: size.x,
            ..Rect::around(middle, size.x * width_of(text) as f32, size.y)
        };
        let dark = TextStyle {
            color: crate::palette::INK.faded(style.color.a),
            ..style
        };
        let shadows = if self.viewport.is_text() {
            &[]
        } else {
            shadows
        };
        for (offset, style) in shadows
            .iter()
            .map(|offset| (*offset, dark))
            .chain([(Point::ZERO, style)])
        {
            for (index, letter) in text.chars().enumerate() {
                self.glyph(
                    letter,
                    first.moved(offset + Point::new(index as f32 * size.x, 0.0)),
                    size.y,
                    style,
                );
            }
        }
    }

    /// Makes a click on `area` press `key`, and says whether the mouse is over it.
    pub fn hotspot(&mut self, area: Area, key: Key) -> bool {
        let rect = self.viewport.rect(area).overlap(self.clip);
        self.hotspots.push((rect, Hotspot::Key(key)));
        self.mouse.is_some_and(|mouse| rect.contains(mouse))
    }

    /// Covers the hotspots under `area`.
    pub fn block_hotspots(&mut self, area: Area) {
        self.hotspots
            .push((self.viewport.rect(area), Hotspot::Dead));
    }

    /// Makes the mouse in `area` act as if it were at `pixel`, as a row of a list does for its piece.
    pub fn alias(&mut self, area: Area, pixel: Point) {
        self.hotspots
            .push((self.viewport.rect(area), Hotspot::Alias(pixel)));
    }

    /// Each key that a click can press, and where.
    pub(crate) fn keys(&self) -> impl Iterator<Item = (Rect, Key)> {
        self.hotspots
            .iter()
            .filter_map(|(rect, hotspot)| Some((*rect, hotspot.key()?)))
    }

    pub(crate) fn hotspot_at(&self, point: Point) -> Option<Hotspot> {
        self.hotspots
            .iter()
            .rev()
            .find(|(rect, _)| rect.contains(point))
            .map(|(_, hotspot)| *hotspot)
    }
}

/// How many columns a text takes.
pub(crate) fn width_of(text: &str) -> i32 {
    text.chars().count() as i32
}
