//! The program in a real window, or a page's canvas. At rest it sleeps until there is input.

#[cfg(not(target_family = "wasm"))]
mod clipboard;
#[cfg(windows)]
mod console;
mod devices;
mod full_screen;
#[cfg(all(feature = "gpu", not(target_family = "wasm")))]
mod gpu_surface;
mod keyboard;
mod pace;
mod size;
#[cfg(not(target_family = "wasm"))]
mod surface;
mod system;

use std::sync::Arc;

use stage::{Canvas, Stack, Viewport};
use store::settings::Settings;
use wallop::Time;
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop};
use winit::window::{Window, WindowId};

pub(crate) use system::connect;

use crate::Options;
use crate::remote::{Message, Remote};
#[cfg(target_family = "wasm")]
use crate::web::Surface;
use devices::{Devices, Outcome};
use full_screen::{Change, FullScreen};
use pace::Pacer;
#[cfg(not(target_family = "wasm"))]
use surface::Surface;

/// The size of the window in logical pixels, and of a capture, unless another is asked for.
pub const DEFAULT_SIZE: (u32, u32) = (1280, 720);

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(
        "There is no display to open a window on ({0}).\n\
         Run this from a desktop, or with --renderer terminal"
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

#[derive(PartialEq, Eq)]
pub(crate) enum Presented {
    Yes,
    #[cfg_attr(any(target_family = "wasm", not(feature = "gpu")), expect(dead_code))]
    TryAgain,
}

pub(crate) fn remote(events: &EventLoop<Message>) -> Remote {
    let proxy = events.create_proxy();
    Remote(Arc::new(move |message| _ = proxy.send_event(message)))
}

/// In a browser this returns at once, and the page goes on calling the program.
pub(crate) fn run(
    events: EventLoop<Message>,
    stack: Stack,
    options: Options,
) -> Result<(), WindowError> {
    // Otherwise every movement of the mouse, over any window, would wake the program.
    events.listen_device_events(DeviceEvents::Never);
    let app = App {
        stack,
        options,
        open: None,
        outcome: Ok(()),
    };
    #[cfg(target_family = "wasm")]
    {
        winit::platform::web::EventLoopExtWebSys::spawn_app(events, app);
        Ok(())
    }
    #[cfg(not(target_family = "wasm"))]
    {
        let mut app = app;
        events.run_app(&mut app)?;
        app.outcome
    }
}

struct App {
    stack: Stack,
    options: Options,
    open: Option<OpenWindow>,
    outcome: Result<(), WindowError>,
}

/// The window, and when it was and will be drawn.
struct OpenWindow {
    surface: Surface,
    window: Arc<Window>,
    devices: Devices,
    full_screen: FullScreen,
    started: Instant,
    /// Physical pixels to a logical one, if that was asked for.
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    scale: Option<f32>,
    is_paced_by_the_system: bool,
    /// The display's, in millihertz.
    rate: Option<u32>,
    last_frame: Option<Instant>,
    next_frame: Option<Instant>,
    /// What is on show, and whether the mouse has moved since that was drawn.
    shown: Option<Canvas>,
    has_pointer_moved: bool,
    /// Whether the system is composing letters for a field.
    is_typing: bool,
    /// The size that it opened at, unless that was asked for.
    opened_at: Option<LogicalSize<u32>>,
    #[cfg(not(target_family = "wasm"))]
    clipboard: clipboard::Clipboard,
    #[cfg(target_family = "wasm")]
    mirror: crate::web::Mirror,
}

impl OpenWindow {
    fn new(
        events: &ActiveEventLoop,
        options: &Options,
        stack: &Stack,
    ) -> Result<OpenWindow, WindowError> {
        let screen = events
            .primary_monitor()
            .or(events.available_monitors().next());
        let screen = screen.map(|it| it.size().to_logical(it.scale_factor()));
        let usual = size::opening(&stack.setup().home, screen);
        let size = (options.size).map_or(usual.into(), |it| PhysicalSize::<u32>::from(it).into());
        let window = Arc::new(events.create_window(system::attributes(options, size))?);
        let surface = Surface::new(&window, events, options.renderer)?;
        #[cfg(windows)]
        console::close_if_unshared();
        let started = Instant::now();
        Ok(OpenWindow {
            rate: pace::rate(&window),
            is_paced_by_the_system: system::paces_frames(events),
            surface,
            window,
            devices: Devices::default(),
            full_screen: FullScreen::default(),
            scale: options.scale,
            started,
            last_frame: None,
            next_frame: Some(started),
            shown: None,
            has_pointer_moved: false,
            is_typing: false,
            opened_at: options.size.is_none().then_some(usual),
            #[cfg(not(target_family = "wasm"))]
            clipboard: Default::default(),
            #[cfg(target_family = "wasm")]
            mirror: Default::default(),
        })
    }

    fn now(&self) -> Time {
        self.started.elapsed().into()
    }

    /// Asks for a frame at `wake`, or as soon after it as the display can show one.
    fn want_frame(&mut self, wake: Time) {
        let pacer = match self.surface.has_vsync() {
            _ if self.is_paced_by_the_system => Pacer::System,
            true => Pacer::Vsync,
            false => Pacer::Program,
        };
        let gap = pace::least_gap(pacer, self.rate);
        let wake = self.started + wake.since(Time::ZERO);
        let at = self.last_frame.map_or(wake, |last| wake.max(last + gap));
        self.next_frame = Some(self.next_frame.map_or(at, |next| next.min(at)));
    }

    fn viewport(&self) -> Viewport {
        let size = self.window.inner_size();
        #[cfg(target_family = "wasm")]
        return crate::web::viewport(size.into());
        #[cfg(not(target_family = "wasm"))]
        {
            let scale = self.scale.unwrap_or(self.window.scale_factor() as f32);
            Viewport::window(size.width, size.height, scale)
        }
    }

    fn draw(&mut self, stack: &mut Stack) -> Result<(), WindowError> {
        (self.last_frame, self.next_frame) = (Some(Instant::now()), None);
        let (viewport, now) = (self.viewport(), self.now());
        if viewport.width == 0 || viewport.height == 0 {
            return Ok(());
        }
        stack.resize(viewport);
        stack.advance(now);
        let canvas = self.shown.insert(stack.draw(now));
        let wake = match self.surface.show(&self.window, canvas)? {
            Presented::Yes => stack.next_frame(now),
            Presented::TryAgain => Some(now),
        };
        #[cfg(target_family = "wasm")]
        self.mirror.update(stack, now, wake != Some(now));
        wake.into_iter().for_each(|wake| self.want_frame(wake));
        Ok(())
    }

    /// Does what a batch of events has left to do.
    fn follow(&mut self, stack: &mut Stack) {
        let now = self.now();
        // An idle frame is too far off to answer the pointer with.
        let is_resting = self.next_frame.is_none() || stack.next_wake(now).is_none();
        if std::mem::take(&mut self.has_pointer_moved) && is_resting {
            stack.advance(now);
            let wake = (self.shown != Some(stack.draw(now))).then_some(now);
            (wake.or(stack.next_wake(now)).into_iter()).for_each(|wake| self.want_frame(wake));
        }
        if std::mem::replace(&mut self.is_typing, stack.is_typing()) != self.is_typing {
            self.window.set_ime_allowed(self.is_typing);
        }
        #[cfg(target_family = "wasm")]
        crate::page::follow_depth(stack.depth());
        #[cfg(not(target_family = "wasm"))]
        if let Some(text) = stack.take_copied() {
            self.clipboard.copy(text, stack);
        }
    }

    fn follow_full_screen(&mut self, stack: &mut Stack) {
        let (settings, now) = (&stack.setup().settings, self.now());
        let is_full = system::is_full_screen(&self.window);
        match self.full_screen.follow(settings.full_screen, is_full, now) {
            Some(Change::Window(is_full)) => system::set_full_screen(&self.window, is_full),
            Some(Change::Setting(is_full)) => {
                set_full_screen(stack, is_full);
                self.want_frame(now);
            }
            None => {}
        }
        if let Some(wake) = self.full_screen.next_wake() {
            self.want_frame(wake);
        }
    }

    fn remember_size(&self, stack: &Stack) {
        let size = self
            .window
            .inner_size()
            .to_logical(self.window.scale_factor());
        let is_its_own = !system::is_full_screen(&self.window) && !self.window.is_maximized();
        if is_its_own && size.width > 0 && self.opened_at.is_some_and(|it| it != size) {
            size::remember(&stack.setup().home, size);
        }
    }

    fn handle(&mut self, event: WindowEvent, stack: &mut Stack) -> Result<(), WindowError> {
        // A browser that is pretending to be a phone gives events more pixels than the canvas has.
        let shrink = match cfg!(target_family = "wasm") {
            true => stack.viewport().scale / self.window.scale_factor() as f32,
            false => 1.0,
        };
        let now = self.now();
        if let WindowEvent::Moved(_)
        | WindowEvent::ScaleFactorChanged { .. }
        | WindowEvent::Focused(true) = event
        {
            self.rate = pace::rate(&self.window);
        }
        let outcome = match event {
            WindowEvent::RedrawRequested => return self.draw(stack),
            WindowEvent::Resized(_)
            | WindowEvent::ScaleFactorChanged { .. }
            | WindowEvent::Occluded(false) => Outcome::Draw,
            event => self.devices.read(event, shrink, stack, now),
        };
        match outcome {
            Outcome::Nothing => return Ok(()),
            Outcome::PointerMoved => {
                self.has_pointer_moved = true;
                return Ok(());
            }
            Outcome::Draw => {}
            Outcome::Paste => {
                #[cfg(not(target_family = "wasm"))]
                self.clipboard.paste(stack, now);
            }
            Outcome::ToggleFullScreen => {
                set_full_screen(stack, !system::is_full_screen(&self.window))
            }
        }
        self.want_frame(now);
        Ok(())
    }
}

fn set_full_screen(stack: &mut Stack, full_screen: bool) {
    stack.set(Settings {
        full_screen,
        ..stack.setup().settings.clone()
    });
}

impl ApplicationHandler<Message> for App {
    fn user_event(&mut self, _: &ActiveEventLoop, message: Message) {
        match (message, &self.open) {
            (Message::Call(call), open) => call(
                &mut self.stack,
                open.as_ref().map_or(Time::ZERO, OpenWindow::now),
            ),
            (Message::Pad(event), Some(open)) if open.devices.has_focus() => {
                self.stack.pad(event, open.now())
            }
            (Message::Pad(_), _) => return,
        }
        if let Some(open) = &mut self.open {
            open.want_frame(open.now());
        }
    }

    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.open.is_none() {
            self.outcome = OpenWindow::new(events, &self.options, &self.stack)
                .map(|open| self.open = Some(open));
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
        self.options.play_sounds(&mut self.stack, open.now());
        open.follow_full_screen(&mut self.stack);
        open.follow(&mut self.stack);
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
        if let Some(open) = self
            .open
            .as_ref()
            .filter(|_| cfg!(not(target_family = "wasm")))
        {
            open.remember_size(&self.stack);
        }
        // On some systems the event loop never returns.
        self.stack.close(Time::MAX);
        // The surface must go while the connection to the display is still there.
        self.open = None;
        #[cfg(target_family = "wasm")]
        match self.outcome.as_ref().err() {
            Some(WindowError::NoGpu(_)) => crate::page::use_the_cpu(),
            fault => crate::page::ended(fault.map(ToString::to_string)),
        }
    }
}
