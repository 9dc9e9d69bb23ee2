//! The program in a browser.

mod files;
mod mirror;
mod recording;
mod speakers;
mod surface;

use std::sync::Arc;

use stage::{Abilities, Notice, PadButton, PadEvent, Stack, Viewport};
use store::Home;
use wallop::Point;
use wasm_bindgen::prelude::*;

use crate::page::{ended, follow_pads, has_web_gl, offer_to_page, on_news};
use crate::remote::{Message, Remote};
use crate::window::{self, WindowError};
use crate::{Options, Renderer, crash_report, page};

pub(crate) use mirror::Mirror;
pub(crate) use recording::decode_then;
pub use speakers::speakers;
pub(crate) use surface::Surface;

/// In the order of the browser's standard gamepad.
const PAD_BUTTONS: [Option<PadButton>; 16] = [
    Some(PadButton::A),
    Some(PadButton::B),
    Some(PadButton::X),
    Some(PadButton::Y),
    Some(PadButton::LB),
    Some(PadButton::RB),
    Some(PadButton::LT),
    Some(PadButton::RT),
    Some(PadButton::Start),
    Some(PadButton::Start),
    None,
    None,
    Some(PadButton::Toward(0, -1)),
    Some(PadButton::Toward(0, 1)),
    Some(PadButton::Toward(-1, 0)),
    Some(PadButton::Toward(1, 0)),
];

/// The player's files. From now on a panic puts its report on the page.
pub fn home() -> Home {
    let home = Home {
        clock: crate::clock::date,
        ..Home::new(Arc::new(files::Files::load()))
    };
    files::warn_of_refusals(home.warnings.clone());
    let current_run = home.current_run.clone();
    std::panic::set_hook(Box::new(move |panic| {
        ended(Some(crash_report::text(panic, &current_run)))
    }));
    home
}

/// Gives the page its export and import. Each error is a sentence for the player.
pub fn offer_files(
    export: impl Fn(&[String]) -> Result<Vec<u8>, String> + 'static,
    check_size: impl Fn(u64) -> Result<(), String> + 'static,
    import: impl Fn(&[u8]) -> Result<String, String> + 'static,
) {
    let export = move || export(&files::names());
    let check_size = move |size: f64| check_size(size as u64);
    let import = move |archive: Vec<u8>| import(&archive);
    offer_to_page(
        Closure::<dyn Fn() -> Result<Vec<u8>, String>>::new(export).into_js_value(),
        Closure::<dyn Fn(f64) -> Result<(), String>>::new(check_size).into_js_value(),
        Closure::<dyn Fn(Vec<u8>) -> Result<String, String>>::new(import).into_js_value(),
    );
}

/// The scale is measured, since a browser that is pretending to be a phone reports another.
pub(crate) fn viewport((width, height): (u32, u32)) -> Viewport {
    let [across, left, top, right, bottom] = page::measure_canvas().try_into().unwrap_or([1.0; 5]);
    let mut viewport = Viewport::window(width, height, width as f32 / across.max(1.0));
    let [left, top, right, bottom] =
        [left, top, right, bottom].map(|it| (it * viewport.scale).ceil());
    viewport.unsafe_edges = ui::Insets {
        left,
        top,
        right,
        bottom,
    };
    viewport
}

/// Returns at once.
pub fn run(
    mut stack: Stack,
    mut options: Options,
    prepare: impl FnOnce(Remote),
) -> Result<(), WindowError> {
    // A canvas that has been tried with WebGL can never be drawn on otherwise, so the page tries another.
    let is_on_gpu =
        options.renderer != Renderer::Cpu && has_web_gl(options.renderer != Renderer::Gpu);
    options.renderer = if is_on_gpu {
        Renderer::Gpu
    } else {
        Renderer::Cpu
    };

    let events = window::connect()?;
    let (buttons, stick) = (window::remote(&events), window::remote(&events));
    buttons.wake_on_warnings(&stack.setup().home);
    prepare(buttons.clone());
    mirror::follow(&buttons);
    stack.set_abilities(Abilities {
        has_pixels: true,
        has_full_screen: page::has_full_screen(),
    });
    if page::has_only_touch() {
        stack.assume_touch(false);
    }
    let (back, font) = (buttons.clone(), buttons.clone());
    let go_back = move || back.0(Message::Call(Box::new(Stack::go_back)));
    page::on_back(Closure::<dyn Fn()>::new(go_back).into_js_value());
    let take_font = move |bytes: Vec<u8>| {
        ui::font::plain::load(bytes.leak());
        font.send(|_| {});
    };
    page::load_the_rest(Closure::<dyn Fn(Vec<u8>)>::new(take_font).into_js_value());
    let screen = buttons.clone();
    page::on_full_screen_change(
        Closure::<dyn Fn()>::new(move || screen.send(|_| {})).into_js_value(),
    );
    let news = buttons.clone();
    let tell = move |text| news.send(|stack| stack.notify(Notice::Good(text)));
    on_news(Closure::<dyn Fn(String)>::new(tell).into_js_value());
    let button = move |index: usize, is_down: bool| {
        if let Some(&Some(pad_button)) = PAD_BUTTONS.get(index) {
            buttons.0(Message::Pad(if is_down {
                PadEvent::Down(pad_button)
            } else {
                PadEvent::Up(pad_button)
            }));
        }
    };
    let lean = move |x, y| stick.0(Message::Pad(PadEvent::Stick(Point::new(x, y))));
    follow_pads(
        Closure::<dyn Fn(usize, bool)>::new(button).into_js_value(),
        Closure::<dyn Fn(f32, f32)>::new(lean).into_js_value(),
    );
    window::run(events, stack, options)
}
