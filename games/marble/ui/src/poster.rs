//! A still from a real run, for the title screen and the launcher.

use marble_rules::{Level, Run, Seen, Tilt};
use stage::widgets::Poster;
use stage::{Board, Presenter};
use wallop::{Point, Time};

use crate::scene::LevelScene;
use crate::view::{self, LevelView};

const STRETCH: &str = "
    ###...........====~~.EE
    S__>>_o_o_o___=o==~~_EE
    ###.......#___.......EE
    ..........##__o_^^.....";

/// The ball has just taken its second coin.
const TICKS: u64 = 100;
const MOMENT: Time = Time::from_millis(10 * TICKS);

pub fn poster() -> Poster {
    let level = Level::read(STRETCH.as_bytes(), "").expect("the poster's level is sound");
    let (mut run, view) = (Run::new(&level), LevelView::new(Seen::new(&level)));
    let ticks = std::iter::from_fn(|| run.tick(Tilt::of_keys((1, 0))));
    let still = Presenter::still(view, MOMENT, |presenter, _| {
        for (number, tick) in (1..=TICKS).zip(ticks) {
            view::show_tick(presenter, &tick, Time::from_millis(10 * number));
        }
    });
    Box::new(move |canvas, view| {
        let board =
            Board::covering(canvas.viewport(), view, 17.0, 8.0).centred_on(Point::new(10.0, 1.1));
        LevelScene::new(&still, board, MOMENT, 1.0).draw(canvas);
    })
}
