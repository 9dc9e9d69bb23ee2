//! The screen that lists the levels.

use std::any::Any;

use marble_rules::{Course, Level, Medal, Seen, Steering};
use stage::palette::{GOLD, MIST, QUIET, WHITE};
use stage::widgets::{buttons, page};
use stage::{Context, Input, Key, Next, Presenter, Screen};
use ui::{
    Length, Line, Node, Shape, button, column, figure, icon, icons, list_item, picture, row,
    scroll, send, strip, text,
};

use crate::art::{self, time};
use crate::scene::LevelScene;
use crate::view::LevelView;
use crate::{ACCENT, Control, Courses, Play, Records, camera, replay};

/// How many levels are on show at once.
const PAGE: usize = 50;

#[derive(Clone, Copy)]
enum Command {
    /// A level that is chosen already is played.
    Click(usize),
    Watch,
}

pub struct LevelList {
    courses: Courses,
    records: Records,
    chosen: usize,
    total: u32,
}

impl LevelList {
    pub fn new(courses: &Courses, chosen: usize, records: &Records) -> LevelList {
        LevelList {
            courses: courses.clone(),
            records: records.clone(),
            chosen,
            total: 0,
        }
    }

    /// The list, and over it the level that is chosen.
    pub fn playing(self, context: &Context) -> Vec<Box<dyn Screen>> {
        let play = Box::new(self.play(context));
        vec![Box::new(self), play]
    }

    fn play(&self, context: &Context) -> Play {
        Play::new(&self.courses, self.chosen, &self.records, context)
    }

    fn best_steering(&self, level: &Level) -> Option<Steering> {
        self.records.best(level)?.steering
    }

    fn row<'a>(&self, index: usize) -> Node<'a> {
        let (course, is_chosen) = (self.courses.get(index).1, index == self.chosen);
        let (best, level) = (self.records.best(&course.level), &course.level);
        let parts = [
            text(Line::new(&format!("{:02}", index + 1), QUIET)).one_row(),
            text(Line::new(
                &course.level.name,
                if is_chosen { WHITE } else { MIST },
            ))
            .grow(),
            text(Line::new(
                &best.as_ref().map_or(String::new(), |it| time(it.ticks)),
                GOLD,
            ))
            .one_row(),
            icon(art::medal(best.and_then(|it| it.medal(&course)))).when(course.medals.is_some()),
            icon(art::coin_medal(self.records.has_every_coin(level))).when(level.coins() > 0),
        ];
        let item = list_item(&course.level.name, send(Command::Click(index)), parts).id(index);
        item.autofocus(is_chosen)
            .accent(is_chosen.then_some(ACCENT))
    }

    fn list<'a>(&self) -> Node<'a> {
        let (first, count) = (self.chosen / PAGE * PAGE, self.courses.count());
        let rows = (first..count.min(first + PAGE)).map(|index| self.row(index));
        let turn = |label, to: Option<usize>| {
            button(label, send(Command::Click(to.unwrap_or(0)))).disabled(to.is_none())
        };
        let pages = [
            turn("Earlier", first.checked_sub(1)),
            turn("Later", Some(first + PAGE).filter(|it| *it < count)),
        ];
        scroll(
            ("levels", first),
            column(rows)
                .gap(1.0)
                .with(buttons(pages).when(count > PAGE)),
        )
    }

    fn about<'a>(&self, course: &Course, context: &Context) -> Node<'a> {
        let level = &course.level;
        let (most, all) = (self.records.most_coins(level), level.coins());
        let medals = Medal::ALL.into_iter().filter_map(|medal| {
            Some(figure(
                medal.name(),
                art::medal(Some(medal)),
                time(course.ticks_for(medal)?),
            ))
        });
        let record = course.record.as_ref().map(|it| time(it.0.len() as u32));
        let record = record.map(|it| text(Line::new(&format!("Record {it}"), QUIET)).one_row());
        let words = column([
            text(Line::bold(&level.name, WHITE)).live(),
            text(format!("{} seconds, {most} of {all} coins", level.seconds)),
            row(medals).with_all(record).gap(5.0).wrapping(),
        ]);
        let watch = button("Watch your best", send(Command::Watch))
            .badge(context.keymap().key(Control::Watch));
        let play = button("Play", Key::Enter)
            .with_icon(icons::named("play"))
            .badge(Key::Enter)
            .accent(ACCENT);
        let choices = buttons([
            watch.disabled(self.best_steering(level).is_none()).grow(),
            play.grow(),
        ]);
        strip([scroll("about", words), choices]).max_height(Length::Share(0.8))
    }

    fn watch(&self, context: &Context) -> Next {
        let level = self.courses.get(self.chosen).1.level;
        let best = self.best_steering(&level);
        best.map_or(Next::Stay, |best| {
            Next::push(replay::watch(&level, &best, context))
        })
    }
}

impl Screen for LevelList {
    fn tree<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let course = self.courses.get(self.chosen).1;
        let about = self.about(&course, context);
        let overview = picture(move |canvas, view| {
            let presenter = Presenter::new(LevelView::new(Seen::new(&course.level)), context);
            let board =
                camera::overview(context.viewport, view, &course.level, wallop::Point::ZERO);
            let scene = LevelScene {
                tiles: context.setup.settings.tiles,
                ..LevelScene::new(&presenter, board, context.now, 1.0)
            };
            scene.draw(canvas);
        });
        let body = match context.viewport.shape() {
            Shape::Tall => {
                let overview = overview.height(Length::Share(0.2));
                column([
                    overview,
                    self.list().fill(),
                    about.max_height(Length::Share(0.42)).rigid(),
                ])
            }
            Shape::Wide | Shape::Text => {
                let list = self.list().width(Length::Share(0.42)).rigid();
                column([list, column([overview.fill(), about]).gap(3.0).fill()]).across(true)
            }
        };
        let total = text(Line::bold(&format!("Total {}", self.total), GOLD)).when(self.total > 0);
        page("Levels", ACCENT, total, body.gap(3.0))
    }

    fn reads(&self, _: Key) -> bool {
        true
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        let by = match (input, input.fresh_key()) {
            (_, Some(key)) if context.keymap().control(key) == Some(Control::Watch) => {
                return self.watch(context);
            }
            (_, Some(Key::Esc)) => return Next::Pop,
            (_, Some(Key::Enter | Key::Space)) => return Next::push(self.play(context)),
            (Input::Press(press), _) => match press.key {
                Key::Up | Key::Char('k' | 'w' | '8') => -1,
                Key::Down | Key::Tab | Key::Char('j' | 's' | '2') => 1,
                Key::PageUp => -10,
                Key::PageDown => 10,
                Key::Home => isize::MIN,
                Key::End => isize::MAX,
                _ => 0,
            },
            _ => 0,
        };
        self.chosen = self
            .chosen
            .saturating_add_signed(by)
            .min(self.courses.count() - 1);
        Next::Stay
    }

    /// A level that is left answers with its place.
    fn command(&mut self, command: Box<dyn Any>, context: &Context) -> Next {
        match (command.downcast_ref(), command.downcast_ref::<usize>()) {
            (Some(Command::Click(index)), _) if *index == self.chosen => {
                return Next::push(self.play(context));
            }
            (Some(Command::Click(index)), _) => self.chosen = *index,
            (Some(Command::Watch), _) => return self.watch(context),
            (None, Some(index)) => {
                self.chosen = *index;
                context.play("back");
            }
            (None, None) => {}
        }
        Next::Stay
    }

    fn come_to_top(&mut self, _: &Context) {
        self.total = self.courses.total(&self.records);
    }
}
