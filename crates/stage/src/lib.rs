//! Internal: what a game is written against. Screens, the canvas, input, sprites and widgets,
//! with no window, file, thread or clock.

mod board;
mod canvas;
mod cells;
pub mod effects;
mod finger;
mod input;
mod keymap;
pub mod light;
mod notice;
mod pad;
pub mod palette;
pub mod regions;
mod screen;
mod script;
mod setup;
pub mod sound;
mod sprite;
mod stack;
pub mod timeline;
mod viewport;
pub mod widgets;
pub mod words;

pub use board::Board;
pub use canvas::{Blend, Canvas, Drawn, Item, Layer, Picture, Style};
pub use cells::{Cell, Cells, Emphasis};
pub use finger::Touch;
pub use input::{Button, Input, Key, Press};
pub use keymap::{Control, Controls, HELP_KEYS, Keymap, MOVES, SETTINGS_KEYS, bindable};
pub use notice::Notice;
pub use pad::{Knob, PadEvent};
pub use screen::{Next, Screen, earliest};
pub use script::{Script, ScriptError, Simulation};
pub use setup::{Context, Setup};
pub use sprite::{SPRITE_SIZE, Sheet, SheetError, Sprite};
pub use stack::{Stack, Stray};
pub use viewport::{Area, Rect, Viewport};
