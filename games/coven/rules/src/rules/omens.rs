//! Reinforcements: an omen marks a cell a turn before its ghost spawns there.

use grid::Cell;

use super::Turn;
use crate::{Cause, Event, Kind, Objective, Thing, Unit, campaign, steps};

pub const BLOCKED_OMEN_DAMAGE: i16 = 2;

/// Each omen's ghost rises, unless someone is standing there, who is hurt instead.
pub(super) fn spawn_ghosts(turn: &mut Turn) {
    let omens = turn
        .battle
        .things
        .iter()
        .filter_map(|(cell, thing)| match thing {
            Thing::Omen(kind) => Some((*cell, *kind)),
            _ => None,
        });
    for (cell, kind) in omens.collect::<Vec<_>>() {
        turn.lay(cell, None);
        match turn.id_at(cell) {
            Some(who) => turn.hurt(who, BLOCKED_OMEN_DAMAGE, Cause::Omen),
            None => {
                turn.emit(Event::Rose {
                    unit: Unit::new(turn.battle.next_id, kind, cell),
                });
                turn.risen.push(cell);
            }
        }
    }
}

/// `number` is that of the wizards' turn in which they will be on show.
pub(super) fn place_omens(turn: &mut Turn, number: u16) {
    for _ in 0..campaign::omens_in_turn(turn.battle, number).min(usize::from(turn.battle.reserves))
    {
        let battle = &*turn.battle;
        let is_within = |cell: Cell, most, suits: fn(Kind) -> bool| {
            battle
                .units
                .iter()
                .any(|it| suits(it.kind) && steps(it.cell, cell) <= most)
        };
        let suits = |cell: &Cell| {
            let is_placed = match battle.objective {
                Objective::Rifts => is_within(*cell, 2, |kind| kind == Kind::Rift),
                Objective::Banish
                | Objective::Survive(_)
                | Objective::Door
                | Objective::King
                | Objective::Lesson(_) => {
                    is_within(*cell, 6, Kind::is_wizard) && !is_within(*cell, 1, Kind::is_protected)
                }
            };
            battle.is_bare(*cell) && battle.unit_at(*cell).is_none() && is_placed
        };
        let cells: Vec<Cell> = battle.ground.size().cells().filter(suits).collect();
        let (kinds, reserves) = (campaign::ghosts_of(battle.number), battle.reserves - 1);
        if let Some((kind, cell)) = turn.pick(kinds).zip(turn.pick(&cells)) {
            turn.lay(cell, Some(Thing::Omen(kind)));
        }
        turn.emit(Event::Foretold { reserves });
    }
}
