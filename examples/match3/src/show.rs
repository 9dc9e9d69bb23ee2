//! Tells wallop what the rules did, and keeps the board as the player has seen it so far.

use std::collections::BTreeMap;

use wallop::effect::{Flash, Ghost, Number, Puff, Shake, Shudder, Slide};
use wallop::{Beat, Color, Ease, Feel, Recipe, Turn};

use crate::rules::{Board, Cell, Move, Step, Tile};

pub const COLORS: [Color; 5] = [
    Color::hex(0xf2545b),
    Color::hex(0xffc145),
    Color::hex(0x4fd67a),
    Color::hex(0x45aaf2),
    Color::hex(0xc77dff),
];
/// The default, 400 ms, suits one blow. A cascade is the reward, so it may take its time.
const BUDGET_MS: f32 = 5000.0;

pub enum Cue {
    Moved(Tile, Cell),
    Cleared(Tile),
    Scored { chain: u32, points: u32 },
}

pub fn feel() -> Feel {
    let clear = Recipe::new()
        .hold_ms(220.0)
        .with(Ghost::new().ms(220.0).scale(0.0).ease(Ease::BackIn))
        .with(Flash::new().color(Color::WHITE))
        .with(Puff::new().count(12).gravity(8.0));
    let fall = Slide::new().ms(130.0).ms_per_cell(45.0).ease(Ease::QuadIn);
    let score = Recipe::new()
        .with(Number::new())
        .with(Shake::new().min_strength(0.5));
    Feel::empty()
        .budget_ms(BUDGET_MS)
        .with_recipe("swap", Recipe::new().with(Slide::new().ms(160.0)))
        .with_recipe("refuse", Recipe::new().with(Shudder::new().size(0.25)))
        .with_recipe("clear", clear)
        .with_recipe("fall", Recipe::new().with(fall))
        .with_recipe("score", score)
}

pub fn turn(swap: &[Move], steps: &[Step]) -> Turn<u32, Cue> {
    let slide = |recipe, &Move { tile, from, to }| {
        Beat::new(recipe)
            .by(tile.id, from)
            .to(to)
            .cue(Cue::Moved(tile, to))
    };
    let clear = |&(cell, tile): &(Cell, Tile)| {
        let beat = Beat::new("clear")
            .at(tile.id, cell)
            .ghost_look(tile.kind as u64);
        beat.color(COLORS[tile.kind]).cue(Cue::Cleared(tile))
    };
    let mut turn = Turn::new();
    turn.together(swap.iter().map(|each| slide("swap", each)));
    for (step, chain) in steps.iter().zip(1..) {
        let (points, middle) = (step.points, step.cleared[step.cleared.len() / 2].0);
        let score = Beat::new("score").to(middle).text(format!("+{points}"));
        turn.then().together(step.cleared.iter().map(clear));
        turn.play(
            score
                .strength(chain as f32 / 10.0)
                .cue(Cue::Scored { chain, points }),
        );
        turn.then()
            .together(step.falls.iter().map(|each| slide("fall", each)));
    }
    turn
}

#[derive(Debug, Default)]
pub struct Seen {
    pub tiles: BTreeMap<u32, (Cell, Tile)>,
    pub chain: u32,
    pub score: u32,
}

impl Seen {
    pub fn of(board: &Board) -> Seen {
        let tiles = board
            .tiles
            .iter()
            .map(|(&cell, &tile)| (tile.id, (cell, tile)));
        Seen {
            tiles: tiles.collect(),
            ..Seen::default()
        }
    }

    pub fn fold(&mut self, cue: Cue) {
        match cue {
            Cue::Moved(tile, to) => _ = self.tiles.insert(tile.id, (to, tile)),
            Cue::Cleared(tile) => _ = self.tiles.remove(&tile.id),
            Cue::Scored { chain, points } => {
                (self.chain, self.score) = (chain, self.score + points)
            }
        }
    }
}
