//! Traps, items and creatures.

use amulet_rules::{Cell, Creature, Mood, Outcome, Status};
use stage::effects::{Figure, Look};
use stage::widgets::Bar;
use stage::{Canvas, Layer, Rect, Style, palette};
use wallop::Point;

use super::Map;
use super::lighting::Lighting;
use crate::art::{self, point};
use crate::run::Subject;

fn has_creature(map: &Map, cell: Cell) -> bool {
    let seen = &map.shown.seen;
    seen.player().cell == cell
        || seen.monster_at(cell).is_some()
        || seen.detected().iter().any(|monster| monster.cell == cell)
}

/// Whether something hides the ground's glyph: a cell has room for only one.
pub fn covers(map: &Map, cell: Cell) -> bool {
    let seen = &map.shown.seen;
    has_creature(map, cell) || seen.trap(cell).is_some() || !seen.pile(cell).is_empty()
}

pub fn draw(canvas: &mut Canvas, map: &Map, lighting: &Lighting) {
    canvas.on_layer(Layer::Ground, |canvas| draw_lying(canvas, map, lighting));
    let (seen, data) = (&map.shown.seen, &map.shown.data);
    for monster in seen.detected() {
        let mut figure = Figure::new(
            art::look(data, &monster.kind).in_view(map.tiles),
            point(monster.cell),
        );
        (figure.pose.tint, figure.pose.opacity) = (palette::TEAL.faded(0.45), 0.8);
        figure.draw(canvas, &map.board);
    }
    let mut creatures: Vec<&Creature> = seen.monsters().iter().chain([seen.player()]).collect();
    creatures.sort_by_key(|creature| creature.cell.y);
    for creature in creatures {
        draw_creature(canvas, map, lighting, creature);
    }
    for ghost in map
        .frame
        .ghosts()
        .filter(|ghost| seen.in_sight(art::cell(ghost.at)))
    {
        if let Some(look) = art::numbered(data, ghost.look) {
            let flipped = matches!(ghost.id, Subject::Creature(id) if map.shown.faces_left(*id));
            Figure {
                pose: ghost.pose,
                flipped,
                ..Figure::new(look.in_view(map.tiles), ghost.at)
            }
            .draw(canvas, &map.board);
        }
    }
}

fn draw_lying(canvas: &mut Canvas, map: &Map, lighting: &Lighting) {
    let seen = &map.shown.seen;
    let mut lay = |look: Look, cell: Cell| {
        if map.tiles || !has_creature(map, cell) {
            Figure {
                light: lighting.on_things(cell),
                ..Figure::new(look.in_view(map.tiles), point(cell))
            }
            .draw(canvas, &map.board);
        }
    };
    for &cell in map
        .shown
        .remains
        .iter()
        .filter(|cell| map.tiles && seen.exit() != Some(**cell))
    {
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
        lay(art::trap(trap), cell);
    }
    for (cell, top) in seen
        .piles()
        .filter_map(|(cell, pile)| Some((cell, pile.last()?)))
    {
        lay(art::look(&map.shown.data, &top.item), cell);
    }
}

fn draw_creature(canvas: &mut Canvas, map: &Map, lighting: &Lighting, creature: &Creature) {
    let subject = Subject::Creature(creature.id);
    let mut pose = map.frame.pose(&subject);
    let is_dead =
        creature.id.is_player() && matches!(map.shown.seen.outcome(), Some(Outcome::Died(_)));
    let look = if is_dead {
        art::tombstone()
    } else {
        art::look(&map.shown.data, &creature.kind)
    };
    if canvas.viewport().is_text() {
        pose.offset = pose.travel;
    }
    let figure = Figure {
        pose,
        flipped: map.shown.faces_left(creature.id) && !is_dead,
        light: lighting.on_things(creature.cell),
        ..Figure::new(look.in_view(map.tiles), point(creature.cell) + pose.offset)
    };
    let (middle, room) = (
        map.board.pixel(figure.at),
        map.board
            .view
            .inset(map.board.cell.x / 2.0, map.board.cell.y / 2.0),
    );
    if !map.board.view.contains(middle) && !creature.id.is_player() {
        // A monster in sight but off the screen is marked at the edge.
        let edge = Point::new(
            middle.x.clamp(room.x, room.right()),
            middle.y.clamp(room.y, room.bottom()),
        );
        let mark = |canvas: &mut Canvas| {
            canvas.large_text(
                edge,
                "!",
                map.board.cell.y,
                Style::bold(palette::DANGER),
                &[Point::new(2.0, 2.0)],
            )
        };
        canvas.on_layer(Layer::Effects, mark);
    }
    figure.draw_shadow(canvas, &map.board, 1.05);
    figure.draw(canvas, &map.board);
    if !is_dead && !canvas.viewport().is_text() {
        let rect = map.board.rect(point(creature.cell) + pose.travel);
        canvas.on_layer(Layer::Effects, |canvas| {
            draw_state(canvas, map, creature, rect, pose.opacity)
        });
    }
}

/// A health bar once it is hurt, and a sign of what it is doing unless that is hunting.
fn draw_state(canvas: &mut Canvas, map: &Map, creature: &Creature, rect: Rect, opacity: f32) {
    let dot = map.board.dot();
    if creature.health < creature.max_health {
        let bar = Rect::new(
            rect.x + 2.0 * dot,
            rect.bottom(),
            rect.width - 4.0 * dot,
            (1.5 * dot).ceil(),
        );
        canvas.fill(bar.inset(-dot / 2.0, -dot / 2.0), palette::INK);
        health_bar(map.frame, creature).draw(canvas, bar);
    }
    let (sign, color) = match creature.mood {
        Mood::Asleep => ("z", palette::ICE),
        Mood::Wandering => ("?", palette::GOLD),
        Mood::Fleeing => ("»", palette::WHITE),
        Mood::Hunting if creature.is(Status::Poisoned) => ("•", palette::LIME),
        Mood::Hunting => return,
    };
    let style = Style::bold(color.faded(opacity));
    canvas.large_text(
        rect.point(0.92, 0.05),
        sign,
        rect.height * 0.56,
        style,
        &[Point::new(dot, dot) * 0.5, Point::new(dot, dot) * -0.5],
    );
}

/// A creature's health, with what it has just lost draining away.
pub fn health_bar(frame: wallop::Frame<'_, Subject>, creature: &Creature) -> Bar {
    let (health, most) = (creature.health as f32, creature.max_health.max(1) as f32);
    let eased = frame
        .gauge(&Subject::Creature(creature.id), "health")
        .unwrap_or(health);
    let color = match creature.health * 3 {
        _ if !creature.id.is_player() => palette::DANGER,
        thirds if thirds <= creature.max_health => palette::DANGER,
        thirds if thirds <= 2 * creature.max_health => palette::ORANGE,
        _ => palette::LEAF,
    };
    Bar {
        share: health / most,
        draining: eased / most,
        color,
    }
}
