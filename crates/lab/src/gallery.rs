//! The lab's main screen: the recipes, the dummies, the settings and the timeline.

use std::any::Any;

use stage::palette::{GOLD, MIST, NIGHT, QUIET, WHITE};
use stage::timeline::{Lanes, Transport};
use stage::widgets::{Menu, heading, highlight, key_bar};
use stage::{
    Area, Button, Canvas, Context, Input, Key, Next, Press, Screen, TextStyle, Viewport, earliest,
};
use wallop::{Clip, Feel, Playback, Time};

use crate::demo::{self, Cue, Demo};
use crate::params::ParamList;
use crate::{Storm, floor};

/// Writes a feel's text somewhere, and gives a sentence that says where, or else why not.
pub type SaveFeel = Box<dyn FnMut(&str) -> Result<String, String>>;

const WHOLE_TURN: &str = "a whole turn";
const STRENGTHS: [f32; 3] = [1.0, 0.5, 0.1];

/// What its small menus answer with.
#[derive(Clone, Copy)]
enum Answer {
    Stay,
    Leave,
    Storm,
}

struct Layout {
    list: Area,
    floor: Area,
    params: Area,
    timeline: Area,
    keys: Area,
}

impl Layout {
    fn new(viewport: Viewport) -> Layout {
        let mut floor = viewport.area();
        let keys = floor.take_bottom(2).inset(1, 0);
        let timeline = floor.take_bottom(if floor.rows >= 30 { 8 } else { 5 });
        let (list, params) = (
            floor.take_left(16).inset(2, 1),
            floor.take_right(34).inset(2, 1),
        );
        Layout {
            list,
            floor,
            params,
            timeline,
            keys,
        }
    }
}

pub struct Lab {
    /// The feel as tuned. It is the playback's.
    playback: Playback<u8, Cue>,
    /// The program's feel when last looked at, and the feel as last written or loaded.
    given: Feel,
    kept: Feel,
    saver: SaveFeel,
    chosen: usize,
    params: ParamList,
    on_knobs: bool,
    strength: usize,
    reduced_motion: bool,
    demo: Demo,
    clip: Clip<u8, Cue>,
    transport: Transport,
    /// Whether it is being played straight through, and not scrubbed. Only then can the guard
    /// let a large flash through.
    live: bool,
    status: String,
}

impl Lab {
    pub fn new(saver: SaveFeel, context: &Context) -> Lab {
        let (feel, demo) = (&context.setup.feel, Demo::whole_turn(1.0));
        let playback = Playback::new(feel.clone());
        let mut lab = Lab {
            clip: playback.clip(demo.turn.clone()),
            playback,
            given: feel.clone(),
            kept: feel.clone(),
            saver,
            chosen: 0,
            params: ParamList::new(),
            on_knobs: false,
            strength: 0,
            reduced_motion: false,
            demo,
            transport: Transport::default(),
            live: true,
            status: String::new(),
        };
        lab.replay(context);
        lab
    }

    fn names(&self) -> Vec<&str> {
        std::iter::once(WHOLE_TURN)
            .chain(self.playback.feel().recipes().map(|(name, _)| name))
            .collect()
    }

    fn recipe(&self) -> Option<(&str, &wallop::Recipe)> {
        self.playback
            .feel()
            .recipes()
            .nth(self.chosen.checked_sub(1)?)
    }

    /// The first name on show in the list.
    fn first_listed(&self, list: Area) -> usize {
        (self.chosen + 2).saturating_sub(list.rows.max(2) as usize)
    }

    fn replay(&mut self, context: &Context) {
        let (now, strength) = (context.now, STRENGTHS[self.strength]);
        self.demo = self.recipe().map_or_else(
            || Demo::whole_turn(strength),
            |(name, recipe)| Demo::of(name, recipe, strength),
        );
        let comfort = context.setup.comfort().speed(self.transport.speed());
        self.playback.set_comfort(
            now,
            if self.reduced_motion {
                comfort.reduced_motion(true)
            } else {
                comfort
            },
        );
        let view = context.viewport.rect(Layout::new(context.viewport).floor);
        self.playback
            .set_space(floor::board(context.viewport, view).space(context.viewport));
        self.playback.cut(now).for_each(drop);
        self.clip = self.playback.clip(self.demo.turn.clone());
        self.playback.play(now, self.demo.turn.clone());
        self.transport.restart(self.clip.length(), now);
        self.live = true;
    }

