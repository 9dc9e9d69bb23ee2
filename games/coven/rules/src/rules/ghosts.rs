//! The ghosts' turn: first their announced attacks and spawns, which need no dice, and then their
//! moves.

use super::{Turn, ghost_ai, omens};
use crate::{
    Attack, Cause, Event, Id, Intent, Kind, Objective, POINTS, Side, Thing, Unit, campaign,
};

pub(crate) fn ghosts_strike(turn: &mut Turn) {
    let (side, number) = (Side::Ghosts, turn.battle.turn);
    turn.emit(Event::TurnBegan {
        side,
        turn: number,
        points: 0,
    });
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
    let victims = cells.iter().filter_map(|cell| turn.battle.unit_at(*cell));
    let victims: Vec<Id> = victims.map(|unit| unit.id).collect();
    let last = cells.last().copied();
    turn.emit(Event::Attacked {
        who: ghost.id,
        attack,
        cells,
    });
    match attack {
        Attack::Burst => return turn.destroy(ghost),
        Attack::Spit(_)
            if let Some(last) = last
                && victims.is_empty() =>
        {
            turn.lay_slime(last)
        }
        Attack::Touch(_) | Attack::Claw(_) | Attack::Spit(_) | Attack::Hex(_) => {}
        Attack::Wail | Attack::Scythe | Attack::Doom(_) => {}
    }
    for id in victims {
        turn.hurt(id, damage, Cause::Attack(ghost.kind));
    }
}

/// All move, then all take aim, and the wizards' turn with this number begins.
pub(crate) fn ghosts_advance(turn: &mut Turn, number: u16) {
    if !matches!(turn.battle.objective, Objective::Survive(last) if number > last) {
        let movers = turn
            .battle
            .ghosts()
            .filter(|ghost| ghost.kind != Kind::Rift);
        let movers: Vec<Id> = movers.map(|ghost| ghost.id).collect();
        let mut aims = Vec::new();
        for id in movers {
            let attack = ghost_ai::move_and_aim(turn, id, number, &aims);
            aims.extend(attack.map(|attack| (id, attack)));
        }
        for (who, attack) in aims {
            let intent = turn.unit(who).map(|it| Intent {
                attack,
                damage: campaign::damage(it.kind, turn.battle.number),
            });
            turn.emit(Event::Aimed { who, intent });
        }
        omens::place_omens(turn, number);
    }
    turn.emit(Event::TurnBegan {
        side: Side::Wizards,
        turn: number,
        points: POINTS,
    });
}

impl Turn<'_> {
    pub(super) fn lay_slime(&mut self, cell: grid::Cell) {
        let is_bare = self.battle.ground.at(cell) == crate::Terrain::Floor;
        if is_bare && self.battle.thing(cell).is_none() && self.battle.unit_at(cell).is_none() {
            self.lay(cell, Some(Thing::Slime));
        }
    }
}
