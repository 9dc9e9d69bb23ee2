//! What is about to be struck.

use amulet_rules::{Cell, Mark, Shape};
use stage::Canvas;
use stage::regions::{Region, draw_danger, draw_danger_over, draw_danger_path};

use super::Map;
use crate::art::point;

pub fn draw_marks(canvas: &mut Canvas, map: &Map) {
    let seen = &map.view.seen;
    let known = |mark: &Mark| {
        mark.area
            .iter()
            .filter(|cell| seen.terrain(*cell).is_some())
            .collect::<Vec<_>>()
    };
    let mut areas: Region = seen.falling().iter().map(|it| (it.x, it.y)).collect();
    let mut all = areas.clone();
    for mark in seen.marks() {
        let cells = known(mark);
        let region: Region = cells.iter().map(|it| (it.x, it.y)).collect();
        let is_a_charge = mark
            .power(&map.view.data)
            .is_some_and(|it| it.shape == Shape::Charge);
        // An arrow at any other slant would leave it in doubt which cells it crosses.
        let is_straight = |end: Cell| {
            let Cell { x, y } = end - mark.by.cell;
            x == 0 || y == 0 || x.abs() == y.abs()
        };
        match cells.into_iter().max_by_key(|it| it.distance(mark.by.cell)) {
            Some(end) if is_a_charge && is_straight(end) && !canvas.viewport().is_text() => {
                draw_danger_path(canvas, &map.board, &region, [mark.by.cell, end].map(point));
            }
            _ => areas.extend(&region),
        }
        all.extend(region);
    }
    draw_danger(
        canvas,
        &map.board,
        &areas,
        if map.tiles { 0.5 } else { 0.25 },
    );
    let creatures = seen.monsters().iter().chain([seen.player()]);
    for cell in creatures
        .map(|it| (it.cell.x, it.cell.y))
        .filter(|it| all.contains(it))
    {
        draw_danger_over(canvas, &map.board, cell);
    }
}
