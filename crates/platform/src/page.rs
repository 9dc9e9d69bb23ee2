//! What the program can ask of the page that it is in. The other half of this is `web/page.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// The part of the address from its `?` on.
    pub fn query() -> String;
    /// Changes that, without loading the page again.
    #[wasm_bindgen(js_name = setQuery)]
    pub fn set_query(query: &str);
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = hasOnlyTouch)]
    pub(crate) fn has_only_touch() -> bool;
    #[wasm_bindgen(js_name = hasFullScreen)]
    pub(crate) fn has_full_screen() -> bool;
    #[wasm_bindgen(js_name = isFullScreen)]
    pub(crate) fn is_full_screen() -> bool;
    #[wasm_bindgen(js_name = setFullScreen)]
    pub(crate) fn set_full_screen(is_full: bool);
    #[wasm_bindgen(js_name = onFullScreenChange)]
    pub(crate) fn on_full_screen_change(listener: JsValue);
    /// In CSS pixels: the canvas's width, and then what is unsafe at its left, top, right and bottom.
    #[wasm_bindgen(js_name = measureCanvas)]
    pub(crate) fn measure_canvas() -> Vec<f32>;
    pub(crate) fn mirror(nodes: &str);
    #[wasm_bindgen(js_name = followMirror)]
    pub(crate) fn follow_mirror(press: JsValue, edit: JsValue, key: JsValue);
    /// Says how many screens are open, for the browser's history.
    #[wasm_bindgen(js_name = followDepth)]
    pub(crate) fn follow_depth(screens: usize);
    #[wasm_bindgen(js_name = onBack)]
    pub(crate) fn on_back(go_back: JsValue);
    #[wasm_bindgen(js_name = loadTheRest)]
    pub(crate) fn load_the_rest(take_font: JsValue);
    pub fn entropy() -> u32;
    /// Copies the page's address with that query, and tells the player how that went.
    pub fn share(words: &str, query: &str);
    #[wasm_bindgen(js_name = onNews)]
    pub(crate) fn on_news(tell: JsValue);
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_in_page(most: usize, take: JsValue);
    /// Opens the dialog that exports and imports.
    #[wasm_bindgen(js_name = showFiles)]
    pub fn show_files();
    #[wasm_bindgen(js_name = offerFiles)]
    pub(crate) fn offer_to_page(export: JsValue, check_size: JsValue, import: JsValue);
    fn warn(text: &str);
    /// The program is over, because of this if something has gone wrong.
    pub fn ended(fault: Option<String>);
    /// Loads the page again, to draw without WebGL.
    #[wasm_bindgen(js_name = useTheCpu)]
    pub(crate) fn use_the_cpu();
    #[wasm_bindgen(js_name = hasWebGl)]
    pub(crate) fn has_web_gl(real_only: bool) -> bool;
    #[wasm_bindgen(js_name = followPads)]
    pub(crate) fn follow_pads(button: JsValue, stick: JsValue);
}

/// Has the player choose a file. `take` is given its name and up to `most` of its bytes, and then
/// the program wakes.
pub fn pick_file(most: usize, take: impl Fn(String, Vec<u8>) + 'static) {
    pick_in_page(
        most,
        Closure::<dyn Fn(String, Vec<u8>)>::new(take).into_js_value(),
    );
}

/// Writes a line to the console.
pub fn report(news: &str) {
    warn(&text::sanitize(news));
}
