//! What is about to be struck, and how far the last turn's noise went.

use std::collections::BTreeSet;

use amulet_rules::{Cell, Dir, Terrain, earshot};
use stage::palette::{DANGER, MIST};
use stage::{Canvas, Layer, Picture};

use super::Map;
use super::ground::edge;
use crate::art::{self, point};

/// Stripes within a hard red edge: the one look of a cell that is about to be struck.
pub fn draw_marks(canvas: &mut Canvas, map: &Map) {
    let seen = &map.shown.seen;
    let is_known = |cell: &Cell| seen.terrain(*cell).is_some();
    let cells = seen.marks().iter().flat_map(|mark| mark.area.iter());
    let cells: BTreeSet<Cell> = cells.filter(is_known).collect();

    canvas.on_layer(Layer::Marks, |canvas| {
        for &cell in &cells {
            let rect = map.board.rect(point(cell));
            if canvas.viewport().is_text() {
                canvas.glyph('!', rect.part(0.5, 0.0, 0.5, 1.0), 1.0, DANGER);
                continue;
            }
            canvas.trim(rect, DANGER.faded(0.2));
            if let Some(stripes) = art::sprite("marked") {
                canvas.picture(Picture {
                    opacity: if map.tiles { 0.5 } else { 0.25 },
                    ..Picture::new(stripes, rect)
                });
            }
            for side in Dir::CARDINAL {
                if !cells.contains(&cell.step(side)) {
                    canvas.trim(edge(rect, side, 1.0), DANGER);
                }
            }
        }
    });
}

/// A broken line across open ground, at the farthest that any of it was heard.
pub fn draw_earshot(canvas: &mut Canvas, map: &Map) {
    let (seen, data) = (&map.shown.seen, &map.shown.data);
    let noises = map.shown.noises().iter();
    let reached = noises.flat_map(|(cell, loudness)| earshot(seen, data, *cell, *loudness));
    let reached: BTreeSet<Cell> = reached.map(|(cell, _)| cell).collect();
    let is_beyond = |cell: Cell| {
        let is_open = seen.terrain(cell).is_some_and(|it| it != Terrain::Wall);
        is_open && seen.is_explored(cell) && !reached.contains(&cell)
    };

    canvas.on_layer(Layer::Marks, |canvas| {
        for &cell in &reached {
            for side in Dir::CARDINAL
                .into_iter()
                .filter(|it| is_beyond(cell.step(*it)))
            {
                let strip = edge(map.board.rect(point(cell)), side, 1.0);
                for start in [0.125, 0.625] {
                    let dash = match side {
                        Dir::North | Dir::South => strip.part(start, 0.0, 0.25, 1.0),
                        _ => strip.part(0.0, start, 1.0, 0.25),
                    };
                    canvas.trim(dash, MIST.faded(0.5));
                }
            }
        }
    });
}
