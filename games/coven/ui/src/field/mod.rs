//! Drawing a battle.

mod ground;
mod units;

use coven_rules::{Battle, Cell, Forecast, Side};
use stage::regions::{Region, draw_danger};
use stage::widgets::banner;
use stage::{Area, Board, Canvas, Layer, Rect, TextStyle, Viewport, scene};
use wallop::{Color, Point, Time};

use crate::View;
use crate::art::{self, pair, point};
use stage::Presenter;

/// The board in an area, not yet centred on anything.
pub fn board(viewport: Viewport, area: Area, battle: &Battle) -> Board {
    let (view, size) = (viewport.rect(area), art::extent(battle));
    let mut board = Board::showing(viewport, view, size.x, size.y);
    if viewport.is_text() {
        board.cell = Point::new((view.width / size.x).floor().clamp(3.0, 5.0), 2.0);
    } else if board.dot() < 2.0 && view.height >= 6.0 * 32.0 {
        board.cell = Point::new(32.0, 32.0);
    }
    board
}

/// Some words in a small dark box, about a place on the board.
pub fn tag(canvas: &mut Canvas, board: &Board, at: Point, text: &str, color: Color) {
    let (middle, viewport) = (board.pixel(at), canvas.viewport());
    let height = (board.cell.y * 0.3)
        .max(viewport.char_size().y * 0.8)
        .round();
    canvas.on_layer(Layer::Effects, |canvas| {
        let width = height * (0.5 * text.chars().count() as f32 + 0.35);
        let rect = Rect::around(middle, width, height);
        let dark = stage::palette::INK.faded(0.9);
        if viewport.is_text() {
            canvas.tint(Rect::around(middle, text.chars().count() as f32, 1.0), dark);
        }
        canvas.trim(rect, dark);
        canvas.outline(rect, viewport.hairline(), color);
        canvas.large_text(middle, text, height, TextStyle::bold(color), &[]);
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
        self.board = self.board.shaken(frame.camera());
        self.tiles &= !canvas.viewport().is_text();
        canvas.clipped(self.board.view, |canvas| {
            canvas.on_layer(Layer::Ground, |canvas| ground::draw(canvas, &self));
            draw_danger(canvas, &self.board, &self.danger(), 0.42);
            scene::draw(canvas, &self, &self.board, frame, self.tiles);
            if let Some((pose, text, color)) = self.presenter.camera.banner(self.now) {
                banner(
                    canvas,
                    self.board.view.part(0.0, 0.02, 1.0, 0.12),
                    text,
                    color,
                    pose,
                );
            }
        });
    }

    fn battle(&self) -> &Battle {
        self.presenter.view.battle()
    }

    fn rect(&self, cell: Cell) -> Rect {
        self.board.rect(point(cell))
    }

    /// While the ghosts attack, each one's cells stay marked until its blow has landed.
    fn danger(&self) -> Region {
        let battle = self.battle();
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
