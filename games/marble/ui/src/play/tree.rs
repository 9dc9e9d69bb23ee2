//! What the play screen shows: the course, the stick, and the controls of each phase.

use stage::palette::{GOLD, INK, MIST, WHITE};
use stage::widgets::{buttons, key_row, minor_control};
use stage::{Canvas, Context, Drag, HELP_KEYS, Key, Layer, Rect, SETTINGS_KEYS, stick_throw};
use ui::{
    Align, Length, Line, Node, board, button, column, headline, icons, nothing, panel, scroll,
    send, text, tile,
};
use wallop::{Color, Point, Time};

use super::attempt::AttemptPhase;
use super::keys::Command;
use super::{Play, texts};
use crate::hud::{self, Hud};
use crate::scene::{self, LevelScene};
use crate::{ACCENT, Control, camera};

/// How long a split time is on show, and what is said of each new tile.
const SPLIT_TICKS: u32 = 200;
const LESSON_TICKS: u32 = 500;

impl Play {
    pub(super) fn nodes<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let (viewport, keymap) = (context.viewport, context.keymap::<Control>());
        let (seen, since) = (
            &self.attempt.presenter.view.seen,
            self.attempt.phase(context.now).elapsed,
        );
        let hud = Hud {
            seen,
            title: format!(
                "{}/{}  {}",
                self.index + 1,
                self.courses.count(),
                seen.level.name
            ),
            aim: self.aim(),
            score: self
                .outcome
                .map_or(seen.score(), |_| texts::score(seen, since)),
            total: (self.total > 0).then_some(self.total),
            split: (seen.marks.splits.last())
                .filter(|it| seen.ticks < it.1 + SPLIT_TICKS && self.outcome.is_none())
                .map(|it| self.ghosts.split(*it)),
        };
        let (icon, label) = if self.is_paused {
            ("play", "Resume")
        } else {
            ("pause", "Pause")
        };
        let pause = tile(icons::named(icon), label, send(Command::TogglePause))
            .id("pause")
            .badge(Key::Esc);
        let restart = tile(icons::named("restart"), "Restart", send(Command::Restart))
            .badge(keymap.key(Control::Restart));
        let mut tiles = vec![restart, pause.disabled(self.outcome.is_some())];

        let result = self
            .outcome
            .filter(|_| Time::from(since) >= texts::TIME_AT)
            .map(|outcome| {
                let own = |icon, label, command, key: Option<Key>| {
                    tile(icons::named(icon), label, send(command))
                        .caption(label)
                        .badge(key)
                };
                let choices = buttons([
                    button(outcome.next_label, send(Command::Confirm))
                        .badge(Key::Enter)
                        .accent(GOLD),
                    own("film", "Watch", Command::Watch, keymap.key(Control::Watch)),
                    own("map", "Levels", Command::Levels, Some(Key::Esc)),
                ]);
                let card = panel([
                    scroll("result", texts::result(seen, outcome, &self.ghosts, since)),
                    choices,
                ])
                .padding(5.0, 3.0);
                card.width(Length::Letters(46.0))
                    .max_width(Length::Share(1.0))
            });
        let paused = headline("Paused", ACCENT)
            .width(Length::Share(1.0))
            .anchored(Align::Start, Align::Start);
        let middle = result.unwrap_or(paused.when(self.is_paused));

