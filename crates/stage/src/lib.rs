//! Internal: what a game is written against. Screens, the canvas, input, sprites and widgets,
//! with no window, file, thread or clock.

mod bindings;
mod board;
mod camera;
mod canvas;
mod cells;
pub mod effects;
mod figure;
mod finger;
mod input;
mod keymap;
pub mod light;
mod notice;
mod pad;
pub mod palette;
mod presenter;
pub mod regions;
pub mod scene;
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

pub use bindings::{
    Binding, Bindings, ControlTable, EIGHT_MOVES, HELP_KEYS, SETTINGS_KEYS, bindable,
};
pub use board::Board;
pub use camera::Camera;
pub use canvas::{Blend, Canvas, Item, Layer, Picture, PlacedItem, TextStyle};
pub use cells::{Cell, Cells, Emphasis};
pub use figure::{Figure, Look, WithLook, lit};
pub use finger::Touch;
pub use input::{Button, Input, Key, Press};
pub use keymap::{Control, Keymap};
pub use notice::Notice;
pub use pad::{PadButton, PadEvent};
pub use presenter::{Cut, Presentable, Presenter};
pub use screen::{Next, Screen, earliest};
pub use script::{Script, ScriptError, Simulation};
pub use setup::{Context, Setup};
pub use sprite::{SPRITE_SIZE, Sheet, SheetError, Sprite};
pub use stack::{Stack, Stray};
pub use viewport::{Area, Rect, Viewport};
