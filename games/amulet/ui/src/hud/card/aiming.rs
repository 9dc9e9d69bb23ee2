//! The card for an aimed action, and the line for a click.

use amulet_rules::{Cell, HIDDEN_TRAP, Odds, Preview, Victim};
use stage::TextStyle;
use stage::palette::{DANGER, GOLD, MIST, QUIET, WHITE};
use ui::Line;
use wallop::Color;

use super::{Card, Fact};
use crate::describe::{self, capital};
use crate::view::View;

/// More victims than this are only counted.
const MOST_LISTED: usize = 6;

/// Whose attack it is, its damage and its chance, against so much health.
pub(super) fn figures(whose: &str, odds: Odds, health: i32, color: Color) -> Line {
    let kills = match odds.hits_to_kill(health).map(|hits| (hits.min, hits.max)) {
        Some((1, 1)) => "  kills",
        Some((1, _)) => "  may kill",
        Some(_) | None => "",
    };
    let line =
        Line::new(&format!("{whose} "), MIST).and(&odds.damage.to_string(), TextStyle::bold(color));
    line.and(&format!("  {}%", odds.hit_percent), MIST)
        .and(kills, TextStyle::bold(color))
}

impl Card {
    /// Marks on its bar the most that an attack would take.
    pub fn losing(mut self, damage: i32, max_health: i32) -> Card {
        if let Some((bar, _)) = &mut self.health {
            bar.coming = damage as f32 / max_health.max(1) as f32;
        }
        self
    }

    /// Adds what a click would do, with its odds against so much health.
    pub fn with_click(mut self, verb: &str, odds: Option<(Odds, i32)>, is_touch: bool) -> Card {
        let how = if is_touch { "Tap again" } else { "Click" };
        match odds {
            Some((odds, health)) => {
                let words = format!("{how} to {verb}: {}", describe::odds(odds, health));
                let brief = figures(
                    &capital(verb.trim_start_matches("use your ")),
                    odds,
                    health,
                    WHITE,
                );
                // A blow is a detail while what would be done is a shot.
                let is_a_blow =
                    |it: &&mut Fact| it.brief.as_ref().is_some_and(|it| it.0 == "small_sword");
                self.facts
                    .iter_mut()
                    .filter(is_a_blow)
                    .for_each(|it| it.is_detail = true);
                let mut card = self
                    .say(&words, TextStyle::bold(WHITE))
                    .briefly("small_target", brief);
                card.facts.rotate_right(1);
                card
            }
            // It is said to a finger below the card.
            None if is_touch => self,
            None => self.say(&format!("Click to {verb}."), QUIET),
        }
    }

    pub fn aiming(view: &View, title: &str, about: &str, preview: &Preview) -> Card {
        let card = Card::new(None, title, "").say(about, MIST);
        match preview.problem {
            Some(problem) => card.say(&problem.to_string(), DANGER),
            None => card.with_outcome(view, preview, None),
        }
    }

    /// Adds all that an action would do. The damage to whoever is on `said` has been given.
    pub fn with_outcome(self, view: &View, preview: &Preview, said: Option<Cell>) -> Card {
        let (seen, data, mut card) = (&view.seen, &view.data, self);
        card.is_warning |= preview.is_risky();
        if !preview.explosions.is_empty() {
            card = card.say("It sets off an explosion.", GOLD);
        }
        for trap in &preview.traps {
            card = match *trap == HIDDEN_TRAP.id {
                true => card.say("It sets off a hidden trap, and who knows what then.", GOLD),
                false => card.say(&format!("It sets off the {}.", data.name(trap)), GOLD),
            };
        }
        let is_news = |it: &&Victim| {
            said != Some(it.who.cell)
                || !it.thrown_to.is_empty()
                || !it.collides_with.is_empty()
                || !it.afflictions.is_empty()
        };
        for victim in preview.victims.iter().filter(is_news).take(MOST_LISTED) {
            let fate = describe::fate(seen, data, victim);
            card = match victim.who.is_player() {
                true if victim.is_harmed() => card.entry("You", &fate, DANGER),
                true => card,
                false => card.entry(data.name(&victim.who.kind), &fate, GOLD),
            };
        }
        if let Some(fume) = preview.spreads {
            card = card.say(
                &format!("Then the {} reaches you!", fume.look().name),
                TextStyle::bold(DANGER),
            );
        }
        let target = preview.path.iter().find_map(|cell| seen.monster_at(*cell));
        match preview.victims.len() {
            0 if let Some(target) =
                target.filter(|_| preview.area.is_empty() || preview.lands.is_none()) =>
            {
                card.say(
                    &format!("It would not harm the {}.", data.name(&target.kind)),
                    QUIET,
                )
            }
            0 if preview.lands.is_none()
                && preview.explosions.is_empty()
                && preview.traps.is_empty() =>
            {
                card.say("It would strike no one in sight.", QUIET)
            }
            count if count > MOST_LISTED => {
                card.say(&format!("And {} more.", count - MOST_LISTED), GOLD)
            }
            _ => card,
        }
    }
}
