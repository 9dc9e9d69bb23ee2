//! Wizards and ghosts, with their health, their order and the damage that is coming to them.

use coven_rules::{Attack, Id, Kind, Side, Terrain, Unit};
use stage::Figure;
use stage::Look;
use stage::effects::{arrow, brackets};
use stage::palette::{CREAM, DANGER, GOLD, ICE, INK, LEAF, SLATE, WHITE};
use stage::scene::Scene;
use stage::{Canvas, Layer, Rect, Stance};
use wallop::frame::Phase;
use wallop::{Point, Pose};

use super::{Field, tag};
use crate::{art, view};

const SHADOW: f32 = 0.9;

/// The units of a field, at an idle tick.
pub struct Units<'a>(pub &'a Field<'a>, pub u32);

impl Scene for Units<'_> {
    type Subject = Id;

    fn subjects(&self) -> Vec<(Id, Figure)> {
        let field = self.0;
        let mut units: Vec<&Unit> = field.battle().units.iter().collect();
        units.sort_by_key(|unit| field.axes().pair(unit.cell).1);
        let is_resting =
            field.battle().side == Side::Wizards && !field.presenter.is_busy(field.now);
        let posed = |unit: &Unit| {
            let mut pose = field.presenter.frame(field.now).pose(&unit.id);
            if unit.is_wizard() && unit.points == 0 && is_resting && pose.tint.a == 0.0 {
                pose.tint = INK.faded(0.35);
            }
            let look = if unit.kind == Kind::Lantern {
                art::lantern(self.1 + u32::from(unit.id))
            } else {
                art::unit(unit.kind)
            };
            let flipped = faces_left(field, unit, pose);
            let figure = Figure::standing(
                look,
                pose.position_or(field.axes().point(unit.cell)),
                SHADOW,
                field.tiles,
            );
            (
                unit.id,
                Figure {
                    pose,
                    flipped,
                    stance: stance(field, unit),
                    ..figure
                },
            )
        };
        units.into_iter().map(posed).collect()
    }

    fn ghost(&self, _: &Id, look: Option<Look>, at: Point) -> Option<Figure> {
        Some(Figure::standing(look?, at, SHADOW, self.0.tiles))
    }

    fn stain_opacity(&self, at: Point) -> f32 {
        let field = self.0;
        let cell = field
            .axes()
            .cell((at.x.round() as i32, at.y.round() as i32));
        let ground = &field.battle().ground;
        f32::from(ground.size().contains(cell) && ground.at(cell) == Terrain::Floor)
    }

    fn icon(&self, word: &str) -> Option<Look> {
        (word == "Ammo").then(|| ui::icons::named("small_bolt"))
    }

    fn draw_status(&self, canvas: &mut Canvas, id: &Id, figure: &Figure) {
        let field = self.0;
        if let Some(unit) = field.battle().unit(*id) {
            let at = figure.pose.position_or(field.axes().point(unit.cell));
            if unit.kind != Kind::Lantern {
                draw_health(canvas, field, unit, at);
            }
            draw_shield(canvas, field, unit, at);
            draw_signs(canvas, field, unit, at);
        }
    }
}

/// A ghost holds its attack back from when it aims until the blow is on its way.
fn stance(field: &Field, unit: &Unit) -> Stance {
    let action = field.presenter.frame(field.now).action(&unit.id);
    match (unit.intent, action) {
        (_, Some(action)) if !unit.is_wizard() && action.phase == Phase::WindUp => {
            Stance::WoundUp("strike")
        }
        (Some(intent), _) => Stance::WoundUp(view::gesture(intent.attack)),
        (None, _) => Stance::Idle,
    }
}

/// It goes by the way that it aims, or else by its pose.
fn faces_left(field: &Field, unit: &Unit, pose: Pose) -> bool {
    match unit.intent.map(|intent| intent.attack) {
        Some(
            Attack::Touch(dir)
            | Attack::Claw(dir)
            | Attack::Spit(dir)
            | Attack::Charge(dir)
            | Attack::Thrust(dir),
        ) if field.axes().dir(dir).offset().x != 0 => field.axes().dir(dir).offset().x < 0,
        _ if pose.facing == Point::ZERO => unit.kind.is_ghost(),
        _ => pose.faces_left,
    }
}

