//! The card for a cell: whatever matters most on it, and then the rest.

use amulet_rules::{Cell, Odds, ROCK_DAMAGE, Stack, Terrain, barrel_blast};
use stage::palette::{DANGER, GOLD, MIST, QUIET};

use super::Card;
use crate::art;
use crate::describe::{self, capital};
use crate::map::feature;
use crate::view::View;

impl Card {
    /// What the player knows of a cell.
    pub fn examining(view: &View, cell: Cell) -> Card {
        let (seen, data) = (&view.seen, &view.data);
        let mut pile = seen.pile(cell);
        let sensed = seen.detected().iter().find(|monster| monster.cell == cell);
        let card = if let Some(monster) = seen.monster_at(cell) {
            Card::monster(view, monster)
        } else if let Some(monster) = sensed {
            Card::kind(view, &monster.kind, data.name(&monster.kind), "sensed")
        } else if cell == seen.player().cell {
            Card::player(view)
        } else if let Some(trap) = seen.trap(cell) {
            let figure = data.trap(trap).map(|it| describe::figure(&it.power));
            Card::kind(view, trap, data.name(trap), &figure.unwrap_or_default())
                .say("It goes off once, for anyone or anything thrown.", QUIET)
        } else if let Some((top, under)) = pile.split_last() {
            pile = under;
            Card::item(view, top, cell)
        } else {
            return Card::terrain(view, cell).with_dangers(view, cell);
        };

        let ground = seen.terrain(cell).filter(|terrain| {
            terrain.is_exit()
                || terrain.is_risky_stairs()
                || terrain.makes_an_offer()
                || matches!(terrain, Terrain::Water | Terrain::Oil)
        });
        let ground = ground.map_or(String::new(), |it| format!("On the {}.", it.look().name));
        card.say(&ground, QUIET)
            .with_pile(view, pile)
            .with_dangers(view, cell)
    }

    /// An item, with its price if it is on a stall.
    pub fn item(view: &View, stack: &Stack, cell: Cell) -> Card {
        let (seen, data) = (&view.seen, &view.data);
        let price = (seen.ware(cell)).map_or(String::new(), |it| {
            format!("{} gold", seen.hero().price(data, it))
        });
        let card = Card::kind(view, &stack.item, &describe::stack(data, stack), &price);
        let kind = data.item(&stack.item);
        let card = card.say(
            &capital(&kind.map(describe::figures).unwrap_or_default()),
            GOLD,
        );
        card.say(
            &kind
                .map(|it| describe::details(seen, data, it))
                .unwrap_or_default(),
            GOLD,
        )
    }

    pub fn terrain(view: &View, cell: Cell) -> Card {
        let seen = &view.seen;
        let Some(terrain) = seen.terrain(cell) else {
            return Card {
                is_worth_showing: false,
                ..Card::new(None, "Unexplored", "")
            };
        };
        let note = if seen.in_sight(cell) {
            ""
        } else {
            "out of sight"
        };
        let look = Some(feature(seen, cell, terrain)).filter(|look| look.sprite.is_some());
        let card = Card::new(look, terrain.look().name, note).say(terrain.look().description, MIST);
        let card = match terrain {
            Terrain::Barrel => card.entry("Blast", &describe::figure(&barrel_blast()), DANGER),
            Terrain::Chasm => card.say(&describe::fall(seen), DANGER),
            _ => card,
        };
        let is_dull = matches!(
            terrain,
            Terrain::Wall | Terrain::Floor | Terrain::Grass | Terrain::Rubble | Terrain::Ash
        );
        Card {
            is_worth_showing: !is_dull,
            ..card
        }
    }

    fn with_pile(self, view: &View, pile: &[Stack]) -> Card {
        let names: Vec<String> = pile
            .iter()
            .map(|stack| describe::stack(&view.data, stack))
            .collect();
        if names.is_empty() {
            self
        } else {
            self.say(&format!("Also here: {}.", names.join(", ")), QUIET)
        }
    }

    /// Adds any fire or gas on a cell, and each attack that is about to land there.
    fn with_dangers(mut self, view: &View, cell: Cell) -> Card {
        let (seen, data) = (&view.seen, &view.data);
        let said = self.facts.len();
        if let Some(fume) = seen.fume(cell).map(|fume| fume.look()) {
            self = self.entry(fume.name, fume.description, art::color(fume.colour));
        }
        for mark in seen
            .marks()
            .iter()
            .filter(|it| it.area.strikes(cell, false))
        {
            let Some(power) = mark.power(data) else {
                continue;
            };
            let odds = (seen.creature(mark.by.id))
                .and_then(|monster| Odds::of_power(seen, data, monster, power));
            let harm = match odds {
                Some(odds) => format!("{} damage to you.", odds.damage),
                None => power.description.to_string(),
            };
            let name = data.name(&mark.by.kind);
            let text = format!("the {name}'s {} lands here next. {harm}", power.name);
            self = self.entry("Marked", &text, DANGER);
            self.is_warning = true;
        }
        if seen.falling().contains(&cell) {
            self = self.entry(
                "Marked",
                &format!("it gives way next, for up to {} damage.", ROCK_DAMAGE.max),
                DANGER,
            );
            self.is_warning = true;
        }
        self.is_worth_showing |= self.facts.len() > said;
        self
    }
}
