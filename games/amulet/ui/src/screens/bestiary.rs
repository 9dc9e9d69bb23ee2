//! The monsters that the player has met, and what killing each has taught.

use std::any::Any;

use amulet_rules::{Data, MonsterKind};
use stage::palette::{DANGER, GOLD, MIST, QUIET, WHITE};
use stage::widgets::page;
use stage::{Context, Next, Screen};
use ui::{
    Align, Length, Line, Node, Shape, column, icon, icons, list_item, nothing, panel, row, scroll,
    send, text, tile,
};

use crate::describe::{self, capital};
use crate::progress::{Lore, Progress};
use crate::{ACCENT, art};

pub struct Bestiary {
    data: Data,
    /// One for each kind in the data.
    lore: Vec<Lore>,
    picked: usize,
}

#[derive(Clone)]
struct Pick(usize);

impl Bestiary {
    pub fn new(data: &Data, context: &Context) -> Bestiary {
        let progress = Progress::open(context);
        let lore: Vec<Lore> = data
            .monsters()
            .iter()
            .map(|it| progress.lore(&it.id))
            .collect();
        let picked = lore.iter().position(|it| *it != Lore::Unknown).unwrap_or(0);
        Bestiary {
            data: data.clone(),
            lore,
            picked,
        }
    }

    fn entry(&self, place: usize, kind: &MonsterKind, is_text: bool) -> Node<'_> {
        let (look, name) = match self.lore[place] {
            Lore::Unknown => (icons::named("lock"), format!("Not met yet, {}", place + 1)),
            Lore::Met | Lore::Slain => (art::look(&self.data, &kind.id), capital(&kind.name)),
        };
        let node = match is_text {
            true => list_item(&name, send(Pick(place)), [text(name.as_str())]),
            false => tile(look, &name, send(Pick(place)))
                .width(Length::Dots(25.0))
                .min_height(Length::Dots(25.0))
                .opacity(if self.lore[place] == Lore::Unknown {
                    0.4
                } else {
                    1.0
                }),
        };
        node.on_focus(send(Pick(place)))
            .selected(place == self.picked)
            .autofocus(place == self.picked)
    }

    fn about(&self) -> Node<'_> {
        let Some((kind, lore)) = self
            .data
            .monsters()
            .get(self.picked)
            .zip(self.lore.get(self.picked))
        else {
            return nothing();
        };
        if *lore == Lore::Unknown {
            return text(Line::new("You have not met this one yet.", QUIET));
        }
        let name = text(Line::bold(&capital(&kind.name), WHITE)).large().live();
        let head = row([icon(art::look(&self.data, &kind.id)).times(2.0), name])
            .gap(4.0)
            .align(Align::Centre);
        let all = column([head, text(Line::new(&kind.description, MIST))]).gap(2.0);
        if *lore == Lore::Met {
            return all.with(text(Line::new(
                "Kill one to learn its figures and its attacks.",
                QUIET,
            )));
        }
        let blow = kind
            .damage
            .map(|it| format!(", a blow of {it}"))
            .unwrap_or_default();
        let figures = format!("{} health, {} defence{blow}.", kind.health, kind.defence);
        let mut powers: Vec<_> = kind.all_powers().collect();
        powers.sort_by_key(|it| &it.name);
        powers.dedup_by_key(|it| &it.name);
        let powers = powers.into_iter().map(|power| {
            let name = Line::bold(&capital(&power.name), DANGER)
                .and(&format!("  {}", describe::figure(power)), GOLD);
            text(name.and(&format!("  {}", power.description), MIST))
        });
        all.with(text(Line::new(&figures, GOLD))).with_all(powers)
    }
}

impl Screen for Bestiary {
    fn tree<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let (is_text, is_tall) = (
            context.viewport.is_text(),
            context.viewport.shape() == Shape::Tall,
        );
        let entries = self
            .data
            .monsters()
            .iter()
            .enumerate()
            .map(|(place, kind)| self.entry(place, kind, is_text));
        let entries = if is_text {
            column(entries)
        } else {
            row(entries).gap(1.0).wrapping()
        };
        let count = |least| self.lore.iter().filter(|it| **it >= least).count();
        let tally = format!(
            "{} of {} met, {} slain",
            count(Lore::Met),
            self.lore.len(),
            count(Lore::Slain)
        );
        let list = column([
            text(Line::new(&tally, QUIET)).rigid(),
            scroll("monsters", entries).fill(),
        ])
        .gap(2.0);
        let about = panel([scroll(("about", self.picked), self.about()).fill()]);
        let halves = [list, about].map(|it| {
            it.fill()
                .min_width(Length::Dots(0.0))
                .min_height(Length::Dots(0.0))
        });
        page(
            "Bestiary",
            ACCENT,
            nothing(),
            column(halves)
                .across(!is_tall)
                .gap(4.0)
                .align(Align::Stretch),
        )
    }

    fn command(&mut self, command: Box<dyn Any>, _: &Context) -> Next {
        self.picked = command
            .downcast_ref()
            .map_or(self.picked, |Pick(place)| *place);
        Next::Stay
    }
}
