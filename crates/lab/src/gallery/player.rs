//! Plays a scene, straight through or scrubbed.

use std::time::Duration;

use stage::timeline::{Lanes, Transport};
use stage::{Context, Press, earliest};
use wallop::{Clip, Feel, Frame, Playback, Point, Time};

use crate::demo::{Cue, Demo};
use crate::edit::Page;
use crate::floor;

const STRENGTHS: [f32; 3] = [1.0, 0.5, 0.1];

pub struct Player {
    playback: Playback<u32, Cue>,
    pub demo: Demo,
    pub clip: Clip<u32, Cue>,
    pub transport: Transport,
    /// Whether it is being played straight through, and not scrubbed. Only then can the guard
    /// let a large flash through.
    pub live: bool,
    pub reduced_motion: bool,
    strength: usize,
}

impl Default for Player {
    fn default() -> Player {
        let (playback, demo) = (Playback::new(Feel::empty()), Demo::whole_turn(1.0));
        Player {
            clip: playback.clip(demo.turn.clone()),
            playback,
            demo,
            transport: Transport::default(),
            live: true,
            reduced_motion: false,
            strength: 0,
        }
    }
}

impl Player {
    pub fn strength(&self) -> f32 {
        STRENGTHS[self.strength]
    }

    pub fn next_strength(&mut self) {
        self.strength = (self.strength + 1) % STRENGTHS.len();
    }

    /// The guard judges flashes by the lab's own view, or by `game_view` if that is stricter.
    pub fn play(&mut self, demo: Demo, feel: &Feel, game_view: Option<Point>, context: &Context) {
        let (now, comfort) = (context.now, context.setup.comfort());
        let is_still = self.reduced_motion || context.setup.settings.reduced_motion;
        let space = floor::board(context.viewport, context.board, &demo).space(context.viewport);
        let area = |view: Point| view.x * view.y;
        let game_view = game_view.filter(|it| area(*it) < area(space.view_size()));
        self.playback.set_feel(feel.clone());
        self.playback.set_comfort(
            now,
            comfort
                .speed(self.transport.speed())
                .reduced_motion(is_still),
        );
        self.playback
            .set_space(game_view.map_or(space, |it| space.view(it.x, it.y)));
        self.playback.cut(now).for_each(drop);
        self.clip = self.playback.clip(demo.turn.clone());
        self.playback.play(now, demo.turn.clone());
        self.transport.restart(self.clip.length(), now);
        (self.demo, self.live) = (demo, true);
    }

    pub fn seek(&mut self, to: Duration) {
        self.transport.seek(to);
        self.live = false;
    }

    /// If the key is the transport's, says whether it calls for a fresh play: a new speed does, and
    /// so does playing again from the end.
    pub fn press(&mut self, press: Press, arrows: bool, now: Time) -> Option<bool> {
        let speed = self.transport.speed();
        self.transport.press(press, arrows, now).then(|| {
            self.live = false;
            speed != self.transport.speed() || self.transport.has_just_begun(now)
        })
    }

    pub fn advance(&mut self, context: &Context) {
        self.playback.advance(context.now).for_each(drop);
        for sound in self.playback.sounds().iter().filter(|_| self.live) {
            context.play_from(sound, self.demo.centre);
        }
    }

    pub fn frame(&self, now: Time) -> Frame<'_, u32> {
        match self.live {
            true => self.playback.frame(now),
            false => self.clip.frame(self.transport.at(now)),
        }
    }

    pub fn next_wake(&self, now: Time) -> Option<Time> {
        earliest([
            self.transport.next_wake(now),
            self.playback.next_wake(now).filter(|_| self.live),
        ])
    }

    /// Its subjects' lanes, and one for each effect of a page, of which one may be chosen.
    pub fn lanes(&self, page: &Page, chosen: Option<usize>) -> Lanes {
        let recipe = page.recipe(self.playback.feel()).into_iter();
        let lanes = Lanes::of(&self.clip, |id| self.demo.name(id));
        let effects = recipe
            .flat_map(|it| it.effects())
            .enumerate()
            .map(|(index, effect)| {
                let played = self.clip.beats().iter().flat_map(|beat| &beat.effects);
                let played = played.filter(|it| it.index == index && it.recipe == page.name());
                (
                    effect.kind(),
                    played.map(|it| [it.start, it.end, it.length]).collect(),
                )
            });
        lanes.with_effects(effects, chosen)
    }
}