    fn choose(&mut self, index: usize, context: &Context) {
        (self.chosen, self.params) = (index.min(self.names().len() - 1), ParamList::new());
        self.on_knobs &= self.recipe().is_some();
        self.replay(context);
    }

    fn step(&mut self, by: i32, on_knobs: bool, context: &Context) {
        match self.recipe().map(|(_, recipe)| recipe.clone()) {
            Some(recipe) if on_knobs => {
                self.params
                    .step(&recipe, by, Layout::new(context.viewport).params)
            }
            _ => self.choose(self.chosen.saturating_add_signed(by as isize), context),
        }
    }

    fn change_param(&mut self, notches: i32, context: &Context) {
        let Some((name, recipe)) = self.recipe().filter(|_| notches != 0) else {
            return;
        };
        let mut recipe = recipe.clone();
        self.params.turn(&mut recipe, notches);
        if self.playback.feel().recipe(name) == Some(&recipe) {
            return;
        }
        self.playback
            .set_feel(self.playback.feel().clone().with_recipe(name, recipe));
        self.status = "Changed, and not yet written.".to_owned();
        // While paused, the change is shown at the moment being looked at.
        let paused_at = self.transport.paused_midway(context.now);
        self.replay(context);
        if let Some(at) = paused_at {
            self.transport.seek(at);
            self.live = false;
        }
    }

    fn press(&mut self, press: Press, context: &Context) -> Next {
        let notches = if press.shift { 5 } else { 1 };
        match press.key {
            Key::Up | Key::Char('k') => self.step(-1, self.on_knobs, context),
            Key::Down | Key::Char('j') => self.step(1, self.on_knobs, context),
            Key::PageUp => self.step(-10, self.on_knobs, context),
            Key::PageDown => self.step(10, self.on_knobs, context),
            Key::Left | Key::Char('h') => self.change_param(-notches, context),
            Key::Right | Key::Char('l') => self.change_param(notches, context),
            _ if press.repeat => {}
            Key::Tab => self.on_knobs = !self.on_knobs && self.recipe().is_some(),
            Key::Enter => self.replay(context),
            Key::Char('t') => {
                self.strength = (self.strength + 1) % STRENGTHS.len();
                self.replay(context);
            }
            Key::Char('r') => {
                self.reduced_motion = !self.reduced_motion;
                self.replay(context);
            }
            Key::Char('w') => {
                let outcome = (self.saver)(&self.playback.feel().to_toml());
                if outcome.is_ok() {
                    self.kept = self.playback.feel().clone();
                }
                self.status = outcome.unwrap_or_else(|why| why);
            }
            Key::Char('!') => {
                let warning = "This asks for full-screen white and red flashes, ten a second for five seconds. The \
                               guard holds them to three a second, but flashing can still bring on a seizure.";
                return Next::push(
                    Menu::new("Flashing lights")
                        .note(warning)
                        .choice('n', "No, go back", Answer::Stay)
                        .choice('y', "Yes, show it", Answer::Storm),
                );
            }
            Key::Esc if *self.playback.feel() == self.kept => return Next::Pop,
            Key::Esc => {
                let menu = Menu::new("Leave the lab?")
                    .note("Your changes have not been written, and will be lost.");
                return Next::push(menu.choice('n', "No, go back", Answer::Stay).choice(
                    'y',
                    "Yes, leave",
                    Answer::Leave,
                ));
            }
            _ => {}
        }
        Next::Stay
    }

    fn click(&mut self, at: (i32, i32), layout: &Layout, context: &Context) {
        if layout.list.contains(at) && at.1 > layout.list.row {
            self.on_knobs = false;
            self.choose(
                self.first_listed(layout.list) + (at.1 - layout.list.row - 1) as usize,
                context,
            );
        } else if layout.floor.contains(at) {
            self.replay(context);
        } else if let Some((_, recipe)) = self.recipe().filter(|_| layout.params.contains(at)) {
            let notches = self.params.click(&recipe.clone(), at, layout.params);
            self.on_knobs = true;
            self.change_param(notches, context);
        }
    }

