//! A still from a real fight, for the title screen and the launcher.

use amulet_rules::{Action, Cell, Data, Event, Mood, Sketch, Terrain};
use stage::{Board, Canvas, Presenter, Rect};
use wallop::{Point, Time};

use crate::map::Map;
use crate::view::View;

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

pub struct Poster(Presenter<View>);

impl Default for Poster {
    fn default() -> Poster {
        let data = Data::builtin();
        let sketch = Sketch::new(LAIR)
            .class("mage")
            .terrain('Ω', Terrain::Portal)
            .item('!', "potion_healing", 1);
        let sketch = sketch.monster('D', "dragon", Mood::Hunting);
        let (mut world, opening) = sketch.build(&data).expect("the poster's map is sound");
        let mut bolt = world
            .act(Action::Cast(Cell::new(12, 4)))
            .expect("the poster's bolt is in range");
        bolt.retain(|event| !matches!(event, Event::Noise { .. }));
        let view = View::opening(&data, &opening);
        Poster(Presenter::still(view, MOMENT, |it, context| {
            it.play(bolt, context)
        }))
    }
}

impl Poster {
    pub fn draw(&self, canvas: &mut Canvas, view: Rect) {
        // A launcher's card is too low for all of it.
        let down = if view.height < 7.7 * 32.0 { 5.4 } else { 7.7 };
        let board =
            Board::showing(canvas.viewport(), view, 17.0, down).centred_on(Point::new(8.0, 3.5));
        Map {
            view: &self.0.view,
            frame: self.0.frame(MOMENT),
            board,
            tiles: true,
        }
        .draw(canvas);
    }
}
