//! The screens that are open. This is all that a platform talks to.

mod devices;
mod environment;
mod finger;
mod idling;
mod input;
mod music;
mod open;
mod strays;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

use store::settings::{Saver, Settings};
use ui::Interaction;
use wallop::{Feel, Point, Time};

use crate::pad::{Pad, Pressed};
use crate::setup::Request;
use crate::sound::SoundRequest;
use crate::{Abilities, Context, Next, Notice, Screen, Setup, Viewport, earliest};
use environment::Environment;
use finger::Finger;
use idling::Idling;
use music::Audience;
use open::Open;
use strays::StrayFilter;

pub use finger::{Touch, stick_throw};
pub use strays::Stray;

pub struct Stack {
    screens: Vec<Open>,
    environment: Environment,
    /// Where the mouse is, and where its left button went down.
    pointer: Option<Point>,
    mouse_down_at: Option<Point>,
    finger: Finger,
    is_always_touch: bool,
    pad: Pad,
    strays: StrayFilter,
    idling: Idling,
    /// Whether a screen has come into view since the last `advance`.
    changed: bool,
    over: bool,
    notices: Vec<Notice>,
    toast_interaction: RefCell<Interaction>,
    has_new_toast: bool,
    copied: Option<String>,
    sounds: Vec<SoundRequest>,
    audience: Audience,
    settings_saver: Saver,
}

/// Squared, since the ear hears loudness in ratios.
fn amplitude(volume_percent: u32) -> f32 {
    (volume_percent as f32 / 100.0).powi(2)
}

