//! How the bot fights.

use super::{carried, find};
use crate::{
    Action, Aim, Creature, Data, MeleeOdds, Mood, Odds, Potion, Preview, Role, Scroll, Seen,
    Status, routes,
};

/// A fireball is worth reading for this much damage, in hundredths.
const FIREBALL_WORTH: i32 = 3000;
/// The bot walks up to a sleeper this near, rather than leave it behind its back.
const STALK_STEPS: usize = 8;

/// Drinks or escapes when the next turn could be the last.
pub(super) fn survive(seen: &Seen, data: &Data) -> Option<Action> {
    let player = seen.player();
    let worst_turn: i32 = hunters(seen)
        .filter_map(|monster| MeleeOdds::against(seen, data, monster))
        .map(|odds| odds.taken.damage.max)
        .sum();
    let poison = player.turns_of(Status::Poisoned) as i32;
    let in_danger =
        player.health <= worst_turn.max(poison) + 1 && player.health * 2 < player.max_health;

    let slot = if in_danger {
        find(seen, data, |role| {
            matches!(
                role,
                Role::Potion(Potion::Heal { .. } | Potion::Life { .. })
            )
        })
        .or_else(|| {
            find(seen, data, |role| {
                poison > 0 && matches!(role, Role::Potion(Potion::Antidote { .. }))
            })
        })
        .or_else(|| {
            find(seen, data, |role| {
                worst_turn > 0 && *role == Role::Scroll(Scroll::Teleport)
            })
        })
    } else if is_outmatched(seen) && !player.is(Status::Hasted) {
        find(seen, data, |role| {
            matches!(role, Role::Potion(Potion::Haste { .. }))
        })
    } else {
        None
    };
    slot.map(Action::Use)
}

/// Makes the attack that is likely to do most, or closes on a hunter.
pub(super) fn fight(seen: &Seen, data: &Data) -> Option<Action> {
    let from = seen.player().cell;
    let under_attack = hunters(seen).next().is_some();
    let mut best: Option<(i32, Action)> = None;
    let mut consider = |worth: i32, action| {
        if worth > best.map_or(0, |(most, _)| most) {
            best = Some((worth, action));
        }
    };

    let mut targets = seen.monsters_by_distance();
    targets.retain(|monster| !under_attack || monster.mood == Mood::Hunting);
    targets.sort_by_key(|monster| (from.distance(monster.cell), monster.health));
    for monster in targets {
        if from.is_adjacent(monster.cell)
            && let Some(odds) = MeleeOdds::against(seen, data, monster)
            && let Some(dir) = from.dir_to(monster.cell)
        {
            consider(expected_damage(odds.dealt, monster), Action::Step(dir));
        }

        let slots = carried(seen, data).flat_map(|(slot, _)| [Aim::Throw(slot), Aim::Use(slot)]);
        for aim in [Aim::Cast, Aim::Fire].into_iter().chain(slots) {
            let Ok(preview) = aim.preview(seen, data, monster.cell) else {
                continue;
            };
            let worth = worth(seen, &preview);
            let is_waste =
                matches!(aim, Aim::Use(_)) && worth < FIREBALL_WORTH && !is_outmatched(seen);
            if !is_waste {
                consider(worth, aim.at(monster.cell));
            }
        }
    }

    best.map(|(_, action)| action).or_else(|| close_in(seen))
}

/// Walks up to a sleeper nearby, for a blow that cannot miss.
pub(super) fn stalk(seen: &Seen) -> Option<Action> {
    let prey = seen
        .monsters_by_distance()
        .into_iter()
        .find(|monster| monster.mood == Mood::Asleep)?;
    let path = routes::to_cell(seen, |_| true, prey.cell)?;
    let stays_in_sight = path.iter().all(|cell| seen.in_sight(*cell));
    (path.len() <= STALK_STEPS && stays_in_sight).then(|| routes::first_step(seen, &path))?
}

/// Steps towards the nearest hunter, but lets it take the last step, to get the first blow.
fn close_in(seen: &Seen) -> Option<Action> {
    let from = seen.player().cell;
    let hunter = hunters(seen).min_by_key(|monster| from.distance(monster.cell))?;
    // Waiting only on some turns keeps an archer from shooting for free.
    if from.distance(hunter.cell) == 2 && !seen.turn().is_multiple_of(3) {
        return Some(Action::Wait);
    }
    routes::first_step(seen, &routes::to_cell(seen, |_| true, hunter.cell)?)
}

fn hunters(seen: &Seen) -> impl Iterator<Item = &Creature> {
    seen.monsters()
        .iter()
        .filter(|monster| monster.mood == Mood::Hunting)
}

fn is_outmatched(seen: &Seen) -> bool {
    hunters(seen).map(|monster| monster.health).sum::<i32>() > seen.player().max_health
}

/// The damage that an aimed attack is likely to do, in hundredths; none if it is unwise.
fn worth(seen: &Seen, preview: &Preview) -> i32 {
    if preview.problem.is_some() || preview.catches_player {
        return 0;
    }
    (preview.victims.iter())
        .filter_map(|(who, odds)| Some(expected_damage(*odds, seen.creature(who.id)?)))
        .sum()
}

/// In hundredths, and not counting overkill.
fn expected_damage(odds: Odds, target: &Creature) -> i32 {
    let doubled = (odds.damage.min + odds.damage.max).min(2 * target.health);
    doubled * odds.hit_percent / 2
}
