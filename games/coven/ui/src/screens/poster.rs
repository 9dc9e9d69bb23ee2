//! A still from a real battle, for the title screen and the launcher.

use coven_rules::{Action, Attack, Battle, Cell, Dir, Kind, Mode, Spell, World};
use stage::{Board, Canvas, Context, Rect, Setup, Stack, Viewport};
use wallop::{Point, Space, Time};

use crate::field::Field;
use crate::run::{Show, View};

const YARD: &str = "
    .=...##...=....##
    ...P....w..~..O..
    #...B...=.b..g...
    ..R..=.......=.K.
    .*....%..r~..#..l";

/// The moment at which the spell has struck.
const MOMENT: Time = Time::from_millis(150);

pub struct Poster {
    show: Show,
}

impl Poster {
    pub fn draw(&self, canvas: &mut Canvas, view: Rect) {
        let board =
            Board::showing(canvas.viewport(), view, 11.0, 4.6).centred_on(Point::new(8.0, 2.0));
        let show = &self.show;
        Field {
            show,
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
        // It has a stack of its own, so that no setting changes it and nothing is heard.
        let mut show = None;
        Stack::new(Setup::default(), Viewport::text(80, 24)).open(Time::ZERO, |context| {
            let mut still = Show::new(View::new(seen), context);
            still.play(&events.expect("the poster's spell is in range"), context);
            let mut later: Context = *context;
            later.now = MOMENT;
            still.advance(&later, 1.0, Space::new());
            show = Some(still);
            Vec::new()
        });
        Poster {
            show: show.expect("a stack opens at once"),
        }
    }
}
