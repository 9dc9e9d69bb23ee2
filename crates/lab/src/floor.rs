//! Draws the floor that the dummies stand on, and all that happens there.

use std::collections::BTreeSet;

use stage::Figure;
use stage::Look;
use stage::palette::{DUSK, INK, LEAF, MIST, NIGHT, SLATE, STONE};
use stage::scene::{self, Scene};
use stage::{Blend, Board, Canvas, Layer, Rect, Viewport};
use ui::Bar;
use wallop::{Frame, Point};

use crate::art;
use crate::demo::{Body, Cue, Demo, PUPPET, Prop};

/// More names than this would cover one another.
const MOST_NAMED: usize = 8;
/// A cell of fewer pixels has no pattern.
const SMALLEST_TILE: f32 = 8.0;

pub fn board(viewport: Viewport, view: Rect, demo: &Demo) -> Board {
    let board = Board::fitting(viewport, view, demo.span.x.max(7.0), demo.span.y.max(4.0));
    board.centred_on(demo.centre + Point::new(0.0, -0.2))
}

pub fn draw(canvas: &mut Canvas, view: Rect, demo: &Demo, cues: &[Cue], frame: Frame<'_, u32>) {
    let board = board(canvas.viewport(), view, demo)
        .seen_in(frame, 1.0)
        .shaken_in(frame);
    canvas.nested(view, |canvas| {
        canvas.on_layer(Layer::Ground, |canvas| {
            draw_floor(canvas, &board, demo.prop, frame)
        });
        let (ghosts, departed): (BTreeSet<_>, BTreeSet<_>) = (
            frame.ghosts().map(|it| it.id).collect(),
            frame.departed().map(|it| it.id).collect(),
        );
        let mut bodies = demo.bodies_after(cues);
        bodies.retain(|it| !it.departs || (departed.contains(&it.id) && !ghosts.contains(&it.id)));
        let dummies = Dummies {
            demo,
            bodies,
            board,
            frame,
        };
        scene::draw(canvas, &dummies, &board, frame, true);
    });
}

fn draw_floor(canvas: &mut Canvas, board: &Board, prop: Option<Prop>, frame: Frame<'_, u32>) {
    canvas.fill(board.view, NIGHT);
    let (columns, rows) = board.visible();
    let rows = rows.filter(|_| canvas.viewport().is_text() || board.cell.y >= SMALLEST_TILE);
    for (x, y) in Vec::from_iter(rows)
        .into_iter()
        .flat_map(|y| columns.clone().map(move |x| (x, y)))
    {
        let color = if (x ^ y) & 1 == 0 {
            DUSK
        } else {
            DUSK.lerp(NIGHT, 0.35)
        };
        canvas.tint(board.rect((x, y).into()), color);
    }
    if let Some(prop) = prop {
        // Each is a top and a front face: a wall's near side, or a pit's far side.
        let (at, upper, lower, split) = match prop {
            Prop::Wall(at) => (at, STONE, SLATE, 0.65),
            Prop::Pit(at) => (at, NIGHT, INK, 0.25),
        };
        let cell = board.rect(at);
        canvas.trim(cell, lower);
        canvas.trim(cell.part(0.0, 0.0, 1.0, split), upper);
    }
    for light in frame.lights() {
        let side = 2.0 * light.radius * board.cell.y;
        canvas.glow(
            Rect::around(board.pixel(light.at), side, side),
            light.color.faded(0.3),
            Blend::Add,
        );
    }
}

struct Dummies<'a> {
    demo: &'a Demo,
    bodies: Vec<Body>,
    board: Board,
    frame: Frame<'a, u32>,
}

impl Scene for Dummies<'_> {
    type Subject = u32;
    const GHOSTS_ON_TOP: bool = true;

    fn subjects(&self) -> Vec<(u32, Figure)> {
        let posed = |body: &Body| {
            let mut pose = self.frame.pose(&body.id);
            pose.scale = Point::new(pose.scale.x * body.size.x, pose.scale.y * body.size.y);
            // A figure grows from its feet.
            let feet = Point::new(0.0, (body.size.y - 1.0) / 2.0);
            let figure = Figure {
                pose,
                flipped: body.id != PUPPET && body.at.x >= self.demo.centre.x,
                shadow: Some(1.0),
                ..Figure::new(
                    art::body(body.id == PUPPET),
                    pose.position_or(body.at + pose.offset) + feet,
                )
            };
            (body.id, figure)
        };
        self.bodies.iter().map(posed).collect()
    }

    fn ghost(&self, id: &u32, _: Option<Look>, at: Point) -> Option<Figure> {
        Some(Figure {
            flipped: at.x >= self.demo.centre.x,
            ..Figure::new(art::body(*id == PUPPET), at)
        })
    }

    fn draw_status(&self, canvas: &mut Canvas, id: &u32, figure: &Figure) {
        let body = self.bodies.binary_search_by_key(id, |it| it.id).ok();
        let Some(body) = body
            .map(|it| &self.bodies[it])
            .filter(|_| !canvas.viewport().is_text())
        else {
            return;
        };
        let cell = self
            .board
            .rect(figure.at - figure.pose.offset + figure.pose.travel);
        if let Some((name, most)) = &body.gauge {
            let draining = self.frame.gauge(id, name).unwrap_or(body.health);
            let health = if body.name.is_some() {
                draining
            } else {
                body.health
            };
            let bar = Bar {
                share: health / most.max(f32::EPSILON),
                draining: draining / most.max(f32::EPSILON),
                coming: 0.0,
                color: LEAF,
            };
            bar.draw(canvas, cell.part(0.05, 1.08, 0.9, 0.12));
        }
        if let Some(name) = body
            .name
            .as_ref()
            .filter(|_| self.bodies.len() <= MOST_NAMED)
        {
            let color = MIST.faded(figure.pose.opacity);
            let word = name.split(' ').next().unwrap_or_default();
            canvas.label(
                cell.point(0.5, 1.4),
                word,
                0.7 * canvas.viewport().line_height(),
                color,
            );
        }
    }
}
