//! News from outside the screens, such as a mistake in a file. It stays until the next key.

use crate::palette::{DANGER, LEAF, WHITE};
use crate::widgets::{Line, panel};
use crate::{Area, Canvas};

const MOST_ROWS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Good(String),
    Bad(String),
}

pub(crate) fn draw(canvas: &mut Canvas, notices: &[Notice]) {
    let screen = canvas.viewport().area();
    let lines = notices
        .iter()
        .flat_map(|(Notice::Good(text) | Notice::Bad(text))| text.lines());
    let mut rows: Vec<Line> = lines
        .flat_map(|line| Line::new(line, WHITE).wrapped((screen.cols - 10).min(100)))
        .collect();
    if rows.len() > MOST_ROWS {
        rows.truncate(MOST_ROWS - 1);
        rows.push(Line::new("…", WHITE));
    }
    let Some(cols) = rows.iter().map(Line::width).max() else {
        return;
    };
    let frame = if notices
        .iter()
        .any(|notice| matches!(notice, Notice::Bad(_)))
    {
        DANGER
    } else {
        LEAF
    };
    let mut area = panel(
        canvas,
        Area {
            row: 1,
            ..screen.centred(cols + 6, rows.len() as i32 + 2)
        },
        frame,
    );
    for row in &rows {
        row.draw(canvas, &mut area);
    }
}
