//! What a monster will do next. The rules follow it, and the player may read it.

use grid::Cell;

use crate::field::{Field, KnownField};
use crate::swing::Swing;
use crate::trajectory::Trajectory;
use crate::{
    Creature, Data, Effect, Mark, MonsterKind, Mood, Power, Seen, Shape, Status, Terrain, Trait,
};

/// Within this many steps, the player is twice as easy to notice.
const CLOSE: i32 = 2;
/// A skittish monster comes no closer than this.
const SHY_DISTANCE: i32 = 4;

/// What a monster does on its next turn, if the player is still where they are now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    Sleep,
    Wander,
    /// It sits this turn out.
    Pause,
    /// It runs, or strikes if it is cornered.
    Flee,
    Approach,
    /// It stays where it is.
    Hold,
    Strike,
    /// It uses the power with this number, or marks the cells for it.
    Use {
        power: u8,
        target: Cell,
    },
    /// The attack that it has marked lands.
    Release {
        power: u8,
    },
}

impl Plan {
    /// The plan of a monster in sight.
    pub fn of(seen: &Seen, data: &Data, monster: &Creature) -> Option<Self> {
        let (field, kind) = (KnownField { seen, data }, data.monster(&monster.kind)?);
        Some(Self::new(&field, kind, monster, seen.marks()))
    }

    /// The percentage chance each turn that an unaware monster in sight notices the player.
    pub fn notice_percent(seen: &Seen, kind: &MonsterKind, monster: &Creature) -> i32 {
        notice_percent(kind, monster, seen.player(), seen.hero().stats.stealth)
    }

    pub(crate) fn new(
        field: &impl Field,
        kind: &MonsterKind,
        body: &Creature,
        marks: &[Mark],
    ) -> Self {
        if let Some(mark) = marks.iter().find(|mark| mark.by.id == body.id) {
            return Self::Release { power: mark.power };
        }
        let can_move = !kind.has(&Trait::Rooted) && !body.is(Status::Stuck);
        let is_floundering = body.is(Status::Dazed)
            && field.ground(body.cell) == Terrain::Water
            && !kind.has(&Trait::Flies);
        match body.mood {
            Mood::Dormant | Mood::Asleep => return Self::Sleep,
            _ if body.is(Status::Pausing) || is_floundering => return Self::Pause,
            Mood::Wandering if can_move => return Self::Wander,
            Mood::Wandering => return Self::Hold,
            Mood::Fleeing if can_move => return Self::Flee,
            Mood::Fleeing | Mood::Hunting => {}
        }

        let player = field.player();
        let sees_player = field.in_sight(body.cell) && !player.is(Status::Hidden);
        if sees_player && !body.is(Status::Dazed) {
            // One that cannot be used from here is passed over, or the round would stall on it.
            let mut ready = kind
                .cycle_from(body.next_power)
                .filter(|_| !body.is(Status::Recharging));
            let usable = |(number, power)| Some((number, target_for(field, body, power)?));
            if let Some((power, target)) = ready.find_map(usable) {
                return Self::Use { power, target };
            }
            if swing_at_player(field, body).is_some() {
                return Self::Strike;
            }
        }

        let distance = body.cell.distance(player.cell);
        let is_shy = sees_player && kind.has(&Trait::Skittish) && distance <= SHY_DISTANCE;
        if can_move && distance > 1 && !is_shy {
            Self::Approach
        } else {
            Self::Hold
        }
    }
}

pub(crate) fn notice_percent(
    kind: &MonsterKind,
    body: &Creature,
    player: &Creature,
    stealth: i32,
) -> i32 {
    if player.is(Status::Hidden) || body.mood == Mood::Dormant {
        return 0;
    }
    let awake = if body.mood == Mood::Asleep { 1 } else { 2 };
    let close = 1 + i32::from(body.cell.distance(player.cell) <= CLOSE);
    (kind.alertness * awake * close * (100 - stealth) / 100).clamp(0, 100)
}

/// A monster's blow, if it has one that would reach the player.
pub(crate) fn swing_at_player(field: &impl Field, body: &Creature) -> Option<Swing> {
    let player = field.player().cell;
    if body.cell.distance(player) > 2 {
        return None;
    }
    let who = field.combatant(body);
    who.damage?;
    Swing::toward(field, &who, body.cell.dir_to(player)?)
        .filter(|swing| swing.cells.contains(&player))
}

fn target_for(field: &impl Field, body: &Creature, power: &Power) -> Option<Cell> {
    let (from, player) = (body.cell, field.player());
    let in_range = |cell| from.is_within(power.range.into(), cell);
    if power.shape == Shape::Ally {
        // Only those in the player's sight, so that the player can see why.
        let allies = field.monsters().filter(|ally| {
            ally.id != body.id
                && ally.mood != Mood::Dormant
                && in_range(ally.cell)
                && field.in_sight(ally.cell)
                && power.does(|effect| would_help(effect, ally))
                && Trajectory::new(field, power, from, ally.cell).area.centre == ally.cell
        });
        let neediest = allies.min_by_key(|ally| ally.health - ally.max_health);
        return neediest.map(|ally| ally.cell);
    }

    let must_move = power.shape.moves_user();
    if !in_range(player.cell)
        || from.distance(player.cell) < power.closest.into()
        || (must_move && body.is(Status::Stuck))
    {
        return None;
    }
    let reaches = power.shape == Shape::Own || {
        let area = Trajectory::new(field, power, from, player.cell).area;
        match power.shape {
            Shape::Scatter | Shape::Rim => !area.cells.is_empty(),
            _ => area.strikes(player.cell, field.combatant(player).is_airborne()),
        }
    };
    reaches.then_some(player.cell)
}

fn would_help(effect: &Effect, ally: &Creature) -> bool {
    use Effect::*;
    match effect {
        Heal(_) => ally.health < ally.max_health,
        Inflict { status, .. } => ally.mood == Mood::Hunting && !ally.is(*status),
        Cure(status) => ally.is(*status),
        Damage(_) | Barrels(_) | Blow | Fire(_) | Shock(_) | Push(_) | Pull(_) | Life(_)
        | Strength(_) | Ward(_) | Feed(_) | Leave(_) | Teleport | Swap | Steal | Sleep
        | Noise(_) | Map | Identify | Perish => false,
        Summon { .. } => false,
    }
}
