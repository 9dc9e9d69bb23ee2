//! A wizard moves, or casts a spell.

use grid::Cell;

use super::Turn;
use crate::{Action, Cause, Event, Id, Push, Refusal, Spell, Terrain, Thing, Unit, Upgrade};

const FOOD_HEALTH: i16 = 4;
const CRYSTAL_AMMO: u8 = 2;

pub(crate) fn act(turn: &mut Turn, action: Action) -> Result<(), Refusal> {
    let wizard = |who| {
        turn.unit(who)
            .filter(Unit::is_wizard)
            .ok_or(Refusal::NotNow)
    };
    match action {
        Action::Move(who, to) => wizard(who).and_then(|wizard| walk(turn, wizard, to)),
        Action::Cast(who, spell, at) => {
            wizard(who).and_then(|wizard| cast(turn, wizard, spell, at))
        }
        Action::Undo | Action::EndTurn | Action::Choose(_) | Action::Retry | Action::Concede => {
            Err(Refusal::NotNow)
        }
    }
}

fn walk(turn: &mut Turn, wizard: Unit, cell: Cell) -> Result<(), Refusal> {
    let path = turn
        .battle
        .moves(&wizard)?
        .path(cell)
        .ok_or(Refusal::NoWay)?;
    let (who, points, ammo) = (wizard.id, wizard.points - 1, wizard.ammo);
    turn.emit(Event::Spent { who, points, ammo });
    turn.emit(Event::Moved { who, path });

    // What would be wasted is left where it lies.
    let eats = |unit: &&Unit| unit.id == who || turn.battle.has(Upgrade::Feast);
    let hungry = turn
        .battle
        .wizards()
        .filter(eats)
        .filter(|it| it.health < it.max_health);
    let hungry: Vec<Id> = hungry.map(|unit| unit.id).collect();
    match turn.battle.thing(cell) {
        Some(thing @ Thing::Food) if !hungry.is_empty() => {
            turn.emit(Event::Took { who, thing, cell });
            hungry.into_iter().for_each(|id| turn.heal(id, FOOD_HEALTH));
        }
        Some(thing @ Thing::Crystal) if ammo < wizard.max_ammo => {
            let ammo = ammo.saturating_add(CRYSTAL_AMMO).min(wizard.max_ammo);
            turn.emit(Event::Took { who, thing, cell });
            turn.emit(Event::Spent { who, points, ammo });
        }
        Some(Thing::Food | Thing::Crystal | Thing::Slime | Thing::Omen(_)) | None => {}
    }
    if turn.battle.ground.at(cell) == Terrain::Door {
        turn.emit(Event::Left { who });
    }
    Ok(())
}

fn cast(turn: &mut Turn, wizard: Unit, spell: Spell, target: Cell) -> Result<(), Refusal> {
    turn.battle.can_cast(&wizard, spell)?;
    let aim = turn.battle.aim(&wizard, spell, target)?;
    let (who, cost) = (wizard.id, turn.battle.figures(&wizard, spell).ammo);
    let (mut points, mut ammo) = (wizard.points - 1, wizard.ammo - cost);
    turn.emit(Event::Spent { who, points, ammo });
    turn.emit(Event::Cast {
        who,
        spell,
        target,
        cells: aim.cells.clone(),
    });

    let freezes = spell == Spell::Pierce && turn.battle.has(Upgrade::Frost);
    for shot in aim.shots {
        let Some(damage) = turn.roll(shot) else {
            turn.emit(Event::Missed { who: shot.who });
            continue;
        };
        turn.hurt(shot.who, damage, Cause::Spell);
        if freezes && turn.unit(shot.who).is_some_and(|it| it.intent.is_some()) {
            turn.emit(Event::Aimed {
                who: shot.who,
                intent: None,
            });
        }
    }
    match aim.push {
        Some(push) => shove(turn, push, target),
        None => turn.burn_slime(&aim.cells),
    }

    let kills = turn.destroy_dead();
    if kills == 0 || turn.unit(who).is_none() {
        return Ok(());
    }
    if turn.battle.has(Upgrade::Leech) {
        turn.heal(who, kills);
    }
    if turn.battle.has(Upgrade::Haste) && !turn.battle.has_hastened {
        turn.emit(Event::Hastened);
        points = wizard.points;
    }
    if turn.battle.has(Upgrade::Echo) {
        ammo = wizard.ammo;
    }
    turn.emit(Event::Spent { who, points, ammo });
    Ok(())
}

/// One that the spell has destroyed still flies, and is destroyed where it lands.
fn shove(turn: &mut Turn, Push { who, to, collides }: Push, from: Cell) {
    if to != from {
        turn.emit(Event::Pushed { who, to });
    }
    let Some(with) = collides else {
        return;
    };
    turn.emit(Event::Collided { who, with });
    let parties = [turn.unit(who), turn.battle.unit_at(with).copied()];
    for unit in parties.into_iter().flatten() {
        turn.hurt(
            unit.id,
            turn.battle.collision_damage(&unit),
            Cause::Collision,
        );
    }
}
