//! A still from a real move, for the title screen and the launcher.

use std::time::Duration;

use slip_rules::{Board, Event, Level, Piece, Way};
use stage::{Canvas, Rect};
use wallop::{Clip, Feel, Playback, Point};

use crate::beats;
use crate::room::Room;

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
const MOMENT: Duration = Duration::from_millis(130);

pub struct Poster {
    board: Board,
    clip: Clip<Piece, Event>,
}

impl Poster {
    pub fn draw(&self, canvas: &mut Canvas, view: Rect) {
        let layout = stage::Board::showing(canvas.viewport(), view, 7.0, 5.4);
        let layout = match canvas.viewport().is_text() {
            true => crate::room::layout(canvas.viewport(), view, &self.board, Point::ZERO),
            false => layout.centred_on(Point::new(6.0, 1.0)),
        };
        let (board, frame) = (&self.board, self.clip.frame(MOMENT));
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
        let mut board = Board::new(&Level::read(VAULT).expect("the poster's level is sound"));
        let turn = beats::turn(&board.preview(Way::Right), &board);
        let clip = Playback::new(Feel::default()).clip(turn);
        clip.cues(MOMENT)
            .iter()
            .for_each(|event| board.apply(event));
        Poster { board, clip }
    }
}
