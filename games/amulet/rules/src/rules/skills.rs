//! The player's skill, with all that lessons add to it.

use grid::{Cell, line};

use super::effects::PowerUse;
use super::{melee, powers, reactions};
use crate::field::Field;
use crate::odds::BlowKind;
use crate::trajectory::Trajectory;
use crate::world::State;
use crate::{ActorId, Area, Creature, Mood, Power, Shape, Status, Trait, Trigger};

const PLAYER: ActorId = ActorId::PLAYER;
/// How many steps a fork jumps.
pub(crate) const FORK_STEPS: i32 = 3;

pub(super) fn cast(state: &mut State, usage: PowerUse, Trajectory { path, area }: &Trajectory) {
    powers::start_cooldown(state, PLAYER, Status::Recharging, usage.power.cooldown);
    let struck = area
        .victims(state)
        .into_iter()
        .filter(|body| !body.id.is_player());
    let struck: Vec<(ActorId, Cell)> = struck.map(|body| (body.id, body.cell)).collect();
    let passed = state.ids_on(path);
    let carries = state.hero.total(|feature| match feature {
        Trait::Carries(cells) if usage.power.shape == Shape::Charge => *cells,
        _ => 0,
    });
    let usage = PowerUse {
        on_hit: Some(Trigger::SkillHit),
        carries,
        ..usage
    };
    powers::land(state, &usage, area);
    if usage.power.shape == Shape::Leap && state.hero.stats.traits.contains(&Trait::Pounces) {
        for id in passed {
            melee::strike(state, PLAYER, id, BlowKind::Lunge);
        }
    }
    if !usage.power.shape.moves_user() {
        fork(state, &usage, struck);
    }
    reactions::trigger(state, PLAYER, Trigger::Skill, None);
}

/// Each fork jumps from someone who has been struck to the nearest who has not.
fn fork(state: &mut State, usage: &PowerUse, mut struck: Vec<(ActorId, Cell)>) {
    let forks = state.hero.total(|feature| match feature {
        Trait::Forks(count) => *count,
        _ => 0,
    });
    let power = Power {
        name: "fork".into(),
        shape: Shape::Bolt,
        ..usage.power.clone()
    };
    for _ in 0..forks {
        let is_fresh = |it: &&Creature| {
            state.in_sight(it.cell)
                && it.mood != Mood::Dormant
                && struck.iter().all(|(id, _)| *id != it.id)
        };
        let jumps = state
            .monsters()
            .filter(is_fresh)
            .flat_map(|body| struck.iter().map(|(_, from)| (*from, body.cell, body.id)));
        let is_clear = |&(from, to, _): &(Cell, Cell, ActorId)| {
            from.distance(to) <= FORK_STEPS
                && line(from, to).all(|cell| !state.ground(cell).blocks_shots())
        };
        let nearest = jumps
            .filter(is_clear)
            .min_by_key(|(from, to, _)| from.distance_squared(*to));
        let Some((from, to, id)) = nearest.filter(|_| !state.is_over()) else {
            return;
        };
        struck.push((id, to));
        let area = Area {
            centre: from,
            cells: vec![to],
            wet: Vec::new(),
        };
        powers::burst(
            state,
            &PowerUse {
                power: &power,
                from,
                ..usage.clone()
            },
            &area,
        );
    }
}
