//! Traps and items.

use amulet_rules::{Cell, Role, Terrain};
use stage::{Canvas, Figure, Layer, Look, TextStyle, palette};

use super::Map;
use super::lighting::Lighting;
use crate::art::{self, point};

pub fn has_creature(map: &Map, cell: Cell) -> bool {
    let seen = &map.view.seen;
    seen.player().cell == cell
        || seen.monster_at(cell).is_some()
        || seen.detected().iter().any(|monster| monster.cell == cell)
}

/// Whether something hides the ground's glyph: a cell has room for only one.
pub fn covers(map: &Map, cell: Cell) -> bool {
    has_thing(map, cell) || map.view.seen.fume(cell).is_some()
}

pub fn has_thing(map: &Map, cell: Cell) -> bool {
    let seen = &map.view.seen;
    has_creature(map, cell) || seen.trap(cell).is_some() || !seen.pile(cell).is_empty()
}

pub fn draw(canvas: &mut Canvas, map: &Map, lighting: &Lighting) {
    canvas.on_layer(Layer::Scenery, |canvas| draw_lying(canvas, map, lighting));
    canvas.on_layer(Layer::Marks, |canvas| draw_prices(canvas, map));
}

fn draw_lying(canvas: &mut Canvas, map: &Map, lighting: &Lighting) {
    let (seen, idle_tick) = (
        &map.view.seen,
        if map.tiles { canvas.idle_tick() } else { 0 },
    );
    let mut lay = |look: Look, cell: Cell| {
        if map.tiles || !has_creature(map, cell) {
            Figure {
                light: lighting.on_things(seen, cell),
                ..Figure::new(look.glyph_unless(map.tiles), point(cell))
            }
            .draw(canvas, &map.board);
        }
    };
    for &cell in map.view.remains.iter().filter(|cell| {
        map.tiles
            && seen
                .terrain(**cell)
                .is_some_and(|it| it.is_ground() && it != Terrain::Water)
    }) {
        lay(
            Look {
                sprite: art::sprite("bones"),
                ..art::tombstone()
            },
            cell,
        );
    }
    for (cell, trap) in seen
        .traps()
        .filter(|(cell, _)| map.tiles || seen.pile(*cell).is_empty())
    {
        lay(art::trap(&map.view.data, trap), cell);
    }
    for (cell, top) in seen
        .piles()
        .filter_map(|(cell, pile)| Some((cell, pile.last()?)))
    {
        let mut look = art::look(&map.view.data, &top.item);
        if seen.in_sight(cell)
            && map
                .view
                .data
                .item(&top.item)
                .is_some_and(|it| it.role == Role::Gold)
        {
            look.sprite = art::looped("coins", cell, idle_tick);
        }
        lay(look, cell);
    }
}

fn draw_prices(canvas: &mut Canvas, map: &Map) {
    let (seen, data) = (&map.view.seen, &map.view.data);
    let wares = seen
        .piles()
        .filter_map(|(cell, _)| Some((cell, seen.ware(cell)?)));
    for (cell, ware) in wares.filter(|_| map.board.dot() > 1.0) {
        let (rect, price) = (map.board.rect(point(cell)), seen.hero().price(data, ware));
        let color = if price <= seen.hero().gold {
            palette::GOLD
        } else {
            palette::ASH
        };
        canvas.label(
            rect.point(0.5, 1.1),
            &price.to_string(),
            0.45 * rect.height,
            TextStyle::bold(color),
        );
    }
}
