//! What each effect of a power does, whoever or whatever it comes from.

use grid::Cell;

use super::{air, barrels, health, identification, inventory, melee, moods, movement, noise, push};
use super::{reactions, residues, search, statuses, summons};
use crate::data::Category;
use crate::odds::{Attack, BlowKind};
use crate::world::State;
use crate::{Actor, ActorId, Area, Cause, Creature, Effect, Event, Harm, Healing, Id, Power};
use crate::{Hazard, Shape, Stats, Terrain, Trait, Trigger};

/// One use of a power.
#[derive(Clone, Debug)]
pub(super) struct PowerUse<'a> {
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
    /// What it sets off in its user, for each victim.
    pub on_hit: Option<Trigger>,
    /// How many cells farther it pushes, with its user following.
    pub carries: i32,
}

impl<'a> PowerUse<'a> {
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
            on_hit: None,
            carries: 0,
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
pub(super) fn apply(state: &mut State, usage: &PowerUse, area: &Area) {
    let victims = area.victims(state).into_iter().map(|body| body.id);
    let is_a_blast = usage
        .power
        .does(|effect| effect.category() == Category::Damage);
    let is_spared = |id| {
        let is_an_explosion =
            usage.harm == Some(Harm::Explosion) || is_a_blast && usage.user() == Some(id);
        usage.spares == Some(id)
            || is_an_explosion
                && state
                    .who(id)
                    .is_some_and(|it| it.resists(Hazard::Explosions))
    };
    let victims: Vec<_> = victims.filter(|id| !is_spared(*id)).collect();

    for effect in usage.power.effects.iter() {
        if state.is_over() {
            return;
        }
        apply_one(state, usage, effect, &victims, area);
    }

    if let Some((by, when)) = usage.user().zip(usage.on_hit) {
        for id in victims.iter().filter(|id| **id != by) {
            if let Some(victim) = state.creature(*id).map(Creature::actor) {
                reactions::trigger(state, by, when, Some(&victim));
            }
        }
    }
    let causes_sleep = usage.power.does(|effect| *effect == Effect::Sleep);
    if usage.user() == Some(ActorId::PLAYER) && !causes_sleep && !state.is_over() {
        for id in victims {
            moods::alert(state, id);
        }
    }
    state.emit_changes();
}

fn apply_one(
    state: &mut State,
    usage: &PowerUse,
    effect: &Effect,
    victims: &[ActorId],
    area: &Area,
) {
    let user = usage.user();
    let each = |state: &mut State, act: &dyn Fn(&mut State, ActorId)| {
        for &id in victims {
            if !state.is_over() {
                act(state, id);
            }
        }
    };
    // For effects between the user and each other victim.
    let each_pair = |state: &mut State, act: &dyn Fn(&mut State, ActorId, ActorId)| {
        each(state, &|state, id| {
            if let Some(by) = user.filter(|by| *by != id) {
                act(state, by, id);
            }
        });
    };
    // For effects that do nothing to a monster.
    let on_player = |state: &mut State, act: &dyn Fn(&mut State)| {
        each(state, &|state, id| {
            if id.is_player() {
                act(state);
            }
        });
    };
    let raise = |stat: i32, by: u8| (stat + i32::from(by)).min(Stats::MOST_GAIN);

    match *effect {
        Effect::Damage(_) => damage(state, usage, effect, Harm::Force, victims, area),
        Effect::Barrels(_) => {
            let struck = barrels::bowl(state, area);
            damage(state, usage, effect, Harm::Force, &struck, &Area::default());
        }
        Effect::Shock(_) => damage(state, usage, effect, Harm::Shock, victims, area),
        Effect::Fire(_) => {
            damage(state, usage, effect, Harm::Fire, victims, area);
            for id in victims {
                statuses::set_alight(state, *id);
            }
            air::ignite(state, &area.cells, false);
        }
        Effect::Push(_) | Effect::Pull(_) => push::all(state, usage, effect, victims, area),
        Effect::Leave(residue) => residues::leave(state, residue, &area.cells),
        Effect::Summon { ref monster, .. } if usage.power.shape == Shape::Scatter => {
            summons::plant(state, monster, &area.cells)
        }
        Effect::Summon { ref monster, count } => summons::call(state, monster, count, area.centre),
        Effect::Noise(loudness) => noise::alarm(state, area.centre, loudness),
        Effect::Perish => {
            if let Some(id) = user {
                health::perish(state, id);
            }
        }

        Effect::Blow => each_pair(state, &|state, by, id| {
            melee::strike(state, by, id, BlowKind::Sure);
        }),
        Effect::Swap => each_pair(state, &movement::swap),
        Effect::Heal(most) => each(state, &|state, id| {
            health::heal(state, id, most.into(), Healing::Magic);
        }),
        Effect::Life(more) => each(state, &|state, id| {
            health::raise_max_health(state, id, more)
        }),
        Effect::Inflict { status, turns } => each(state, &|state, id| {
            statuses::begin(state, id, status, turns.into());
        }),
        Effect::Cure(status) => each(state, &|state, id| statuses::end(state, id, status)),
        Effect::Teleport => each(state, &movement::teleport),
        Effect::Sleep => each(state, &moods::put_to_sleep),

        Effect::Steal => {
            if let Some(thief) = user {
                on_player(state, &|state| steal(state, thief));
            }
        }
        Effect::Strength(more) => on_player(state, &|state| {
            state.hero.stats.strength = raise(state.hero.stats.strength, more);
            inventory::update_stats(state);
        }),
        Effect::Ward(more) => on_player(state, &|state| {
            state.hero.stats.ward = raise(state.hero.stats.ward, more);
            inventory::update_stats(state);
        }),
        Effect::Feed(more) => on_player(state, &|state| {
            let fed = state.hero.reserve + i32::from(more);
            state.hero.reserve = fed.min(Creature::MOST_HEALTH);
        }),
        Effect::Map => on_player(state, &search::map),
        Effect::Identify => on_player(state, &identification::reveal_carried),
    }
}

/// Wounds everyone, and only then finds out who has died.
fn damage(
    state: &mut State,
    usage: &PowerUse,
    effect: &Effect,
    harm: Harm,
    victims: &[ActorId],
    area: &Area,
) {
    let cause = usage.cause(usage.harm.unwrap_or(harm));
    let mut wounded = Vec::new();
    for &id in victims {
        let user = usage.user().and_then(|id| state.who(id));
        let is_wet = state
            .creature(id)
            .is_some_and(|it| state.level.at(it.cell) == Terrain::Water);
        let conducted = user.map_or(0, |user| {
            user.total(|feature| match feature {
                Trait::Conducts(more) if is_wet && harm == Harm::Shock && user.body.id != id => {
                    *more
                }
                _ => 0,
            })
        });
        let attack = (state.who(id)).and_then(|victim| {
            Attack::effect(effect, user.as_ref(), usage.bonus + conducted, &victim)
        });
        if let Some(damage) = attack.and_then(|attack| attack.roll(state, id)) {
            health::wound(state, id, damage, &cause);
            wounded.push(id);
        }
    }
    health::resolve_deaths(state, wounded, &cause);
    for cell in &area.cells {
        barrels::light(state, *cell);
    }
}

/// A thief who already has its hands full takes no more.
fn steal(state: &mut State, thief: ActorId) {
    if state.monster(thief).is_some_and(|it| it.loot.is_empty())
        && let Some(stack) = inventory::take_for_thief(state)
        && let Some(monster) = state.monster_mut(thief)
    {
        monster.loot.push(stack.clone());
        state.emit_for(thief, |by| Event::Stole { by, stack });
        moods::alert(state, thief);
    }
}
