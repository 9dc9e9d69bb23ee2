//! The program in a browser. The other half of this is `web/page.js`.

mod files;
mod recording;

use std::sync::Arc;

use stage::sound::{Heard, Sounds};
use stage::{Knob, Notice, PadEvent, Stack};
use store::Home;
use wallop::Point;
use wasm_bindgen::prelude::*;

use crate::host::{Message, Options, Remote, Renderer, WindowError};
use crate::window;

pub use recording::use_recording;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// The part of the address from its `?` on.
    pub fn query() -> String;
    /// Changes that, without loading the page again.
    #[wasm_bindgen(js_name = setQuery)]
    pub fn set_query(query: &str);
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    pub fn entropy() -> u32;
    /// Copies the page's address with that query, and tells the player how that went.
    pub fn share(query: &str);
    #[wasm_bindgen(js_name = onNews)]
    fn on_news(tell: JsValue);
    pub fn download(name: &str, bytes: &[u8]);
    /// Opens the dialog that exports and imports.
    #[wasm_bindgen(js_name = showFiles)]
    pub fn show_files();
    #[wasm_bindgen(js_name = offerFiles)]
    fn offer_to_page(export: JsValue, check_size: JsValue, import: JsValue);
    pub(crate) fn warn(text: &str);
    /// The program is over, because of this if something has gone wrong.
    pub fn ended(fault: Option<String>);
    /// Loads the page again, to draw without WebGL.
    #[wasm_bindgen(js_name = useTheCpu)]
    pub(crate) fn use_the_cpu();
    #[wasm_bindgen(js_name = hasWebGl)]
    fn has_web_gl(real_only: bool) -> bool;
    #[wasm_bindgen(js_name = hasSound)]
    fn has_sound(name: &str) -> bool;
    #[wasm_bindgen(js_name = addSound)]
    fn add_sound(name: &str, rate: u32, frames: &[f32]);
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(name: &str, volume: f32, pitch: f32, pan: f32);
    #[wasm_bindgen(js_name = followPads)]
    fn follow_pads(button: JsValue, stick: JsValue);
}

/// In the order of the browser's standard gamepad.
const KNOBS: [Option<Knob>; 16] = [
    Some(Knob::A),
    Some(Knob::B),
    Some(Knob::X),
    Some(Knob::Y),
    Some(Knob::LB),
    Some(Knob::RB),
    Some(Knob::LT),
    Some(Knob::RT),
    Some(Knob::Start),
    Some(Knob::Start),
    None,
    None,
    Some(Knob::Toward(0, -1)),
    Some(Knob::Toward(0, 1)),
    Some(Knob::Toward(-1, 0)),
    Some(Knob::Toward(1, 0)),
];

/// The player's files. From now on a panic puts its report on the page.
pub fn home() -> Home {
    let home = Home::new(Arc::new(files::Files::load()));
    files::complain_to(home.clone());
    let crashed = home.clone();
    std::panic::set_hook(Box::new(move |panic| {
        ended(Some(crashed.crash_report(panic)))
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

pub fn speakers(sounds: Sounds) -> Box<dyn Fn(Heard)> {
    Box::new(move |heard| {
        if !has_sound(&heard.name)
            && let Some(samples) = sounds.samples(&heard.name)
        {
            add_sound(&heard.name, samples.rate, samples.frames.as_flattened());
        }
        play_sound(&heard.name, heard.volume, heard.pitch, heard.pan);
    })
}

/// Returns at once.
pub fn run(
    stack: Stack,
    mut options: Options,
    prepare: impl FnOnce(Remote),
) -> Result<(), WindowError> {
    // A canvas that has been tried with WebGL can never be drawn on otherwise, so the page tries another.
    let is_on_gpu = options.renderer != Renderer::Cpu
        && cfg!(feature = "gpu")
        && has_web_gl(options.renderer != Renderer::Gpu);
    options.renderer = if is_on_gpu {
        Renderer::Gpu
    } else {
        Renderer::Cpu
    };

    let events = window::connect()?;
    let (buttons, stick) = (window::remote(&events), window::remote(&events));
    buttons.listen(&stack);
    prepare(buttons.clone());
    let news = buttons.clone();
    let tell = move |text| news.send(|stack| stack.notify(Notice::Good(text)));
    on_news(Closure::<dyn Fn(String)>::new(tell).into_js_value());
    let button = move |index: usize, is_down: bool| {
        if let Some(&Some(knob)) = KNOBS.get(index) {
            buttons.0(Message::Pad(if is_down {
                PadEvent::Down(knob)
            } else {
                PadEvent::Up(knob)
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
