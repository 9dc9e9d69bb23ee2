//! The card for an aimed action, and the line for a click.

use amulet_rules::{Odds, Power, Preview};
use stage::TextStyle;
use stage::palette::{DANGER, GOLD, MIST, QUIET, WHITE};

use super::Card;
use crate::describe::{self, capital};
use crate::view::View;

/// More victims than this are only counted.
const MOST_LISTED: usize = 6;

impl Card {
    /// Adds what a click would do, with its odds against so much health.
    pub fn with_click(self, verb: &str, odds: Option<(Odds, i32)>) -> Card {
        match odds {
            Some((odds, health)) => self.say(
                &format!("Click to {verb}: {}", describe::odds(odds, health)),
                TextStyle::bold(WHITE),
            ),
            None => self.say(&format!("Click to {verb}."), QUIET),
        }
    }

    pub fn aiming(view: &View, title: &str, power: &Power, preview: &Preview) -> Card {
        let (seen, data) = (&view.seen, &view.data);
        let mut card =
            Card::new(None, title, "").say(&capital(&describe::power(data, power)), MIST);
        if let Some(problem) = preview.problem {
            return card.say(&problem.to_string(), DANGER);
        }
        if preview.catches_player {
            card = card.say("You are inside it!", TextStyle::bold(DANGER));
            card.is_warning = true;
        }

        let explosions = preview.explosions(seen, data, power);
        if explosions.contains(&preview.lands.unwrap_or(seen.player().cell)) {
            card = card.say(
                "It sets off an explosion that catches you!",
                TextStyle::bold(DANGER),
            );
            card.is_warning = true;
        } else if !explosions.is_empty() {
            card = card.say("It sets off an explosion.", GOLD);
        }
        let monsters = seen.monsters().iter();
        for monster in monsters
            .filter(|it| explosions.contains(&it.cell))
            .take(MOST_LISTED)
        {
            card = card.entry(data.name(&monster.kind), "is in the explosion", GOLD);
        }

        for victim in preview.victims.iter().take(MOST_LISTED) {
            let Some(body) = seen.creature(victim.who.id) else {
                continue;
            };
            let odds = victim.odds.map(|odds| describe::odds(odds, body.health));
            let slide = victim.slide.map(|it| describe::slide(seen, data, body, it));
            let parts: Vec<_> = odds.into_iter().chain(slide).collect();
            let text = if parts.is_empty() {
                "is caught".to_owned()
            } else {
                parts.join("; ")
            };
            card = if victim.who.is_player() {
                card.entry("You", &text, DANGER)
            } else {
                card.entry(data.name(&victim.who.kind), &text, GOLD)
            };
        }
        match preview.victims.len() {
            0 if preview.lands.is_none() && explosions.is_empty() => {
                card.say("It would strike no one in sight.", QUIET)
            }
            count if count > MOST_LISTED => {
                card.say(&format!("And {} more.", count - MOST_LISTED), GOLD)
            }
            _ => card,
        }
    }
}