impl Stack {
    /// A stack with no screens yet.
    pub fn new(setup: Setup, viewport: Viewport) -> Stack {
        Stack {
            screens: Vec::new(),
            settings_saver: Saver::new(&setup.home.writes),
            environment: Environment::new(setup, viewport),
            pointer: None,
            mouse_down_at: None,
            finger: Finger::default(),
            is_always_touch: false,
            pad: Pad::default(),
            strays: StrayFilter::default(),
            idling: Idling::new(),
            changed: false,
            over: false,
            notices: Vec::new(),
            toast_interaction: RefCell::default(),
            has_new_toast: false,
            copied: None,
            sounds: Vec::new(),
            audience: Audience::new(),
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
        let screens = make(&self.environment.context(now, true, None));
        self.handle_requests();
        screens.map(|screens| self.execute(Next::Push(screens), now))
    }

    /// Lets each screen save, and waits until all is written.
    pub fn close(&mut self, now: Time) {
        while let Some(mut open) = self.screens.pop() {
            open.screen
                .close(&self.environment.context(now, false, open.board));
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

    /// What is to be put on the clipboard now.
    pub fn take_copied(&mut self) -> Option<String> {
        self.copied.take()
    }

    pub fn set_abilities(&mut self, abilities: Abilities) {
        self.environment.setup.abilities = abilities;
    }

    /// Does what the screens have asked for, and shows any news of the player's files.
    fn handle_requests(&mut self) {
        for request in self.environment.requests.take() {
            match request {
                Request::Play(sound_request) => self.sound(sound_request),
                Request::Notify(notice) => self.notify(notice),
                Request::Set(settings) => self.set(settings),
                Request::Copy(text) => self.copied = Some(text),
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
        let volume = sound_request.volume * amplitude(volume);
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

    /// How many screens are open.
    pub fn depth(&self) -> usize {
        self.screens.len()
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
        self.has_new_toast = true;
    }

    pub fn clear_notices(&mut self) {
        self.notices.clear();
    }

    /// Brings each screen that can be seen up to `now`. Call it before drawing.
    pub fn advance(&mut self, now: Time) {
        if let Some(press) = self.strays.overdue(now) {
            self.key(press, now);
        }
        self.repeat_pad(now);
        self.long_press_if_due(now);
        self.changed = false;
        let (count, comfort) = (self.screens.len(), self.comfort());
        let mut next = Next::Stay;
        for index in self.first_visible()..count {
            if self.screens[index]
                .board
                .is_none_or(|it| it.1 != self.viewport())
            {
                self.find_board(index, now);
            }
            let open = &mut self.screens[index];
            open.interaction.get_mut().set_comfort(comfort);
            next = (open.screen).advance(&self.environment.context(
                now,
                index + 1 == count,
                open.board,
            ));
        }
        if matches!(next, Next::Push(_) | Next::Replace(_)) {
            self.strays.ignore(Stray::Any, now);
        }
        self.execute(next, now);
        if self.next_wake(now).is_some() {
            self.idling.note_playing(now, &self.environment.setup);
        }
        if std::mem::take(&mut self.has_new_toast) {
            let toast = self.toast_interaction.get_mut();
            toast.set_comfort(comfort);
            toast.enter(now);
        }
    }

    /// None if the interface is not to move.
    fn comfort(&self) -> Option<wallop::Comfort> {
        let is_still = self.setup().feel.is_instant() || self.viewport().is_text();
        (!is_still && !self.setup().settings.reduced_motion).then(|| self.setup().comfort())
    }

    /// When to draw again, after drawing at `now`: as [`next_wake`](Self::next_wake), or for idling.
    pub fn next_frame(&self, now: Time) -> Option<Time> {
        earliest([
            self.next_wake(now),
            self.idling.next_frame(now, self.setup()),
        ])
    }

    /// Stops idling, as if its time had gone by.
    pub(crate) fn sleep(&mut self, now: Time) {
        self.idling.sleep(now);
    }

    /// When something next happens, if there is no input. Idling counts as rest.
    pub fn next_wake(&self, now: Time) -> Option<Time> {
        let wakes = self.screens[self.first_visible()..].iter();
        let wakes = wakes.flat_map(|it| {
            [
                it.screen.next_wake(now),
                it.interaction.borrow().next_wake(now),
            ]
        });
        earliest(wakes.chain([
            self.pad.next_wake(),
            self.strays.next_wake(),
            self.long_press_due(),
            self.toast_interaction.borrow().next_wake(now),
            self.changed.then_some(now),
        ]))
    }

    fn first_visible(&self) -> usize {
        let mut screens = self.screens.iter();
        screens.rposition(|it| it.screen.is_opaque()).unwrap_or(0)
    }

    fn context(&self, index: usize, now: Time) -> Context<'_> {
        let on_top = index + 1 == self.screens.len();
        self.environment
            .context(now, on_top, self.screens[index].board)
    }

    fn with_top(
        &mut self,
        now: Time,
        work: impl FnOnce(&mut dyn Screen, &Context) -> Next,
    ) -> Next {
        self.screens.last_mut().map_or(Next::Stay, |top| {
            work(
                &mut *top.screen,
                &self.environment.context(now, true, top.board),
            )
        })
    }

    fn push(&mut self, screen: Box<dyn Screen>, now: Time) {
        let mut interaction = Interaction::default();
        interaction.set_comfort(self.comfort());
        if !screen.is_opaque() {
            interaction.enter(now);
        }
        self.screens.push(Open {
            screen,
            interaction: RefCell::new(interaction),
            board: None,
        });
    }

    fn execute(&mut self, next: Next, now: Time) {
        self.handle_requests();
        if matches!(next, Next::Stay) {
            return;
        }
        self.changed = true;
        self.strays.ignore(Stray::SameKey, now);
        self.let_go();
        let closes = matches!(next, Next::Pop | Next::Answer(_));
        if closes && self.screens.len() == 1 {
            return self.execute(Next::Quit, now);
        }
        if closes || matches!(next, Next::Replace(_)) {
            self.screens.pop();
        }
        let mut answer = None;
        match next {
            Next::Stay | Next::Pop => {}
            Next::Push(screens) => screens.into_iter().for_each(|it| self.push(it, now)),
            Next::Replace(screen) => self.push(screen, now),
            Next::Quit => return self.over = true,
            Next::Answer(own) => answer = Some(own),
        }
        self.with_top(now, |top, context| {
            top.come_to_top(context);
            Next::Stay
        });
        match answer.map(|answer| answer.downcast::<Pressed>()) {
            Some(Ok(pressed)) => self.act(pressed.0, now),
            Some(Err(answer)) => {
                let next = self.with_top(now, |top, context| top.command(answer, context));
                self.execute(next, now);
            }
            None => self.handle_requests(),
        }
    }
}
