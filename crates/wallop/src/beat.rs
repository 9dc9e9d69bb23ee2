//! One thing happening.

use alloc::borrow::Cow;
use alloc::sync::Arc;
use alloc::vec::Vec;

use crate::effect::{Change, Details, Ring, Sound};
use crate::space::{FARTHEST, tame};
use crate::time::LONGEST_MS;
use crate::{BeatId, Color, Point};

/// One thing happening: a recipe, who does it and to whom, and the cues to hand back.
///
/// `Id` names a subject: a creature, a card, a tile. `Cue` is any value of yours. A recipe that
/// the feel lacks plays as nothing, and the cues still come; [`Feel::require`](crate::Feel::require)
/// finds such names at load.
///
/// ```
/// use wallop::Beat;
///
/// let step: Beat<u32, &str> = Beat::new("step").by(1, (4, 2)).to((5, 2)).cue("moved");
/// let blow: Beat<u32, &str> = Beat::new("strike")
///     .and("hit")
///     .by(1, (5, 2))
///     .at(2, (6, 2))
///     .strength(0.4)
///     .text("7")
///     .cue("hurt");
/// ```
#[derive(Clone, Debug)]
#[must_use = "a beat does nothing until a turn or a playback is given it"]
pub struct Beat<Id, Cue> {
    pub(crate) recipe: Cow<'static, str>,
    pub(crate) more_recipes: Vec<Cow<'static, str>>,
    pub(crate) actor: Option<Party<Id>>,
    /// Where its effects come from, if that is not where its actor stands.
    pub(crate) source: Option<Point>,
    pub(crate) targets: Vec<Party<Id>>,
    pub(crate) strength: f32,
    pub(crate) color: Color,
    pub(crate) missile: u64,
    pub(crate) ghost: u64,
    pub(crate) delay_ms: f32,
    pub(crate) after: Option<BeatId>,
    pub(crate) details: Option<Arc<Details>>,
    pub(crate) cues: Vec<(Mark, Cue)>,
}

/// A place in a beat, and the subject there if there is one.
#[derive(Clone, Debug)]
pub(crate) struct Party<Id> {
    pub id: Option<Id>,
    pub at: Point,
}

impl<Id> Party<Id> {
    fn new(id: Option<Id>, at: impl Into<Point>) -> Party<Id> {
        Party {
            id,
            at: at.into().tamed(),
        }
    }
}

/// When in its beat a cue comes.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub(crate) enum Mark {
    Start,
    Along(f32),
    Impact,
    End,
}

/// A beat with no recipe yet. See [`Beat::and`].
impl<Id, Cue> Default for Beat<Id, Cue> {
    fn default() -> Self {
        Beat::new("")
    }
}

impl<Id, Cue> Beat<Id, Cue> {
    /// A beat that plays the named recipe, in white and at full strength.
    pub fn new(recipe: impl Into<Cow<'static, str>>) -> Self {
        Beat {
            recipe: recipe.into(),
            more_recipes: Vec::new(),
            actor: None,
            source: None,
            targets: Vec::new(),
            strength: 1.0,
            color: Color::WHITE,
            missile: 0,
            ghost: 0,
            delay_ms: 0.0,
            after: None,
            details: None,
            cues: Vec::new(),
        }
    }

    /// Plays another recipe too, with the same impact: `Beat::new("shot").and("hit")`.
    pub fn and(mut self, recipe: impl Into<Cow<'static, str>>) -> Self {
        self.more_recipes.push(recipe.into());
        self
    }

    /// Who does it, and from where. The beat waits until this subject is free.
    pub fn by(mut self, actor: Id, at: impl Into<Point>) -> Self {
        let before = self.actor.replace(Party::new(Some(actor), at));
        self.source = before
            .filter(|it| it.id.is_none())
            .map(|it| it.at)
            .or(self.source);
        self
    }

    /// Where it comes from: when nobody on show does it, or with [`by`](Self::by), from a muzzle
    /// or a hand.
    pub fn from(mut self, place: impl Into<Point>) -> Self {
        match self.actor() {
            Some(_) => self.source = Some(place.into().tamed()),
            None => self.actor = Some(Party::new(None, place)),
        }
        self
    }

