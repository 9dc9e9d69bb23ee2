//! The playback, its clock and its cues.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use wallop::{Attachment, Beat, Comfort, Frame, Playback, Turn};

use crate::attached::Attached;

/// One of a turn's cues, sent as the player sees it happen.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct Cue<C: Send + Sync + 'static>(pub C);

/// Plays turns, in which each subject is an entity and each place is in world units. It follows the
/// pause and the speed of `Time<Virtual>`.
#[derive(Resource)]
pub struct Wallop<C: Send + Sync + 'static = ()> {
    pub(crate) playback: Playback<Entity, C>,
    pub(crate) attached: Vec<Attached>,
    elapsed: Duration,
    /// Those that are to be sent, from a skip or a cut.
    cues: Vec<C>,
    /// Whether anything may look different in this frame.
    pub(crate) is_changing: bool,
    /// Whether the last `advance` sent a cue.
    pub(crate) has_sent_cues: bool,
    /// The turns that are yet to be written, if they are being recorded.
    pub(crate) unrecorded: Option<Vec<Turn<Entity, ()>>>,
}

impl<C: Send + Sync + 'static> Wallop<C> {
    pub(crate) fn new(playback: Playback<Entity, C>) -> Self {
        Wallop {
            playback,
            attached: Vec::new(),
            elapsed: Duration::ZERO,
            cues: Vec::new(),
            is_changing: false,
            has_sent_cues: false,
            unrecorded: None,
        }
    }

    /// Plays a turn, or one beat, at once. Whatever is pending is skipped, and its cues come first.
    pub fn play(&mut self, turn: impl Into<Turn<Entity, C>>) {
        let turn = self.recorded(turn.into());
        self.playback.play(self.now(), turn);
    }

    /// Plays a turn once the turns before it are over.
    pub fn queue(&mut self, turn: impl Into<Turn<Entity, C>>) {
        let turn = self.recorded(turn.into());
        self.playback.queue(self.now(), turn);
    }

    /// Plays a beat that is outside any turn, and that no skip ends.
    pub fn effect(&mut self, beat: Beat<Entity, C>) {
        self.playback.effect(self.now(), beat);
    }

    /// Loops a beat on its subject until it is [detached](Self::detach), or that is despawned.
    pub fn attach(&mut self, beat: Beat<Entity, C>) -> Attachment {
        let targets = beat.targets().filter_map(|(id, at)| Some((id?, at)));
        let subjects = Vec::from_iter(targets.chain(beat.actor()).map(|(id, at)| (*id, at)));
        let attachment = self.playback.attach(self.now(), beat);
        self.attached.extend(Attached::new(attachment, &subjects));
        attachment
    }

    /// Lets what was attached fade away.
    pub fn detach(&mut self, attachment: Attachment) {
        self.attached.retain(|it| it.attachment != attachment);
        self.playback.detach(self.now(), attachment);
    }

    /// Ends every turn now, and sends their cues. Movement eases out, and numbers still show.
    pub fn skip(&mut self) {
        let now = self.now();
        self.cues.extend(self.playback.skip(now));
    }

    /// Starts a new scene: sends every cue, and takes away every effect.
    pub fn cut(&mut self) {
        let now = self.now();
        self.attached.clear();
        self.cues.extend(self.playback.cut(now));
    }

    /// Whether a turn is playing or waiting. Sparks and numbers may outlast it.
    pub fn is_playing(&self) -> bool {
        self.playback.backlog(self.now()) > 0
    }

    /// Applies the player's settings for shake, flashes, speed and reduced motion.
    pub fn set_comfort(&mut self, comfort: Comfort) {
        self.playback.set_comfort(self.now(), comfort);
    }

    /// What is being shown: for gauges, and for effects that you draw yourself.
    pub fn frame(&self) -> Frame<'_, Entity> {
        self.playback.frame(self.now())
    }

    /// The time to give the [`playback`](Self::playback_mut).
    pub fn now(&self) -> wallop::Time {
        self.elapsed.into()
    }

    /// The playback itself, for all that is not here.
    pub fn playback(&self) -> &Playback<Entity, C> {
        &self.playback
    }

    /// The same, to change. Leave its `advance` to the plugin.
    pub fn playback_mut(&mut self) -> &mut Playback<Entity, C> {
        &mut self.playback
    }

    fn recorded(&mut self, turn: Turn<Entity, C>) -> Turn<Entity, C> {
        if let Some(turns) = &mut self.unrecorded {
            turns.push(turn.map(|id| *id, |_| ()));
        }
        turn
    }
}

/// Bevy's clock is read as the frame before ends. After a sleep it would start a turn in the past,
/// and the next frame would jump over it. So this reads the real one, unless time is being stepped by hand.
pub(crate) fn tick<C: Send + Sync + 'static>(
    mut wallop: ResMut<Wallop<C>>,
    (real, game): (Res<Time<Real>>, Res<Time<Virtual>>),
    strategy: Res<TimeUpdateStrategy>,
    mut last: Local<Option<Instant>>,
) {
    let now = Instant::now();
    let passed = match (&*strategy, last.replace(now)) {
        (TimeUpdateStrategy::Automatic, Some(last)) => now - last,
        _ => real.delta(),
    };
    wallop.elapsed += passed.mul_f64(game.effective_speed_f64());
    wallop.is_changing = false;
}

/// It runs before `Update`, so that a cue is acted on in the frame that shows it, and again after,
/// for the turns that were given there.
pub(crate) fn advance<C: Send + Sync + 'static>(
    mut wallop: ResMut<Wallop<C>>,
    mut messages: MessageWriter<Cue<C>>,
) {
    let (now, wallop) = (wallop.now(), &mut *wallop);
    wallop.is_changing |= wallop.playback.next_wake(now).is_some() || wallop.playback.is_paused();
    wallop.cues.extend(wallop.playback.advance(now));
    wallop.has_sent_cues = !wallop.cues.is_empty();
    messages.write_batch(wallop.cues.drain(..).map(Cue));
}

/// A recipe that the feel lacks plays as nothing, which is most likely a slip in its name.
pub(crate) fn warn_of_unknown_recipes<C: Send + Sync + 'static>(
    wallop: Res<Wallop<C>>,
    mut told: Local<usize>,
) {
    for name in wallop.playback.unknown_recipes().iter().skip(*told) {
        *told += 1;
        if let Err(why) = wallop.playback.feel().require([name.as_str()]) {
            warn!("{why}");
        }
    }
}
