//! A small panel over the map that says what is on a cell, or what an attack would do.

use amulet_rules::{Cell, Creature, MeleeOdds, Odds, Preview, Terrain, Trait};
use stage::effects::Look;
use stage::palette::{DANGER, GOLD, MIST, QUIET, SLATE, WHITE};
use stage::widgets::{Line, icon, panel};
use stage::{Area, Canvas, Layer, Style};
use wallop::Point;

use crate::art;
use crate::describe::{self, capital};
use crate::map::feature;
use crate::run::Shown;

const COLS: i32 = 48;

pub struct Card {
    look: Option<Look>,
    lines: Vec<Line>,
    /// Whether it says any more than the map does.
    pub is_worth_showing: bool,
    is_warning: bool,
}

impl Card {
    fn new(look: Option<Look>, title: &str, note: &str) -> Card {
        let title = Line::new(&capital(title), Style::bold(WHITE))
            .and("  ", QUIET)
            .and(note, QUIET);
        Card {
            look,
            lines: vec![title],
            is_worth_showing: true,
            is_warning: false,
        }
    }

    pub fn say(mut self, text: &str, style: impl Into<Style>) -> Card {
        if !text.is_empty() {
            self.lines.push(Line::new(text, style));
        }
        self
    }

    /// What the player knows of a cell.
    pub fn examining(shown: &Shown, cell: Cell) -> Card {
        let (seen, data) = (&shown.seen, &shown.data);
        let mut card = if let Some(monster) = seen.monster_at(cell) {
            Card::monster(shown, monster)
        } else if let Some(monster) = seen.detected().iter().find(|monster| monster.cell == cell) {
            Card::kind(shown, &monster.kind, data.name(&monster.kind), "sensed")
        } else if cell == seen.player().cell {
            let stats = &seen.hero().stats;
            let figures = format!(
                "Accuracy {}%, evasion {}%, stealth {}%",
                stats.accuracy, stats.evasion, stats.stealth
            );
            Card::kind(
                shown,
                &seen.player().kind,
                "You",
                data.name(&seen.player().kind),
            )
            .say(&figures, GOLD)
        } else if let Some(trap) = seen.trap(cell) {
            Card::new(Some(art::trap(trap)), trap.look().name, "")
                .say(trap.look().description, DANGER)
        } else if let Some((top, under)) = seen.pile(cell).split_last() {
            let figures = data
                .item(&top.item)
                .map(describe::figures)
                .unwrap_or_default();
            let card =
                Card::kind(shown, &top.item, &describe::stack(data, top), "").say(&figures, GOLD);
            return card.with_pile(shown, under);
        } else {
            return Card::terrain(shown, cell);
        };
        if let Some(exit) = seen.terrain(cell).filter(|terrain| terrain.is_exit()) {
            card = card.say(&format!("On the {}.", exit.look().name), QUIET);
        }
        card.with_pile(shown, seen.pile(cell))
    }

    fn with_pile(self, shown: &Shown, pile: &[amulet_rules::Stack]) -> Card {
        let names: Vec<String> = pile
            .iter()
            .map(|stack| describe::stack(&shown.data, stack))
            .collect();
        if names.is_empty() {
            self
        } else {
            self.say(&format!("Also here: {}.", names.join(", ")), QUIET)
        }
    }

    fn kind(shown: &Shown, id: &str, title: &str, note: &str) -> Card {
        let description = shown.data.look(id).map_or("", |look| look.description);
        Card::new(Some(art::look(&shown.data, id)), title, note).say(description, MIST)
    }

    fn monster(shown: &Shown, monster: &Creature) -> Card {
        let note = format!(
            "{}/{}, {}",
            monster.health,
            monster.max_health,
            monster.mood.name()
        );
        let mut card = Card::kind(shown, &monster.kind, shown.data.name(&monster.kind), &note);
        if let Some(odds) = MeleeOdds::against(&shown.seen, &shown.data, monster) {
            card = card.say(&format!("Your blow: {}", describe::odds(odds.dealt)), GOLD);
            card = card.say(
                &format!("Its blow:  {}", describe::odds(odds.taken)),
                DANGER,
            );
        }
        for feature in shown
            .data
            .monster(&monster.kind)
            .map_or(&[][..], |kind| &kind.traits)
        {
            let (damage, range) = match feature {
                Trait::Shoots { damage, range, .. } => (damage, range),
                Trait::Lightning(spell) | Trait::Breathes(spell) => (&spell.damage, &spell.range),
                _ => continue,
            };
            card = card.say(
                &format!("From {range} cells: {} less defence", damage),
                DANGER,
            );
        }
        card
    }

