//! How the run ended, and what each wizard did in it.

use coven_rules::{BATTLES, Kind, Mode, Phase, Seen, WizardStats};
use runs::Leave;
use stage::palette::{DANGER, GOLD, LIME, MIST, QUIET, WHITE};
use stage::widgets::buttons;
use stage::words::counted;
use stage::{Context, Input, Key, Next, Screen, earliest};
use ui::{
    Align, Length, Line, Node, button, column, headline, icon, panel, row, scrim, scroll, text,
};
use wallop::Time;
use wallop::transition::{CountUp, Reveal, Transition};

use crate::command::Command;
use crate::{art, words};

type Figure = (&'static str, fn(&WizardStats) -> String);

const FIGURES: [Figure; 7] = [
    ("Bolts", |it| it.bolts.to_string()),
    ("Own spells", |it| it.verbs.to_string()),
    ("Hits, misses", |it| format!("{}, {}", it.hits, it.misses)),
    ("Damage done", |it| it.damage.to_string()),
    ("Destroyed", |it| it.kills.to_string()),
    ("Wounds", |it| it.wounds.to_string()),
    ("Falls", |it| it.falls.to_string()),
];

pub struct Ending {
    seen: Seen,
    seed: u64,
    /// What the run has opened.
    news: Vec<String>,
    reveal: Reveal,
    score: CountUp,
}

impl Ending {
    pub fn new(seen: &Seen, seed: u64, news: &[String], context: &Context) -> Ending {
        let (rows, score) = (FIGURES.len() as u32, seen.score().into());
        Ending {
            seen: seen.clone(),
            seed,
            news: news.to_vec(),
            reveal: context.start_transition(|now, comfort| {
                Reveal::new(now, rows, 70.0, 200.0).comfort(comfort)
            }),
            score: context.start_transition(|now, comfort| {
                CountUp::new(now, 0, score, 700.0).comfort(comfort)
            }),
        }
    }
}

impl Screen for Ending {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        match input.fresh_key() {
            Some(Key::Enter | Key::Space | Key::Esc) => {
                Next::answer(Command::Leave(Leave::ToTitle))
            }
            Some(_) => {
                self.reveal.skip(context.now);
                self.score.skip(context.now);
                Next::Stay
            }
            None => Next::Stay,
        }
    }

    fn tree<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let seen = &self.seen;
        let (title, color) = if seen.phase == Phase::Won {
            ("DAWN", GOLD)
        } else {
            ("THE NIGHT WINS", DANGER)
        };
        let won = match seen.mode {
            Mode::Campaign => format!("{} of {BATTLES} battles won", seen.battles_won),
            Mode::Skirmish => "A skirmish".to_owned(),
        };
        let why = if seen.phase == Phase::Won {
            String::new()
        } else {
            format!("{}. ", words::defeat(&seen.battle))
        };
        let line = format!(
            "{why}{won}, in {}. Seed {}",
            counted(seen.turns, "turn"),
            self.seed
        );
        let table_row = |label: &str, cells: [Node<'a>; 3]| {
            let cells = cells.map(|cell| {
                column([cell])
                    .align(Align::Centre)
                    .width(Length::Share(0.2))
            });
            row([column([text(Line::new(label, QUIET))])
                .fill()
                .min_width(Length::Dots(0.0))])
            .with_all(cells)
        };
        let heads = table_row(
            "",
            Kind::WIZARDS.map(|it| icon(art::unit(it)).times(1.5).label(it.name())),
        );
        let rows = FIGURES
            .into_iter()
            .zip(0..)
            .map(|((label, figure), index)| {
                let cells = seen
                    .deeds
                    .map(|deeds| text(Line::new(&figure(&deeds), WHITE)));
                table_row(label, cells).opacity(self.reveal.progress(index, context.now))
            });
        let score = Line::bold(&format!("Score {}", self.score.value(context.now)), GOLD);
        let parts: Vec<String> = seen
            .score_parts()
            .iter()
            .map(|(what, points)| format!("{what} {points}"))
            .collect();
        let parts = if parts.is_empty() {
            "Each battle that is won scores 500.".to_owned()
        } else {
            parts.join(" + ")
        };
        let news = self
            .news
            .iter()
            .map(|it| text(Line::bold(it, LIME)).centred());
        let all = column([
            headline(title, color).height(Length::Dots(26.0)),
            text(Line::new(&line, MIST)).centred().live(),
            column([
                text(score).large().centred(),
                text(Line::new(&parts, QUIET)).centred(),
            ])
            .with_all(news),
            column([heads]).with_all(rows),
        ]);
        let leave = buttons([button("The title", Key::Enter)
            .badge(Key::Enter)
            .accent(GOLD)]);
        let frame = panel([scroll("ending", all.gap(5.0)), leave])
            .accent(color)
            .padding(5.0, 4.0);
        scrim(
            None,
            frame
                .width(Length::Letters(60.0))
                .max_width(Length::Share(1.0))
                .entering(),
        )
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        earliest([self.reveal.next_wake(now), self.score.next_wake(now)])
    }

    fn is_opaque(&self) -> bool {
        false
    }
}
