//! The screens that are open. This is all that a platform talks to.

mod devices;
mod environment;
mod input;
mod strays;
#[cfg(test)]
mod tests;

use store::settings::{Saver, Settings};
use wallop::{Feel, Point, Time};

use crate::finger::Finger;
use crate::pad::{Pad, Pressed};
use crate::setup::Request;
use crate::sound::SoundRequest;
use crate::{
    Canvas, Cells, Context, Input, Next, Notice, Screen, Setup, Viewport, earliest, notice,
};
use environment::Environment;
use strays::StrayFilter;

pub use strays::Stray;

pub struct Stack {
    screens: Vec<Box<dyn Screen>>,
    environment: Environment,
    finger: Finger,
    pad: Pad,
    strays: StrayFilter,
    /// Whether a screen has come into view since the last `advance`.
    changed: bool,
    over: bool,
    notices: Vec<Notice>,
    sounds: Vec<SoundRequest>,
    settings_saver: Saver,
}

impl Stack {
    /// A stack with no screens yet.
    pub fn new(setup: Setup, viewport: Viewport) -> Stack {
        Stack {
            screens: Vec::new(),
            settings_saver: Saver::new(&setup.home.writes),
            environment: Environment::new(setup, viewport),
            finger: Finger::default(),
            pad: Pad::default(),
            strays: StrayFilter::default(),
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
        let screens = make(&self.environment.context(now, true));
        self.handle_requests();
        screens.map(|screens| self.execute(Next::Push(screens), now))
    }

    /// Lets each screen save, and waits until all is written.
    pub fn close(&mut self, now: Time) {
        while let Some(mut screen) = self.screens.pop() {
            screen.close(&self.environment.context(now, false));
        }
        self.settle();
        if let Some(why) = self.setup().home.writes.unsaved() {
            self.notify(Notice::Bad(format!("Not everything was saved. {why}")));
        }
    }

    /// Waits for what is being written, so that any failure is on show.
    pub fn settle(&mut self) {
        self.handle_requests();
        self.setup().home.writes.finish();
        self.handle_requests();
    }

    pub fn setup(&self) -> &Setup {
        &self.environment.setup
    }

    /// Puts settings in force, and saves them.
    pub fn set(&mut self, new: Settings) {
        let old = std::mem::replace(&mut self.environment.setup.settings, new.clone());
        if old != new {
            self.changed = true;
            self.settings_saver.save(old, new);
        }
    }

    /// The sounds to play now, at the player's volume.
    pub fn take_sounds(&mut self) -> Vec<SoundRequest> {
        std::mem::take(&mut self.sounds)
    }

    /// Does what the screens have asked for, and shows any news of the player's files.
    fn handle_requests(&mut self) {
        for request in self.environment.requests.take() {
            match request {
                Request::Play(sound_request) => self.sound(sound_request),
                Request::Notify(notice) => self.notify(notice),
                Request::Set(settings) => self.set(settings),
                Request::Ignore(stray, since) => self.strays.ignore(stray, since),
            }
        }
        for warning in self.setup().home.warnings.take() {
            self.notify(Notice::Bad(warning));
        }
    }

    /// Sounds of one name at one moment are played as one.
    fn sound(&mut self, sound_request: SoundRequest) {
        let Settings { volume, mute, .. } = self.setup().settings;
        // Squared, since the ear hears loudness in ratios.
        let volume = sound_request.volume * (volume as f32 / 100.0).powi(2);
        match self
            .sounds
            .iter_mut()
            .find(|other| other.name == sound_request.name)
        {
            _ if mute || volume == 0.0 => {}
            Some(same) => same.volume = same.volume.max(volume),
            None => self.sounds.push(SoundRequest {
                volume,
                ..sound_request
            }),
        }
    }

    /// Whether the program should end. The screens that it ended on can still be drawn.
    pub fn is_over(&self) -> bool {
        self.over
    }

    pub fn viewport(&self) -> Viewport {
        self.environment.viewport()
    }

    pub fn resize(&mut self, viewport: Viewport) {
        self.environment.viewport = viewport;
    }

    /// Takes away the notices about the last feel, too.
    pub fn set_feel(&mut self, feel: Feel) {
        self.environment.setup.feel = feel;
        self.notices.clear();
    }

    pub fn notify(&mut self, mut notice: Notice) {
        if let Notice::Bad(news) = &mut notice {
            (self.setup().report)(news);
            // On screen, the folder's path would leave no room for what is wrong.
            let folder = self.setup().home.folder.locate("");
            *news = news.replace(&folder, "");
        }
        self.notices
            .retain(|older| matches!(older, Notice::Bad(_)) && *older != notice);
        self.notices.push(notice);
    }

    pub fn clear_notices(&mut self) {
        self.notices.clear();
    }

    /// Brings each screen that can be seen up to `now`. Call it before drawing.
    pub fn advance(&mut self, now: Time) {
        if let Some(press) = self.strays.overdue(now) {
            self.deliver(Input::Press(press), now);
        }
        self.repeat_pad(now);
        self.changed = false;
        let count = self.screens.len();
        let mut next = Next::Stay;
        for index in self.first_visible()..count {
            next = self.screens[index].advance(&self.environment.context(now, index + 1 == count));
        }
        if matches!(next, Next::Push(_) | Next::Replace(_)) {
            self.strays.ignore(Stray::Any, now);
        }
        self.execute(next, now);
    }

    pub fn next_wake(&self, now: Time) -> Option<Time> {
        let wakes = self.screens[self.first_visible()..]
            .iter()
            .map(|screen| screen.next_wake(now));
        let input = [self.pad.next_wake(), self.strays.next_wake()];
        earliest(wakes.chain(input).chain([self.changed.then_some(now)]))
    }

    pub fn draw(&self, now: Time) -> Canvas {
        let mut canvas = Canvas::new(self.viewport());
        if self.pad.is_in_hand {
            canvas.pad_buttons = self.pad_buttons(now);
        }
        self.draw_on(canvas, self.environment.mouse, now)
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
                .environment
                .context(now, index + 1 == self.screens.len());
            let context = Context {
                viewport,
                mouse: context.mouse.and(mouse),
                ..context
            };
            canvas.draw_screen(context.mouse, |canvas| screen.draw(canvas, &context));
        }
        if let Some(why) = self.setup().home.writes.unsaved() {
            notice::draw_unsaved(
                &mut canvas,
                &why.replace(&self.setup().home.folder.locate(""), ""),
            );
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

    fn execute(&mut self, next: Next, now: Time) {
        self.handle_requests();
        if matches!(next, Next::Stay) {
            return;
        }
        self.changed = true;
        if !matches!(next, Next::PassOn(_)) {
            self.strays.ignore(Stray::SameKey, now);
        }
        let closes = matches!(next, Next::Pop | Next::Answer(_) | Next::PassOn(_));
        if closes && self.screens.len() == 1 {
            return self.execute(Next::Quit, now);
        }
        if closes || matches!(next, Next::Replace(_)) {
            self.screens.pop();
        }
        match next {
            Next::Stay | Next::Pop => {}
            Next::Push(screens) => self.screens.extend(screens),
            Next::Replace(screen) => self.screens.push(screen),
            Next::Quit => self.over = true,
            Next::PassOn(input) => self.deliver(input, now),
            Next::Answer(answer) if let Some(&Pressed(key)) = answer.downcast_ref() => {
                self.deliver(key.into(), now);
            }
            Next::Answer(answer) => {
                if let Some(below) = self.screens.last_mut() {
                    let next = below.answered(answer, &self.environment.context(now, true));
                    self.execute(next, now);
                }
            }
        }
    }
}
