//! The program in a real window. At rest it sleeps until there is input.

mod devices;
#[cfg(feature = "gpu")]
mod gpu_surface;
mod keyboard;
mod surface;

use std::sync::Arc;
use std::time::Duration;

use stage::sound::Heard;
use stage::{Input, Stack, Viewport};
use store::settings::Settings;
use wallop::Time;
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop, EventLoopProxy};
use winit::window::{Fullscreen, Window, WindowId};

use devices::{Devices, Request};
use surface::{Shown, Surface};

/// The size of the window in logical pixels, and of a capture, unless another is asked for.
pub const DEFAULT_SIZE: (u32, u32) = (1280, 720);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renderer {
    /// A real GPU if there is one, and otherwise the CPU.
    Auto,
    Gpu,
    Cpu,
}

pub struct Options {
    pub title: String,
    /// In physical pixels.
    pub size: Option<(u32, u32)>,
    pub renderer: Renderer,
    pub speakers: Box<dyn Fn(Heard)>,
}

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(
        "There is no display to open a window on ({0}).\n\
         Run this from a desktop, or with no window: wallop amulet --seed 23 --capture picture.png"
    )]
    NoDisplay(String),
    #[error(
        "The library {0} is missing. Install it (on Debian or Ubuntu: sudo apt install {1}) and try again"
    )]
    NoLibrary(&'static str, &'static str),
    #[error("The GPU cannot be used: {0}. Try --renderer cpu")]
    NoGpu(String),
    #[error("The window could not be opened")]
    Window(#[from] winit::error::OsError),
    #[error("The window could not be drawn in: {0}")]
    Drawing(String),
    #[error("The window stopped working")]
    Events(#[from] winit::error::EventLoopError),
}

impl From<softbuffer::SoftBufferError> for WindowError {
    fn from(error: softbuffer::SoftBufferError) -> WindowError {
        WindowError::Drawing(error.to_string())
    }
}

type Errand = Box<dyn FnOnce(&mut Stack) + Send>;

/// Lets another thread wake the window, and change what it shows.
#[derive(Clone)]
pub struct Remote(EventLoopProxy<Errand>);

impl Remote {
    /// Once the window has closed, this does nothing.
    pub fn send(&self, errand: impl FnOnce(&mut Stack) + Send + 'static) {
        let _ = self.0.send_event(Box::new(errand));
    }
}

/// Shows the stack until it is over or the window is closed. Its clock starts at the first frame.
/// What `prepare` gives is kept for as long as the window is open.
pub fn run<Kept>(
    stack: Stack,
    options: Options,
    prepare: impl FnOnce(Remote) -> Kept,
) -> Result<(), WindowError> {
    let events = connect()?;
    let remote = Remote(events.create_proxy());
    let _kept = prepare(remote.clone());
    stack.setup().home.wake_with(move || remote.send(|_| {}));
    // Otherwise every movement of the mouse, over any window, would wake the program.
    events.listen_device_events(DeviceEvents::Never);
    let mut app = App {
        stack,
        options,
        open: None,
        outcome: Ok(()),
    };
    events.run_app(&mut app)?;
    app.outcome
}

#[cfg(all(unix, not(target_vendor = "apple")))]
fn connect() -> Result<EventLoop<Errand>, WindowError> {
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
fn connect() -> Result<EventLoop<Errand>, WindowError> {
    EventLoop::with_user_event()
        .build()
        .map_err(|error| WindowError::NoDisplay(error.to_string()))
}

struct App {
    stack: Stack,
    options: Options,
    open: Option<Open>,
    outcome: Result<(), WindowError>,
}

/// The window, and when it was and will be drawn.
struct Open {
    surface: Surface,
    window: Arc<Window>,
    devices: Devices,
    /// What the setting was when it was last obeyed.
    full_screen: bool,
    started: Instant,
    /// The time between the display's frames.
    refresh: Duration,
    last_frame: Option<Instant>,
    next_frame: Option<Instant>,
}

impl Open {
    fn new(events: &ActiveEventLoop, options: &Options) -> Result<Open, WindowError> {
        let size: Size = match options.size {
            Some(size) => PhysicalSize::<u32>::from(size).into(),
            None => LogicalSize::<u32>::from(DEFAULT_SIZE).into(),
        };
        let attributes = Window::default_attributes()
            .with_title(&options.title)
            .with_inner_size(size);
        let window = Arc::new(events.create_window(attributes)?);
        let millihertz = window
            .current_monitor()
            .and_then(|monitor| monitor.refresh_rate_millihertz());
        let surface = Surface::new(&window, events, options.renderer)?;
        let started = Instant::now();
        Ok(Open {
            surface,
            window,
            devices: Devices::default(),
            full_screen: false,
            started,
            refresh: Duration::from_secs(1000)
                / millihertz.filter(|rate| *rate >= 30_000).unwrap_or(60_000),
            last_frame: None,
            next_frame: Some(started),
        })
    }

    fn now(&self) -> Time {
        self.started.elapsed().into()
    }

    /// Asks for a frame at `wake`, or as soon after it as the display can show one.
    fn want_frame(&mut self, wake: Time) {
        // With vsync the display sets the pace. This only stops a driver without it from racing.
        let gap = if self.surface.has_vsync() {
            self.refresh / 2
        } else {
            self.refresh
        };
        let wake = self.started + wake.since(Time::ZERO);
        let at = self.last_frame.map_or(wake, |last| wake.max(last + gap));
        self.next_frame = Some(self.next_frame.map_or(at, |next| next.min(at)));
    }

    fn draw(&mut self, stack: &mut Stack) -> Result<(), WindowError> {
        (self.last_frame, self.next_frame) = (Some(Instant::now()), None);
        let (size, now) = (self.window.inner_size(), self.now());
        if size.width == 0 || size.height == 0 {
            return Ok(());
        }
        stack.resize(Viewport::window(
            size.width,
            size.height,
            self.window.scale_factor() as f32,
        ));
        stack.advance(now);
        let shown = self.surface.show(&self.window, &stack.draw(now))?;
        if let Some(wake) = if shown == Shown::Yes {
            stack.next_wake(now)
        } else {
            Some(now)
        } {
            self.want_frame(wake);
        }
        Ok(())
    }

    fn handle(&mut self, event: WindowEvent, stack: &mut Stack) -> Result<(), WindowError> {
        match event {
            WindowEvent::RedrawRequested => return self.draw(stack),
            WindowEvent::Resized(_)
            | WindowEvent::ScaleFactorChanged { .. }
            | WindowEvent::Occluded(false) => {}
            event => match self.devices.read(event) {
                None => return Ok(()),
                Some(Request::Input(input)) => stack.input(input, self.now()),
                Some(Request::Drag(to)) => {
                    stack.input(Input::Point(Some(to)), self.now());
                    stack.input(Input::Drag(to), self.now());
                }
                Some(Request::ToggleFullScreen) => {
                    let full_screen = self.window.fullscreen().is_none();
                    self.full_screen = !full_screen;
                    stack.set(Settings {
                        full_screen,
                        ..stack.setup().settings.clone()
                    });
                }
            },
        }
        self.want_frame(self.now());
        Ok(())
    }
}

impl ApplicationHandler<Errand> for App {
    fn user_event(&mut self, _: &ActiveEventLoop, errand: Errand) {
        errand(&mut self.stack);
        if let Some(open) = &mut self.open {
            open.want_frame(open.now());
        }
    }

    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.open.is_none() {
            self.outcome = Open::new(events, &self.options).map(|open| self.open = Some(open));
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match (&mut self.open, event) {
            (_, WindowEvent::CloseRequested | WindowEvent::Destroyed) => events.exit(),
            (Some(open), event) if self.outcome.is_ok() && !events.exiting() => {
                self.outcome = open.handle(event, &mut self.stack)
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if self.stack.is_over() || self.outcome.is_err() {
            return events.exit();
        }
        let Some(open) = &mut self.open else { return };
        self.stack
            .take_sounds()
            .into_iter()
            .for_each(&self.options.speakers);
        let full_screen = self.stack.setup().settings.full_screen;
        if std::mem::replace(&mut open.full_screen, full_screen) != full_screen {
            open.window
                .set_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
        }
        if open
            .next_frame
            .take_if(|next| *next <= Instant::now())
            .is_some()
        {
            open.window.request_redraw();
        }
        events.set_control_flow(
            open.next_frame
                .map_or(ControlFlow::Wait, ControlFlow::WaitUntil),
        );
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // On some systems the event loop never returns.
        self.stack.close(Time::MAX);
        // The surface must go while the connection to the display is still there.
        self.open = None;
    }
}
