//! News from outside the screens, such as a mistake in a file. It stays until the next key.

use crate::Canvas;
use crate::palette::{DANGER, LEAF, QUIET, WHITE};
use crate::widgets::{Line, panel};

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
        .flat_map(|line| Line::new(line, WHITE).wrapped((screen.cols - 8).min(90)))
        .collect();
    if rows.len() > MOST_ROWS {
        rows.truncate(MOST_ROWS - 1);
        rows.push(Line::new("…", WHITE));
    }
    if notices
        .iter()
        .any(|notice| matches!(notice, Notice::Bad(_)))
    {
        rows.push(Line::new("Any key closes this.", QUIET));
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
        screen
            .inset(1, 1)
            .take_bottom(rows.len() as i32 + 2)
            .take_left(cols + 6),
        frame,
    );
    for row in &rows {
        row.draw(canvas, &mut area);
    }
}
