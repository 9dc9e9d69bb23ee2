//! Watching recorded turns: play, pause, speed, step and seek.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use stage::palette::{GOLD, INK, WHITE};
use stage::widgets::{Bar, key_bar};
use stage::{
    Area, Button, Canvas, Context, Input, Key, Next, Notice, Press, Screen, TextStyle, Viewport,
    earliest,
};
use wallop::Time;

use crate::replay_view::{Events, View};
use crate::{Game, Replay, ReplayView};

const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const USUAL_SPEED: usize = 2;
/// A copy of the view is kept this often, so that a seek has few turns to fold.
const TURNS_BETWEEN_KEYFRAMES: usize = 200;
/// In a very long replay they are further apart, so that a seek to its end takes little memory.
const MOST_KEYFRAMES: usize = 200;
const LEAP: usize = 100;

pub struct ReplayScreen<T: ReplayView> {
    picture: T,
    turns: Vec<Events<T>>,
    /// What is on show before some of the turns, by their places in the list.
    keyframes: BTreeMap<usize, View<T>>,
    /// Where each unbroken series of turns begins, and the turn count there. Each has a keyframe.
    segments: BTreeMap<usize, u32>,
    /// How many of the turns have been shown.
    shown: usize,
    /// How many it will have shown when it stops by itself.
    stop: usize,
    playing: bool,
    speed: usize,
    /// How long to linger on the turn that is playing, and the time until which it does.
    linger: Duration,
    due: Option<Time>,
    on_turn: Box<dyn FnMut()>,
}

impl<T: ReplayView> ReplayScreen<T> {
    /// Plays `turns`, which follow on from `view`. `first` is the turn count at that point.
    pub fn new(view: View<T>, first: u32, turns: Vec<Events<T>>, context: &Context) -> Self {
        ReplayScreen {
            picture: T::new(view.clone(), context),
            keyframes: [(0, view)].into(),
            segments: [(0, first)].into(),
            shown: 0,
            stop: turns.len(),
            turns,
            playing: true,
            speed: USUAL_SPEED,
            linger: Duration::from_millis(400),
            due: None,
            on_turn: Box::new(|| {}),
        }
    }

    /// Tells the player of anything that is wrong with its `file`.
    pub fn of(replay: Replay<T::Game>, file: &str, context: &Context) -> Self {
        if let Some(warning) = replay.warning(file) {
            context.notify(Notice::Bad(warning));
        }
        let mut segments = replay.segments.into_iter();
        let first = segments.next().expect("a replay has a stretch");
        let mut viewer =
            ReplayScreen::<T>::new(first.view, first.start.turns, first.events, context);
        for segment in segments.filter(|it| !it.events.is_empty()) {
            let place = viewer.turns.len();
            viewer.keyframes.insert(place, segment.view);
            viewer.segments.insert(place, segment.start.turns);
            viewer.turns.extend(segment.events);
        }
        viewer.seek(0, context);
        viewer
    }

    /// The turn count when so many of the turns have been shown.
    fn turn_at(&self, shown: usize) -> u32 {
        let segment = self.segments.range(..shown.max(1)).next_back();
        segment.map_or(0, |(place, first)| first + (shown - place) as u32)
    }

    /// How many of the turns have a number up to this.
    fn count_up_to(&self, turn: u32) -> usize {
        let shown = (1..=self.turns.len()).take_while(|shown| self.turn_at(*shown) <= turn);
        shown.count()
    }

    pub fn at_half_speed(self) -> Self {
        ReplayScreen {
            speed: USUAL_SPEED - 1,
            ..self
        }
    }

    /// Plays only these turns, and calls `on_turn` as each begins.
    pub fn only(
        mut self,
        turns: RangeInclusive<u32>,
        on_turn: impl FnMut() + 'static,
        context: &Context,
    ) -> Self {
        self.seek(self.count_up_to(turns.start().saturating_sub(1)), context);
        ReplayScreen {
            stop: self.count_up_to(*turns.end()),
            on_turn: Box::new(on_turn),
            ..self
        }
    }

    fn seek(&mut self, shown: usize, context: &Context) {
        self.shown = shown.min(self.turns.len());
        let spacing = TURNS_BETWEEN_KEYFRAMES.max(self.turns.len() / MOST_KEYFRAMES);
        // The keyframe that begins a stretch is not what the turn before it left.
        let keyframe = self.keyframes.range(..self.shown.max(1)).next_back();
        let (&start, view) = keyframe.expect("there is a keyframe before the first turn");
        let mut view = view.clone();
        for index in start..self.shown {
            if index % spacing == 0 {
                self.keyframes.entry(index).or_insert_with(|| view.clone());
            }
            T::Game::fold(&mut view, &self.turns[index]);
        }
        (self.picture, self.due, self.stop) = (T::new(view, context), None, self.turns.len());
    }

