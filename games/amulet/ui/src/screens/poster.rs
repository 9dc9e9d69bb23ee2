//! A still from a real fight, for the title screen and the launcher.

use amulet_rules::{Action, Cell, Data, Mood, Sketch, Terrain};
use stage::{Board, Canvas, Rect, Setup};
use wallop::{Comfort, Point, Time};

use crate::map::Map;
use crate::run::Run;

const LAIR: &str = "
    #################
    #,,*.........*.$#
    #,..!.....&....Ω#
    #~............D.#
    #~~..:..@.g.o..\"#
    #~~~........z..$#
    #~~*..,...&..*..#
    #################";

/// The moment at which the bolt has struck.
const MOMENT: Time = Time::from_millis(165);

pub struct Poster {
    run: Run,
}

impl Poster {
    pub fn new() -> Poster {
        let data = Data::builtin();
        let sketch = Sketch::new(LAIR)
            .class("mage")
            .terrain('Ω', Terrain::Portal)
            .item('!', "potion_healing", 1);
        let sketch = sketch.monster('D', "dragon", Mood::Hunting);
        let world = sketch.build(&data).expect("the poster's map is sound");
        // A still picture cannot flash.
        let setup = Setup {
            comfort: Comfort::new().flash_guard(false),
            ..Setup::default()
        };
        let mut run = Run::new(&data, world, &setup, Time::ZERO);
        run.act(Action::Cast(Cell::new(12, 4)), Time::ZERO)
            .expect("the poster's bolt is in range");
        run.advance(MOMENT);
        Poster { run }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: Rect) {
        let board =
            Board::showing(canvas.viewport(), view, 17.0, 7.7).centred_on(Point::new(8.0, 3.5));
        Map {
            shown: &self.run.shown,
            frame: self.run.frame(MOMENT),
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
