//! A turn that can be looked at from any moment.

use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;

use crate::scene::{Scene, Scheduled, Serial};
use crate::time::Ticks;
use crate::{Feel, Frame, Time, Turn};

/// A read-only view of one turn at any moment, forwards or back: for rewinding, replays and
/// timelines. Large flashes are softened, since nobody knows how fast it will be scrubbed.
///
/// ```
/// use std::time::Duration;
/// use wallop::{Beat, Feel, Playback};
///
/// let playback = Playback::new(Feel::default());
/// let clip = playback.clip(Beat::new("shot").by('@', (0, 0)).to((6, 0)).cue("thud"));
///
/// assert_eq!(clip.cues(clip.length()), ["thud"]);
/// let earlier = Duration::from_millis(40);
/// assert!(clip.cues(earlier).is_empty());
/// assert_eq!(clip.frame(earlier).missiles().count(), 1);
/// ```
#[derive(Clone, Debug)]
pub struct Clip<Id, Cue> {
    scene: Scene<Id>,
    cues: Vec<Cue>,
    cue_times: Vec<Ticks>,
    beats: Vec<ClipBeat<Id>>,
    length: Duration,
}

/// Where one beat lies in a [`Clip`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ClipBeat<Id> {
    /// The names of its recipes.
    pub recipes: Vec<String>,
    /// Who does it.
    pub actor: Option<Id>,
    /// The subjects that it is done to.
    pub targets: Vec<Id>,
    /// When its wind-up begins.
    pub start: Duration,
    /// When it lands.
    pub impact: Duration,
    /// When its actor is free again.
    pub end: Duration,
    /// Its recipes' effects.
    pub effects: Vec<ClipEffect>,
}

/// When one effect of a beat plays in a [`Clip`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ClipEffect {
    /// The name of its recipe.
    pub recipe: String,
    /// Its place among that recipe's effects.
    pub index: usize,
    /// The name of its kind.
    pub kind: &'static str,
    /// When it begins.
    pub start: Duration,
    /// When it is over.
    pub end: Duration,
    /// How long it plays for, without any hit-stop that falls within that. A sound or a rumble has none.
    pub length: Duration,
}

impl<Id: Ord + Clone, Cue> Clip<Id, Cue> {
    pub(crate) fn new(
        mut scene: Scene<Id>,
        turn: Turn<Id, Cue>,
        feel: &Feel,
        serial: Serial,
    ) -> Self {
        let mut played = alloc::vec![Vec::new(); turn.lines.len()];
        let (layout, _) = scene.schedule_noting(
            &turn,
            feel,
            Scheduled {
                now: 0,
                loops: false,
                start: 0,
                turn: serial,
                seed: serial,
                stops: true,
            },
            Some(&mut |line, it, start, end| {
                let mut all = it.recipe.effects.iter();
                let index = all.position(|other| core::ptr::eq(other, it.effect));
                let name = (it.name.clone().into_owned(), index.unwrap_or(0));
                played[line].push((name, it.effect.kind(), start, end));
            }),
        );
        scene.guard.soften_large(&scene.space);
        let since_start =
            |time| Time::from_ticks(scene.clock.real_time(time).unwrap_or(time)).since(Time::ZERO);

        let effect = |((recipe, index), kind, start, end): (_, _, Ticks, Ticks)| {
            let length = Time::from_ticks(end - start).since(Time::ZERO);
            let (start, end) = (since_start(start), since_start(end));
            // A hit-stop would otherwise be held up by itself.
            let end = if kind == "hit_stop" {
                start + length
            } else {
                end
            };
            ClipEffect {
                recipe,
                index,
                kind,
                start,
                end,
                length,
            }
        };
        let shown = turn
            .lines
            .iter()
            .zip(&layout.slots)
            .zip(played)
            .filter(|((line, _), _)| line.beat.recipes().next().is_some());
        let beats = shown.map(|((line, slot), played)| ClipBeat {
            recipes: line.beat.recipes().map(String::from).collect(),
            actor: line.beat.actor_id().cloned(),
            targets: line
                .beat
                .targets
                .iter()
                .filter_map(|target| target.id.clone())
                .collect(),
            start: since_start(slot.start),
            impact: since_start(slot.impact),
            end: since_start(slot.end),
            effects: played.into_iter().map(effect).collect(),
        });
        let beats = beats.collect();
        let length = since_start(scene.last_end(0).max(layout.end));
        let cues = turn
            .lines
            .into_iter()
            .flat_map(|line| line.beat.cues)
            .map(|(_, cue)| cue);
        Clip {
            cues: cues.collect(),
            cue_times: layout.cues,
            beats,
            length,
            scene,
        }
    }

    /// How long it takes until everything, decoration included, is at rest.
    pub fn length(&self) -> Duration {
        self.length
    }

    /// What to draw, so long after its start.
    pub fn frame(&self, at: Duration) -> Frame<'_, Id> {
        Frame::new(&self.scene, self.scene_time(at))
    }

    /// The cues up to that moment, to fold onto the state in which the turn began.
    pub fn cues(&self, at: Duration) -> &[Cue] {
        let time = self.scene_time(at);
        &self.cues[..self.cue_times.partition_point(|cue| *cue <= time)]
    }

    /// Its beats, in the order asked.
    pub fn beats(&self) -> &[ClipBeat<Id>] {
        &self.beats
    }

    fn scene_time(&self, at: Duration) -> Ticks {
        self.scene.clock.scene_time(Time::from(at).ticks())
    }
}