        let is_rolling = self.attempt.stage(context.now) == AttemptPhase::Rolling;
        let advice = match context.is_touch {
            true => "Put a thumb down anywhere, and lean it.".to_owned(),
            false => format!("Steer with {}.", keymap.ways_to_move(&[])),
        };
        let is_new =
            self.best.is_none() && self.index < 2 && self.outcome.is_none() && !self.is_paused;
        let advice = text(Line::new(&advice, MIST)).edged().centred();
        let is_teaching = self.best.is_none() && self.is_moving(context.now);
        let lesson = self
            .lessons
            .get((seen.ticks / LESSON_TICKS) as usize)
            .filter(|_| is_teaching);
        let lesson = lesson.map(|lesson| {
            let line = Line::bold(lesson.name, WHITE)
                .and(". ", MIST)
                .and(lesson.words, MIST);
            let words = if viewport.has_large_text() {
                text(line).small()
            } else {
                text(line)
            };
            let strip =
                ui::strip([scroll("lesson", words.centred())]).max_height(Length::Dots(30.0));
            ui::row([strip]).justify(Align::Centre).rigid()
        });
        let bottom = match viewport.is_text() {
            true => {
                let skip =
                    minor_control("Skip", send(Command::Confirm), Some(Key::Enter), viewport);
                tiles.insert(0, skip.when(self.is_moving(context.now) && !is_rolling));
                let all = std::mem::take(&mut tiles)
                    .into_iter()
                    .chain(self.pause_controls(context));
                key_row(
                    all.chain([advice.when(is_rolling && !self.is_paused)]),
                    viewport,
                )
            }
            false if self.is_paused => buttons(self.pause_controls(context)).gap(1.0),
            false if is_new && context.finger.is_none() => column([advice]).rigid(),
            false => nothing(),
        };
        let course = board("The course", move |canvas, view| {
            self.draw_course(canvas, view, context)
        });
        let bottom = column(lesson).with(bottom).rigid();
        hud::over(course, hud.node(tiles, viewport), middle, bottom, viewport)
    }

    fn pause_controls<'a>(&self, context: &Context) -> Vec<Node<'a>> {
        let keymap = context.keymap::<Control>();
        let ghost = if self.records.wants_ghost() {
            "Hide ghost"
        } else {
            "Show ghost"
        };
        let own = [
            ("ghost", ghost, Command::Ghost, keymap.key(Control::Ghost)),
            (
                "map",
                "Levels",
                Command::Levels,
                keymap.first_unbound(&[Key::Char('L'), Key::Char('l')]),
            ),
            (
                "settings",
                "Settings",
                Command::Settings,
                keymap.first_unbound(SETTINGS_KEYS),
            ),
            (
                "help",
                "Help",
                Command::Help,
                keymap.first_unbound(HELP_KEYS),
            ),
        ];
        let own = own.map(|(icon, label, command, key)| {
            let tile = tile(icons::named(icon), label, send(command))
                .id(icon)
                .caption(label)
                .badge(key);
            tile.min_width(Length::Dots(40.0)).when(self.is_paused)
        });
        own.into()
    }

    fn draw_course(&self, canvas: &mut Canvas, view: Rect, context: &Context) {
        let (viewport, now, attempt) = (context.viewport, context.now, &self.attempt);
        let (presenter, is_still) = (&attempt.presenter, context.setup.settings.reduced_motion);
        let mut board = presenter.view.board_at(viewport, view, attempt.share(now));
        if self.is_paused {
            board = camera::overview(
                viewport,
                view.part(0.01, 0.24, 0.98, 0.62),
                presenter.view.level(),
                presenter.view.ball(1.0),
            );
            board.view = view;
        }
        let scene = LevelScene {
            ball_pose: attempt.ball_pose(now, is_still || self.is_paused),
            ghosts: self.ghosts(now),
            turned: (!is_still).then_some(self.motion.as_secs_f32()),
            tiles: context.setup.settings.tiles,
            ..LevelScene::new(presenter, board, now, attempt.share(now))
        };
        scene.draw(canvas);
        match self.is_paused {
            true => scene::label_ball_and_goal(canvas, &board, presenter),
            false => texts::draw_banner(canvas, &board, attempt, context),
        }
        if self.is_moving(now) {
            scene::pointers::draw(canvas, &board, &presenter.view);
        }
        if let Some(finger) = context.finger.filter(|_| self.is_moving(now)) {
            canvas.on_layer(Layer::Tips, |canvas| draw_stick(canvas, finger));
        }
    }
}

/// A ring where the thumb landed, and a knob that leans with it.
fn draw_stick(canvas: &mut Canvas, Drag { from, to }: Drag) {
    let (throw, dot) = (stick_throw(canvas.viewport()), canvas.viewport().dot());
    let lean = (to - from) / ((to - from).length() / throw).max(1.0);
    let mut disc = |middle: Point, radius: f32, rim: Color, face: Color| {
        let dots = (radius / dot).round();
        let rect = Rect::around(
            Point::new(middle.x.round(), middle.y.round()),
            2.0 * dots * dot,
            2.0 * dots * dot,
        );
        canvas.mosaic(rect, (2 * dots as u32, 2 * dots as u32), |x, y| {
            match dots - Point::new(x as f32 + 0.5 - dots, y as f32 + 0.5 - dots).length() {
                1.5.. => face,
                0.0.. => rim,
                _ => Color::CLEAR,
            }
        });
    };
    disc(from, throw, WHITE.faded(0.6), INK.faded(0.35));
    disc(from + lean, 0.4 * throw, WHITE, ACCENT.faded(0.8));
}
