//! What holds for the whole program, and what a screen is told and may ask for.

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};

use store::Home;
use store::settings::Settings;
use wallop::transition::Transition;
use wallop::{Comfort, Feel, Point, Time};

use crate::sound::SoundRequest;
use crate::{
    Bindings, Control, ControlTable, Drag, Key, KeyboardLayout, Keymap, Notice, Rect, Stray,
    Viewport,
};

/// After a stall, a sound this late is no longer about what is on show.
const LATEST_SOUND_MS: f32 = 150.0;
/// A sound so many cells to one side is panned as far as any is.
const FARTHEST_HEARD: f32 = 9.0;
const WIDEST_PAN: f32 = 0.7;

/// What the place that the program is shown in can do.
#[derive(Clone, Copy)]
pub struct Abilities {
    /// A terminal has none.
    pub has_pixels: bool,
    pub has_full_screen: bool,
}

#[derive(Clone)]
pub struct Setup {
    pub feel: Feel,
    pub settings: Settings,
    pub home: Home,
    /// Every game's controls, for the settings screen.
    pub controls: Vec<ControlTable>,
    /// Where the seeds of new runs come from.
    pub entropy: u64,
    /// Is told all bad news, as the player is.
    pub report: fn(&str),
    /// Gives the player some words and then a link to this page with that query, and says how, if
    /// the program is in a page.
    pub share: Option<fn(words: &str, query: &str)>,
    pub abilities: Abilities,
    pub keyboard: KeyboardLayout,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            feel: Feel::default(),
            settings: Settings::default(),
            home: Home::default(),
            controls: Vec::new(),
            entropy: 0,
            report: |_| {},
            share: None,
            abilities: Abilities {
                has_pixels: true,
                has_full_screen: true,
            },
            keyboard: KeyboardLayout::default(),
        }
    }
}

impl Setup {
    pub fn comfort(&self) -> Comfort {
        let Settings {
            shake,
            flash,
            speed,
            reduced_motion,
            ..
        } = self.settings;
        let share = |percent: u32| percent as f32 / 100.0;
        Comfort::new()
            .shake(share(shake))
            .flash(share(flash))
            .speed(share(speed))
            .reduced_motion(reduced_motion)
    }

    /// Whether the player wants more than the plain facts: not under `classic`, `off` or reduced motion.
    pub(crate) fn is_lively(&self) -> bool {
        self.feel.overlaps() && !self.feel.is_instant() && !self.settings.reduced_motion
    }

    /// Lends a context that belongs to no screen. Whatever is asked of it is dropped.
    pub fn with_context<T>(&self, now: Time, work: impl FnOnce(&Context) -> T) -> T {
        let viewport = Viewport::window(1280, 720, 1.0);
        work(&Context {
            now,
            viewport,
            board: viewport.bounds(),
            finger: None,
            setup: self,
            mouse: None,
            held: &[],
            stick: Point::ZERO,
            is_touch: false,
            on_top: false,
            requests: &RefCell::default(),
        })
    }
}

pub(crate) enum Request {
    Play(SoundRequest),
    Notify(Notice),
    Set(Settings),
    Copy(String),
    Ignore(Stray, Time),
}

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub now: Time,
    pub viewport: Viewport,
    pub setup: &'a Setup,
    /// Where the screen's board is. While it draws, it is given its own place.
    pub board: Rect,
    /// The finger that is on the board.
    pub finger: Option<Drag>,
    /// Where the mouse is, if it is on the board and no key has been pressed since it moved.
    pub mouse: Option<Point>,
    /// The keys that are down, in the order in which they went down.
    pub held: &'a [Key],
    /// How a stick leans, as in [`Input::Stick`](crate::Input::Stick).
    pub stick: Point,
    /// Whether the player is using a finger, which cannot hover.
    pub is_touch: bool,
    /// Whether no other screen lies over this one.
    pub on_top: bool,
    pub(crate) requests: &'a RefCell<Vec<Request>>,
}

impl Context<'_> {
    /// A seed for a new run, short enough to read out to a friend.
    pub fn fresh_seed(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.setup.entropy, self.now).hash(&mut hasher);
        hasher.finish() % 1_000_000
    }

    /// A transition as the player wants it: one that has just begun, or with the `off` feel,
    /// one that is over.
    pub fn start_transition<T: Transition>(&self, make: impl FnOnce(Time, Comfort) -> T) -> T {
        let mut transition = make(self.now, self.setup.comfort());
        if self.setup.feel.is_instant() {
            transition.skip(self.now);
        }
        transition
    }

    pub fn keymap<C: Control>(&self) -> Keymap<C> {
        Keymap::new(&self.setup.settings, &self.setup.keyboard)
    }

    pub fn bindings(&self, controls: ControlTable) -> Bindings {
        Bindings::new(controls, &self.setup.settings, &self.setup.keyboard)
    }

    /// Puts text on the clipboard.
    pub fn copy(&self, text: String) {
        self.requests.borrow_mut().push(Request::Copy(text));
    }

    pub fn play(&self, sound: &'static str) {
        self.requests
            .borrow_mut()
            .push(Request::Play(SoundRequest::new(sound)));
    }

    /// Plays one of a playback's sounds as it is heard from a cell.
    pub fn play_from(&self, sound: &wallop::frame::Sound, listener: Point) {
        if sound.late_ms < LATEST_SOUND_MS {
            let away = (sound.at - listener) / FARTHEST_HEARD;
            self.requests.borrow_mut().push(Request::Play(SoundRequest {
                name: sound.name.clone(),
                volume: sound.volume * (1.0 - 0.4 * away.length().min(1.0)),
                pitch: sound.pitch,
                pan: away.x.clamp(-1.0, 1.0) * WIDEST_PAN,
            }));
        }
    }

    pub fn notify(&self, notice: Notice) {
        self.requests.borrow_mut().push(Request::Notify(notice));
    }

    /// Says that what input means has just changed, so that what was meant for before is kept away.
    pub fn ignore(&self, stray: Stray) {
        if self.on_top {
            let request = Request::Ignore(stray, self.now);
            self.requests.borrow_mut().push(request);
        }
    }

    /// Changes the settings and saves them, once the screen has answered. Gives the new ones.
    pub fn change(&self, change: impl FnOnce(&mut Settings)) -> Settings {
        let mut settings = self.setup.settings.clone();
        change(&mut settings);
        self.requests
            .borrow_mut()
            .push(Request::Set(settings.clone()));
        settings
    }
}
