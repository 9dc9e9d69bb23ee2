//! A still from a real fight, for the title screen and the launcher.

use amulet_rules::{Action, Cell, Data, Event, Mood, Sketch, Terrain};
use stage::{Board, Canvas, Rect};
use wallop::{Comfort, Feel, Point, Time};

use crate::map::Map;
use crate::run::{Show, View};

const LAIR: &str = "
    #################
    #\"\"*.......0.*.$#
    #,..!.....&....Ω#
    #~............D.#
    #~~..;..@.g.R..$#
    #~~~........z..$#
    #~~*..,...&..*..#
    #################";

/// The moment at which the bolt has struck.
const MOMENT: Time = Time::from_millis(165);

pub struct Poster {
    show: Show,
}

impl Poster {
    pub fn new() -> Poster {
        let data = Data::builtin();
        let sketch = Sketch::new(LAIR)
            .class("mage")
            .terrain('Ω', Terrain::Portal)
            .item('!', "potion_healing", 1);
        let sketch = sketch.monster('D', "dragon", Mood::Hunting);
        let (mut world, opening) = sketch.build(&data).expect("the poster's map is sound");
        // A still picture cannot flash.
        let comfort = Comfort::new().flash_guard(false);
        let mut show = Show::new(
            View::opening(&data, &opening),
            &Feel::default(),
            comfort,
            Time::ZERO,
        );
        let mut bolt = world
            .act(Action::Cast(Cell::new(12, 4)))
            .expect("the poster's bolt is in range");
        bolt.retain(|event| !matches!(event, Event::Noise { .. }));
        show.play_turn(bolt, Time::ZERO);
        show.advance(MOMENT);
        Poster { show }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: Rect) {
        // A launcher's card is too low for all of it.
        let down = if view.height < 7.7 * 32.0 { 5.4 } else { 7.7 };
        let board =
            Board::showing(canvas.viewport(), view, 17.0, down).centred_on(Point::new(8.0, 3.5));
        Map {
            shown: &self.show.shown,
            frame: self.show.frame(MOMENT),
            board,
            tiles: true,
        }
        .draw(canvas);
    }
}

impl Default for Poster {
    fn default() -> Poster {
        Poster::new()
    }
}
