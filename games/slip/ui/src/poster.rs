//! A still from a real move, for the title screen and the launcher.

use slip_rules::{Board, Direction, Level};
use stage::{Canvas, Presenter, Rect};
use wallop::{Point, Time};

use crate::room::Room;
use crate::view::BoardView;

const VAULT: &str = "
    +-+-+-+-+-+-+-+-+-+-+-+-+-+
    |# . . . $ . . o . . D . $|
    + + +-+ + + + + + + + + +-+
    |$ .|@ . . . $ g . . . > .|
    + + + + + + + + + + + + + +
    |. ^ . . o . . . #|$ . . .|
    + + + + + + + + + +-+ + + +
    |X . . # . . g . . . . o #|
    +-+-+-+-+-+-+-+-+-+-+-+-+-+";

/// The thief is in mid-slide.
const MOMENT: Time = Time::from_millis(130);

pub struct Poster(Presenter<BoardView>);

impl Poster {
    pub fn draw(&self, canvas: &mut Canvas, view: Rect) {
        let (board, frame) = (&self.0.view.board, self.0.frame(MOMENT));
        let layout = stage::Board::showing(canvas.viewport(), view, 7.0, 5.4);
        let layout = match canvas.viewport().is_text() {
            true => crate::room::layout(canvas.viewport(), view, board, Point::ZERO),
            false => layout.centred_on(Point::new(6.0, 1.0)),
        };
        Room {
            board,
            frame,
            layout,
            mood: 0,
            tiles: true,
        }
        .draw(canvas);
    }
}

impl Default for Poster {
    fn default() -> Poster {
        let board = Board::new(&Level::read(VAULT).expect("the poster's level is sound"));
        let events = board.preview(Direction::Right);
        Poster(Presenter::still(
            BoardView { board },
            MOMENT,
            |it, context| it.play(events, context),
        ))
    }
}
