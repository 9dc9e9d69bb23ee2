//! How the editor looks.

use slip_rules::Answer;
use stage::palette::{DANGER, GOLD, KEY, LIME, MIST, QUIET, WHITE};
use stage::regions::edge;
use stage::widgets::{Dock, close_tile, minor_control};
use stage::{Canvas, Context, Figure, Key, Layer, Rect, TextStyle};
use ui::{
    Align, Length, Line, Node, Shape, board, column, icon, icons, list_item, row, send, strip,
    text, tile,
};
use wallop::Point;

use super::Editor;
use super::menus::ToggleSizes;
use super::tools::{self, Tool};
use crate::art::{self, pair, point};
use crate::room::{self, Room};
use crate::{ACCENT, words};

pub fn tree<'a>(editor: &'a Editor, context: &'a Context) -> Node<'a> {
    let viewport = context.viewport;
    // A small screen has room for the palette or the sizes, and a tile swaps them.
    let is_roomy =
        viewport.is_text() || (viewport.shape() == Shape::Wide && viewport.lines() >= 26.0);
    let panels = vec![
        sizes(editor, is_roomy).when(is_roomy || editor.shows_sizes),
        palette(editor, context).when(is_roomy || !editor.shows_sizes),
    ];
    let own = |icon, label: &str, key| {
        tile(icons::named(icon), label, Key::Char(key))
            .caption(label)
            .badge(Key::Char(key))
    };
    let swap = tile(icons::named("resize"), "Size", send(ToggleSizes))
        .caption("Size")
        .selected(editor.shows_sizes);
    let mut first = vec![
        own("undo", "Undo", 'z'),
        own("redo", "Redo", 'y'),
        match viewport.shape() {
            // A second tap on a piece turns it too.
            Shape::Tall => minor_control("Turn", Key::Char('r'), Some(Key::Char('r')), viewport),
            Shape::Wide | Shape::Text => own("loop", "Turn", 'r'),
        },
        swap.when(!is_roomy),
    ];
    let second = vec![
        own("play", "Test", 't'),
        own("save", "Save", 's'),
        own("share", "Share", 'c'),
        own("more", "Level", 'm'),
        minor_control("Help", Key::Char('?'), Some(Key::Char('?')), viewport),
    ];
    let tiles = match viewport.shape() {
        Shape::Wide => vec![second, first],
        Shape::Tall | Shape::Text => {
            first.extend(second);
            vec![first]
        }
    };
    let state = if editor.work.is_saved() {
        ""
    } else {
        " unsaved"
    };
    let file = text(Line::new(editor.level_file.name(), QUIET).and(state, GOLD)).small();
    let goal = text(Line::new(
        &format!("Goal: {}", editor.level.goal.name()),
        QUIET,
    ))
    .small();
    Dock {
        board_shape: room::shape(&editor.board),
        board: board("The level", move |canvas, view| {
            draw_board(canvas, view, editor, context)
        }),
        head: column([text(Line::bold(&editor.level.name(), WHITE)), file, goal]),
        menu: close_tile("quit", "Leave"),
        notes: verdict(editor).into_iter().map(text).collect(),
        panels,
        tiles,
        accent: ACCENT,
    }
    .arrange(viewport)
}

fn draw_board(canvas: &mut Canvas, view: Rect, editor: &Editor, context: &Context) {
    let (layout, tiles) = (editor.layout(view, context), context.setup.settings.tiles);
    Room::draw_still(canvas, &editor.board, layout, 0, tiles);
    let hovered = context.mouse.and_then(|pixel| editor.under(pixel, context));
    let (cell, side) = hovered.unwrap_or((editor.cursor, editor.facing));
    canvas.cursor = Some(layout.pixel(point(cell)));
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
            for idle in &editor.review.report().idle {
                let corner = layout.pixel(point(*idle) + Point::new(0.34, 0.2));
                canvas.label(corner, "?", layout.cell.y * 0.6, TextStyle::bold(GOLD));
            }
        });
    });
}

/// Which level it is and how large, each between the buttons that change it.
fn sizes<'a>(editor: &Editor, is_roomy: bool) -> Node<'a> {
    let (size, (index, count)) = (editor.level.size(), editor.work.place());
    let steppers = [
        (
            format!("Level {} of {count}", index + 1),
            [('[', "Previous level", "back"), (']', "Next level", "next")],
        ),
        (
            format!("Width {}", size.width),
            [('W', "Narrower", "minus"), ('w', "Wider", "plus")],
        ),
        (
            format!("Height {}", size.height),
            [('H', "Shorter", "minus"), ('h', "Taller", "plus")],
        ),
    ];
    let steppers = steppers.map(|(value, ends)| {
        let [less, more] = ends.map(|(key, label, icon)| {
            let key = Key::Char(key);
            let in_text = list_item(label, key, [ui::key_badge(key)]).in_text();
            row([
                tile(icons::named(icon), label, key).badge(key).in_pixels(),
                in_text,
            ])
            .rigid()
        });
        let value = text(Line::new(&value, WHITE)).centred().grow();
        row([less, if is_roomy { value } else { value.small() }, more]).gap(1.0)
    });
    strip(steppers).padding(0.0, 0.0).gap(0.0)
}

fn palette<'a>(editor: &Editor, context: &Context) -> Node<'a> {
    let is_text = context.viewport.is_text();
    let tools: Vec<_> = tools::all(editor.facing).collect();
    let across = match context.viewport.shape() {
        Shape::Text => 2,
        Shape::Tall => 7,
        Shape::Wide => 5,
    };
    let rows = tools.chunks(across).map(|tools| {
        let rest = (tools.len()..across).map(|_| ui::spacer());
        let tools = tools.iter().map(|&(key, tool)| {
            let (look, own) = (
                tool.icon().glyph_unless(context.setup.settings.tiles),
                Key::Char(key),
            );
            let node = match is_text {
                true => list_item(tool.name(), own, [icon(look), text(tool.name())])
                    .autofocus(key == editor.tool),
                false => tile(look, tool.name(), own).min_width(Length::Target),
            };
            node.badge(own).selected(key == editor.tool).fill()
        });
        row(tools.chain(rest))
            .gap(if is_text { 0.0 } else { 1.0 })
            .align(Align::Stretch)
    });
    let all = column(rows).gap(1.0);
    match context.viewport.shape() {
        Shape::Wide if context.viewport.lines() < 16.0 => ui::scroll("tools", all)
            .max_height(Length::Dots(45.0))
            .rigid(),
        Shape::Wide | Shape::Tall | Shape::Text => all,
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
