//! A still from a real battle, for the title screen and the launcher.

use coven_rules::{Action, Attack, Battle, Cell, Dir, Kind, Mode, Spell, World};
use stage::widgets::Poster;
use stage::{Board, Presenter};
use wallop::{Point, Time};

use crate::View;
use crate::field::Field;

const YARD: &str = "
    ..#....=.....=...
    ..#.....L.....u..
    .=...##...=....##
    ...P....w..L..O..
    #...B...=.b..g...
    ..R..=....u..=.K.
    .*...L%..r...#..l
    ...=......y..#...
    ##......=........";

/// The moment at which the spell has struck.
const MOMENT: Time = Time::from_millis(150);

pub fn poster() -> Poster {
    let battle = Battle::sketch(YARD).with_attack(Kind::Red, Attack::Spit(Dir::West));
    let (mut world, seen) = World::in_battle(1, Mode::Skirmish, battle);
    let events = world.act(Action::Cast(0, Spell::Pierce, Cell::new(10, 4)));
    let events = events.expect("the poster's spell is in range");
    let still = Presenter::still(View::new(seen), MOMENT, |it, context| {
        it.play(events, context)
    });
    Box::new(move |canvas, view| {
        let board = Board::covering(canvas.viewport(), view, 17.0, 9.0);
        Field {
            presenter: &still,
            board: board.following(Point::new(7.5, 4.0), Point::new(17.0, 9.0)),
            now: MOMENT,
            tiles: true,
            forecast: None,
        }
        .draw(canvas);
    })
}