    /// Adds a subject that it is done to, and where that is. If an earlier beat of the turn moves
    /// it, this one lands once it has arrived, unless this has it where it set off.
    pub fn at(mut self, target: Id, at: impl Into<Point>) -> Self {
        self.targets.push(Party::new(Some(target), at));
        self
    }

    /// Adds a place that it goes to: the end of a move, or where a stray shot lands. A move
    /// goes to the first: for a path, play a move for each leg.
    pub fn to(mut self, place: impl Into<Point>) -> Self {
        self.targets.push(Party::new(None, place));
        self
    }

    /// The cells that it covers, for area flashes, lights and puffs.
    pub fn over<P: Into<Point>>(mut self, cells: impl IntoIterator<Item = P>) -> Self {
        self.details()
            .area
            .extend(cells.into_iter().map(|cell| cell.into().tamed()));
        self
    }

    /// The radius in cells that its rings grow to, in place of their own, whatever its strength.
    pub fn radius(mut self, cells: f32) -> Self {
        self.details().radius = Some(tame(cells, 0.0, Ring::WIDEST, 0.0));
        self
    }

    /// How much it matters, from 0 for a scratch to 1. Its effects are sized to match.
    pub fn strength(mut self, strength: f32) -> Self {
        self.strength = tame(strength, 0.0, 1.0, 1.0);
        self
    }

    /// The colour of those of its effects that have none of their own.
    pub fn color(mut self, color: impl Into<Color>) -> Self {
        self.color = color.into().tamed();
        self
    }

    /// What its floating number says.
    pub fn text(mut self, text: impl Into<Cow<'static, str>>) -> Self {
        self.details().text = text.into();
        self
    }

    /// What the floating number of the target last added says, in place of the beat's [`text`](Self::text).
    pub fn target_text(mut self, text: impl Into<Cow<'static, str>>) -> Self {
        let Some(target) = self.targets.len().checked_sub(1) else {
            return self.text(text);
        };
        self.details().texts.push((target, text.into()));
        self
    }

    /// Starts so much later than it would have. The budget may shorten that.
    pub fn delay_ms(mut self, ms: f32) -> Self {
        self.delay_ms = tame(ms, 0.0, LONGEST_MS, 0.0);
        self
    }

    /// Waits until an earlier beat of its turn has landed and that beat's actor is free. See
    /// [`Turn::add`](crate::Turn::add).
    pub fn after(mut self, earlier: BeatId) -> Self {
        self.after = Some(earlier);
        self
    }

    /// What its missile looks like: a number of yours, such as a sprite's, that comes back in
    /// the frame.
    pub fn missile_look(mut self, look: u64) -> Self {
        self.missile = look;
        self
    }

    /// What its target's ghost looks like, in the same way.
    pub fn ghost_look(mut self, look: u64) -> Self {
        self.ghost = look;
        self
    }

    /// What its particles look like, in the same way, in place of their effects' own looks.
    pub fn particle_look(mut self, look: u64) -> Self {
        self.details().particle = Some(look);
        self
    }

    /// A bar or counter of the target last added, before and after, for a [`Gauge`](crate::effect::Gauge)
    /// to ease. [`Frame::gauge`](crate::Frame::gauge) gives it back by this name.
    pub fn gauge(mut self, name: impl Into<Cow<'static, str>>, before: f32, after: f32) -> Self {
        let value = |value| tame(value, -FARTHEST, FARTHEST, 0.0);
        let target = self.targets.len().checked_sub(1);
        self.details().gauges.push(Change {
            target,
            name: name.into(),
            before: value(before),
            after: value(after),
        });
        self
    }

    /// A sound for its impact, in place of any that its recipes have.
    pub fn sound(mut self, name: impl Into<Cow<'static, str>>) -> Self {
        self.details().sound = Some(Arc::new(Sound::new().name(name).into()));
        self
    }

