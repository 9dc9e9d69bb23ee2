//! What a monster does with its turn.

use std::sync::Arc;

use grid::{Cell, cheapest_path};

use super::{melee, moods, movement, ranged};
use crate::aim::Ranged;
use crate::trajectory::{Field, Shape, Trajectory};
use crate::world::{Monster, State};
use crate::{ActorId, MonsterKind, Mood, Trait};

/// A hunter goes round another monster if the way is no more than this much longer.
const CROWD_COST: u32 = 6;
const BACK_AWAY_PERCENT: i32 = 35;
/// A runner sometimes falters, or one as fast as the player could never be caught.
const FALTER_PERCENT: i32 = 25;
/// How far off a wanderer looks for somewhere to go.
const ROAM: i32 = 14;

/// What a monster means to do once everyone has moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Intent {
    Attack,
    Nothing,
}

/// The first half of a monster's turn: it moves, or holds its ground to attack.
pub(super) fn manoeuvre(state: &mut State, id: ActorId) -> Intent {
    let startled = moods::take_stock(state, id);
    let Some(monster) = state.monster_mut(id) else {
        return Intent::Nothing;
    };
    monster.cooldown = monster.cooldown.saturating_sub(1);
    let mood = monster.body.mood;
    if std::mem::take(&mut monster.winded) || startled || mood == Mood::Asleep {
        return Intent::Nothing;
    }
    let kind = Arc::clone(&monster.kind);
    monster.winded = kind.has(&Trait::Slow);

    if mood == Mood::Wandering {
        wander(state, id);
        return Intent::Nothing;
    }
    if mood == Mood::Hunting && dither(state, id, &kind) {
        return Intent::Nothing;
    }

    let steps = if kind.has(&Trait::Fast) { 2 } else { 1 };
    for taken in 0..steps {
        let Some(monster) = state.monster(id) else {
            break;
        };
        let (cell, in_reach) = (monster.body.cell, can_attack(state, monster));
        let step = match mood {
            Mood::Fleeing if state.dice.percent(FALTER_PERCENT) => break,
            Mood::Fleeing => step_away(state, cell),
            _ if in_reach => None,
            _ => step_closer(state, cell),
        };
        match step {
            Some(to) => movement::step_monster(state, id, to),
            None if in_reach && taken == 0 => return Intent::Attack,
            None => break,
        }
    }
    Intent::Nothing
}

/// The second half: it attacks, if the others' moves have left it a way to.
pub(super) fn attack(state: &mut State, id: ActorId) {
    let Some(monster) = state.monster(id) else {
        return;
    };
    let by = monster.body.actor();
    let Some((ranged, trajectory, cooldown)) = ranged_attack(state, monster) else {
        if by.cell.is_adjacent(state.player.cell) {
            melee::monster_strikes(state, id);
        }
        return;
    };

    if let Some(monster) = state.monster_mut(id) {
        monster.cooldown = cooldown + 1;
        monster.shots = monster.shots.saturating_sub(1);
    }
    ranged::loose(state, &by, &ranged, &trajectory);
}

fn can_attack(state: &State, monster: &Monster) -> bool {
    monster.body.cell.is_adjacent(state.player.cell) || ranged_attack(state, monster).is_some()
}

/// A shot, bolt or breath that would reach the player now, and its cooldown.
fn ranged_attack(state: &State, monster: &Monster) -> Option<(Ranged, Trajectory, u32)> {
    let (from, target) = (monster.body.cell, state.player.cell);
    if monster.cooldown > 0 || !state.in_sight(from) {
        return None;
    }

    monster.kind.traits.iter().find_map(|feature| {
        let (ranged, cooldown) = match feature {
            Trait::Shoots {
                item,
                damage,
                range,
                ..
            } if monster.shots > 0 && !from.is_adjacent(target) => (
                Ranged::missile(item, *damage, *range, monster.kind.accuracy),
                0,
            ),
            Trait::Lightning(spell) => (
                Ranged::blast(Shape::Bolt, spell.damage, spell.range),
                spell.cooldown,
            ),
            Trait::Breathes(spell) => {
                let cone = Shape::Cone {
                    length: spell.range,
                };
                (
                    Ranged::blast(cone, spell.damage, spell.range),
                    spell.cooldown,
                )
            }
            _ => return None,
        };
        let trajectory = ranged.trajectory(state, from, target).ok()?;
        trajectory
            .struck
            .contains(&target)
            .then_some((ranged, trajectory, cooldown))
    })
}

/// An erratic or skittish hunter may step aside instead. Says whether it did.
fn dither(state: &mut State, id: ActorId, kind: &MonsterKind) -> bool {
    let Some(cell) = state.creature(id).map(|body| body.cell) else {
        return false;
    };
    let crowded = cell.is_adjacent(state.player.cell);
    let step = kind.traits.iter().find_map(|feature| match feature {
        Trait::Erratic { percent } if state.dice.percent(*percent) => {
            let free: Vec<_> = free_neighbours(state, cell).collect();
            state.dice.pick(&free).copied()
        }
        Trait::Skittish if crowded && state.dice.percent(BACK_AWAY_PERCENT) => {
            step_away(state, cell).filter(|to| !to.is_adjacent(state.player.cell))
        }
        _ => None,
    });

    if let Some(to) = step {
        movement::step_monster(state, id, to);
    }
    step.is_some()
}

fn wander(state: &mut State, id: ActorId) {
    let Some(monster) = state.monster_mut(id) else {
        return;
    };
    let cell = monster.body.cell;
    let Some(&next) = monster.route.last() else {
        // Most cells are rock, so it lingers for a few turns before it sets off.
        let goal = cell + Cell::new(state.dice.range(-ROAM, ROAM), state.dice.range(-ROAM, ROAM));
        if state.level.at(goal).is_walkable() {
            moods::investigate(state, id, goal);
        }
        return;
    };

    let blocked = state.creature_at(next).is_some();
    if !blocked {
        movement::step_monster(state, id, next);
    }
    if let Some(monster) = state.monster_mut(id) {
        if blocked {
            monster.route.clear();
        } else if monster.body.cell == next {
            monster.route.pop();
        }
    }
}

fn step_closer(state: &State, from: Cell) -> Option<Cell> {
    let player = state.player.cell;
    let cost = |cell| {
        state.level.at(cell).is_passable().then(|| {
            let crowded = cell != player && state.creature_at(cell).is_some();
            if crowded { CROWD_COST } else { 1 }
        })
    };
    let path = cheapest_path(state.level.size(), from, player, cost)?;
    path.first()
        .copied()
        .filter(|next| state.creature_at(*next).is_none())
}

fn step_away(state: &State, from: Cell) -> Option<Cell> {
    let remoteness = |cell: &Cell| cell.distance_squared(state.player.cell);
    free_neighbours(state, from)
        .max_by_key(remoteness)
        .filter(|to| remoteness(to) > remoteness(&from))
}

fn free_neighbours(state: &State, cell: Cell) -> impl Iterator<Item = Cell> {
    (cell.neighbours().into_iter())
        .filter(|next| state.level.at(*next).is_passable() && state.creature_at(*next).is_none())
}
