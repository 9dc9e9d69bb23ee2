//! Choosing a coven and a step of difficulty, or the lessons again.

use std::any::Any;

use coven_rules::{BATTLES, Coven, Difficulty, Mode, Start};
use stage::palette::{GOLD, MIST, QUIET, WHITE};
use stage::widgets::{StepPicker, buttons, page};
use stage::words::capital;
use stage::{Context, Key, Next, Notice, Screen};
use ui::{
    Align, Length, Line, Node, Shape, button, card, column, icon, icons, key_badge, nothing, row,
    scroll, send, text,
};

use crate::progress::{Progress, battles_to_open};
use crate::{ACCENT, Play, art};

pub struct CovenChoice {
    progress: Progress,
    difficulty: Difficulty,
}

#[derive(Clone)]
struct Lessons;

fn how_to_open(coven: Coven) -> String {
    match battles_to_open(coven) {
        BATTLES => "Win a campaign, and they will follow you.".to_owned(),
        battles => format!("Win {battles} battles of one campaign, and they will follow you."),
    }
}

impl CovenChoice {
    pub fn new(progress: Progress) -> CovenChoice {
        CovenChoice {
            difficulty: progress.hardest_open(),
            progress,
        }
    }

    fn card(&self, coven: Coven, key: Key, context: &Context) -> Node<'_> {
        let ((name, about), is_open) = (coven.words(), self.progress.has(coven));
        let sign = if is_open {
            key_badge(key)
        } else {
            icon(icons::named("lock"))
        };
        let head = row([
            text(Line::bold(name, if is_open { WHITE } else { MIST }))
                .large()
                .grow(),
            sign,
        ])
        .gap(3.0);
        let spells = coven.spells().iter().map(|spell| {
            let color = spell.owner().map_or(MIST, art::color);
            let look = art::spell(*spell).glyph_unless(context.setup.settings.tiles);
            row([icon(look), text(Line::new(&capital(spell.name()), color))])
                .gap(2.0)
                .align(Align::Centre)
                .tip(spell.about())
        });
        let spells = row(spells)
            .wrapping()
            .gap(3.0)
            .opacity(if is_open { 1.0 } else { 0.6 });
        let shut = text(Line::new(&how_to_open(coven), GOLD)).when(!is_open);
        card(
            name,
            send(coven),
            [
                head,
                text(Line::new(about, if is_open { MIST } else { QUIET })),
                spells,
                shut,
            ],
        )
        .gap(3.0)
        .shortcut(key)
    }
}

impl Screen for CovenChoice {
    fn tree<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let is_in_a_row =
            context.viewport.shape() != Shape::Tall && context.viewport.letters() >= 70.0;
        let (step, (name, rule)) = (self.difficulty.step(), self.difficulty.words());
        let picker = StepPicker {
            step,
            hardest_open: self.progress.hardest_open().step(),
            last: Difficulty::ALL.len() as u8,
            name,
            rule,
        };
        let moved = |by| {
            Difficulty::ALL
                .into_iter()
                .find(|it| it.step() == step.saturating_add_signed(by))
        };
        let cards = Coven::ALL.into_iter().zip('a'..).map(|(coven, key)| {
            let card = self
                .card(coven, Key::Char(key), context)
                .autofocus(key == 'a');
            if is_in_a_row {
                card.width(Length::Share(0.3))
                    .max_width(Length::Letters(40.0))
                    .grow()
            } else {
                card
            }
        });
        let lessons = button("Begin with the lessons", send(Lessons)).shortcut(Key::Char('l'));
        let all = column([
            picker.tree(|by| send(moved(by).unwrap_or(self.difficulty))),
            column(cards)
                .across(is_in_a_row)
                .gap(4.0)
                .justify(Align::Centre),
            buttons([lessons]),
        ]);
        page(
            "Who keeps the light",
            ACCENT,
            nothing(),
            column([scroll("covens", all.gap(4.0))]).justify(Align::Centre),
        )
    }

    fn command(&mut self, command: Box<dyn Any>, context: &Context) -> Next {
        self.difficulty = command.downcast_ref().copied().unwrap_or(self.difficulty);
        let start = Start {
            difficulty: self.difficulty,
            ..Mode::Campaign.into()
        };
        let start = match command.downcast_ref::<Coven>() {
            Some(&coven) if self.progress.has(coven) => Start { coven, ..start },
            Some(&coven) => {
                context.notify(Notice::Good(how_to_open(coven)));
                return Next::Stay;
            }
            None if command.is::<Lessons>() => Start {
                has_lessons: true,
                ..start
            },
            None => return Next::Stay,
        };
        Next::replace(Play::new(context.fresh_seed(), start, context))
    }
}
