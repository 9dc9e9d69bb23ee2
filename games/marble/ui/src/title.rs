//! The title screen, and its still from a real run.

use marble_rules::{Level, Run, Seen, Tilt};
use stage::widgets::{SettingsScreen, TitlePage};
use stage::{Board, Canvas, Context, Input, Key, Next, Rect, Screen};
use wallop::{Point, Time};

use crate::scene::{BallPose, LevelScene};
use crate::view::{self, LevelView};
use crate::{ACCENT, Control, Courses, LevelList, Records, TAGLINE, play};
use stage::Presenter;

const STRETCH: &str = "
    ###...........====~~.EE
    S__>>_o_o_o___=o==~~_EE
    ###.......#___.......EE
    ..........##__o_^^.....";

/// The ball has just taken its second coin.
const TICKS: u64 = 100;
const MOMENT: Time = Time::from_millis(10 * TICKS);

pub struct Poster(Presenter<LevelView>);

impl Default for Poster {
    fn default() -> Poster {
        let level = Level::read(STRETCH.as_bytes(), "").expect("the poster's level is sound");
        let (mut run, view) = (Run::new(&level), LevelView::new(Seen::new(&level)));
        let ticks = std::iter::from_fn(|| run.tick(Tilt::of_keys((1, 0))));
        Poster(Presenter::still(view, MOMENT, |presenter, _| {
            for (number, tick) in (1..=TICKS).zip(ticks) {
                view::show_tick(presenter, &tick, Time::from_millis(10 * number));
            }
        }))
    }
}

impl Poster {
    pub fn draw(&self, canvas: &mut Canvas, view: Rect) {
        let scene = LevelScene {
            presenter: &self.0,
            board: Board::showing(canvas.viewport(), view, 11.0, 5.5)
                .centred_on(Point::new(11.0, 1.6)),
            now: MOMENT,
            ball_pose: BallPose::at(self.0.view.ball(1.0)),
            ghost: None,
            turned: None,
            tiles: true,
        };
        scene.draw(canvas);
    }
}

pub struct Title {
    poster: Poster,
    records: Records,
    courses: Courses,
}

impl Title {
    pub fn new(records: &Records) -> Title {
        Title {
            poster: Poster::default(),
            records: records.clone(),
            courses: Courses::default(),
        }
    }
}

impl Screen for Title {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        let list = || {
            LevelList::new(
                &self.courses,
                self.courses.next(&self.records),
                &self.records,
            )
        };
        match input.fresh_key().map(Key::capital) {
            Some(Key::Enter | Key::Space) => Next::Push(list().playing(context)),
            Some(Key::Char('L')) => Next::push(list()),
            Some(Key::Char('O')) => Next::push(SettingsScreen::of::<Control>()),
            Some(Key::Char('?') | Key::F(1)) => Next::push(play::help(context)),
            Some(Key::Esc) => Next::Pop,
            _ => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let play = if self.courses.next(&self.records) > 0 {
            "Continue"
        } else {
            "Play"
        };
        let page = TitlePage {
            name: "MARBLE",
            accent: ACCENT,
            tagline: TAGLINE,
            main_keys: &[(Key::Enter, play), (Key::Char('L'), "Levels")],
            more_keys: &[
                (Key::Char('O'), "Settings"),
                (Key::Char('?'), "Help"),
                (Key::Esc, "Back"),
            ],
        };
        let view = page.draw(canvas);
        self.poster.draw(canvas, view);
    }
}
