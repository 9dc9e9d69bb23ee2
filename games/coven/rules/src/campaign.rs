//! The seven battles: their ghosts, how each is set out, and what the wizards carry over.

use grid::{Cell, Dice};

use crate::rules::KINGS_SHIELD;
use crate::{
    Battle, DOOR_OPENS, Difficulty, Kind, Objective, Place, Reach, Road, Side, Spell, Thing, Unit,
    Upgrade, maps, steps,
};

pub const BATTLES: u8 = 7;
/// A skirmish is as hard as this battle of a campaign.
pub(crate) const SKIRMISH: u8 = 3;

const REST_HEALTH: i16 = 3;
const OFFERED: usize = 3;
const FINDS: [Thing; 2] = [Thing::Food, Thing::Crystal];

pub(crate) fn place_of(number: u8) -> Place {
    match number {
        ..=2 => Place::Yard,
        3 | 4 => Place::Hall,
        _ => Place::Crypt,
    }
}

/// The mix of each battle. Its first is the kind that is new in it.
pub(crate) fn ghosts_of(number: u8) -> &'static [Kind] {
    use Kind::*;
    match number {
        ..=1 => &[Red, White, White, Lilac],
        2 => &[Blue, White, White, Red, Lilac],
        3 => &[Amber, White, Blue, Red, Green],
        4 => &[Grey, Amber, White, Blue, Red, Green],
        5 => &[Black, Grey, Blue, Red, Lilac, White],
        6 => &[Black, Grey, Amber, Blue, Red, Green, Lilac],
        _ => &[Grey, White, Red, Blue, Green],
    }
}

/// How many ghosts a battle begins with, by its quiet road.
pub(crate) fn first_ghosts(number: u8) -> usize {
    match number {
        ..=1 => 3,
        2..=4 => 4,
        5 | 6 => 5,
        _ => 3,
    }
}

/// How many lanterns the ghosts go for in one turn. The rest of them go for wizards.
pub(crate) fn most_lanterns_sought(number: u8) -> usize {
    match number {
        ..=1 => 1,
        2 => 2,
        3 | 4 => 3,
        _ => 4,
    }
}

/// How many more ghosts rise in a battle that lasts until all are banished.
pub(crate) fn reserves_to_banish(number: u8) -> u8 {
    number.saturating_add(4)
}

/// Omens make up for the ghosts that are gone, so that the board is never quiet and never full.
pub(crate) fn omens_in_turn(battle: &Battle, turn: u16) -> usize {
    let about = battle.ghosts().filter(|it| !it.kind.is_fixed()).count();
    let room =
        (first_ghosts(battle.number) + 2 + usize::from(battle.number >= 3)).saturating_sub(about);
    room.min(match battle.objective {
        Objective::Survive(last) if turn >= last => 0,
        Objective::Door if turn >= DOOR_OPENS => usize::from(turn == DOOR_OPENS),
        Objective::Lesson(_) => 0,
        Objective::King => 2,
        Objective::Survive(_) | Objective::Door | Objective::Banish | Objective::Rifts => {
            2 + usize::from(battle.number >= 3)
        }
    })
}

/// A battle before the ghosts' first move. `last` gives the coven, its light and its upgrades, and
/// how its wizards ended the battle before.
pub(crate) fn battle(seed: u64, number: u8, road: &Road, last: &Battle) -> Battle {
    let mut dice = Dice::stream(seed, "map", number.into());
    let map = maps()
        .iter()
        .find(|map| map.name == road.map)
        .unwrap_or(&maps()[0]);
    let (reserves, midnight) = match road.objective {
        Objective::Banish => (reserves_to_banish(number), 8),
        Objective::Survive(turns) => (u8::MAX, turns + 1),
        Objective::Rifts | Objective::Lesson(_) => (u8::MAX, 8),
        Objective::Door => (u8::MAX, 7),
        Objective::King => (u8::MAX, 10),
    };
    let mut battle = Battle {
        number,
        upgrades: last.upgrades.clone(),
        coven: last.coven,
        difficulty: last.difficulty,
        light: last.light,
        prize: road.prize,
        side: Side::Ghosts,
        midnight,
        reserves,
        ..map.draw(road.objective, &mut dice)
    };
    for unit in &mut battle.units {
        if unit.is_wizard() {
            *unit = wizard(*unit, last);
        } else if unit.kind == Kind::King {
            unit.shield = KINGS_SHIELD;
        }
    }

    let reach = Reach::over_ground(&battle, battle.wizards().map(|it| it.cell));
    let is_open = |cell: &&Cell| battle.is_bare(**cell) && battle.unit_at(**cell).is_none();
    let mut free: Vec<Cell> = reach.cells().iter().filter(is_open).copied().collect();
    dice.shuffle(&mut free);
    for thing in FINDS {
        if let Some(place) = free.iter().position(|cell| battle.thing(*cell).is_none()) {
            battle.things.push((free.remove(place), thing));
        }
    }
    free.sort_by_key(|cell| battle.wizards().any(|it| steps(it.cell, *cell) < 4));
    for (kind, cell) in road.ghosts.iter().zip(free) {
        battle.units.push(Unit::new(battle.next_id, *kind, cell));
        battle.next_id += 1;
    }
    battle
}

/// Wounds carry over, less `REST_HEALTH`. One who fell comes back weakened, at half health.
fn wizard(mut unit: Unit, last: &Battle) -> Unit {
    let has = |upgrade| last.has(upgrade);
    unit.max_health += 3 * i16::from(has(Upgrade::Vigour));
    unit.max_ammo += 2 * u8::from(has(Upgrade::Hoard));
    unit.stride += u8::from(has(Upgrade::Fleet));
    (unit.health, unit.ammo) = (unit.max_health, unit.max_ammo);

    let rest = if last.difficulty >= Difficulty::Sleepless {
        0
    } else {
        REST_HEALTH
    };
    match last
        .wizards()
        .chain(&last.escaped)
        .find(|it| it.id == unit.id)
    {
        Some(_) if has(Upgrade::Feast) => {}
        Some(before) => {
            let wounds = before
                .max_health
                .saturating_sub(before.health)
                .clamp(0, unit.health);
            unit.health -= (wounds - rest).max(0);
        }
        None => (unit.health, unit.is_weakened) = ((unit.health + 1) / 2, true),
    }
    unit
}

/// Spells that the coven could learn, each for another wizard if it can be, and charms once those run out.
pub(crate) fn offer(seed: u64, battle: &Battle) -> Vec<Upgrade> {
    let mut dice = Dice::stream(seed, "offer", battle.number.into());
    let (mut spells, mut charms) = (Spell::ALL.to_vec(), Upgrade::CHARMS);
    dice.shuffle(&mut spells);
    dice.shuffle(&mut charms);
    spells.retain(|spell| battle.could_use(Upgrade::Learn(*spell)));
    let shuffled = spells.clone();
    spells.sort_by_key(|spell| {
        shuffled
            .iter()
            .take_while(|it| *it != spell)
            .filter(|it| it.owner() == spell.owner())
            .count()
    });
    let charms = charms.into_iter().filter(|charm| battle.could_use(*charm));
    spells
        .into_iter()
        .map(Upgrade::Learn)
        .chain(charms)
        .take(OFFERED)
        .collect()
}
