//! A still from a real battle, for the title screen and the launcher.

use coven_rules::{Action, Attack, Battle, Cell, Dir, Kind, Mode, Spell, World};
use stage::{Board, Canvas, Presenter, Rect};
use wallop::{Point, Time};

use crate::View;
use crate::field::Field;

const YARD: &str = "
    .=...##...=....##
    ...P....w..~..O..
    #...B...=.b..g...
    ..R..=.......=.K.
    .*....%..r~..#..l";

/// The moment at which the spell has struck.
const MOMENT: Time = Time::from_millis(150);

pub struct Poster(Presenter<View>);

impl Poster {
    pub fn draw(&self, canvas: &mut Canvas, view: Rect) {
        let board =
            Board::showing(canvas.viewport(), view, 11.0, 4.6).centred_on(Point::new(8.0, 2.0));
        Field {
            presenter: &self.0,
            board,
            now: MOMENT,
            tiles: true,
            forecast: None,
        }
        .draw(canvas);
    }
}

impl Default for Poster {
    fn default() -> Poster {
        let battle = Battle::sketch(YARD).with_attack(Kind::Red, Attack::Spit(Dir::West));
        let (mut world, seen) = World::in_battle(1, Mode::Skirmish, battle);
        let events = world.act(Action::Cast(0, Spell::Pierce, Cell::new(10, 2)));
        let events = events.expect("the poster's spell is in range");
        Poster(Presenter::still(View::new(seen), MOMENT, |it, context| {
            it.play(events, context)
        }))
    }
}
