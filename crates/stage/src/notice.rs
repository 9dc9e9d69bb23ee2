//! News from outside the screens, such as a mistake in a file. It stays until the next key.

use crate::Canvas;
use crate::palette::{BLOOD, DANGER, LEAF, QUIET, WHITE};
use crate::widgets::{Line, panel};

const MOST_ROWS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Good(String),
    Bad(String),
}

/// The warning that stays for as long as something is not saved.
pub(crate) fn draw_unsaved(canvas: &mut Canvas, why: &str) {
    let mut top = canvas.viewport().area().take_top(1);
    let text = format!(
        " Not saved yet. {} ",
        why.lines().next().unwrap_or_default()
    );
    let place = top.take_left(Line::new(&text, WHITE).width().min(top.cols));
    canvas.fill_area(place, BLOOD);
    canvas.text(place, &text, WHITE);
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
