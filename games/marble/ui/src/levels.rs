//! The screen that lists the levels.

use std::any::Any;

use marble_rules::{Course, Level, Medal, Seen, Steering};
use stage::palette::{GOLD, MIST, QUIET, WHITE};
use stage::widgets::{Scroll, highlight, icon, key_row, scroll_bar, side_panel};
use stage::{Area, Canvas, Context, Input, Key, Next, Screen, TextStyle, Viewport};

use crate::Control;
use crate::art::{self, time};
use crate::scene::{BallPose, LevelScene};
use crate::view::LevelView;
use crate::{Courses, Play, Records, camera, replay};
use stage::Presenter;

pub struct LevelList {
    courses: Courses,
    records: Records,
    scroll: Scroll,
}

impl LevelList {
    pub fn new(courses: &Courses, chosen: usize, records: &Records) -> LevelList {
        LevelList {
            courses: courses.clone(),
            records: records.clone(),
            scroll: Scroll::at(chosen),
        }
    }

    /// The list, and over it the level that is chosen.
    pub fn playing(self, context: &Context) -> Vec<Box<dyn Screen>> {
        let play = Box::new(self.play(context));
        vec![Box::new(self), play]
    }

    fn play(&self, context: &Context) -> Play {
        Play::new(&self.courses, self.scroll.chosen, &self.records, context)
    }

    /// Where the picture, the side panel, its list and the keys go.
    fn areas(viewport: Viewport) -> [Area; 4] {
        let mut picture = viewport.area();
        let (keys, side) = (picture.take_bottom(1), picture.take_right(42));
        let mut list = side.inset(2, 1);
        list.take_bottom(5);
        [picture, side, list, keys]
    }

    fn best(&self, course: &Course) -> Option<u32> {
        self.records.best(&course.level).map(|best| best.ticks)
    }

    fn best_steering(&self, level: &Level) -> Option<Steering> {
        self.records.best(level)?.steering
    }

    fn draw_row(&self, canvas: &mut Canvas, mut row: Area, index: usize) {
        let (course, is_chosen) = (self.courses.get(index).1, index == self.scroll.chosen);
        let best = self.best(&course);
        if is_chosen {
            highlight(canvas, row, true);
        }
        canvas.text(row.take_left(4), &format!("{:>2}", index + 1), QUIET);
        if course.record.is_some() {
            icon(
                canvas,
                row.take_right(3),
                art::medal(best.and_then(|it| course.medal(it))),
            );
        }
        let rest = canvas.text_right(row, &best.map_or(String::new(), time), GOLD);
        canvas.text(
            rest,
            &course.level.name,
            if is_chosen { WHITE } else { MIST },
        );
    }

    fn draw_figures(&self, canvas: &mut Canvas, mut area: Area, course: &Course) {
        let level = &course.level;
        canvas.text(area.take_top(1), &level.name, TextStyle::bold(WHITE));
        let (most, all) = (self.records.most_coins(level), level.coins());
        canvas.text(
            area.take_top(1),
            &format!("{} seconds, {most} of {all} coins", level.seconds),
            MIST,
        );
        for medal in Medal::ALL {
            if let Some(ticks) = course.ticks_for(medal) {
                let mut place = area.take_left(12);
                icon(canvas, place.take_left(4), art::medal(Some(medal)));
                canvas.text(place.take_bottom(1), &time(ticks), MIST);
            }
        }
    }
}

impl Screen for LevelList {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        let (list, before) = (LevelList::areas(context.viewport)[2], self.scroll.chosen);
        let is_clicked = self
            .scroll
            .input(input, &vec![true; self.courses.count()], list, context);
        let level = self.courses.get(self.scroll.chosen).1.level;
        let keymap = context.keymap::<Control>();
        match input.fresh_key() {
            Some(key)
                if keymap.control(key) == Some(Control::Watch)
                    && let Some(best) = self.best_steering(&level) =>
            {
                Next::push(replay::watch(&level, &best, context))
            }
            Some(Key::Esc) => Next::Pop,
            Some(Key::Enter | Key::Space) => Next::push(self.play(context)),
            None if is_clicked && before == self.scroll.chosen => Next::push(self.play(context)),
            _ => Next::Stay,
        }
    }

    /// The answer is the level that was being played.
    fn answered(&mut self, answer: Box<dyn Any>, context: &Context) -> Next {
        if let Ok(index) = answer.downcast::<usize>() {
            self.scroll = Scroll::at(*index);
        }
        context.play("back");
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (viewport, course) = (context.viewport, self.courses.get(self.scroll.chosen).1);
        let [picture, side, mut list, keys] = LevelList::areas(viewport);
        let presenter = Presenter::new(LevelView::new(Seen::new(&course.level)), context);
        let scene = LevelScene {
            board: camera::overview(viewport, viewport.rect(picture), &course.level),
            ball_pose: BallPose::at(presenter.view.ball(1.0)),
            presenter: &presenter,
            now: context.now,
            ghost: None,
            turned: None,
            tiles: context.setup.settings.tiles,
        };
        scene.draw(canvas);

        let figures = side_panel(canvas, side).take_bottom(4);
        self.draw_figures(canvas, figures, &course);
        let visible = self.scroll.visible(self.courses.count(), list);
        scroll_bar(canvas, list, visible.clone(), self.courses.count());
        visible.for_each(|index| self.draw_row(canvas, list.take_top(1), index));

        let mut labels = vec![(Key::Enter, "play"), (Key::Esc, "back")];
        let watch = context.keymap::<Control>().key(Control::Watch);
        let watch = self.best_steering(&course.level).and(watch);
        labels.splice(1..1, watch.map(|key| (key, "watch your best")));
        key_row(canvas, keys, &labels);
    }
}
