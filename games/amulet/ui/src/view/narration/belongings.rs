//! What the log says of items, stalls and boons.

use amulet_rules::{Event, Family, Role, with_article};

use super::{Narrator, Sentence};
use crate::describe;
use crate::view::Tone;

pub(super) fn sentence(event: &Event, narrator: &Narrator) -> Sentence {
    gain(event, narrator).or_else(|| Some((handling(event, narrator)?, Tone::Plain)))
}

fn gain(event: &Event, narrator: &Narrator) -> Sentence {
    let (data, had) = (&narrator.view.data, &narrator.view.seen.hero().stats);
    Some(match event {
        Event::PickedUp { stack, .. } if data.item(&stack.item)?.role == Role::Amulet => {
            let has_a_power = !data.item(&stack.item)?.traits.is_empty();
            let power = if has_a_power {
                " Its strength runs down your arms, and"
            } else {
                ""
            };
            let the = if has_a_power { "the" } else { "The" };
            (
                format!("The Amulet is yours!{power} {the} portal wakes."),
                Tone::Notable,
            )
        }
        Event::PickedUp { stack, .. } if data.item(&stack.item)?.role == Role::Relic => {
            return None;
        }
        Event::PickedUp { stack, slot, .. } => {
            let letter = slot.map_or(String::new(), |slot| format!(" ({})", slot.letter()));
            let what = describe::stack(data, stack);
            (format!("You pick up {what}{letter}."), Tone::Good)
        }
        Event::Identified { guise, item } => {
            let (guise, item) = (narrator.name(guise), data.look(item)?);
            let name = with_article(item.name);
            (
                format!("The {guise} is {name}! {}", item.description),
                Tone::Notable,
            )
        }
        Event::Gained { gift }
            if let Some([one, other]) = data.boon(gift).map(|it| &it.fuses[..]) =>
        {
            let (one, other, fusion) = (narrator.name(one), narrator.name(other), data.look(gift)?);
            (
                format!(
                    "{one} and {other} fuse into {}! {}",
                    fusion.name, fusion.description
                ),
                Tone::Good,
            )
        }
        Event::Chose { boon: gift, .. } | Event::Gained { gift } => {
            let gift = data.look(gift)?;
            (
                format!("{}: {}", describe::capital(gift.name), gift.description),
                Tone::Good,
            )
        }
        Event::StatsChanged { stats } if stats.strength > had.strength => {
            ("You feel stronger.".to_owned(), Tone::Good)
        }
        Event::StatsChanged { stats } if stats.ward > had.ward => {
            ("Your skin hardens.".to_owned(), Tone::Good)
        }
        _ => return None,
    })
}

fn handling(event: &Event, narrator: &Narrator) -> Option<String> {
    let data = &narrator.view.data;
    Some(match event {
        Event::LeftBehind { stack, .. } => {
            let what = describe::stack(data, stack);
            format!("Your pack has no room for {what}.")
        }
        Event::Dropped { stack, .. } => format!("You drop {}.", describe::stack(data, stack)),
        Event::Unequipped { item, .. } => {
            format!("You put the {} in your pack.", narrator.name(item))
        }
        Event::Bought { price, .. } => format!("You pay {price} gold."),
        Event::Broke { item, .. } if (1..100).contains(&data.item(item)?.breaks_percent) => {
            format!("The {} breaks.", narrator.name(item))
        }
        Event::Used { item, .. } => {
            let kind = data.item(item)?;
            let verb = match (&kind.role, kind.family()) {
                (_, Some(Family::Potion)) => "drink",
                (_, Some(Family::Scroll)) => "read",
                (Role::Food(_), _) => "eat",
                _ => "break",
            };
            format!("You {verb} the {}.", kind.name)
        }
        Event::Equipped { item, replaced, .. } => {
            let is_worn = matches!(data.item(item)?.role, Role::Armour { .. });
            let verb = if is_worn { "put on" } else { "wield" };
            let stowed = (replaced.as_ref()).map_or(String::new(), |it| {
                format!(", and pack the {}", narrator.name(it))
            });
            format!("You {verb} the {}{stowed}.", narrator.name(item))
        }
        _ => return None,
    })
}
