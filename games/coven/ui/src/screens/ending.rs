//! How the run ended, and what each wizard did in it.

use coven_rules::{BATTLES, Kind, Mode, Phase, Seen, WizardStats};
use stage::palette::{DANGER, GOLD, INK, MIST, NIGHT, QUIET, WHITE};
use stage::widgets::{buttons, headline, icon, panel};
use stage::words::counted;
use stage::{Canvas, Context, Input, Key, Next, Screen, TextStyle, earliest};
use wallop::Time;
use wallop::transition::{CountUp, Reveal, Transition};

use crate::art;
use crate::command::Command;

type Figure = (&'static str, fn(&WizardStats) -> String);

const FIGURES: [Figure; 7] = [
    ("Bolts", |it| it.bolts.to_string()),
    ("Own spells", |it| it.verbs.to_string()),
    ("Shots that hit", |it| {
        let (hits, misses) = (u32::from(it.hits), u32::from(it.misses));
        (100 * hits)
            .checked_div(hits + misses)
            .map_or("-".to_owned(), |it| format!("{it}%"))
    }),
    ("Damage done", |it| it.damage.to_string()),
    ("Destroyed", |it| it.kills.to_string()),
    ("Wounds", |it| it.wounds.to_string()),
    ("Falls", |it| it.falls.to_string()),
];

pub struct Ending {
    seen: Seen,
    seed: u64,
    reveal: Reveal,
    score: CountUp,
}

impl Ending {
    pub fn new(seen: &Seen, seed: u64, context: &Context) -> Ending {
        let (rows, score) = (FIGURES.len() as u32, seen.score().into());
        Ending {
            seen: seen.clone(),
            seed,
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
                Next::answer(Command::Leave { quit: false })
            }
            Some(_) => {
                self.reveal.skip(context.now);
                self.score.skip(context.now);
                Next::Stay
            }
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (seen, viewport) = (&self.seen, context.viewport);
        let (title, color) = if seen.phase == Phase::Won {
            ("DAWN", GOLD)
        } else {
            ("THE NIGHT WINS", DANGER)
        };
        canvas.tint(viewport.bounds(), INK.faded(0.7));
        let mut area = panel(canvas, viewport.area().centred(70, 24), color);
        headline(canvas, viewport.rect(area.take_top(3)), title, color);
        let won = match seen.mode {
            Mode::Campaign => format!("{} of {BATTLES} battles won", seen.battles_won),
            Mode::Skirmish => "A skirmish".to_owned(),
        };
        let line = format!(
            "{won}, in {}. Seed {}",
            counted(seen.turns, "turn"),
            self.seed
        );
        canvas.text_centred(area.take_top(2), &line, MIST);

        buttons(canvas, area.take_bottom(3), &[(Key::Enter, "The title")]);
        let score = format!("Score {}", self.score.value(context.now));
        canvas.text_centred(area.take_bottom(1), &score, TextStyle::bold(GOLD));
        let mut table = area.centred(52, area.rows);
        let mut heads = table.take_top(4).take_right(36).take_top(3);
        for kind in Kind::WIZARDS {
            icon(canvas, heads.take_left(12), art::portrait(kind));
        }
        for ((label, figure), index) in FIGURES.into_iter().zip(0..) {
            let whole = table.take_top(1);
            let mut row = whole;
            canvas.text(row.take_left(16), label, QUIET);
            for deeds in &seen.deeds {
                canvas.text_centred(row.take_left(12), &figure(deeds), WHITE);
            }
            canvas.trim(
                viewport.rect(whole),
                NIGHT.faded(1.0 - self.reveal.progress(index, context.now)),
            );
        }
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        earliest([self.reveal.next_wake(now), self.score.next_wake(now)])
    }

    fn is_opaque(&self) -> bool {
        false
    }
}
