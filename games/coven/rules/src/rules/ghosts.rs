//! The ghosts' turn: first fire, their announced attacks and their omens, which need no dice, and
//! then their moves.

use grid::{Cell, Dir};

use super::{Turn, ghost_ai, omens};
use crate::{Attack, Cause, Event, Id, Intent, Objective, POINTS, Side, Thing, Unit};

pub(crate) fn ghosts_strike(turn: &mut Turn) {
    let (side, number) = (Side::Ghosts, turn.battle.turn);
    turn.emit(Event::TurnBegan {
        side,
        turn: number,
        points: 0,
    });
    turn.burn();
    let order: Vec<Id> = turn.battle.ghosts().map(|ghost| ghost.id).collect();
    for id in order {
        if let Some(ghost) = turn.unit(id)
            && let Some(intent) = ghost.intent
            && turn.battle.outcome().is_none()
        {
            strike(turn, ghost, intent);
            turn.destroy_dead();
        }
    }
    if turn.battle.outcome().is_some() {
        return;
    }
    omens::spawn_ghosts(turn);
    let wizards: Vec<Id> = turn.battle.wizards().map(|wizard| wizard.id).collect();
    for id in wizards {
        turn.hurt(id, turn.battle.midnight_damage(), Cause::Dread);
    }
    turn.destroy_dead();
}

fn strike(turn: &mut Turn, ghost: Unit, Intent { attack, damage }: Intent) {
    let cells = attack.cells(turn.battle, ghost.cell);
    let (who, last) = (ghost.id, cells.last().copied());
    turn.emit(Event::Attacked {
        who,
        attack,
        cells: cells.clone(),
    });
    match attack {
        Attack::Burst => return turn.destroy(ghost),
        Attack::Charge(dir) => charge(turn, ghost, dir, last.unwrap_or(ghost.cell)),
        Attack::Spit(_) => last.into_iter().for_each(|cell| turn.lay_slime(cell)),
        Attack::Lob(_) => last.into_iter().for_each(|cell| turn.ignite(cell)),
        Attack::Touch(_) | Attack::Claw(_) | Attack::Hex(_) | Attack::Thrust(_) => {}
        Attack::Wail | Attack::Scythe | Attack::Doom(_) => {}
    }
    for cell in cells {
        if let Some(victim) = turn.id_at(cell).filter(|it| *it != who) {
            turn.hurt(victim, damage, Cause::Attack(ghost.kind));
        }
    }
}

/// It stops short of whoever is on the last cell. With no one there, it may run into a wall.
fn charge(turn: &mut Turn, ghost: Unit, dir: Dir, last: Cell) {
    let has_a_victim = turn.id_at(last).is_some_and(|it| it != ghost.id);
    let to = if has_a_victim {
        last.step(dir.opposite())
    } else {
        last
    };
    if to != ghost.cell {
        turn.emit(Event::Dashed { who: ghost.id, to });
        turn.land(ghost.id);
    }
    if turn.unit(ghost.id).is_some() && turn.battle.ground.at(to.step(dir)).is_solid() {
        turn.collide(ghost.id, to.step(dir));
    }
}

/// All move, then all take aim, and the wizards' turn with this number begins.
pub(crate) fn ghosts_advance(turn: &mut Turn, number: u16) {
    if !matches!(turn.battle.objective, Objective::Survive(last) if number > last) {
        let movers = turn.battle.ghosts().filter(|ghost| !ghost.kind.is_fixed());
        let (movers, left): (Vec<Id>, Vec<Cell>) = movers.map(|it| (it.id, it.cell)).unzip();
        let mut aims = Vec::new();
        for id in movers {
            let attack = ghost_ai::move_and_aim(turn, id, &aims);
            aims.extend(attack.map(|attack| (id, attack)));
        }
        for (who, attack) in aims {
            let intent = turn.unit(who).map(|it| Intent {
                attack,
                damage: it.kind.damage(),
            });
            turn.emit(Event::Aimed { who, intent });
        }
        turn.follow_rule_of_place(&left);
        omens::place_omens(turn, number);
    }
    let wanting: Vec<Unit> = turn
        .battle
        .wizards()
        .filter(|it| it.ammo < it.max_ammo)
        .copied()
        .collect();
    for Unit {
        id: who,
        points,
        ammo,
        ..
    } in wanting
    {
        turn.emit(Event::Spent {
            who,
            points,
            ammo: ammo + 1,
        });
    }
    turn.emit(Event::TurnBegan {
        side: Side::Wizards,
        turn: number,
        points: POINTS,
    });
}

impl Turn<'_> {
    fn lay_slime(&mut self, cell: Cell) {
        if self.battle.is_bare(cell) && self.id_at(cell).is_none() {
            self.lay(cell, Some(Thing::Slime));
        }
    }
}
