//! Fire and gas.

use amulet_rules::{Cell, Fume};
use stage::Figure;
use stage::Look;
use stage::{Canvas, Layer, Picture};
use wallop::Color;

use super::Map;
use super::lighting::noise;
use crate::art::{self, point};

/// How much of the ground gas hides, and how much of a creature that stands in it.
const GAS_UNDER: f32 = 0.5;
const GAS_OVER: f32 = 0.22;

pub fn draw(canvas: &mut Canvas, map: &Map) {
    for &(cell, fume) in map.view.seen.air() {
        let color = art::color(fume.look().colour);
        if map.tiles {
            draw_tile(canvas, map, cell, fume, color);
            continue;
        }
        canvas.on_layer(Layer::Ground, |canvas| {
            canvas.tint(map.board.rect(point(cell)), color.faded(0.22));
            if !super::things::has_thing(map, cell) {
                let (sprite, glyph) = (None, fume.look().glyph);
                let look = Look {
                    sprite,
                    glyph,
                    color,
                };
                Figure::new(look, point(cell)).draw(canvas, &map.board);
            }
        });
    }
}

/// Its shape changes with each turn, and never in between, since at rest nothing moves.
fn draw_tile(canvas: &mut Canvas, map: &Map, cell: Cell, fume: Fume, color: Color) {
    let variant = noise(cell, 7).wrapping_add(map.view.seen.turn()) as usize;
    let names: &[&str] = match fume {
        Fume::Fire => &["fire_0", "fire_1", "fire_2"],
        Fume::Poison | Fume::Spores => &["gas_0", "gas_1"],
    };
    let Some(sprite) = art::sprite(names[variant % names.len()]) else {
        return;
    };
    let rect = map.board.rect(point(cell));
    let picture = Picture {
        flipped: variant & 4 == 0,
        ..Picture::new(sprite, rect)
    };

    if fume == Fume::Fire {
        return canvas.on_layer(Layer::Marks, |canvas| canvas.picture(picture));
    }
    canvas.on_layer(Layer::Marks, |canvas| {
        canvas.trim(rect, color.faded(0.14));
        canvas.picture(Picture {
            light: [color; 4],
            opacity: GAS_UNDER,
            ..picture
        });
    });
    if super::things::has_creature(map, cell) {
        canvas.on_layer(Layer::Effects, |canvas| {
            canvas.trim(rect, color.faded(GAS_OVER))
        });
    }
}
