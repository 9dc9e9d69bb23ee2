//! The seven battles: their objectives, their ghosts, and what the wizards carry over.

use std::sync::Arc;

use grid::{Cell, Dice};

use crate::{Battle, Id, Kind, Objective, Place, Side, Unit, Upgrade, map};

pub const BATTLES: u8 = 7;
/// A skirmish is as hard as this battle of a campaign.
pub(crate) const SKIRMISH: u8 = 3;

/// From this battle on, more ghosts rise, and each strikes harder.
const FIRST_HARD_BATTLE: u8 = 4;
const REST_HEALTH: i16 = 3;
const OFFERED: usize = 3;

/// The ghosts that each battle begins with.
fn starting_ghosts(number: u8) -> &'static [Kind] {
    use Kind::*;
    match number {
        1 => &[White, White, White, Red, Lilac],
        2 => &[White, White, Blue, Red, Green],
        3 => &[White, Blue, Blue, Red, Green, Lilac],
        4 => &[White, Blue, Blue, Red, Red, Green, Lilac],
        5 => &[White, Blue, Blue, Blue, Red, Red, Green, Lilac],
        6 => &[Blue, Blue, Blue, Red, Red, Green, Green, Lilac],
        _ => &[Blue, Blue, Blue, Red, Red, Green, Lilac],
    }
}

/// What may rise from an omen.
pub(crate) fn reinforcements(number: u8) -> &'static [Kind] {
    use Kind::*;
    match number {
        1 => &[White],
        2 | 3 => &[White, White, Blue, Red, Green],
        _ => &[White, Blue, Blue, Red, Green],
    }
}

/// Ghosts have more health in later battles.
pub(crate) fn ghost(id: Id, kind: Kind, cell: Cell, number: u8) -> Unit {
    let mut ghost = Unit::new(id, kind, cell);
    ghost.max_health += i16::from(number.saturating_sub(1)) * 2 / 3;
    ghost.health = ghost.max_health;
    ghost
}

/// An attack's damage, which rises in later battles for all but the green ghost's explosion.
pub(crate) fn damage(kind: Kind, number: u8) -> i16 {
    kind.damage() + i16::from(number >= FIRST_HARD_BATTLE && kind != Kind::Green)
}

pub(crate) fn omens_in_turn(battle: &Battle, turn: u16, rifts: usize) -> usize {
    let more = usize::from(battle.number >= FIRST_HARD_BATTLE);
    match battle.objective {
        Objective::Survive(last) if turn >= last => 0,
        Objective::Survive(_) => 2 + more,
        Objective::Rifts => rifts.div_ceil(2) + more * usize::from(turn % 2),
        Objective::Banish | Objective::Door | Objective::King => 1 + more,
    }
}

/// The second to fourth battles have one of each of three objectives, and the next two differ.
fn objective(seed: u64, number: u8) -> Objective {
    let mut dice = Dice::stream(seed, "objectives", 0);
    let mut first = [Objective::Survive(5), Objective::Rifts, Objective::Door];
    dice.shuffle(&mut first);
    let mut second = [Objective::Banish, first[0], first[1]];
    dice.shuffle(&mut second);
    match usize::from(number) {
        ..=1 => Objective::Banish,
        number @ 2..=4 => first[number - 2],
        number @ 5..=6 => second[number - 5],
        _ => Objective::King,
    }
}

/// A battle before the ghosts' first move. `last` is the one before it, as it ended.
pub(crate) fn battle(
    seed: u64,
    number: u8,
    upgrades: Arc<[Upgrade]>,
    last: Option<&Battle>,
) -> Battle {
    let objective = objective(seed, number);
    let mut ghosts = starting_ghosts(number).to_vec();
    let (more, reserves, midnight): (&[Kind], _, _) = match objective {
        Objective::Banish => (&[], 1 + number, 8),
        Objective::Survive(turns) => (&[], u8::MAX, turns + 1),
        Objective::Rifts => (&[Kind::Rift; 3], u8::MAX, 8),
        Objective::Door => (&[], u8::MAX, 7),
        Objective::King => (&[Kind::King], u8::MAX, 9),
    };
    ghosts.splice(..0, more.iter().copied());

    let plan = map::draw(
        &mut Dice::stream(seed, "map", number.into()),
        objective,
        &ghosts,
    );
    let wizards = (Kind::WIZARDS.into_iter().zip(plan.wizards).zip(0..))
        .map(|((kind, cell), id)| wizard(Unit::new(id, kind, cell), &upgrades, last));
    let ghosts = (ghosts.into_iter().zip(plan.ghosts).zip(3..))
        .map(|((kind, cell), id): ((Kind, Cell), _)| ghost(id, kind, cell, number));
    let units: Vec<Unit> = wizards.chain(ghosts).collect();
    Battle {
        number,
        place: [Place::Yard, Place::Hall, Place::Crypt]
            [usize::from(number > 2) + usize::from(number > 5)],
        objective,
        ground: plan.ground,
        next_id: units.len() as u16,
        units,
        things: plan.things,
        escaped: Vec::new(),
        upgrades,
        turn: 1,
        side: Side::Ghosts,
        midnight,
        reserves,
        has_hastened: false,
    }
}

/// Wounds carry over, less `REST_HEALTH`. One who fell comes back weakened, at half health.
fn wizard(mut unit: Unit, upgrades: &[Upgrade], last: Option<&Battle>) -> Unit {
    let has = |upgrade| upgrades.contains(&upgrade);
    unit.max_health += 3 * i16::from(has(Upgrade::Vigour));
    unit.max_ammo += 2 * u8::from(has(Upgrade::Hoard));
    unit.stride += u8::from(has(Upgrade::Fleet));
    (unit.health, unit.ammo) = (unit.max_health, unit.max_ammo);

    let Some(last) = last else { return unit };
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
            unit.health -= (wounds - REST_HEALTH).max(0);
        }
        None => (unit.health, unit.is_weakened) = ((unit.health + 1) / 2, true),
    }
    unit
}

/// Upgrades that the coven does not have yet.
pub(crate) fn offer(seed: u64, battle: &Battle) -> Vec<Upgrade> {
    let mut upgrades = Upgrade::ALL.to_vec();
    Dice::stream(seed, "offer", battle.number.into()).shuffle(&mut upgrades);
    upgrades.retain(|upgrade| !battle.has(*upgrade));
    upgrades.truncate(OFFERED);
    upgrades
}
