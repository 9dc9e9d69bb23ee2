//! How the run ended.

use amulet_rules::{Outcome, Role};
use stage::Look;
use stage::palette::{DANGER, GOLD, INK, MIST, QUIET, WHITE};
use stage::widgets::{Line, buttons, draw_tail, headline, icon, key_bar_centred, panel};
use stage::{Canvas, Context, Input, Key, Next, Screen, TextStyle, earliest};
use wallop::transition::{CountUp, Reveal, Transition};
use wallop::{Color, Time};

use super::history;
use crate::Control;
use crate::command::Command;
use crate::view::View;
use crate::{art, describe};

pub struct Ending {
    title: &'static str,
    color: Color,
    look: Look,
    verdict: String,
    figures: [(&'static str, String); 5],
    log: Vec<Line>,
    reveal: Reveal,
    score: CountUp,
}

impl Ending {
    pub fn new(view: &View, seed: u64, context: &Context) -> Ending {
        let (seen, data) = (&view.seen, &view.data);
        let (hero, class) = (seen.hero(), data.name(&seen.player().kind));
        let (title, color, look, verdict) = match seen.outcome() {
            Some(Outcome::Died(cause)) => {
                let killer = cause
                    .by
                    .as_ref()
                    .map_or(art::tombstone(), |kind| art::look(data, kind));
                (
                    "You died",
                    DANGER,
                    killer,
                    format!(
                        "{} on floor {}.",
                        describe::death(data, seen, cause),
                        seen.floor()
                    ),
                )
            }
            _ => {
                let amulet = data.items().iter().find(|kind| kind.role == Role::Amulet);
                let look = art::look(data, amulet.map_or("", |kind| &kind.id));
                (
                    "Victory!",
                    GOLD,
                    look,
                    "You escaped with the Amulet.".to_owned(),
                )
            }
        };
        Ending {
            title,
            color,
            look,
            verdict,
            figures: [
                ("Class", class.to_owned()),
                ("Turns", seen.turn().to_string()),
                ("Kills", hero.kills.to_string()),
                ("Gold", hero.gold.to_string()),
                ("Seed", seed.to_string()),
            ],
            log: view.log.lines(false).collect(),
            reveal: context
                .start_transition(|now, comfort| Reveal::new(now, 7, 90.0, 240.0).comfort(comfort)),
            score: context.start_transition(|now, comfort| {
                CountUp::new(now, 0, seen.score().into(), 1000.0).comfort(comfort)
            }),
        }
    }
}

impl Screen for Ending {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        let Some(key) = input.fresh_key() else {
            return Next::Stay;
        };
        self.reveal.skip(context.now);
        self.score.skip(context.now);
        let keymap = context.keymap::<Control>();
        match key {
            Key::Enter => Next::answer(Command::NewRun),
            Key::Esc => Next::answer(Command::SaveAndLeave { quit: false }),
            _ if keymap.control(key) == Some(Control::Look) => Next::Pop,
            _ if keymap.control(key) == Some(Control::Log) => {
                Next::push(history(self.log.clone(), context))
            }
            Key::Char('r' | 'R') => Next::answer(Command::LastTurns),
            _ => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (viewport, now) = (context.viewport, context.now);
        let come_in = |stage: u32| self.reveal.progress(stage, now);
        canvas.tint(viewport.bounds(), INK.faded(0.7 * come_in(0)));
        let mut area = panel(canvas, viewport.area().centred(70, 28), self.color);
        let gap = i32::from(area.rows >= 25);
        headline(
            canvas,
            viewport
                .rect(area.take_top(3 + gap))
                .part(0.0, 0.1, 1.0, 0.8),
            self.title,
            self.color,
        );
        icon(canvas, area.take_top(3 + gap), self.look);
        canvas.text_centred(area.take_top(2), &self.verdict, TextStyle::bold(WHITE));
        let keys = context
            .keymap::<Control>()
            .labelled(&[(Control::Look, "look at the map"), (Control::Log, "log")]);
        key_bar_centred(canvas, area.take_bottom(1), &keys);
        let is_r_taken = keys.iter().any(|it| it.0 == Key::Char('r'));
        buttons(
            canvas,
            area.take_bottom(3),
            &[
                (Key::Enter, "New run"),
                (
                    Key::Char(if is_r_taken { 'R' } else { 'r' }),
                    "Replay the end",
                ),
                (Key::Esc, "Title"),
            ],
        );

        let mut table = area.take_top(7).centred(28, 7);
        for ((label, figure), stage) in self.figures.iter().zip(1..) {
            let row = table.take_top(1);
            canvas.text(row, label, QUIET.faded(come_in(stage)));
            canvas.text_right(row, figure, MIST.faded(come_in(stage)));
        }
        canvas.text(table, "Score", TextStyle::bold(GOLD));
        canvas.text_right(
            table.take_top(1),
            &self.score.value(now).to_string(),
            TextStyle::bold(GOLD),
        );
        if come_in(6) > 0.0 {
            area.take_bottom(gap);
            draw_tail(canvas, area, self.log.iter().cloned());
        }
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        earliest([self.reveal.next_wake(now), self.score.next_wake(now)])
    }

    fn is_opaque(&self) -> bool {
        false
    }
}