    fn step(&mut self, context: &Context) {
        if let Some(events) = self.turns.get(self.shown) {
            if self.shown > 0 && self.segments.contains_key(&self.shown) {
                self.picture = T::new(self.keyframes[&self.shown].clone(), context);
            }
            self.linger = self
                .picture
                .play(events.clone(), SPEEDS[self.speed], context);
            (self.shown, self.due) = (self.shown + 1, None);
            (self.on_turn)();
        }
    }

    fn press(&mut self, press: Press, context: &Context) {
        match press.key {
            Key::Space | Key::Enter if !press.repeat => {
                self.playing = !self.playing;
                if self.playing && self.shown == self.turns.len() {
                    self.seek(0, context);
                }
                self.stop = self.turns.len();
            }
            Key::Right | Key::Char('.' | 'l') => {
                self.playing = false;
                self.step(context);
            }
            Key::Left | Key::Char(',' | 'h') => {
                self.playing = false;
                self.seek(self.shown.saturating_sub(1), context);
            }
            Key::Up | Key::Char('+' | '=' | 'k') => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1)
            }
            Key::Down | Key::Char('-' | 'j') => self.speed = self.speed.saturating_sub(1),
            Key::PageUp => self.seek(self.shown.saturating_sub(LEAP), context),
            Key::PageDown => self.seek(self.shown + LEAP, context),
            Key::Home => self.seek(0, context),
            Key::End => self.seek(self.turns.len(), context),
            _ => {}
        }
    }
}

/// The picture, the label, the bar and the keys.
fn layout(viewport: Viewport) -> [Area; 4] {
    let mut picture = viewport.area();
    let keys = picture.take_bottom(1).inset(1, 0);
    let mut bar = picture.take_bottom(1).inset(1, 0);
    [picture, bar.take_left(30), bar, keys]
}

impl<T: ReplayView> Screen for ReplayScreen<T> {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        let bar = layout(context.viewport)[2];
        match input {
            _ if input.fresh_key() == Some(Key::Esc) => return Next::Pop,
            Input::Press(press) => self.press(press, context),
            Input::Click(pixel, Button::Left) | Input::Drag(pixel)
                if bar.inset(-1, -1).contains(context.viewport.char_at(pixel)) =>
            {
                let rect = context.viewport.rect(bar);
                self.seek(
                    ((pixel.x - rect.x) / rect.width * self.turns.len() as f32).round() as usize,
                    context,
                );
            }
            _ => {}
        }
        Next::Stay
    }

    fn advance(&mut self, context: &Context) -> Next {
        self.picture.advance(context);
        if self.playing && !self.picture.is_busy(context.now) {
            let due = *self
                .due
                .get_or_insert(context.now + self.linger.div_f32(SPEEDS[self.speed]));
            if self.shown >= self.stop {
                self.playing = false;
            } else if due <= context.now {
                self.step(context);
            }
        }
        Next::Stay
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        earliest([
            self.picture.next_wake(now),
            self.playing.then(|| self.due.unwrap_or(now).max(now)),
        ])
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let [picture, label, bar, keys] = layout(context.viewport);
        self.picture.draw(canvas, picture, context);
        canvas.fill_area(context.viewport.area().take_bottom(2), INK);
        let (turn, last) = (self.turn_at(self.shown), self.turn_at(self.turns.len()));
        let rest = canvas.text(
            label,
            &format!("Replay {turn} of {last}"),
            TextStyle::bold(WHITE),
        );
        canvas.text_right(rest.inset(1, 0), &format!("x{}", SPEEDS[self.speed]), GOLD);
        let rect = context.viewport.rect(bar);
        let rect = if context.viewport.is_text() {
            rect
        } else {
            rect.part(0.0, 0.3, 1.0, 0.45)
        };
        Bar {
            share: self.shown as f32 / self.turns.len().max(1) as f32,
            draining: 0.0,
            color: GOLD,
        }
        .draw(canvas, rect);
        let all = [
            (Key::Space, if self.playing { "pause" } else { "play " }),
            (Key::Left, "back"),
            (Key::Right, "step"),
            (Key::Down, "slower"),
            (Key::Up, "faster"),
            (Key::PageUp, "-100"),
            (Key::PageDown, "+100"),
            (Key::Esc, "close"),
        ];
        key_bar(canvas, keys, &all);
    }
}
