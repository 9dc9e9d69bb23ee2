//! The panel beside the board.

use slip_rules::{Answer, Status, Step, Tile};
use stage::palette::{DANGER, GOLD, LIME, MIST, NIGHT, QUIET, WHITE};
use stage::widgets::{Bar, Line, buttons, heading, headline, icon, side_panel};
use stage::{Area, Canvas, Context, Key, TextStyle};

use super::{Play, Search};
use crate::progress::stars;
use crate::{ACCENT, Control, art, words};

pub fn draw(canvas: &mut Canvas, side: Area, play: &Play, context: &Context) {
    let mut area = side_panel(canvas, side);
    let gap = i32::from(area.rows >= 28);
    let (level, moves) = (&play.session.level, play.puzzle.line().count());
    canvas.text(area.take_top(1), &level.name(), TextStyle::bold(WHITE));
    canvas.text(area.take_top(1 + gap), &play.session.place, QUIET);

    draw_count(canvas, &mut area, play, moves);
    area.take_top(1);
    match play.fate() {
        Status::Won => return draw_win(canvas, area, play, moves, context),
        Status::Playing => draw_task(canvas, &mut area, play, gap),
        _ => draw_death(canvas, &mut area, play, context),
    }

    let tile = play
        .hovered(context)
        .map(|cell| words::tile_at(&play.presenter.view.board, cell));
    if let Some(tile) = tile.filter(|tile| *tile != Tile::Floor) {
        let mut card = area.take_bottom(5);
        canvas.fill_area(card, NIGHT);
        let (name, about) = words::explain(tile);
        heading(canvas, card.take_top(1), name, TextStyle::bold(WHITE));
        let look = art::tile(tile, 0).glyph_unless(context.setup.settings.tiles);
        icon(canvas, card.take_left(6).take_top(3).take_left(5), look);
        Line::new(about, MIST).draw(canvas, &mut card);
    }
    draw_move_result(canvas, area, play, context);
}

fn draw_count(canvas: &mut Canvas, area: &mut Area, play: &Play, moves: usize) {
    let par = match &play.par {
        Search::Working(_) => "Par …".to_owned(),
        Search::Found(Answer::Solved(solution)) => format!("Par {}", solution.moves.len()),
        Search::Found(Answer::Unsolvable) => "No solution".to_owned(),
        Search::Found(Answer::GaveUp) => "Par unknown".to_owned(),
    };
    let row = canvas.text_right(area.take_top(1), &par, MIST);
    canvas.text(row, &words::moves(moves), TextStyle::bold(WHITE));

    let share = play.par().map_or(0.0, |par| moves as f32 / par as f32);
    let color = if share > 1.0 { QUIET } else { ACCENT };
    let lane = canvas.viewport().rect(area.take_top(1));
    let lane = if canvas.viewport().is_text() {
        lane
    } else {
        lane.part(0.0, 0.2, 1.0, 0.5)
    };
    Bar {
        share,
        draining: 0.0,
        color,
    }
    .draw(canvas, lane);

    if let Some(best) = play.best {
        let earned = stars(Some(best), play.par());
        let row: String = (0..3).map(|star| art::star(star < earned).glyph).collect();
        let rest = canvas.text_right(area.take_top(1), &row, GOLD);
        canvas.text(rest, &format!("Best {best}"), QUIET);
    }
}

fn draw_task(canvas: &mut Canvas, area: &mut Area, play: &Play, gap: i32) {
    Line::new(
        &words::task(&play.presenter.view.board),
        TextStyle::bold(ACCENT),
    )
    .draw(canvas, area);
    if !play.session.level.hint.is_empty() {
        area.take_top(gap);
        let mut room = Area {
            rows: area.rows / 2,
            ..*area
        };
        Line::new(&text::printable(&play.session.level.hint), QUIET).draw(canvas, &mut room);
        area.take_top(room.row - area.row);
    }
    area.take_top(1);
}

fn draw_death(canvas: &mut Canvas, area: &mut Area, play: &Play, context: &Context) {
    let word = if play.fate() == Status::Fell {
        "FALLEN"
    } else {
        "CAUGHT"
    };
    headline(
        canvas,
        context.viewport.rect(area.take_top(3)),
        word,
        DANGER,
    );
    let keymap = context.keymap::<Control>();
    buttons(
        canvas,
        area.take_top(3),
        &keymap.labelled(&[(Control::Rewind, "Rewind")]),
    );
}

/// What the last move came to, and any advice.
fn draw_move_result(canvas: &mut Canvas, mut area: Area, play: &Play, context: &Context) {
    match (&play.advice, play.puzzle.last()) {
        (Some(Search::Found(advice)), _) => {
            Line::new(&words::advice(*advice), TextStyle::bold(GOLD))
        }
        (Some(Search::Working(_)), _) => Line::new("Thinking…", GOLD),
        (_, Some(Step::Move(_, events)))
            if play.fate() != Status::Playing || !play.presenter.is_busy(context.now) =>
        {
            Line::new(&words::tell(events), WHITE)
        }
        (_, None) if play.best.is_none() => {
            let keymap = context.keymap::<Control>();
            let ways = keymap.ways_to_move(&["a drag", "a swipe"]);
            Line::new(&format!("Slide with {ways}."), MIST)
        }
        _ => return,
    }
    .draw(canvas, &mut area);
}

fn draw_win(canvas: &mut Canvas, mut area: Area, play: &Play, moves: usize, context: &Context) {
    let shown = |item| {
        play.stars
            .map_or(1.0, |stars| stars.progress(item, context.now))
    };
    let earned = stars(Some(moves), play.par());
    let word = if earned == 3 { "PERFECT" } else { "AWAY" };
    headline(
        canvas,
        context.viewport.rect(area.take_top(3)),
        word,
        GOLD.faded(shown(0)),
    );

    let mut row = area.take_top(5).centred(24, 4);
    for star in 0..3 {
        let place = row.take_left(8);
        icon(canvas, place, art::star(star < earned));
        canvas.trim(
            context.viewport.rect(place),
            NIGHT.faded(1.0 - shown(star as u32 + 1)),
        );
    }
    let verdict = match play.par() {
        Some(par) if par < moves => format!("It can be done in {par}."),
        Some(_) => "There is no shorter way.".to_owned(),
        None => String::new(),
    };
    canvas.text_centred(
        area.take_top(2),
        &verdict,
        if earned == 3 { LIME } else { MIST },
    );
    buttons(
        canvas,
        area.take_top(3),
        &[(Key::Enter, play.session.next_label)],
    );
}
