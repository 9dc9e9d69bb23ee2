//! A named way for something to look.

use alloc::sync::Arc;
use alloc::vec::Vec;

use crate::effect::Effect;
use crate::param::{Fields, Param, Refused, Slot, Value};
use crate::time::LONGEST_MS;

/// The effects that make up one kind of beat.
///
/// ```
/// use wallop::Recipe;
/// use wallop::effect::{Flash, Shake};
///
/// let stomp = Recipe::new().wind_up_ms(120.0).with(Flash::new()).with(Shake::new().size(0.3));
/// assert_eq!(stomp.effects().count(), 2);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Recipe {
    pub(crate) effects: Vec<Arc<Effect>>,
    pub(crate) wind_up_ms: f32,
    pub(crate) hold_ms: f32,
    pub(crate) follow_ms: f32,
    pub(crate) loop_ms: f32,
    pub(crate) frame_ms: f32,
    pub(crate) faces: bool,
    pub(crate) weakest: f32,
    pub(crate) urgent: bool,
    pub(crate) blow: bool,
}

impl Recipe {
    /// A recipe with no effects, which takes no time.
    pub fn new() -> Recipe {
        Recipe {
            effects: Vec::new(),
            wind_up_ms: 0.0,
            hold_ms: 0.0,
            follow_ms: 0.0,
            loop_ms: 0.0,
            frame_ms: 100.0,
            faces: true,
            weakest: 0.5,
            urgent: false,
            blow: true,
        }
    }

    /// Adds an effect.
    pub fn with(mut self, effect: impl Into<Effect>) -> Recipe {
        self.effects.push(Arc::new(effect.into()));
        self
    }

    /// Takes away the effect at that place among its [`effects`](Self::effects), if there is one.
    pub fn without(mut self, index: usize) -> Recipe {
        if index < self.effects.len() {
            self.effects.remove(index);
        }
        self
    }

    /// The least time from the beat's start to its impact. A lunge or a missile may ask for more.
    pub fn wind_up_ms(mut self, ms: f32) -> Recipe {
        self.wind_up_ms = ms;
        self.limited()
    }

    /// The least time after its impact for which the beat occupies its actor, and for which
    /// [`Turn::then`](crate::Turn::then) waits. A slide or a lunge may ask for more.
    pub fn hold_ms(mut self, ms: f32) -> Recipe {
        self.hold_ms = ms;
        self.limited()
    }

    /// The least time after its impact for which its subjects' [actions](crate::Frame::action) go
    /// on. Nothing waits for that.
    pub fn follow_ms(mut self, ms: f32) -> Recipe {
        self.follow_ms = ms;
        self.limited()
    }

    /// Whether its actor turns to face where the beat goes, as it does by default.
    pub fn faces(mut self, faces: bool) -> Recipe {
        self.faces = faces;
        self
    }

    /// How often it begins again once it is [attached](crate::Playback::attach). At 0, the default,
    /// that is when its last effect has ended.
    pub fn loop_ms(mut self, ms: f32) -> Recipe {
        self.loop_ms = ms;
        self.limited()
    }

    /// How rarely it needs a frame once it is attached: by default every 100 ms. At 0 it takes all.
    pub fn frame_ms(mut self, ms: f32) -> Recipe {
        self.frame_ms = ms;
        self.limited()
    }

    /// The share of their size that its effects have at strength 0: by default a half. At 1
    /// they ignore strength.
    pub fn weakest(mut self, share: f32) -> Recipe {
        self.weakest = share;
        self.limited()
    }

    /// Marks it as news that a skip must not swallow, such as the player being hurt: of all
    /// such beats skipped, the strongest flash, tint and sound still play.
    pub fn urgent(mut self, urgent: bool) -> Recipe {
        self.urgent = urgent;
        self
    }

    /// Whether it counts as a blow, as it does by default. Blows on one target land apart.
    pub fn blow(mut self, blow: bool) -> Recipe {
        self.blow = blow;
        self
    }

    /// Its effects, in the order added.
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.effects.iter().map(|effect| &**effect)
    }

    /// Its effects, to change. Beats that are already playing keep the old ones.
    pub fn effects_mut(&mut self) -> impl Iterator<Item = &mut Effect> {
        self.effects.iter_mut().map(Arc::make_mut)
    }

    /// Its own settings, with their values and limits.
    pub fn params(&self) -> Vec<Param> {
        self.clone().list()
    }

    /// Changes the setting of that name.
    ///
    /// # Errors
    /// As for [`Effect::set`].
    pub fn set(&mut self, name: &str, value: Value) -> Result<(), Refused> {
        self.assign(name, &value)
    }

    fn limited(mut self) -> Recipe {
        self.limit();
        self
    }
}

impl Default for Recipe {
    fn default() -> Recipe {
        Recipe::new()
    }
}

impl Fields for Recipe {
    fn slots(&mut self) -> Vec<Slot<'_>> {
        Vec::from([
            Slot::new(
                "wind_up_ms",
                "The least time from start to impact.",
                LONGEST_MS,
                &mut self.wind_up_ms,
            ),
            Slot::new(
                "hold_ms",
                "The least time after the impact for which the actor is occupied.",
                LONGEST_MS,
                &mut self.hold_ms,
            ),
            Slot::new(
                "follow_ms",
                "The least time after the impact for which its subjects' actions go on.",
                LONGEST_MS,
                &mut self.follow_ms,
            ),
            Slot::new(
                "faces",
                "Whether its actor turns to face where the beat goes.",
                0.0,
                &mut self.faces,
            ),
            Slot::new(
                "loop_ms",
                "How often it begins again once attached; 0 for when it has ended.",
                LONGEST_MS,
                &mut self.loop_ms,
            ),
            Slot::new(
                "frame_ms",
                "How rarely it needs a frame once attached.",
                LONGEST_MS,
                &mut self.frame_ms,
            ),
            Slot::new(
                "weakest",
                "The share of their size that effects have at strength 0.",
                1.0,
                &mut self.weakest,
            ),
            Slot::new(
                "urgent",
                "Whether it still gives a signal when skipped.",
                0.0,
                &mut self.urgent,
            ),
            Slot::new(
                "blow",
                "Whether it lands apart from other blows on its target.",
                0.0,
                &mut self.blow,
            ),
        ])
    }
}