    fn terrain(shown: &Shown, cell: Cell) -> Card {
        let seen = &shown.seen;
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
        Card {
            is_worth_showing: !terrain.is_ground() && terrain != Terrain::Wall,
            ..card
        }
    }

    /// Adds the odds of the attack that a click would make.
    pub fn with_click(self, verb: &str, odds: Option<Odds>) -> Card {
        match odds {
            Some(odds) => self.say(
                &format!("Click to {verb}: {}", describe::odds(odds)),
                Style::bold(WHITE),
            ),
            None => self.say(&format!("Click to {verb}."), QUIET),
        }
    }

    /// What an aimed attack would do.
    pub fn aiming(shown: &Shown, title: &str, preview: &Preview) -> Card {
        let mut card = Card::new(None, title, "");
        if let Some(problem) = preview.problem {
            return card.say(&problem.to_string(), DANGER);
        }
        if preview.catches_player {
            card = Card {
                is_warning: true,
                ..card.say("You are inside the blast!", Style::bold(DANGER))
            };
        }
        for (victim, odds) in &preview.victims {
            let (name, color) = if victim.is_player() {
                ("You", DANGER)
            } else {
                (shown.data.name(&victim.kind), GOLD)
            };
            card = card.say(
                &format!("{}: {}", capital(name), describe::odds(*odds)),
                color,
            );
        }
        card.say(
            if preview.victims.is_empty() {
                "It would hit nothing that you can see."
            } else {
                ""
            },
            MIST,
        )
    }

    /// Draws it in the corner of `area` that is farthest from all of `keep_clear`.
    pub fn draw(&self, canvas: &mut Canvas, area: Area, keep_clear: &[Point], tiles: bool) {
        let room = area.inset(1, 0);
        let indent = if self.look.is_some() { 5 } else { 0 };
        let cols = (self.lines.iter().map(Line::width).max().unwrap_or(0) + indent)
            .min(COLS)
            .min(room.cols - 4);
        let rows: Vec<Line> = self
            .lines
            .iter()
            .flat_map(|line| line.wrapped(cols - indent))
            .collect();
        let size = room.centred(
            cols + 4,
            (rows.len() as i32).max(if indent > 0 { 2 } else { 1 }) + 2,
        );
        let margin = i32::from(room.rows > 24);
        let corners = [room.col, room.right() - size.cols].map(|col| {
            [room.row + margin, room.bottom() - size.rows - margin].map(|row| Area {
                col,
                row,
                ..size
            })
        });
        let clearance = |corner: &Area| {
            let rect = canvas.viewport().rect(*corner);
            let gap = |at: &Point| {
                (*at - Point::new(
                    at.x.clamp(rect.x, rect.right()),
                    at.y.clamp(rect.y, rect.bottom()),
                ))
                .length()
            };
            // Any corner that is well clear will do, so that the card does not hop about.
            keep_clear
                .iter()
                .map(gap)
                .fold(5.0 * canvas.viewport().char_size().y, f32::min)
        };
        let corner = corners
            .as_flattened()
            .iter()
            .rev()
            .max_by(|a, b| clearance(a).total_cmp(&clearance(b)));
        let corner = corner.copied().unwrap_or(size);
        canvas.on_layer(Layer::Tips, |canvas| {
            let mut inside =
                panel(canvas, corner, if self.is_warning { DANGER } else { SLATE }).inset(-1, 0);
            let mut margin = inside.take_left(indent);
            if let Some(look) = self.look {
                icon(canvas, margin.take_top(2).take_left(4), look.in_view(tiles));
            }
            for row in &rows {
                row.draw(canvas, &mut inside);
            }
        });
    }
}
