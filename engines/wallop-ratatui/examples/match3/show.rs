//! How each event looks. This is all that wallop needs to be told.

use wallop_ratatui::prelude::*;
use wallop_ratatui::wallop::effect::{Flash, Ghost, Number, Puff, Slide, Squash, When};
use wallop_ratatui::wallop::{Color, Ease, Point};

use crate::draw::COLORS;
use crate::rules::{Cell, Event, Gem};

/// The default feel, and three recipes of the game's own. A cascade takes as long as it needs.
pub fn feel() -> Feel {
    let pop = Recipe::new()
        .hold_ms(200.0)
        .with(Flash::new().color(Color::WHITE).ms(160.0))
        .with(
            Ghost::new()
                .ms(220.0)
                .scale(0.0)
                .fade(0.0)
                .ease(Ease::BackIn),
        )
        .with(
            Puff::new()
                .count(14)
                .size(0.1)
                .speed(7.0)
                .gravity(9.0)
                .delay_ms(90.0),
        );
    let fall = Recipe::new()
        .with(Slide::new().ms(130.0).ms_per_cell(50.0).ease(Ease::QuadIn))
        .with(Squash::new().when(When::End).amount(0.3).ms(200.0));
    let score = Recipe::new().with(Number::new().above(0.0).rise(1.0).ms(900.0));
    let feel = Feel::default().no_budget().with_recipe("pop", pop);
    feel.with_recipe("fall", fall).with_recipe("score", score)
}

/// Its cues are points, which count as they are seen.
pub fn turn(events: &[Event]) -> Turn<u32, u32> {
    let moving = |recipe, gem: &Gem, to: Cell| Beat::new(recipe).by(gem.id, gem.at).to(to);
    let mut turn = Turn::new();
    for event in events {
        match event {
            Event::Swapped(a, b) => {
                turn.together([moving("step", a, b.at), moving("step", b, a.at)])
            }
            Event::Fell(falls) => {
                turn.together(falls.iter().map(|(gem, to)| moving("fall", gem, *to)))
            }
            Event::Cleared {
                gems,
                bolts,
                points,
            } => {
                let pop = |gem: &Gem| {
                    let color = wallop_color(COLORS[gem.kind][1]);
                    Beat::new("pop")
                        .at(gem.id, gem.at)
                        .color(color)
                        .ghost_look(gem.kind as u64)
                };
                let bolt =
                    |[from, to]: &[Cell; 2]| Beat::new("chain").and("quake").from(*from).to(*to);
                let middle =
                    gems.iter().fold(Point::ZERO, |sum, it| sum + it.at.into()) / gems.len() as f32;
                let score = Beat::new("score")
                    .to(middle)
                    .text(format!(" +{points} "))
                    .cue(*points);
                turn.together(
                    gems.iter()
                        .map(pop)
                        .chain(bolts.iter().map(bolt))
                        .chain([score]),
                )
            }
        }
        .then();
    }
    turn
}
