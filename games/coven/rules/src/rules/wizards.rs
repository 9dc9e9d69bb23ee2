//! A wizard moves, or casts a spell.

use grid::Cell;

use super::{Turn, spells};
use crate::{Action, Event, Id, Refusal, Spell, Terrain, Thing, Unit, Upgrade};

const FOOD_HEALTH: i16 = 4;
const CRYSTAL_AMMO: u8 = 2;

/// After a refusal, the turn and its battle are to be thrown away.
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
        Action::Undo
        | Action::EndTurn
        | Action::Choose(_)
        | Action::Travel(_)
        | Action::GoOn
        | Action::SkipLessons
        | Action::Retry
        | Action::Concede => Err(Refusal::NotNow),
    }
}

fn walk(turn: &mut Turn, wizard: Unit, cell: Cell) -> Result<(), Refusal> {
    if turn.battle.ground.at(cell) == Terrain::Door && !turn.battle.is_door_open() {
        return Err(Refusal::DoorShut);
    }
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
        Some(Thing::Grave | Thing::Straw | Thing::Fire(_) | Thing::Ice) => {}
    }
    turn.land(who);
    Ok(())
}

fn cast(turn: &mut Turn, wizard: Unit, spell: Spell, target: Cell) -> Result<(), Refusal> {
    turn.battle.can_cast(&wizard, spell)?;
    let cells = turn.battle.aim(&wizard, spell, target)?;
    let (who, cost) = (wizard.id, turn.battle.figures(spell).ammo);
    let (mut points, mut ammo) = (wizard.points - 1, wizard.ammo - cost);
    let ghosts = turn.battle.ghosts().count();
    turn.emit(Event::Spent { who, points, ammo });
    turn.emit(Event::Cast {
        who,
        spell,
        target,
        cells: cells.clone(),
    });
    spells::resolve(turn, wizard, spell, target, &cells);
    turn.destroy_dead();
    if spell != Spell::Bolt && turn.battle.outcome() == Some(false) {
        return Err(Refusal::WouldLose);
    }

    let kills = (ghosts - turn.battle.ghosts().count()) as i16;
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