/// A pip for each point: green for a wizard, white for a ghost, and red for those about to go.
fn draw_health(canvas: &mut Canvas, field: &Field, unit: &Unit, at: Point) {
    let (cell, dot) = (field.board.rect(at), field.board.dot());
    if canvas.viewport().is_text() {
        let color = if unit.is_wizard() { LEAF } else { WHITE };
        let middle = Point::new(cell.right() - 1.0, cell.y + 0.5);
        return canvas.label(middle, &format!("{:2}", unit.health), 1.0, color);
    }
    let coming = field
        .forecast
        .map_or(0, |forecast| forecast.damage(unit.id));
    let draining = field
        .presenter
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

/// A badge for each blow that it can take.
fn draw_shield(canvas: &mut Canvas, field: &Field, unit: &Unit, at: Point) {
    let (board, look) = (&field.board, ui::icons::named("small_shield"));
    if unit.shield > 0 {
        canvas.on_layer(Layer::Effects, |canvas| {
            brackets(canvas, board.rect(at), board.dot(), ICE);
            for point in 0..unit.shield.min(3) {
                let corner = board.pixel(at + Point::new(0.38, 0.2 - 0.26 * f32::from(point)));
                canvas.badge(corner, look, (0.55 * board.dot()).round());
            }
        });
    }
}

fn draw_signs(canvas: &mut Canvas, field: &Field, unit: &Unit, at: Point) {
    let board = &field.board;
    if field.presenter.view.attacker == Some(unit.id) {
        canvas.on_layer(Layer::Effects, |canvas| {
            brackets(canvas, board.rect(at), board.dot(), DANGER)
        });
    }
    let Some(forecast) = field.forecast else {
        return;
    };
    let coming = forecast.damage(unit.id);
    let is_text = canvas.viewport().is_text();
    // On a small cell it would hide the wizard, whose pips and card show it too.
    if unit.is_wizard() && coming > 0 && board.cell.y >= 24.0 * canvas.viewport().dot() {
        tag(
            canvas,
            board,
            at + Point::new(-0.33, -0.42),
            &format!("-{coming}"),
            DANGER,
        );
    }
    let Some(order) = forecast.attacks.iter().position(|it| it.who == unit.id) else {
        return;
    };
    let place = if is_text {
        Point::new(-0.36, 0.25)
    } else {
        Point::new(-0.38, -0.38)
    };
    tag(canvas, board, at + place, &(order + 1).to_string(), GOLD);

    // An aimed blow has an arrow to where it lands, and any other an icon. Both keep off the sprites.
    let (strike, axes) = (&forecast.attacks[order], field.axes());
    let cells = &strike.cells;
    let (target, sign) = match strike.attack {
        Attack::Spit(_) | Attack::Charge(_) | Attack::Thrust(_) => (cells.last(), None),
        Attack::Touch(_) | Attack::Claw(_) => (cells.first(), None),
        Attack::Hex(_) | Attack::Doom(_) => (cells.first(), Some("small_target")),
        Attack::Lob(_) => (cells.first(), Some("small_flame")),
        Attack::Burst => (None, Some("small_flame")),
        Attack::Wail | Attack::Scythe => (None, Some("small_skull")),
    };
    let from = axes.point(strike.from);
    if let Some(to) = target
        .map(|cell| axes.point(*cell))
        .filter(|to| *to != from)
    {
        let way = (to - from) / (to - from).length();
        // One to the next cell lies over the edge between them. A long one passes under everyone.
        let (short, layer) = match (to - from).length() < 1.5 {
            true => (0.34, Layer::Effects),
            false => (0.55, Layer::Marks),
        };
        // A health bar lies along the upper cell's lower edge.
        let clear = Point::new(
            0.0,
            if way.x == 0.0 && short < 0.5 {
                0.2
            } else {
                0.0
            },
        );
        let ends = [from + way * 0.34 + clear, to - way * short + clear];
        canvas.on_layer(layer, |canvas| {
            arrow(canvas, board, ends, DANGER.lerp(WHITE, 0.25))
        });
    }
    if let Some(sign) = sign.map(ui::icons::named) {
        let corner = board.pixel(at + Point::new(0.24, -0.36));
        canvas.on_layer(Layer::Effects, |canvas| {
            canvas.badge(corner, sign, (0.55 * board.dot()).round())
        });
    }
}
