//! What each effect of a power does, whoever or whatever it comes from.

use grid::Cell;

use super::{air, barrels, belongings, health, knowledge, melee, moods, movement, noise, push};
use super::{residues, search, statuses, summons};
use crate::odds::{Attack, Stroke};
use crate::world::State;
use crate::{Actor, ActorId, Area, Cause, Creature, Effect, Event, Harm, Healing, Id, Power};
use crate::{Shape, Stats};

/// One use of a power.
#[derive(Clone, Debug)]
pub(super) struct Deed<'a> {
    pub power: &'a Power,
    /// Its user, who may be dead by now.
    pub by: Option<Actor>,
    /// The kind of monster or trap, or the class, to blame.
    pub source: Option<Id>,
    /// Where it comes from.
    pub from: Cell,
    /// Added to its damage.
    pub bonus: i32,
    /// What all its damage counts as, whatever the effect.
    pub harm: Option<Harm>,
    /// A creature that it leaves alone.
    pub spares: Option<ActorId>,
}

impl<'a> Deed<'a> {
    /// No one's doing.
    pub fn at(from: Cell, power: &'a Power) -> Self {
        Self {
            power,
            by: None,
            source: None,
            from,
            bonus: 0,
            harm: (power.shape == Shape::Missile).then_some(Harm::Missile),
            spares: None,
        }
    }

    pub fn by(by: Actor, power: &'a Power) -> Self {
        Self {
            source: Some(by.kind.clone()),
            by: Some(by.clone()),
            ..Self::at(by.cell, power)
        }
    }

    pub fn user(&self) -> Option<ActorId> {
        self.by.as_ref().map(|by| by.id)
    }

    pub fn cause(&self, harm: Harm) -> Cause {
        let by = self.source.clone();
        Cause { harm, by }
    }
}

/// Applies each effect in turn to the whole area, and to those who were in it at the start.
pub(super) fn apply(state: &mut State, deed: &Deed, area: &Area) {
    let victims = area.victims(state).into_iter().map(|body| body.id);
    let victims: Vec<_> = victims.filter(|id| Some(*id) != deed.spares).collect();

    for effect in deed.power.effects.iter() {
        if state.is_over() {
            return;
        }
        match effect {
            Effect::Damage(_) => damage(state, deed, effect, Harm::Force, &victims, area),
            Effect::Shock(_) => damage(state, deed, effect, Harm::Shock, &victims, area),
            Effect::Fire(_) => {
                damage(state, deed, effect, Harm::Fire, &victims, area);
                for id in &victims {
                    statuses::set_alight(state, *id);
                }
                air::ignite(state, &area.cells, false);
            }
            Effect::Push(_) | Effect::Pull(_) => push::all(state, deed, effect, &victims, area),
            Effect::Leave(residue) => residues::leave(state, *residue, &area.cells),
            Effect::Summon { monster, count } => summons::call(state, monster, *count, area.centre),
            Effect::Noise(loudness) => noise::alarm(state, area.centre, *loudness),
            Effect::Perish => {
                if let Some(id) = deed.user() {
                    health::perish(state, id);
                }
            }
            _ => {
                for id in &victims {
                    touch(state, deed, effect, *id);
                }
            }
        }
    }

    let lulls = deed.power.does(|effect| *effect == Effect::Sleep);
    if deed.user() == Some(ActorId::PLAYER) && !lulls && !state.is_over() {
        for id in victims {
            moods::provoke(state, id);
        }
    }
    state.notice();
}

/// Wounds everyone, and only then finds out who has died.
fn damage(
    state: &mut State,
    deed: &Deed,
    effect: &Effect,
    harm: Harm,
    victims: &[ActorId],
    area: &Area,
) {
    let cause = deed.cause(deed.harm.unwrap_or(harm));
    let mut wounded = Vec::new();
    for &id in victims {
        let user = deed.user().and_then(|id| state.who(id));
        let attack = (state.who(id))
            .and_then(|victim| Attack::effect(effect, user.as_ref(), deed.bonus, &victim));
        if let Some(damage) = attack.and_then(|attack| attack.roll(&mut state.dice)) {
            health::wound(state, id, damage, &cause);
            wounded.push(id);
        }
    }
    health::settle_all(state, wounded, &cause);
    for cell in &area.cells {
        barrels::light(state, *cell);
    }
}

/// An effect that concerns one creature alone.
fn touch(state: &mut State, deed: &Deed, effect: &Effect, id: ActorId) {
    let raise = |stat: i32, by: u8| (stat + i32::from(by)).min(Stats::MOST_GAIN);
    match (effect, deed.user()) {
        _ if state.is_over() => {}
        (Effect::Blow, Some(by)) if by != id => melee::strike(state, by, id, Stroke::Sure),
        (Effect::Heal(most), _) => health::heal(state, id, (*most).into(), Healing::Magic),
        (Effect::Life(more), _) => health::enliven(state, id, *more),
        (Effect::Inflict { status, turns }, _) => {
            statuses::begin(state, id, *status, (*turns).into());
        }
        (Effect::Cure(status), _) => statuses::end(state, id, *status),
        (Effect::Teleport, _) => movement::teleport(state, id),
        (Effect::Swap, Some(by)) if by != id => movement::swap(state, by, id),
        (Effect::Sleep, _) => moods::lull(state, id),
        _ if !id.is_player() => {}
        (Effect::Steal, Some(by)) => steal(state, by),
        (Effect::Strength(more), _) => {
            state.hero.stats.strength = raise(state.hero.stats.strength, *more);
            belongings::update_stats(state);
        }
        (Effect::Ward(more), _) => {
            state.hero.stats.ward = raise(state.hero.stats.ward, *more);
            belongings::update_stats(state);
        }
        (Effect::Feed(more), _) => {
            let fed = state.hero.reserve + i32::from(*more);
            state.hero.reserve = fed.min(Creature::MOST_HEALTH);
        }
        (Effect::Map, _) => search::map(state),
        (Effect::Identify, _) => knowledge::reveal_carried(state),
        _ => {}
    }
}

/// A thief who already has its hands full takes no more.
fn steal(state: &mut State, thief: ActorId) {
    if state.monster(thief).is_some_and(|it| it.loot.is_empty())
        && let Some(stack) = belongings::surrender(state)
        && let Some(monster) = state.monster_mut(thief)
    {
        monster.loot.push(stack.clone());
        state.tell_of(thief, |by| Event::Stole { by, stack });
        moods::provoke(state, thief);
    }
}
