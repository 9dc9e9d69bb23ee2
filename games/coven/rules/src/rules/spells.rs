//! What each spell does. Only the bolt rolls dice.

use grid::Cell;

use super::Turn;
use crate::attack::plus;
use crate::targets::straight_way;
use crate::{Cause, Event, Id, Intent, Kind, Spell, Thing, Unit, Upgrade};

/// `cells` are those of the spell's aim.
pub(super) fn resolve(turn: &mut Turn, wizard: Unit, spell: Spell, target: Cell, cells: &[Cell]) {
    let figures = turn.battle.figures(spell);
    let (damage, force) = (figures.damage.0, figures.force);
    let way = straight_way(wizard.cell, target);
    let away = wizard.cell.dir_to(target).unwrap_or(way);
    let victim = turn.battle.unit_at(target).copied();
    let others = |turn: &Turn, cells: &[Cell]| -> Vec<Id> {
        cells.iter().filter_map(|cell| turn.id_at(*cell)).collect()
    };
    match (spell, victim) {
        (Spell::Bolt, None) => turn.lay(target, None),
        (Spell::Bolt, Some(ghost)) => match turn.roll(turn.battle.odds(&wizard, &ghost)) {
            Some(damage) => turn.hurt(ghost.id, damage, Cause::Spell),
            None => turn.emit(Event::Missed { who: ghost.id }),
        },
        (Spell::Pierce, _) => {
            let pierced = others(turn, cells);
            turn.hurt_all(cells, damage, Cause::Spell);
            for &who in pierced.iter().rev() {
                if turn.battle.has(Upgrade::Frost) {
                    disarm(turn, who);
                }
                turn.push(who, away, force, None);
            }
        }
        (Spell::Chain, _) => turn.hurt_all(cells, damage, Cause::Spell),
        (Spell::Freeze, Some(ghost)) => {
            disarm(turn, ghost.id);
            plus(target).for_each(|cell| turn.freeze(cell));
        }
        (Spell::Turn, Some(ghost)) => {
            let intent = ghost.intent.map(|it| Intent {
                attack: it.attack.turned(way),
                ..it
            });
            turn.emit(Event::Aimed {
                who: ghost.id,
                intent,
            });
        }
        (Spell::Burst, _) => {
            turn.hurt_all(&[target], damage, Cause::Spell);
            turn.scorch(cells);
            for &cell in cells {
                if let Some((who, outward)) = turn.id_at(cell).zip(target.dir_to(cell)) {
                    turn.push(who, outward, force, None);
                }
            }
        }
        (Spell::Wall, _) => turn.emit(Event::Rose {
            unit: Unit::new(turn.battle.next_id, Kind::Pillar, target),
        }),
        (Spell::Kindle, _) => cells.iter().for_each(|cell| turn.ignite(*cell)),
        (Spell::Rush, _) => {
            let to = if victim.is_some() {
                target.step(way.opposite())
            } else {
                target
            };
            if to != wizard.cell {
                turn.emit(Event::Dashed { who: wizard.id, to });
            }
            if let Some(victim) = victim {
                turn.hurt(victim.id, damage, Cause::Spell);
                turn.push(victim.id, way, force, None);
            }
            turn.land(wizard.id);
        }
        (Spell::Dig, _) => turn.lay(target, Some(Thing::Grave)),
        (Spell::Push, Some(unit)) => turn.push(unit.id, away, force, None),
        (Spell::Pull, Some(unit)) => turn.push(unit.id, away.opposite(), force, Some(wizard.cell)),
        (Spell::Swap, Some(unit)) => turn.emit(Event::Swapped {
            who: wizard.id,
            with: unit.id,
        }),
        (Spell::Gust, _) => others(turn, cells)
            .into_iter()
            .for_each(|who| turn.push(who, way, force, None)),
        (Spell::Toss, Some(unit)) => {
            turn.emit(Event::Tossed {
                who: unit.id,
                to: wizard.cell.step(way.opposite()),
            });
            turn.land(unit.id);
            if unit.kind.is_ghost() {
                turn.hurt(unit.id, damage, Cause::Spell);
            }
        }
        (Spell::Veil, Some(unit)) => turn.emit(Event::Shielded {
            who: unit.id,
            shield: 1,
        }),
        (
            Spell::Freeze
            | Spell::Turn
            | Spell::Push
            | Spell::Pull
            | Spell::Swap
            | Spell::Toss
            | Spell::Veil,
            None,
        ) => {}
    }
}

fn disarm(turn: &mut Turn, who: Id) {
    if turn
        .unit(who)
        .is_some_and(|it| it.intent.is_some() && !it.is_proof_against_spells())
    {
        turn.emit(Event::Aimed { who, intent: None });
    }
}
