//! How the editor looks.

use slip_rules::{Answer, Direction};
use stage::Figure;
use stage::palette::{DANGER, GOLD, KEY, LIME, MIST, QUIET, WHITE};
use stage::regions::edge;
use stage::widgets::{Line, button, heading, icon, key_row, side_panel};
use stage::{Area, Canvas, Context, Key, Layer, TextStyle};
use wallop::Point;

use super::Editor;
use super::tools::{self, Tool};
use crate::art::{self, pair, point};
use crate::room::{self, Room};
use crate::words;

pub fn editor(canvas: &mut Canvas, editor: &Editor, context: &Context) {
    let (_, side, keys) = room::areas(context.viewport);
    draw_board(canvas, editor, context);

    let mut area = side_panel(canvas, side);
    let gap = i32::from(area.rows >= 28);
    draw_place(canvas, &mut area, editor);
    area.take_top(gap);
    draw_tools(canvas, &mut area, editor, gap, context.setup.settings.tiles);
    area.take_top(gap);
    heading(canvas, area.take_top(1), "The solver", QUIET);
    for line in verdict(editor) {
        line.draw(canvas, &mut area);
    }

    let labels = [
        ('t', "test"),
        ('s', "save"),
        ('z', "undo"),
        ('y', "redo"),
        ('r', "turn"),
        ('m', "level and set"),
        ('?', "help"),
    ];
    let mut labels = labels.map(|(key, label)| (Key::Char(key), label)).to_vec();
    labels.push((Key::Esc, "leave"));
    if context.on_top {
        key_row(canvas, keys, &labels);
    }
}

fn draw_board(canvas: &mut Canvas, editor: &Editor, context: &Context) {
    let (layout, tiles) = (editor.layout(context), context.setup.settings.tiles);
    Room::draw_still(canvas, &editor.board, layout, 0, tiles);
    let hovered = context.mouse.and_then(|pixel| editor.under(pixel, context));
    let (cell, side) = hovered.unwrap_or((editor.cursor, editor.facing));
    canvas.clipped(layout.view, |canvas| {
        room::draw_cursor(canvas, &layout, cell, KEY);
        canvas.on_layer(Layer::Effects, |canvas| {
            match editor.tool() {
                Tool::Wall => {
                    let strip = edge(layout.rect(point(cell)), pair(side.offset()), 2.0);
                    canvas.trim(strip, KEY.faded(0.7));
                }
                tool if tiles && hovered.is_some() && !context.viewport.is_text() => {
                    let mut figure = Figure::new(tool.look(), point(cell));
                    figure.pose.opacity = 0.4;
                    figure.draw(canvas, &layout);
                }
                _ => {}
            }
            let edges = Direction::ALL.map(|way| point(way.offset()) * layout.dot() * 0.6);
            for idle in &editor.review.report().idle {
                let corner = layout.pixel(point(*idle) + Point::new(0.34, 0.2));
                canvas.large_text(
                    corner,
                    "?",
                    layout.cell.y * 0.7,
                    TextStyle::bold(GOLD),
                    &edges,
                );
            }
        });
    });
}

/// The file, the level and its size, with what changes each.
fn draw_place(canvas: &mut Canvas, area: &mut Area, editor: &Editor) {
    let (level, (index, count)) = (&editor.level, editor.work.place());
    let title = area.take_top(1);
    button(canvas, title, Key::Char('m'), false);
    canvas.text(title, &level.name(), TextStyle::bold(WHITE));
    let state = if editor.work.is_saved() {
        ""
    } else {
        " unsaved"
    };
    let row = canvas.text_right(area.take_top(1), state, GOLD);
    canvas.text(row, editor.level_file.name(), QUIET);

    for (label, value, [less, more]) in [
        ("Level", format!("{} of {count}", index + 1), ['[', ']']),
        ("Width", level.size().width.to_string(), ['W', 'w']),
        ("Height", level.size().height.to_string(), ['H', 'h']),
    ] {
        let mut row = area.take_top(1);
        canvas.text(row.take_left(8), label, MIST);
        for (place, key, sign) in [
            (row.take_left(3), less, '◂'),
            (row.take_right(3), more, '▸'),
        ] {
            button(canvas, place, Key::Char(key), false);
            let text = if sign == '◂' {
                format!("{sign} {key}")
            } else {
                format!("{key} {sign}")
            };
            canvas.text(place, &text, KEY);
        }
        canvas.text_centred(row, &value, WHITE);
    }
    let row = area.take_top(1);
    button(canvas, row, Key::Char('m'), false);
    canvas.text(row, "Goal", MIST);
    canvas.text_centred(
        Area {
            col: row.col + 8,
            cols: row.cols - 8,
            ..row
        },
        level.goal.name(),
        WHITE,
    );
}

fn draw_tools(canvas: &mut Canvas, area: &mut Area, editor: &Editor, gap: i32, tiles: bool) {
    let tools: Vec<_> = tools::all(editor.facing).collect();
    for pair in tools.chunks(2) {
        let mut row = area.take_top(1 + gap);
        let cols = (row.cols + 2) / 2;
        for (key, tool) in pair {
            let mut place = Area {
                cols: cols - 1 - gap,
                ..row.take_left(cols)
            };
            button(canvas, place, Key::Char(*key), *key == editor.tool);
            icon(
                canvas,
                place.take_left(2 + 2 * gap),
                tool.look().glyph_unless(tiles),
            );
            let mut rest = canvas.text(place, &format!("{key} "), TextStyle::bold(KEY));
            if gap > 0 {
                place.take_top(1);
                rest = place;
            }
            canvas.text(rest, tool.name(), MIST);
        }
    }
}

fn verdict(editor: &Editor) -> Vec<Line> {
    let report = editor.review.report();
    let solution = match &report.answer {
        None => return vec![Line::new("Searching…", MIST)],
        Some(Answer::Unsolvable) => {
            return vec![Line::new("No solution.", TextStyle::bold(DANGER))];
        }
        Some(Answer::GaveUp) => {
            let advice = "Too large to search here. `wallop slip solve` goes further.";
            return vec![Line::new(advice, GOLD)];
        }
        Some(Answer::Solved(solution)) => solution,
    };
    let solvable = format!("Solvable in {}.", words::moves(solution.moves.len()));
    let idle = match (report.idle.len(), report.is_complete) {
        (0, true) => Line::new("Every piece matters.", MIST),
        (0, false) => Line::new("Trying without each piece…", MIST),
        (1, _) => Line::new("1 piece doesn't matter (?).", GOLD),
        (count, _) => Line::new(&format!("{count} pieces don't matter (?)."), GOLD),
    };
    let arrows: String = solution.moves.iter().map(|way| art::arrow(*way)).collect();
    vec![
        Line::new(&solvable, TextStyle::bold(LIME)),
        idle,
        Line::new(&arrows, QUIET),
    ]
}
