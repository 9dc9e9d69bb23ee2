//! The screens that are open. This is all that a platform talks to.

use wallop::{Feel, Point, Time};

use crate::canvas::Hotspot;
use crate::{
    Button, Canvas, Context, Input, Key, Next, Notice, Press, Screen, Setup, Viewport, earliest,
    notice, snapshot,
};

pub struct Stack {
    screens: Vec<Box<dyn Screen>>,
    surroundings: Surroundings,
    /// A key that was down when the top screen changed. Its repeats were meant for the old one.
    stale_key: Option<Key>,
    /// Whether a screen has come into view since the last `advance`.
    changed: bool,
    over: bool,
    notices: Vec<Notice>,
}

struct Surroundings {
    setup: Setup,
    viewport: Viewport,
    mouse: Option<Point>,
    held: Option<Key>,
}

impl Surroundings {
    fn context(&self, now: Time, on_top: bool) -> Context<'_> {
        let mouse = self.mouse.filter(|_| on_top);
        Context {
            now,
            viewport: self.viewport,
            setup: &self.setup,
            mouse,
            on_top,
        }
    }
}

impl Stack {
    /// A stack with no screens yet.
    pub fn new(setup: Setup, viewport: Viewport) -> Stack {
        let surroundings = Surroundings {
            setup,
            viewport,
            mouse: None,
            held: None,
        };
        Stack {
            screens: Vec::new(),
            surroundings,
            stale_key: None,
            changed: false,
            over: false,
            notices: Vec::new(),
        }
    }

    pub fn open(&mut self, now: Time, make: impl FnOnce(&Context) -> Vec<Box<dyn Screen>>) {
        let screens = make(&self.surroundings.context(now, true));
        self.obey(Next::Push(screens), now);
    }

    /// Whether the program should end. The screens that it ended on can still be drawn.
    pub fn is_over(&self) -> bool {
        self.over
    }

    pub fn viewport(&self) -> Viewport {
        self.surroundings.viewport
    }

    pub fn resize(&mut self, viewport: Viewport) {
        self.surroundings.viewport = viewport;
    }

    /// Takes away the notices about the last feel, too.
    pub fn set_feel(&mut self, feel: Feel) {
        self.surroundings.setup.feel = feel;
        self.notices.clear();
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notices
            .retain(|older| matches!(older, Notice::Bad(_)) && *older != notice);
        self.notices.push(notice);
    }

    pub fn input(&mut self, mut input: Input, now: Time) {
        if matches!(
            input,
            Input::Press(Press { repeat: false, .. }) | Input::Click(..)
        ) {
            self.notices.clear();
        }
        match input {
            Input::Press(Press {
                key, repeat: true, ..
            }) if self.stale_key == Some(key) => return,
            // Shortcuts that belong to the desktop must not act as their bare letters.
            Input::Press(Press {
                key: Key::Char(_),
                ctrl: true,
                ..
            }) => return,
            Input::Press(press) => {
                self.stale_key = None;
                (self.surroundings.held, self.surroundings.mouse) = (Some(press.key), None);
            }
            Input::Point(None) => self.surroundings.mouse = None,
            Input::Point(Some(point)) | Input::Click(point, _) => {
                let hotspot = self.draw(now).hotspot_at(point);
                let point = if let Some(Hotspot::Alias(other)) = hotspot {
                    other
                } else {
                    point
                };
                self.surroundings.mouse = Some(point);
                input = match (input, hotspot) {
                    (Input::Click(_, Button::Left), Some(Hotspot::Key(key))) => key.into(),
                    (Input::Click(_, button), _) => Input::Click(point, button),
                    _ => Input::Point(Some(point)),
                };
            }
            Input::Release(_) | Input::Drag(_) | Input::Scroll(_) => {}
        }
        if let Some(top) = self.screens.last_mut() {
            let next = top.input(input, &self.surroundings.context(now, true));
            self.obey(next, now);
        }
    }

    /// Brings each screen that can be seen up to `now`. Call it before drawing.
    pub fn advance(&mut self, now: Time) {
        self.changed = false;
        let count = self.screens.len();
        let mut next = Next::Stay;
        for index in self.first_visible()..count {
            next = self.screens[index].advance(&self.surroundings.context(now, index + 1 == count));
        }
        self.obey(next, now);
    }

    pub fn next_wake(&self, now: Time) -> Option<Time> {
        let wakes = self.screens[self.first_visible()..]
            .iter()
            .map(|screen| screen.next_wake(now));
        earliest(wakes.chain([self.changed.then_some(now)]))
    }

    pub fn draw(&self, now: Time) -> Canvas {
        self.draw_for(self.viewport(), self.surroundings.mouse, now)
    }

    /// The screen as text, on the same character grid.
    pub fn text(&self, now: Time) -> String {
        snapshot::text(&self.draw_for(self.viewport().as_text(), None, now))
    }

    fn draw_for(&self, viewport: Viewport, mouse: Option<Point>, now: Time) -> Canvas {
        let mut canvas = Canvas::new(viewport);
        for (index, screen) in self.screens.iter().enumerate().skip(self.first_visible()) {
            let context = self
                .surroundings
                .context(now, index + 1 == self.screens.len());
            let context = Context {
                viewport,
                mouse: context.mouse.and(mouse),
                ..context
            };
            canvas.draw_screen(context.mouse, |canvas| screen.draw(canvas, &context));
        }
        notice::draw(&mut canvas, &self.notices);
        canvas
    }

    fn first_visible(&self) -> usize {
        self.screens
            .iter()
            .rposition(|screen| screen.is_opaque())
            .unwrap_or(0)
    }

    fn obey(&mut self, next: Next, now: Time) {
        if matches!(next, Next::Stay) {
            return;
        }
        (self.changed, self.stale_key) = (true, self.surroundings.held);
        let closes_the_last =
            matches!(next, Next::Pop | Next::Answer(_)) && self.screens.len() == 1;
        let next = if closes_the_last { Next::Quit } else { next };
        if matches!(next, Next::Replace(_) | Next::Pop | Next::Answer(_)) {
            self.screens.pop();
        }
        match next {
            Next::Stay | Next::Pop => {}
            Next::Push(screens) => self.screens.extend(screens),
            Next::Replace(screen) => self.screens.push(screen),
            Next::Quit => self.over = true,
            Next::Answer(answer) => {
                if let Some(below) = self.screens.last_mut() {
                    let next = below.answered(answer, &self.surroundings.context(now, true));
                    self.obey(next, now);
                }
            }
        }
    }
}
