//! Wizards and ghosts, with their health, their order and the damage that is coming to them.

use coven_rules::{Attack, Dir, Kind, Side, Unit};
use stage::effects::{Figure, brackets};
use stage::palette::{CREAM, DANGER, GOLD, INK, LEAF, SLATE, WHITE};
use stage::{Blend, Canvas, Layer, Rect};
use wallop::{Point, Pose};

use super::{Field, tag};
use crate::art::{self, point};

pub fn draw(canvas: &mut Canvas, field: &Field) {
    let frame = field.show.frame(field.now);
    for ghost in frame.ghosts() {
        if let Some(kind) = Kind::ALL.get(ghost.look as usize) {
            draw_body(canvas, field, *kind, Dir::South, ghost.at, ghost.pose);
        }
    }
    let mut units: Vec<&Unit> = field.battle().units.iter().collect();
    units.sort_by_key(|unit| unit.cell.y);
    for unit in units {
        let mut pose = frame.pose(&unit.id);
        let at = pose.position_or(point(unit.cell));
        let is_spent = unit.is_wizard()
            && unit.points == 0
            && field.battle().side == Side::Wizards
            && !field.show.is_busy(field.now);
        if is_spent && pose.tint.a == 0.0 {
            pose.tint = INK.faded(0.35);
        }
        draw_body(canvas, field, unit.kind, facing(field, unit), at, pose);
        draw_health(canvas, field, unit, at);
        draw_signs(canvas, field, unit, at);
    }
}

/// The way that it is walking, or aims, or last acted.
fn facing(field: &Field, unit: &Unit) -> Dir {
    let place = |now| {
        let pose = field.show.frame(now).pose(&unit.id);
        pose.position_or(point(unit.cell)) - pose.offset + pose.travel
    };
    let ahead = place(field.now + std::time::Duration::from_millis(10)) - place(field.now);
    let walking = match (ahead.x, ahead.y) {
        _ if ahead.length() < 0.01 => None,
        (x, y) if x.abs() > y.abs() => Some(if x > 0.0 { Dir::East } else { Dir::West }),
        (_, y) => Some(if y > 0.0 { Dir::South } else { Dir::North }),
    };
    let aiming = match unit.intent.map(|intent| intent.attack) {
        Some(Attack::Touch(dir) | Attack::Claw(dir) | Attack::Spit(dir)) => Some(dir),
        _ => None,
    };
    let at_first = if unit.is_wizard() {
        Dir::East
    } else {
        Dir::West
    };
    aiming
        .or(walking)
        .or(field.show.facing(unit.id))
        .unwrap_or(at_first)
}

fn draw_body(canvas: &mut Canvas, field: &Field, kind: Kind, facing: Dir, at: Point, pose: Pose) {
    let (look, flipped) = art::unit(kind, facing);
    let lift = Point::new(0.0, if field.tiles { -0.125 } else { 0.0 });
    let figure = Figure {
        pose,
        flipped,
        ..Figure::new(look.in_view(field.tiles), at + lift)
    };
    figure.draw_shadow(canvas, &field.board, 0.9);
    figure.draw(canvas, &field.board);
}

/// A pip for each point: green for a wizard, white for a ghost, and red for those about to go.
fn draw_health(canvas: &mut Canvas, field: &Field, unit: &Unit, at: Point) {
    let (cell, dot) = (field.board.rect(at), field.board.dot());
    if canvas.viewport().is_text() {
        let color = if unit.is_wizard() { LEAF } else { WHITE };
        let middle = Point::new(cell.right() - 1.0, cell.y + 0.5);
        return canvas.large_text(
            middle,
            &format!("{:2}", unit.health),
            1.0,
            color.into(),
            &[],
        );
    }
    let coming = field
        .forecast
        .map_or(0, |forecast| forecast.damage(unit.id));
    let draining = field
        .show
        .frame(field.now)
        .gauge(&unit.id, "health")
        .unwrap_or(0.0);
    let most = unit.max_health.clamp(1, 99);
    let pip = (cell.width * 0.94 / f32::from(most)).min(2.5 * dot);
    let bar = Rect::around(cell.point(0.5, 0.92), pip * f32::from(most), 1.5 * dot);
    let thin = canvas.viewport().hairline();
    canvas.on_layer(Layer::Effects, |canvas| {
        canvas.fill(bar.inset(-thin, -thin), INK);
        for point in 0..most {
            let color = match point {
                _ if point < unit.health.saturating_sub(coming) => {
                    if unit.is_wizard() {
                        LEAF
                    } else {
                        WHITE
                    }
                }
                _ if point < unit.health => DANGER,
                _ if f32::from(point) < draining => CREAM,
                _ => SLATE,
            };
            let gap = if pip >= 4.0 { thin } else { 0.0 };
            canvas.fill(
                Rect::new(bar.x + pip * f32::from(point), bar.y, pip - gap, bar.height),
                color,
            );
        }
    });
}

fn draw_signs(canvas: &mut Canvas, field: &Field, unit: &Unit, at: Point) {
    let board = &field.board;
    if field.show.actor == Some(unit.id) {
        canvas.on_layer(Layer::Effects, |canvas| {
            brackets(canvas, board.rect(at), board.dot(), DANGER)
        });
    }
    let Some(forecast) = field.forecast else {
        return;
    };
    let coming = forecast.damage(unit.id);
    let is_text = canvas.viewport().is_text();
    // In text it would run into the health, and the wizard's card has it too.
    if unit.is_wizard() && coming > 0 && !is_text {
        tag(
            canvas,
            board,
            at + Point::new(0.0, -0.55),
            &format!("-{coming}"),
            DANGER,
        );
    }
    let Some(order) = forecast.attacks.iter().position(|it| it.0 == unit.id) else {
        return;
    };
    let place = Point::new(-0.36, if is_text { 0.25 } else { -0.36 });
    tag(canvas, board, at + place, &(order + 1).to_string(), GOLD);

    // An aimed blow is joined to where it lands.
    let target = match unit.intent.map(|it| it.attack) {
        Some(Attack::Spit(_)) => forecast.attacks[order].1.last(),
        Some(Attack::Hex(_) | Attack::Doom(_) | Attack::Touch(_) | Attack::Claw(_)) => {
            forecast.attacks[order].1.first()
        }
        _ => None,
    };
    let from = forecast
        .after
        .unit(unit.id)
        .map_or(at, |after| point(after.cell));
    if let Some(to) = target.map(|cell| point(*cell)) {
        let dashes = ((to - from).length() * 4.0).ceil();
        canvas.on_layer(Layer::Marks, |canvas| {
            for dash in (1..dashes as u32).map(|dash| dash as f32) {
                let [from, to] =
                    [dash, dash + 0.5].map(|it| board.pixel(from.lerp(to, it / dashes)));
                canvas.line(from, to, 0.75 * board.dot(), DANGER, Blend::Over);
            }
        });
    }
}
