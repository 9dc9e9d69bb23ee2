//! How the run ended.

use std::rc::Rc;
use std::time::Duration;

use amulet_rules::{Outcome, Role};
use runs::{Leave, Session};
use stage::palette::{DANGER, GOLD, INK, LIME, MIST, QUIET, WHITE};
use stage::widgets::buttons;
use stage::{Board, Look};
use stage::{Context, Input, Key, Next, Screen, earliest, run};
use ui::{
    Align, Length, Line, Node, button, column, headline, icon, panel, picture, row, scrim, scroll,
    text,
};
use wallop::transition::{CountUp, Reveal, Transition};
use wallop::{Color, Time};

use super::{PastTurn, history};
use crate::command::Command;
use crate::describe::{capital, counted};
use crate::share::Boast;
use crate::{Amulet, Control};

use crate::{art, describe};

/// The last few paragraphs of the log are on show.
const LAST_WORDS: usize = 3;
/// A win's best turn begins this long after the screen opens, and plays at this share of its speed.
const ENCORE_DELAY: Duration = Duration::from_millis(1100);
const ENCORE_SPEED: f32 = 0.5;

pub struct Ending {
    title: &'static str,
    color: Color,
    look: Look,
    verdict: String,
    /// The class, the turns, the kills and the seed.
    facts: String,
    /// They add up to the score.
    points: Vec<(String, u32)>,
    /// After a win.
    epilogue: String,
    /// Each piece of gear and each gift, with its name and its description.
    build: Vec<(Look, String, String)>,
    /// What the run has opened.
    news: Vec<String>,
    /// A win's best turn, and when it begins to play.
    encore: Option<(PastTurn, Time)>,
    has_a_best_turn: bool,
    boast: Rc<Boast>,
    log: Vec<Line>,
    reveal: Reveal,
    score: CountUp,
}

impl Ending {
    pub fn new(session: &Session<Amulet>, news: &[String], context: &Context) -> Ending {
        let (view, seed) = (session.view(), session.seed());
        let (seen, data) = (&view.seen, &view.data);
        let (hero, class) = (seen.hero(), describe::hero(data, seen));
        let is_won = seen.outcome() == Some(&Outcome::Won);
        let build = hero.gear.iter().chain(&hero.boons).filter_map(|id| {
            let look = data.look(id)?;
            Some((
                art::look(data, id),
                capital(look.name),
                look.description.to_owned(),
            ))
        });
        let best = view
            .deeds
            .best_turn()
            .filter(|_| is_won && !context.viewport.is_text());
        let best = best.and_then(|turn| session.turn(turn));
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
        let [gold, floors, win] = seen.score_parts();
        let mut points = vec![
            ("Gold found".to_owned(), gold),
            (counted(seen.floor(), "floor"), floors),
        ];
        points.extend((win > 0).then(|| ("The Amulet".to_owned(), win)));
        Ending {
            title,
            color,
            look,
            verdict,
            facts: format!(
                "{class}, {}, {}{}. Seed {seed}.",
                counted(seen.turn(), "turn"),
                counted(hero.kills, "kill"),
                describe::step(seen)
            ),
            epilogue: (data.class(&seen.player().kind).filter(|_| is_won))
                .map(|it| it.epilogue.clone())
                .unwrap_or_default(),
            build: build.collect(),
            news: news.to_vec(),
            encore: best.map(|turn| {
                (
                    PastTurn::new(session, turn, context.setup.settings.tiles),
                    context.now + ENCORE_DELAY,
                )
            }),
            has_a_best_turn: view.deeds.best_turn().is_some(),
            boast: Rc::new(Boast::of(view, seed)),
            points,
            log: view.log.lines(false).collect(),
            reveal: context
                .start_transition(|now, comfort| Reveal::new(now, 7, 90.0, 240.0).comfort(comfort)),
            score: context.start_transition(|now, comfort| {
                CountUp::new(now, 0, seen.score().into(), 1000.0).comfort(comfort)
            }),
        }
    }

    /// The best turn, or else what ended the run.
    fn picture(&self, now: Time) -> Node<'_> {
        let Some((turn, start)) = &self.encore else {
            return icon(self.look).times(3.0);
        };
        let at = now.since(*start).mul_f32(ENCORE_SPEED).min(turn.length());
        let scene = picture(move |canvas, view| {
            let board = Board::showing(canvas.viewport(), view, 8.0, 4.5).centred_on(turn.middle());
            canvas.fill(view, INK);
            canvas.nested(view, |canvas| turn.draw_on(canvas, at, |_, _| board));
        });
        let scene = scene
            .width(Length::Dots(150.0))
            .max_width(Length::Share(1.0))
            .height(Length::Dots(84.0));
        column([
            scene,
            text(Line::new("Your best turn", QUIET)).small().centred(),
        ])
        .max_width(Length::Share(1.0))
    }

    fn build(&self, is_text: bool) -> Node<'_> {
        if is_text {
            let names: Vec<&str> = self.build.iter().map(|it| it.1.as_str()).collect();
            return text(Line::new(&names.join(", "), MIST)).centred();
        }
        let icons = self.build.iter().map(|(look, name, about)| {
            icon(*look)
                .label(name)
                .tip(Line::bold(name, WHITE).and(&format!(": {about}"), MIST))
        });
        row(icons).gap(1.0).wrapping().justify(Align::Centre)
    }
}

