//! Missiles, bolts, fireballs and breath, whoever they come from.

use grid::Cell;

use super::{belongings, health, moods, noise, statuses};
use crate::aim::Ranged;
use crate::trajectory::{Field, Trajectory};
use crate::world::State;
use crate::{Actor, Aim, BlastKind, Cause, Event, Id, Impact, Refusal, Stack};

const MISSILE_LOUDNESS: i32 = 3;
const LIGHTNING_LOUDNESS: i32 = 8;
const FIRE_LOUDNESS: i32 = 14;

/// The player fires, throws, casts or reads at a cell.
pub(super) fn aim(state: &mut State, aim: Aim, target: Cell) -> Result<(), Refusal> {
    let ranged = aim.ready(&state.data, &state.hero)?;
    let player = state.player.actor();
    let trajectory = ranged.trajectory(state, player.cell, target)?;

    if let (Aim::Cast, Some(spell)) = (aim, state.hero.stats.spell) {
        state.hero.cooldown = spell.cooldown;
    }
    if let Some(item) = &ranged.item {
        if let Aim::Use(_) = aim {
            state.witness.tell(Event::Read {
                item: item.clone(),
                cell: player.cell,
            });
        }
        belongings::spend(state, item);
    }
    loose(state, &player, &ranged, &trajectory);
    Ok(())
}

/// Resolves an attack whose costs are paid.
pub(super) fn loose(state: &mut State, by: &Actor, ranged: &Ranged, trajectory: &Trajectory) {
    match (ranged.shape.blast_kind(), &ranged.item) {
        (Some(kind), _) => blast(state, by, kind, ranged, trajectory),
        (None, Some(item)) => shoot(state, by, item, ranged, trajectory),
        (None, None) => {}
    }
}

fn shoot(state: &mut State, by: &Actor, item: &Id, ranged: &Ranged, trajectory: &Trajectory) {
    let to = trajectory.path.last().copied().unwrap_or(by.cell);
    let victim = state.creature_at(to).map(|body| body.id);
    let attack = ranged.attack(by.cell.distance(to));
    let damage = victim.and_then(|id| attack.roll(state.guard(id), &mut state.dice));

    let impact = match victim.and_then(|id| state.actor_in_sight(id)) {
        Some(who) if damage.is_some() => Impact::Hit(who),
        Some(who) => Impact::Missed(who),
        None => Impact::Nothing,
    };
    state.witness.tell(Event::Shot {
        by: state.actor_in_sight(by.id),
        item: item.clone(),
        from: by.cell,
        to,
        impact,
    });

    if let (Some(id), Some(damage)) = (victim, damage) {
        let cause = Cause::Missile {
            by: by.kind.clone(),
            item: item.clone(),
        };
        if health::harm(state, id, damage, &cause) {
            statuses::poison(state, id, ranged.poison_turns);
        }
    }
    land(state, item, to, victim.is_some() && damage.is_none());

    if by.is_player()
        && let Some(id) = victim
    {
        moods::provoke(state, id);
    }
    if state.outcome.is_none() {
        noise::make(state, to, MISSILE_LOUDNESS);
    }
}

/// A missile drops where it stopped, or beside it if it glanced off or cannot lie there.
fn land(state: &mut State, item: &Id, stop: Cell, glanced: bool) {
    let mut nearby = Vec::new();
    if glanced || !state.level.is_safe(stop) {
        nearby.extend(stop.neighbours());
        nearby.retain(|cell| state.level.is_safe(*cell));
    }
    let cell = state.dice.pick(&nearby).copied().unwrap_or(stop);

    let item = item.clone();
    let fragility = state.data.item(&item).map_or(0, |kind| kind.breaks_percent);
    if state.dice.percent(fragility) || !state.level.at(cell).is_walkable() {
        state
            .witness
            .tell_at(stop, Event::Broke { item, cell: stop });
    } else {
        state.level.put(cell, Stack::new(item.clone(), 1));
        state.witness.tell_at(cell, Event::Landed { item, cell });
        state.witness.notice_pile(&state.level, cell);
    }
}

fn blast(state: &mut State, by: &Actor, kind: BlastKind, ranged: &Ranged, trajectory: &Trajectory) {
    let mut cells = trajectory.struck.clone();
    cells.retain(|cell| state.in_sight(*cell));
    state.witness.tell(Event::Blast {
        by: state.actor_in_sight(by.id),
        kind,
        origin: trajectory.origin,
        cells,
    });

    let source = by.kind.clone();
    let (cause, loudness) = match kind {
        BlastKind::Lightning => (Cause::Lightning { by: source }, LIGHTNING_LOUDNESS),
        BlastKind::Fireball | BlastKind::Breath => (Cause::Fire { by: source }, FIRE_LOUDNESS),
    };
    let mut victims: Vec<_> = trajectory.victims(state).map(|body| body.id).collect();
    for id in &victims {
        if let Some(damage) = ranged.attack(0).roll(state.guard(*id), &mut state.dice) {
            health::wound(state, *id, damage, &cause);
        }
    }

    // The player's death is told last, since it ends the run.
    victims.sort_by_key(|id| id.is_player());
    victims.retain(|id| health::settle(state, *id, &cause));
    if state.outcome.is_none() {
        for id in victims {
            moods::provoke(state, id);
        }
        noise::make(state, trajectory.origin, loudness);
    }
}
