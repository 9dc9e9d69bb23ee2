//! The screens that are open. This is all that a platform talks to.

mod devices;
mod surroundings;

use store::settings::{self, Settings};
use wallop::{Feel, Point, Time};

use crate::canvas::Hotspot;
use crate::finger::Finger;
use crate::pad::{Pad, Pressed};
use crate::setup::Request;
use crate::sound::Heard;
use crate::{
    Button, Canvas, Cells, Context, Input, Key, Next, Notice, Press, Screen, Setup, Viewport,
    earliest, notice,
};
use surroundings::Surroundings;

pub struct Stack {
    screens: Vec<Box<dyn Screen>>,
    surroundings: Surroundings,
    finger: Finger,
    pad: Pad,
    /// A key that was down when the top screen changed. Its repeats were meant for the old one.
    stale_key: Option<Key>,
    /// Whether a screen has come into view since the last `advance`.
    changed: bool,
    over: bool,
    notices: Vec<Notice>,
    sounds: Vec<Heard>,
}

impl Stack {
    /// A stack with no screens yet.
    pub fn new(setup: Setup, viewport: Viewport) -> Stack {
        Stack {
            screens: Vec::new(),
            surroundings: Surroundings::new(setup, viewport),
            finger: Finger::default(),
            pad: Pad::default(),
            stale_key: None,
            changed: false,
            over: false,
            notices: Vec::new(),
            sounds: Vec::new(),
        }
    }

    pub fn open(&mut self, now: Time, make: impl FnOnce(&Context) -> Vec<Box<dyn Screen>>) {
        let Ok(()) = self.try_open::<std::convert::Infallible>(now, |context| Ok(make(context)));
    }

    pub fn try_open<E>(
        &mut self,
        now: Time,
        make: impl FnOnce(&Context) -> Result<Vec<Box<dyn Screen>>, E>,
    ) -> Result<(), E> {
        let screens = make(&self.surroundings.context(now, true));
        self.serve();
        screens.map(|screens| self.obey(Next::Push(screens), now))
    }

    /// Lets each screen save, and waits until all is written.
    pub fn close(&mut self, now: Time) {
        while let Some(mut screen) = self.screens.pop() {
            screen.close(&self.surroundings.context(now, false));
        }
        self.settle();
    }

    /// Waits for what is being written, so that any failure is on show.
    pub fn settle(&mut self) {
        self.serve();
        self.setup().home.finish();
        self.serve();
    }

    pub fn setup(&self) -> &Setup {
        &self.surroundings.setup
    }

    /// Puts settings in force, and saves them.
    pub fn set(&mut self, new: Settings) {
        let old = std::mem::replace(&mut self.surroundings.setup.settings, new.clone());
        if old != new {
            self.changed = true;
            self.setup().home.later(move |home| {
                settings::save(home, &old, &new).unwrap_or_else(|why| {
                    home.complain(format!("{why}\nThe setting holds until you quit."))
                });
                Ok(())
            });
        }
    }

    /// The sounds to play now, at the player's volume.
    pub fn take_sounds(&mut self) -> Vec<Heard> {
        std::mem::take(&mut self.sounds)
    }

    /// Does what the screens have asked for, and shows any news of the player's files.
    fn serve(&mut self) {
        for request in self.surroundings.requests.take() {
            match request {
                Request::Play(heard) => self.sound(heard),
                Request::Notify(notice) => self.notify(notice),
                Request::Set(settings) => self.set(settings),
            }
        }
        for complaint in self.setup().home.take_complaints() {
            self.notify(Notice::Bad(complaint));
        }
    }

    /// Sounds of one name at one moment are played as one.
    fn sound(&mut self, heard: Heard) {
        let Settings { volume, mute, .. } = self.setup().settings;
        // Squared, since the ear hears loudness in ratios.
        let volume = heard.volume * (volume as f32 / 100.0).powi(2);
        match self
            .sounds
            .iter_mut()
            .find(|other| other.name == heard.name)
        {
            _ if mute || volume == 0.0 => {}
            Some(same) => same.volume = same.volume.max(volume),
            None => self.sounds.push(Heard { volume, ..heard }),
        }
    }

    /// Whether the program should end. The screens that it ended on can still be drawn.
    pub fn is_over(&self) -> bool {
        self.over
    }

    pub fn viewport(&self) -> Viewport {
        self.surroundings.viewport()
    }

    pub fn resize(&mut self, viewport: Viewport) {
        self.surroundings.viewport = viewport;
    }

    /// Takes away the notices about the last feel, too.
    pub fn set_feel(&mut self, feel: Feel) {
        self.surroundings.setup.feel = feel;
        self.notices.clear();
    }

    pub fn notify(&mut self, mut notice: Notice) {
        if let Notice::Bad(news) = &mut notice {
            (self.setup().report)(news);
            // On screen, the folder's path would leave no room for what is wrong.
            let folder = self.setup().home.locate("");
            *news = news.replace(&folder, "");
        }
        self.notices
            .retain(|older| matches!(older, Notice::Bad(_)) && *older != notice);
        self.notices.push(notice);
    }

    pub fn clear_notices(&mut self) {
        self.notices.clear();
    }

    pub fn input(&mut self, mut input: Input, now: Time) {
        self.surroundings.follow_keys(input);
        if matches!(
            input,
            Input::Press(Press { repeat: false, .. }) | Input::Click(..)
        ) {
            self.notices.clear();
            self.pad.is_in_hand = false;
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
            Input::Press(_) => {
                self.stale_key = None;
                self.surroundings.mouse = None;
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
            Input::Release(_)
            | Input::Drag(_)
            | Input::Scroll(_)
            | Input::Stick(_)
            | Input::Blur => {}
        }
        if let Some(top) = self.screens.last_mut() {
            let next = top.input(input, &self.surroundings.context(now, true));
            match next {
                Next::Push(_) | Next::Replace(_) => self.sound(Heard::new("confirm")),
                Next::Pop => self.sound(Heard::new("back")),
                _ => {}
            }
            self.obey(next, now);
        }
    }

    /// Brings each screen that can be seen up to `now`. Call it before drawing.
    pub fn advance(&mut self, now: Time) {
        self.repeat_pad(now);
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
        earliest(wakes.chain([self.changed.then_some(now), self.pad.next_wake()]))
    }

    pub fn draw(&self, now: Time) -> Canvas {
        let mut canvas = Canvas::new(self.viewport());
        if self.pad.is_in_hand {
            canvas.knobs = self.knobs(now);
        }
        self.draw_on(canvas, self.surroundings.mouse, now)
    }

    /// The screen as text, on the same character grid.
    pub fn text(&self, now: Time) -> String {
        Cells::of(&self.draw_on(Canvas::new(self.viewport().as_text()), None, now)).text()
    }

    fn draw_on(&self, mut canvas: Canvas, mouse: Option<Point>, now: Time) -> Canvas {
        let viewport = canvas.viewport();
        canvas.colour_blind = self.setup().settings.colour_blind;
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
        self.serve();
        if matches!(next, Next::Stay) {
            return;
        }
        (self.changed, self.stale_key) = (true, self.surroundings.held.last().copied());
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
            Next::Answer(answer) if let Some(&Pressed(key)) = answer.downcast_ref() => {
                self.input(key.into(), now);
                self.input(Input::Release(key), now);
            }
            Next::Answer(answer) => {
                if let Some(below) = self.screens.last_mut() {
                    let next = below.answered(answer, &self.surroundings.context(now, true));
                    self.obey(next, now);
                }
            }
        }
    }
}
