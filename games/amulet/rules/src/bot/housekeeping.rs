//! What the bot keeps, wears and throws away.

use super::{carried, find};
use crate::{Action, Data, ItemKind, Potion, Role, Scroll, Seen, Stats};

/// Puts on better gear, and uses the items that are best used at once.
pub(super) fn improve(seen: &Seen, data: &Data) -> Option<Action> {
    let has_free_slot = seen.hero().pack.iter().count() < crate::Pack::SLOTS;
    let upgrade = carried(seen, data).find(|(_, kind)| is_upgrade(seen, data, kind));
    if let Some((slot, _)) = upgrade {
        return if has_free_slot {
            Some(Action::Use(slot))
        } else {
            drop_junk(seen, data)
        };
    }

    let at_once = find(seen, data, |role| {
        matches!(
            role,
            Role::Potion(Potion::Life { .. } | Potion::Strength { .. })
                | Role::Scroll(Scroll::Mapping | Scroll::Detect { .. })
        )
    });
    at_once.map(Action::Use)
}

/// Whether an item is worth walking to, and can be made room for.
pub(super) fn wants(seen: &Seen, data: &Data, item: &str) -> bool {
    data.item(item)
        .is_some_and(|kind| !is_junk(seen, data, kind))
        && (seen.hero().has_room_for(data, item) || drop_junk(seen, data).is_some())
}

/// Takes a wanted item from underfoot, or makes room for it.
pub(super) fn pick_up(seen: &Seen, data: &Data) -> Option<Action> {
    let pile = seen.pile(seen.player().cell);
    let wanted = pile.iter().find(|stack| wants(seen, data, &stack.item))?;
    if seen.hero().has_room_for(data, &wanted.item) {
        Some(Action::Get)
    } else {
        drop_junk(seen, data)
    }
}

fn drop_junk(seen: &Seen, data: &Data) -> Option<Action> {
    let junk = carried(seen, data).find(|(_, kind)| is_junk(seen, data, kind));
    junk.map(|(slot, _)| Action::Drop(slot))
}

fn is_junk(seen: &Seen, data: &Data, kind: &ItemKind) -> bool {
    kind.is_gear() && kind.thrown.is_none() && !is_upgrade(seen, data, kind)
}

fn is_upgrade(seen: &Seen, data: &Data, kind: &ItemKind) -> bool {
    let hero = seen.hero();
    let mut gear = hero.gear.clone();
    let (Some(place), Some(class)) = (gear.place_for(&kind.role), data.class(&seen.player().kind))
    else {
        return false;
    };
    if place.replace(kind.id.clone()).is_none() {
        return true;
    }

    let worth = |stats: &Stats| {
        (
            stats.defence,
            i64::from(stats.damage.min + stats.damage.max) * i64::from(stats.accuracy),
        )
    };
    worth(&Stats::new(data, class, &gear, hero.stats.strength)) > worth(&hero.stats)
}
