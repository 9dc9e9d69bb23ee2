//! Choosing a step of difficulty, and a class or a kit.

use std::any::Any;

use amulet_rules::{Class, Data, Difficulty, Kit, Stack, Start};
use stage::palette::{LEAF, MIST, QUIET, SKY, WHITE};
use stage::widgets::{StepPicker, page};
use stage::{Context, Key, Next, Notice, Screen};
use ui::{
    Align, Bar, Length, Line, Node, Shape, card, column, gauge, heading, icon, icons, key_badge,
    list_item, nothing, row, scroll, send, text,
};

use crate::describe::{self, capital};
use crate::progress::Progress;
use crate::{ACCENT, Amulet, art};

/// Begins a run as a class.
type Begin = Box<dyn Fn(&Class, &Start, &Context) -> Box<dyn Screen>>;

pub struct ClassChoice {
    data: Data,
    begin: Begin,
    progress: Progress,
    difficulty: Difficulty,
}

/// Each class, with the key that chooses it.
pub fn keyed_classes(data: &Data) -> impl Iterator<Item = (&Class, Key)> {
    data.classes().iter().zip(('a'..='z').map(Key::Char))
}

impl ClassChoice {
    /// It begins on the first step, or else `at_the_hardest` that is open.
    pub fn new(data: &Data, begin: Begin, at_the_hardest: bool, context: &Context) -> ClassChoice {
        let mut progress = Progress::open(context);
        // The history may hold a win that is older than the steps.
        let is_a_win = |run: &runs::FinishedRun| {
            run.changed_data != Some(true) && run.standing.progress == Amulet::WON
        };
        if progress.hardest_open() == Difficulty::FIRST
            && runs::history::<Amulet>(&context.setup.home)
                .iter()
                .any(is_a_win)
        {
            progress.note_a_win(Difficulty::FIRST);
        }
        let difficulty = if at_the_hardest {
            progress.hardest_open()
        } else {
            Difficulty::FIRST
        };
        ClassChoice {
            data: data.clone(),
            begin,
            progress,
            difficulty,
        }
    }

    fn steps(&self) -> Node<'_> {
        let step = self.difficulty;
        let picker = StepPicker {
            step: step.step(),
            hardest_open: self.progress.hardest_open().step(),
            last: Difficulty::LAST.step(),
            name: step.name(),
            rule: step.rule(),
        };
        picker.tree(|by| send(step.moved(by)))
    }

    fn kit(&self, kit: &Kit, key: Key) -> Node<'_> {
        let is_open = self.progress.has_kit(kit);
        let emblem = kit.skill.as_ref().map(|it| art::skill(&it.name));
        let emblem = emblem
            .or(kit.gear.first().map(|it| art::look(&self.data, it)))
            .filter(|_| is_open);
        let name = Line::bold(&kit.name, if is_open { WHITE } else { MIST });
        let name = name.and(&format!("  {}", self.data.name(&kit.class)), QUIET);
        let about = if is_open {
            &kit.description
        } else {
            &kit.feat.description
        };
        let words = column([
            text(name),
            text(Line::new(about, if is_open { MIST } else { QUIET })),
        ]);
        let parts = [icon(emblem.unwrap_or(icons::named("lock"))), words.fill()];
        list_item(&kit.name, send(kit.clone()), parts)
            .badge(is_open.then_some(key))
            .shortcut(key)
    }

    fn card(&self, class: &Class, key: Key) -> Node<'_> {
        let toughest = self
            .data
            .classes()
            .iter()
            .map(|it| it.health)
            .max()
            .unwrap_or(1);
        let health = Bar::new(class.health as f32 / toughest as f32, LEAF);
        let name = text(Line::bold(&class.name, WHITE)).large().grow();
        let name = row([key_badge(key).in_text(), name, key_badge(key).in_pixels()]).gap(3.0);
        let name = column([name, gauge("Health", health, &class.health.to_string())]);
        let portrait = icon(art::look(&self.data, &class.id)).times(2.0);
        let head = column([portrait.align_self(Align::Centre), name.gap(2.0).grow()]);

        let thing = |look, name: &str, color| {
            row([icon(look), text(Line::new(&capital(name), color))]).gap(2.0)
        };
        let gear = class.gear.iter().map(|item| Stack::new(item.clone(), 1));
        let kit = gear.chain(class.pack.iter().cloned()).map(|stack| {
            thing(
                art::look(&self.data, &stack.item),
                &describe::label(&self.data, &stack),
                QUIET,
            )
        });
        let skills = [&class.skill].into_iter().chain(&class.cantrip);
        let kit = column(skills.map(|it| thing(art::skill(&it.name), &it.name, SKY))).with_all(kit);
        let kit = kit.across(true).wrapping().gap(3.0);
        let parts = [
            head.across(true).gap(4.0),
            text(class.description.as_str()),
            kit,
        ];
        card(&class.name, send(class.clone()), parts)
            .gap(4.0)
            .shortcut(key)
    }
}

impl Screen for ClassChoice {
    fn tree<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let viewport = context.viewport;
        let is_in_a_row = viewport.shape() != Shape::Tall && viewport.letters() >= 70.0;

        let cards = keyed_classes(&self.data)
            .enumerate()
            .map(|(index, (class, key))| {
                let card = self.card(class, key).autofocus(index == 0);
                match is_in_a_row {
                    true => card
                        .width(Length::Share(0.3))
                        .max_width(Length::Letters(40.0))
                        .grow(),
                    false => card,
                }
            });
        let cards = column(cards)
            .across(is_in_a_row)
            .gap(4.0)
            .justify(Align::Centre);
        let keys = ('a'..='z').skip(self.data.classes().len()).map(Key::Char);
        let kits: Vec<(&Kit, Key)> = self.data.kits().iter().zip(keys).collect();
        // Each class's kits are under it.
        let columns = kits
            .chunk_by(|one, other| one.0.class == other.0.class)
            .map(|kits| {
                let all = column(kits.iter().map(|(kit, key)| self.kit(kit, *key))).gap(1.0);
                if is_in_a_row {
                    all.width(Length::Share(0.3))
                        .max_width(Length::Letters(40.0))
                        .grow()
                } else {
                    all
                }
            });
        let columns = column(columns)
            .across(is_in_a_row)
            .gap(4.0)
            .justify(Align::Centre);
        let [cards, columns] =
            [cards, columns].map(|it| if is_in_a_row { it.wrapping() } else { it });
        let all = column([
            self.steps(),
            cards,
            heading("Kits").when(!kits.is_empty() && !is_in_a_row),
            columns,
        ]);
        page(
            "Who goes down",
            ACCENT,
            nothing(),
            column([scroll("classes", all.gap(4.0))]).justify(Align::Centre),
        )
    }

    fn command(&mut self, command: Box<dyn Any>, context: &Context) -> Next {
        self.difficulty = command.downcast_ref().copied().unwrap_or(self.difficulty);
        let kit: Option<&Kit> = command.downcast_ref();
        if let Some(kit) = kit.filter(|it| !self.progress.has_kit(it)) {
            context.notify(Notice::Good(format!(
                "To start as the {}: {}",
                kit.name, kit.feat.description
            )));
            return Next::Stay;
        }
        let start = Start {
            difficulty: self.difficulty,
            kit: kit.map(|it| it.id.clone()),
            ..Start::default()
        };
        let class = command
            .downcast_ref()
            .or(kit.and_then(|it| self.data.class(&it.class)));
        class.map_or(Next::Stay, |class| {
            Next::Replace((self.begin)(class, &start, context))
        })
    }
}
