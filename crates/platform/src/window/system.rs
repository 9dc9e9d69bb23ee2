//! What differs between one system's windows and another's.

use winit::dpi::Size;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Icon, Window, WindowAttributes};

use super::WindowError;
use crate::remote::Message;
use crate::{Options, icon};

#[cfg(all(unix, not(target_vendor = "apple")))]
pub(crate) fn connect() -> Result<EventLoop<Message>, WindowError> {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let wayland = set("WAYLAND_DISPLAY").or(set("WAYLAND_SOCKET"));
    let Some(display) = wayland.clone().or(set("DISPLAY")) else {
        return Err(WindowError::NoDisplay(
            "neither DISPLAY nor WAYLAND_DISPLAY is set".to_owned(),
        ));
    };
    // winit panics without these.
    if xkbcommon_dl::xkbcommon_option().is_none() {
        return Err(WindowError::NoLibrary("libxkbcommon", "libxkbcommon-x11-0"));
    }
    if wayland.is_none() && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        return Err(WindowError::NoLibrary(
            "libxkbcommon-x11",
            "libxkbcommon-x11-0",
        ));
    }
    EventLoop::with_user_event()
        .build()
        .map_err(|error| match error.to_string() {
            why if why.contains("libX") => WindowError::NoLibrary(
                "libX11, libXcursor or libXi",
                "libx11-xcb1 libxcursor1 libxi6",
            ),
            _ => WindowError::NoDisplay(format!("`{display}` does not answer")),
        })
}

#[cfg(not(all(unix, not(target_vendor = "apple"))))]
pub(crate) fn connect() -> Result<EventLoop<Message>, WindowError> {
    EventLoop::with_user_event()
        .build()
        .map_err(|error| WindowError::NoDisplay(error.to_string()))
}

/// Whether a frame that is asked for comes only when the display is ready for it.
#[cfg(all(unix, not(target_vendor = "apple")))]
pub(super) fn paces_frames(events: &ActiveEventLoop) -> bool {
    winit::platform::wayland::ActiveEventLoopExtWayland::is_wayland(events)
}

#[cfg(not(all(unix, not(target_vendor = "apple"))))]
pub(super) fn paces_frames(_: &ActiveEventLoop) -> bool {
    cfg!(target_family = "wasm")
}

#[cfg(not(target_family = "wasm"))]
pub(super) fn is_full_screen(window: &Window) -> bool {
    window.fullscreen().is_some()
}

#[cfg(not(target_family = "wasm"))]
pub(super) fn set_full_screen(window: &Window, is_full: bool) {
    window.set_fullscreen(is_full.then_some(winit::window::Fullscreen::Borderless(None)));
}

#[cfg(target_family = "wasm")]
pub(super) fn is_full_screen(_: &Window) -> bool {
    crate::page::is_full_screen()
}

/// winit would show the canvas alone, without the page's fields, warnings and accessible elements.
#[cfg(target_family = "wasm")]
pub(super) fn set_full_screen(_: &Window, is_full: bool) {
    crate::page::set_full_screen(is_full);
}

pub(super) fn attributes(options: &Options, size: Size) -> WindowAttributes {
    let attributes = Window::default_attributes().with_title(&options.title);
    // In a page, it is the style sheet that gives the canvas its size.
    #[cfg(target_family = "wasm")]
    let attributes = winit::platform::web::WindowAttributesExtWebSys::with_append(attributes, true);
    if cfg!(target_family = "wasm") {
        return attributes;
    }
    // A desktop finds the program's entry by this name, under Wayland too.
    #[cfg(all(unix, not(target_vendor = "apple")))]
    let attributes =
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, icon::NAME, icon::NAME);
    attributes
        .with_inner_size(size)
        .with_window_icon(Icon::from_rgba(icon::rgba(64), 64, 64).ok())
}