    /// The size of its subjects in the game's units, if that is not a cell. Numbers start above
    /// them, recoils go further, and attached rings, lights, puffs and custom effects are as much
    /// wider. The flash guard needs it to judge their flashes.
    pub fn size(mut self, width: f32, height: f32) -> Self {
        self.details().size = Some(Point::new(width, height).tamed());
        self
    }

    /// Hands `cue` back at the impact. For a move, that is as it sets off.
    pub fn cue(self, cue: Cue) -> Self {
        self.marked(Mark::Impact, cue)
    }

    /// Hands `cue` back as the wind-up or the flight begins.
    pub fn cue_at_start(self, cue: Cue) -> Self {
        self.marked(Mark::Start, cue)
    }

    /// Hands `cue` back `share` of the way through the flight or the move.
    pub fn cue_along(self, share: f32, cue: Cue) -> Self {
        self.marked(Mark::Along(tame(share, 0.0, 1.0, 1.0)), cue)
    }

    /// Hands `cue` back once the actor is free again.
    pub fn cue_at_end(self, cue: Cue) -> Self {
        self.marked(Mark::End, cue)
    }

    fn marked(mut self, mark: Mark, cue: Cue) -> Self {
        self.cues.push((mark, cue));
        self
    }

    fn details(&mut self) -> &mut Details {
        Arc::make_mut(self.details.get_or_insert_default())
    }
}

/// What it has been given.
impl<Id, Cue> Beat<Id, Cue> {
    /// The names of its recipes.
    pub fn recipes(&self) -> impl Iterator<Item = &str> {
        self.recipe_names().map(|name| &**name)
    }

    pub(crate) fn recipe_names(&self) -> impl Iterator<Item = &Cow<'static, str>> {
        let all = core::iter::once(&self.recipe).chain(&self.more_recipes);
        all.filter(|name| !name.is_empty())
    }

    /// Who does it, and where they stand.
    pub fn actor(&self) -> Option<(&Id, Point)> {
        let actor = self.actor.as_ref()?;
        Some((actor.id.as_ref()?, actor.at))
    }

    pub(crate) fn actor_id(&self) -> Option<&Id> {
        self.actor().map(|actor| actor.0)
    }

    /// Each place that it goes to, and the subject there if one was named.
    pub fn targets(&self) -> impl Iterator<Item = (Option<&Id>, Point)> {
        self.targets
            .iter()
            .map(|target| (target.id.as_ref(), target.at))
    }

    /// The cells that it covers.
    pub fn area(&self) -> &[Point] {
        self.details.as_ref().map_or(&[], |details| &details.area)
    }

    /// What the floating number of the target at that place in the list says.
    pub fn text_of(&self, target: usize) -> &str {
        self.details
            .as_ref()
            .map_or("", |details| details.text_of(Some(target)))
    }

    /// Each of its gauges: the target that it is for, its name, and its values before and after.
    pub fn gauges(&self) -> impl Iterator<Item = (Option<&Id>, &str, f32, f32)> {
        let changes = self.details.iter().flat_map(|details| &details.gauges);
        changes.map(|it| {
            let target = it.target.and_then(|place| self.targets[place].id.as_ref());
            (target, &*it.name, it.before, it.after)
        })
    }

    /// Its strength.
    pub fn strength_share(&self) -> f32 {
        self.strength
    }

    /// The size of its subjects, if it was given one.
    pub fn own_size(&self) -> Option<Point> {
        self.details.as_ref()?.size
    }

    /// Its colour.
    pub fn own_color(&self) -> Color {
        self.color
    }

    /// Its cues, in order.
    pub fn cues(&self) -> impl Iterator<Item = &Cue> {
        self.cues.iter().map(|(_, cue)| cue)
    }

    /// Where it comes from: its actor, or else its first target, or else its first cell.
    pub fn origin(&self) -> Point {
        let party = self.actor.as_ref().or(self.targets.first());
        (self.source.or(party.map(|party| party.at)))
            .or_else(|| self.details.as_ref()?.area.first().copied())
            .unwrap_or(Point::ZERO)
    }

    /// Where it goes: its first target, or else its actor.
    pub(crate) fn aim(&self) -> Point {
        self.targets.first().map_or(self.origin(), |party| party.at)
    }
}
