//! The floor, its walls, and what lies on it.

use coven_rules::{Battle, Cell, Dir, Kind, Place, Terrain, Thing};
use stage::Figure;
use stage::Look;
use stage::light::{self, Lamps, flicker, light, noise};
use stage::palette::{ASH, DUSK, GOLD, ICE, INK, LILAC, MIST, NIGHT, ORANGE, SLATE};
use stage::regions::edge;
use stage::{Canvas, Layer, Picture, Rect};
use wallop::Color;

use super::Field;
use crate::art;

/// The hall's floor is kept from being red, which is for danger.
/// The board darkens as the campaign's light goes.
fn moonlight(battle: &Battle) -> Color {
    let full = match battle.place {
        Place::Hall => light(0.95, 1.25, 1.25),
        Place::Yard | Place::Crypt => light(1.12, 1.12, 1.2),
    };
    let share = f32::from(battle.light) / f32::from(battle.difficulty.most_light());
    light(0.55, 0.6, 0.8).lerp(full, share.min(1.0))
}

pub fn draw(canvas: &mut Canvas, field: &Field) {
    let battle = field.battle();
    if field.tiles {
        draw_tiles(canvas, field);
    } else {
        battle
            .ground
            .size()
            .cells()
            .for_each(|cell| draw_glyph(canvas, field, cell));
    }
    let (size, dot) = (
        field.board.scaled(field.axes().extent(battle)),
        field.board.dot(),
    );
    let whole = Rect::around(
        field.board.pixel(field.axes().middle(battle)),
        size.x,
        size.y,
    );
    canvas.outline(whole.inset(-dot, -dot), dot, SLATE);

    for (cell, thing) in &battle.things {
        let variant = noise((cell.x, cell.y), 6) % 4
            + if matches!(thing, Thing::Fire(_)) {
                canvas.idle_tick()
            } else {
                0
            };
        let mut figure = Figure::new(
            art::thing(*thing, variant).glyph_unless(field.tiles),
            field.axes().point(*cell),
        );
        if field.tiles && *thing == Thing::Crystal {
            figure.pose.lift.y =
                [0.0, -1.0, -2.0, -1.0][(canvas.idle_tick() / 2 % 4) as usize] / 16.0;
        }
        // What lies flat goes under the marks of danger and of range.
        let is_flat = thing.is_covering() || *thing == Thing::Grave;
        if field.tiles || battle.unit_at(*cell).is_none() {
            canvas.on_layer(
                if is_flat {
                    Layer::Ground
                } else {
                    Layer::Scenery
                },
                |canvas| figure.draw(canvas, &field.board),
            );
        }
    }
}

fn lamps(field: &Field, idle_tick: u32) -> Lamps {
    let (battle, frame) = (field.battle(), field.presenter.frame(field.now));
    let mut lamps = Lamps::of(frame);
    for unit in battle
        .units
        .iter()
        .filter(|it| it.is_wizard() || it.kind == Kind::Rift)
    {
        let at = frame
            .pose(&unit.id)
            .position_or(field.axes().point(unit.cell));
        lamps.add(at, 2.6, art::color(unit.kind).faded(0.3));
    }
    for cell in battle.ground.size().cells() {
        match battle.thing(cell) {
            _ if battle.lanterns().any(|it| it.cell == cell) => lamps.add(
                field.axes().point(cell),
                2.6,
                GOLD.faded(0.55 * flicker((cell.x, cell.y), idle_tick)),
            ),
            Some(Thing::Fire(_)) => lamps.add(
                field.axes().point(cell),
                1.8,
                ORANGE.faded(0.4 * flicker((cell.x, cell.y), idle_tick)),
            ),
            _ if battle.ground.at(cell) == Terrain::Door && battle.is_door_open() => {
                lamps.add(field.axes().point(cell), 3.0, GOLD.faded(0.6))
            }
            Some(Thing::Crystal) => lamps.add(field.axes().point(cell), 1.5, ICE.faded(0.25)),
            Some(Thing::Omen(_)) => lamps.add(field.axes().point(cell), 1.4, LILAC.faded(0.35)),
            _ => {}
        }
    }
    lamps
}

fn draw_tiles(canvas: &mut Canvas, field: &Field) {
    let (ground, lamps) = (&field.battle().ground, lamps(field, canvas.idle_tick()));
    let place = field.battle().place.name();
    let put = |canvas: &mut Canvas, name: &str, cell: Cell, share: f32| {
        let lit = |at| Color::WHITE.lerp(lamps.over(moonlight(field.battle()), at), share);
        if let Some(sprite) = art::sprite(name) {
            let light = light::corners(field.axes().pair(cell), lit);
            canvas.picture(Picture {
                light,
                ..Picture::new(sprite, field.rect(cell))
            });
        }
    };
    for cell in ground.size().cells() {
        let is_wall = |dir| {
            ground.size().contains(field.axes().beside(cell, dir))
                && ground.at(field.axes().beside(cell, dir)) == Terrain::Wall
        };
        if ground.at(cell) == Terrain::Wall {
            let top = if is_wall(Dir::South) { "_top" } else { "" };
            put(canvas, &format!("{place}_wall{top}"), cell, 0.7);
            for side in Dir::CARDINAL.into_iter().filter(|side| !is_wall(*side)) {
                canvas.fill(
                    edge(field.rect(cell), (side.offset().x, side.offset().y), 0.5),
                    INK,
                );
            }
            continue;
        }
        let variant = [0, 1, 2, 0, 1, 2, 0, 1, 3, 4][noise((cell.x, cell.y), 4) as usize % 10];
        put(canvas, &format!("{place}_floor_{variant}"), cell, 1.0);
        if (cell.x + cell.y) % 2 == 0 {
            canvas.fill(field.rect(cell), INK.faded(0.1));
        }
        for (side, dots) in [(Dir::North, 4.0), (Dir::West, 2.0)] {
            if is_wall(side) {
                canvas.fill(
                    edge(field.rect(cell), (side.offset().x, side.offset().y), dots),
                    INK.faded(0.4),
                );
            }
        }
        match ground.at(cell) {
            Terrain::Cover => put(
                canvas,
                &format!("{place}_cover_{}", noise((cell.x, cell.y), 5) % 2),
                cell,
                0.3,
            ),
            Terrain::Door if field.battle().is_door_open() => put(canvas, "door", cell, 0.0),
            Terrain::Door => put(canvas, "door_shut", cell, 0.0),
            _ => {}
        }
    }
}

fn draw_glyph(canvas: &mut Canvas, field: &Field, cell: Cell) {
    let (battle, terrain) = (field.battle(), field.battle().ground.at(cell));
    let (under, color) = match terrain {
        Terrain::Wall => (SLATE, MIST),
        Terrain::Cover => (DUSK, MIST),
        Terrain::Door => (DUSK, GOLD),
        Terrain::Floor if (cell.x + cell.y) % 2 == 0 => (NIGHT, ASH),
        Terrain::Floor => (NIGHT.lerp(DUSK, 0.4), ASH),
    };
    canvas.fill(field.rect(cell), under);
    if battle.unit_at(cell).is_none() && battle.thing(cell).is_none() {
        let look = Look::glyph(terrain.letter(), color);
        Figure::new(look, field.axes().point(cell)).draw(canvas, &field.board);
    }
}