impl Screen for Ending {
    fn reads(&self, _: Key) -> bool {
        true
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        let Some(key) = input.fresh_key() else {
            return Next::Stay;
        };
        self.reveal.skip(context.now);
        self.score.skip(context.now);
        let keymap = context.keymap::<Control>();
        match key {
            Key::Enter => Next::answer(Command::NewRun),
            Key::Esc => Next::answer(Command::Leave(Leave::ToTitle)),
            _ if keymap.control(key) == Some(Control::Look) => Next::Pop,
            _ if keymap.control(key) == Some(Control::Log) => {
                Next::push(history(self.log.clone(), context))
            }
            Key::Char('r' | 'R') => Next::answer(Command::LastTurns),
            Key::Char('b' | 'B') if self.has_a_best_turn => Next::answer(Command::BestTurn),
            Key::Char('s' | 'S') => {
                self.boast.share(context);
                Next::Stay
            }
            _ => Next::Stay,
        }
    }

    fn tree<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let (now, keymap) = (context.now, context.keymap::<Control>());
        let pair = |label: Line, figure: Line| row([text(label).grow(), text(figure)]).gap(4.0);
        let figures = self.points.iter().zip(1..).map(|((label, figure), stage)| {
            pair(
                Line::new(label, QUIET),
                Line::new(&figure.to_string(), MIST),
            )
            .opacity(self.reveal.progress(stage, now))
        });
        let score = pair(
            Line::bold("Score", GOLD),
            Line::bold(&self.score.value(now).to_string(), GOLD),
        );
        let table = column(figures)
            .with(score)
            .width(Length::Letters(26.0))
            .max_width(Length::Share(1.0));
        let last_words = self.log[self.log.len().saturating_sub(LAST_WORDS)..].iter();
        let body = column([
            text(Line::bold(&self.verdict, WHITE)).centred().live(),
            text(Line::new(&self.facts, QUIET)).centred(),
            text(Line::new(&self.epilogue, MIST)).centred(),
            row([self.picture(now), table])
                .align(Align::Centre)
                .gap(10.0)
                .wrapping()
                .justify(Align::Centre),
            self.build(context.viewport.is_text())
                .opacity(self.reveal.progress(4, now)),
            column(
                self.news
                    .iter()
                    .map(|it| text(Line::new(it, LIME)).centred()),
            )
            .when(!self.news.is_empty()),
            column(last_words.cloned().map(text))
                .when(self.epilogue.is_empty())
                .opacity(self.reveal.progress(6, now)),
        ]);

        let is_r_taken = [Control::Look, Control::Log]
            .iter()
            .any(|it| keymap.key(*it) == Some(Key::Char('r')));
        let (log, boast) = (self.log.clone(), Rc::clone(&self.boast));
        let choices = buttons([
            button("New run", Key::Enter).badge(Key::Enter).accent(GOLD),
            button("Replay the end", run(|_| Next::answer(Command::LastTurns)))
                .badge(Key::Char(if is_r_taken { 'R' } else { 'r' })),
            button("Best turn", run(|_| Next::answer(Command::BestTurn)))
                .badge(Key::Char('b'))
                .when(self.has_a_best_turn),
            button(
                "Share",
                run(move |context| {
                    boast.share(context);
                    Next::Stay
                }),
            )
            .badge(Key::Char('s'))
            .tip(self.boast.words.as_str()),
            button("Title", Key::Esc).badge(Key::Esc),
            button("Look at the map", run(|_| Next::Pop)).badge(keymap.key(Control::Look)),
            button(
                "Log",
                run(move |context| Next::push(history(log.clone(), context))),
            )
            .badge(keymap.key(Control::Log)),
        ]);
        let story = column([
            headline(self.title, self.color).height(Length::Dots(28.0)),
            body.gap(4.0),
        ]);
        // The buttons stay in view if that leaves the rest some room.
        let parts = match context.viewport.lines() >= 24.0 {
            true => vec![scroll("ending", story.gap(6.0)), choices],
            false => vec![scroll("ending", story.with(choices).gap(6.0))],
        };
        let frame = panel(parts).gap(6.0).accent(self.color).padding(5.0, 4.0);
        scrim(
            None,
            frame
                .width(Length::Letters(78.0))
                .max_width(Length::Share(1.0))
                .entering(),
        )
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        let encore = self
            .encore
            .as_ref()
            .filter(|(turn, start)| now < *start + turn.length().div_f32(ENCORE_SPEED));
        earliest([
            self.reveal.next_wake(now),
            self.score.next_wake(now),
            encore.map(|it| it.1.max(now)),
        ])
    }

    fn is_opaque(&self) -> bool {
        false
    }
}
