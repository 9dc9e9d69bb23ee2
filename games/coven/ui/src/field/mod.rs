//! Drawing a battle.

mod ground;
mod units;

use coven_rules::{Battle, Cell, Forecast, Kind, Objective, Side, Unit};
use stage::regions::{Region, draw_danger, draw_danger_over};
use stage::widgets::banner;
use stage::{Board, Canvas, Context, Layer, Presenter, Rect, Viewport, scene};
use wallop::{Color, Point, Time};

use crate::View;
use crate::axes::Axes;

/// In cells, the room above the top row for those who stand taller than a cell.
fn headroom(battle: &Battle) -> f32 {
    match battle.objective == Objective::King {
        true => 0.7,
        false => 0.45,
    }
}

/// All of it, as large as fits. Only a screen of text can be too small for that, and follows `focus`.
pub fn board(of: &View, view: Rect, focus: Point, viewport: Viewport) -> Board {
    let size = of.axes.extent(of.battle());
    let above = match viewport.is_text() {
        true => 0.0,
        false => headroom(of.battle()),
    };
    let mut board = Board::filling(viewport, view, size.x, size.y + above);
    if viewport.is_text() {
        board.cell = Point::new((view.width / size.x).floor().clamp(3.0, 5.0), 2.0);
        if !of.axes.is_turned {
            return board.following(focus, size);
        }
    }
    let spare = (view.height / board.cell.y - size.y) / 2.0;
    let lower = (above - spare).clamp(0.0, spare.max(0.0));
    board.centred_on(of.axes.middle(of.battle()) - Point::new(0.0, lower))
}

/// The same, as the camera has it now.
pub fn board_on_show(presenter: &Presenter<View>, view: Rect, context: &Context) -> Board {
    let focus = presenter.camera.focus(context.now);
    presenter.sees(
        board(&presenter.view, view, focus, context.viewport),
        context.now,
    )
}

/// A few characters in a small dark box, about a place on the board and within its view.
pub fn tag(canvas: &mut Canvas, board: &Board, at: Point, text: &str, color: Color) {
    let dot = (0.55 * board.dot()).round().max(canvas.viewport().dot());
    let margin = if canvas.viewport().is_text() {
        0.0
    } else {
        4.5 * dot
    };
    let middle = board.view.inset(margin, margin).nearest(board.pixel(at));
    canvas.on_layer(Layer::Effects, |canvas| {
        canvas.tag(middle, text, dot, color)
    });
}

pub struct Field<'a> {
    pub presenter: &'a Presenter<View>,
    pub board: Board,
    pub now: Time,
    pub tiles: bool,
    /// What the ghosts' turn would do: as things stand, or after what the player is pointing at.
    pub forecast: Option<&'a Forecast>,
}

impl Field<'_> {
    pub fn draw(mut self, canvas: &mut Canvas) {
        let frame = self.presenter.frame(self.now);
        self.board = self.board.shaken_in(frame);
        self.tiles &= !canvas.viewport().is_text();
        canvas.clipped(self.board.view, |canvas| {
            canvas.on_layer(Layer::Ground, |canvas| ground::draw(canvas, &self));
            let danger = self.danger();
            draw_danger(canvas, &self.board, &danger, 0.42);
            let is_struck = |unit: &&Unit| {
                unit.kind.is_protected() && self.forecast.is_none_or(|it| it.damage(unit.id) > 0)
            };
            let struck = self
                .battle()
                .units
                .iter()
                .filter(is_struck)
                .map(|it| self.axes().pair(it.cell));
            for cell in struck.filter(|it| danger.contains(it)) {
                draw_danger_over(canvas, &self.board, cell);
            }
            let units = units::Units(&self, canvas.idle_tick());
            scene::draw(canvas, &units, &self.board, frame, self.tiles);
            if let Some((pose, text, color)) = self.presenter.camera.banner(self.now) {
                // It keeps clear of the King, whose phases it tells of.
                let mut kings = self.battle().ghosts().filter(|it| it.kind == Kind::King);
                let middle = self.board.view.middle().y;
                let is_high = kings.any(|it| self.rect(it.cell).y < middle);
                let down = if is_high { 0.98 } else { 0.02 };
                banner(canvas, self.board.view, down, (text, color), pose);
            }
        });
    }

    fn battle(&self) -> &Battle {
        self.presenter.view.battle()
    }

    fn axes(&self) -> Axes {
        self.presenter.view.axes
    }

    fn rect(&self, cell: Cell) -> Rect {
        self.board.rect(self.axes().point(cell))
    }

    /// While the ghosts attack, each one's cells stay marked until its blow has landed.
    fn danger(&self) -> Region {
        let (battle, pair) = (self.battle(), |cell| self.axes().pair(cell));
        match self.forecast.filter(|_| battle.side == Side::Wizards) {
            Some(forecast) => forecast.danger().map(pair).collect(),
            None => {
                let aims = battle
                    .ghosts()
                    .filter_map(|it| Some(it.intent?.attack.cells(battle, it.cell)));
                aims.flatten().map(pair).collect()
            }
        }
    }
}
