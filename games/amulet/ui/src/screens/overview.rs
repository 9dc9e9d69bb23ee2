//! The whole floor at once.

use amulet_rules::Cell;
use stage::effects::brackets;
use stage::palette::{GOLD, LIME, QUIET, WHITE};
use stage::{Board, Button, Canvas, Context, Input, Key, Next, Screen, TextStyle, Viewport};

use crate::Control;
use crate::art::{self, point};
use crate::command::Command;
use crate::map::Map;
use crate::view::View;

pub struct Overview {
    view: View,
    tiles: bool,
}

impl Overview {
    pub fn new(view: &View, tiles: bool) -> Overview {
        Overview {
            view: view.clone(),
            tiles,
        }
    }

    fn board(&self, viewport: Viewport) -> Board {
        let size = art::extent(&self.view.seen);
        let view = viewport.rect(viewport.area().inset(0, 1));
        Board::fitting(viewport, view, size.x, size.y)
            .following(point(self.view.seen.player().cell), size)
    }
}

impl Screen for Overview {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        if let Input::Click(pixel, Button::Left) = input {
            let cell = self
                .board(context.viewport)
                .cell_at(pixel)
                .map(|(x, y)| Cell::new(x, y));
            let known = cell.filter(|cell| self.view.seen.terrain(*cell).is_some());
            return known.map_or(Next::Pop, |cell| Next::answer(Command::Travel(cell)));
        }
        match input
            .fresh_key()
            .map(|key| (key, context.keymap::<Control>().control(key)))
        {
            Some((_, Some(Control::Stairs))) => Next::answer(Command::Stairs),
            Some((Key::Esc | Key::Enter | Key::Space, _) | (_, Some(Control::Map))) => Next::Pop,
            _ => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (seen, board) = (&self.view.seen, self.board(context.viewport));
        let (view, tiles) = (&self.view, self.tiles);
        stage::scene::with_empty_frame(|frame| {
            Map {
                view,
                frame,
                board,
                tiles,
            }
            .draw(canvas)
        });
        let thick = 2.0 * context.viewport.hairline();
        for (cell, color) in [(Some(seen.player().cell), GOLD), (seen.exit(), LIME)] {
            if let Some(cell) = cell {
                brackets(
                    canvas,
                    board.rect(point(cell)).inset(-3.0 * thick, -3.0 * thick),
                    thick,
                    color,
                );
            }
        }
        let mut area = context.viewport.area();
        let top = area.take_top(1).inset(1, 0);
        canvas.text(
            top,
            &format!("Floor {}", seen.floor()),
            TextStyle::bold(WHITE),
        );
        canvas.text_right(top, "Click a place to go there", QUIET);
        let stairs = seen
            .exit()
            .and(context.keymap::<Control>().key(Control::Stairs))
            .map(|key| (key, "stairs"));
        let keys: Vec<_> = stairs.into_iter().chain([(Key::Esc, "close")]).collect();
        stage::widgets::key_row(canvas, area.take_bottom(1), &keys);
    }
}