    fn draw_list(&self, canvas: &mut Canvas, mut area: Area) {
        let first = self.first_listed(area);
        heading(canvas, area.take_top(1), "Recipes", TextStyle::bold(WHITE));
        for (index, name) in self
            .names()
            .into_iter()
            .enumerate()
            .skip(first)
            .take(area.rows as usize)
        {
            let row = area.take_top(1);
            if index == self.chosen {
                highlight(canvas, row, !self.on_knobs);
            }
            canvas.text(row, name, if index == self.chosen { WHITE } else { MIST });
        }
    }
}

impl Screen for Lab {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        let layout = Layout::new(context.viewport);
        let speed = self.transport.speed();
        if self
            .transport
            .input(input, layout.timeline, !self.on_knobs, context)
        {
            self.live = false;
            // A new speed, or playing again from the end, is a fresh play.
            if speed != self.transport.speed() || self.transport.has_just_begun(context.now) {
                self.replay(context);
            }
            return Next::Stay;
        }
        match input {
            Input::Press(press) => return self.press(press, context),
            Input::Click(pixel, Button::Left) => {
                self.click(context.viewport.char_at(pixel), &layout, context)
            }
            Input::Scroll(notches) => {
                let over_knobs = context
                    .mouse
                    .map(|pixel| layout.params.contains(context.viewport.char_at(pixel)));
                self.step(notches, over_knobs.unwrap_or(self.on_knobs), context);
            }
            _ => {}
        }
        Next::Stay
    }

    fn answered(&mut self, answer: Box<dyn Any>, context: &Context) -> Next {
        match answer.downcast_ref() {
            Some(Answer::Leave) => Next::Pop,
            Some(Answer::Storm) => Next::push(Storm::new(true, context)),
            _ => Next::Stay,
        }
    }

    fn advance(&mut self, context: &Context) -> Next {
        if self.given != context.setup.feel {
            (self.given, self.kept) = (context.setup.feel.clone(), context.setup.feel.clone());
            self.playback.set_feel(self.given.clone());
            self.status.clear();
            self.choose(self.chosen, context);
        }
        self.playback.advance(context.now).for_each(drop);
        if self.live {
            for sound in self.playback.sounds() {
                context.play_from(sound, wallop::Point::ZERO);
            }
        }
        Next::Stay
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        earliest([
            self.transport.next_wake(now),
            self.playback.next_wake(now).filter(|_| self.live),
        ])
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (mut layout, at) = (
            Layout::new(context.viewport),
            self.transport.at(context.now),
        );
        canvas.fill_area(context.viewport.area(), NIGHT);
        let frame = if self.live {
            self.playback.frame(context.now)
        } else {
            self.clip.frame(at)
        };
        floor::draw(
            canvas,
            context.viewport.rect(layout.floor),
            &self.demo,
            self.clip.cues(at),
            frame,
        );
        let mut notes = layout.floor.inset(1, 0);
        if !self.reduced_motion && frame.signs().next().is_some() {
            let why = if self.live {
                "Softened by the flash guard"
            } else {
                "Large flashes are softened while scrubbing"
            };
            canvas.text(notes.take_top(1), why, MIST);
        }
        let status = stage::widgets::Line::new(&self.status, GOLD);
        status.draw(
            canvas,
            &mut notes.take_bottom(status.wrapped(notes.cols).len() as i32),
        );

        self.draw_list(canvas, layout.list);
        match self.recipe() {
            Some((_, recipe)) => self
                .params
                .draw(canvas, layout.params, recipe, self.on_knobs),
            None => {
                heading(
                    canvas,
                    layout.params.take_top(1),
                    "Settings",
                    TextStyle::bold(WHITE),
                );
                let hint = "Choose a recipe to see its effects, and change any value.";
                stage::widgets::Line::new(hint, QUIET).draw(canvas, &mut layout.params);
            }
        }
        Lanes::of(&self.clip, demo::name).draw(canvas, layout.timeline, at);

        let strength = format!("strength {}", STRENGTHS[self.strength]);
        let own = [
            (Key::Tab, if self.on_knobs { "recipes" } else { "settings" }),
            (Key::Enter, "again"),
            (Key::Char('t'), &strength),
            (
                Key::Char('r'),
                if self.reduced_motion {
                    "full motion"
                } else {
                    "reduce motion"
                },
            ),
            (Key::Char('w'), "write to a file"),
            (Key::Char('!'), "storm"),
            (Key::Esc, "back"),
        ];
        key_bar(
            canvas,
            layout.keys,
            &[&self.transport.keys(context.now)[..], &own].concat(),
        );
    }
}
