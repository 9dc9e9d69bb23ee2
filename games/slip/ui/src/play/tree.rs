//! What is round the board: the level and its par, the tiles, and what the last move came to.

use slip_rules::{Advice, Answer, Direction, Status, Step, Tile};
use stage::palette::{CREAM, DANGER, GOLD, LIME, MIST, QUIET, WHITE};
use stage::widgets::{Dock, buttons, minor_control};
use stage::{Context, HELP_KEYS, Key, SETTINGS_KEYS};
use ui::{Align, Bar, Line, Node, Shape, bar, board, button, column, headline, hidden_button};
use ui::{icon, icons, layers, panel, row, scroll, send, text, tile};

use super::command::Command;
use super::{Play, Search};
use crate::progress::Win;
use crate::{ACCENT, Control, art, words};

pub fn tree<'a>(play: &'a Play, context: &'a Context) -> Node<'a> {
    let moves = play.puzzle.line().count();
    let mut room = board("The room", move |canvas, view| {
        play.draw_room(canvas, view, context)
    });
    let mut outcome = match play.fate() {
        Status::Playing => None,
        Status::Won => Some(win(play, moves, context)),
        Status::Fell | Status::Slain(_) => Some(death(play, context)),
    };
    // Where there is little room for notes, it lies over the foot of the board.
    if context.viewport.shape() == Shape::Tall || context.viewport.lines() < 24.0 {
        let card = outcome.take().map(|it| {
            panel([scroll("outcome", it)])
                .max_height(ui::Length::Share(0.9))
                .padding(6.0, 2.0)
        });
        room = layers([
            room,
            column(card)
                .justify(Align::End)
                .align(Align::Centre)
                .padding(2.0, 2.0),
        ])
        .fill();
    }
    let menu = tile(icons::named("menu"), "Menu", send(Command::Menu));
    Dock {
        board_shape: crate::room::shape(&play.presenter.view.board),
        board: room,
        head: head(play, moves),
        menu: menu.in_pixels(),
        notes: outcome.into_iter().chain(notes(play, context)).collect(),
        panels: Vec::new(),
        tiles: tiles(play, context),
        accent: ACCENT,
    }
    .arrange(context.viewport)
}

fn head(play: &Play, moves: usize) -> Node<'_> {
    let par = match &play.par {
        Search::Working(_) => "Par …".to_owned(),
        Search::Found(Answer::Solved(solution)) => format!("Par {}", solution.moves.len()),
        Search::Found(Answer::Unsolvable) => "No solution".to_owned(),
        Search::Found(Answer::GaveUp) => "Par unknown".to_owned(),
    };
    let share = play.par().map_or(0.0, |par| moves as f32 / par as f32);
    let used = bar(
        Bar::new(share, if share > 1.0 { QUIET } else { ACCENT }),
        4.0,
    );
    let count = [
        text(Line::bold(&words::moves(moves), WHITE)).live(),
        used.fill(),
        text(par),
    ];
    let best = play.best.map(|best| {
        row([
            text(Line::new(&format!("Best {}", best.moves), QUIET)).small(),
            art::small_stars(Some(best), play.par()),
        ])
        .gap(2.0)
    });
    let place = text(Line::new(&play.session.place, QUIET)).small().grow();
    column([
        text(Line::bold(&play.session.level.name(), ACCENT)),
        row([place]).with_all(best).gap(2.0).wrapping(),
        row(count).gap(3.0).wrapping(),
    ])
}

fn tiles<'a>(play: &Play, context: &Context) -> Vec<Vec<Node<'a>>> {
    let (keymap, viewport) = (context.keymap::<Control>(), context.viewport);
    let is_open = play.fate() != Status::Won;
    let own = [
        (Control::Rewind, Command::Rewind, "undo", "Rewind", true),
        (
            Control::Redo,
            Command::Redo,
            "redo",
            "Redo",
            play.puzzle.can_redo(),
        ),
        (
            Control::Restart,
            Command::Restart,
            "restart",
            "Restart",
            true,
        ),
        (Control::Hint, Command::Hint, "hint", "Hint", is_open),
        (
            Control::Preview,
            Command::Preview,
            "look",
            "Preview",
            is_open,
        ),
    ];
    let own = own.map(|(control, command, icon, label, works)| {
        let tile = tile(icons::named(icon), label, send(command))
            .caption(label)
            .badge(keymap.key(control));
        let is_lit = match control {
            Control::Preview => play.has_preview,
            Control::Rewind => matches!(play.advice(), Some(Advice::Rewind(_))),
            Control::Redo | Control::Restart | Control::Hint => false,
        };
        let tile = tile.selected(is_lit).disabled(!works);
        if viewport.is_text() {
            tile.when(works)
        } else {
            tile.fill()
        }
    });
    let minor = [
        (
            "Share",
            Command::Share,
            keymap.first_unbound(&[Key::Char('c'), Key::Char('C')]),
        ),
        ("Help", Command::Help, keymap.first_unbound(HELP_KEYS)),
        (
            "Settings",
            Command::Settings,
            keymap.first_unbound(SETTINGS_KEYS),
        ),
        ("Leave", Command::Leave, Some(Key::Esc)),
    ];
    let minor =
        minor.map(|(label, command, key)| minor_control(label, send(command), key, viewport));
    let slides = Direction::ALL.map(|way| {
        hidden_button(&format!("Slide {}", way.name()), send(Command::Go(way))).in_pixels()
    });
    let mut first: Vec<Node> = own.into_iter().chain(minor).chain(slides).collect();
    match viewport.shape() {
        Shape::Wide => {
            let second = first.split_off(3);
            vec![first, second]
        }
        Shape::Tall | Shape::Text => vec![first],
    }
}

/// The most pressing first.
fn notes<'a>(play: &Play, context: &Context) -> Vec<Node<'a>> {
    let board = &play.presenter.view.board;
    let tile = play
        .pointed(context)
        .map(|cell| words::tile_at(board, cell));
    let unasked = (play.session.news.iter().copied())
        .filter(|_| play.puzzle.last().is_none() && play.help.is_none());
    let tiles = match tile.filter(|tile| *tile != Tile::Floor) {
        Some(tile) => vec![tile],
        None => unasked.collect(),
    };
    let explained = tiles.into_iter().map(|tile| {
        let (name, about) = words::explain(tile);
        let look = art::tile(tile, 0).glyph_unless(context.setup.settings.tiles);
        row([
            icon(look),
            text(Line::bold(name, WHITE).and(". ", MIST).and(about, MIST)),
        ])
        .gap(3.0)
    });
    let news = match (play.advice(), play.puzzle.last()) {
        (Some(advice), _) => Line::bold(&words::advice(advice), GOLD),
        (None, _) if play.wants_advice => Line::new("Thinking…", GOLD),
        (_, Some(Step::Move(_, events)))
            if play.fate() != Status::Playing || !play.presenter.is_busy(context.now) =>
        {
            Line::new(&words::tell(events, play.puzzle.board()), WHITE)
        }
        (_, None) if play.best.is_none() && context.is_touch => "Swipe to slide.".into(),
        (_, None) if play.best.is_none() => format!(
            "Slide with {}.",
            context.keymap::<Control>().ways_to_move(&["a drag"])
        )
        .into(),
        _ => Line::default(),
    };
    let is_playing = play.fate() == Status::Playing;
    let idea = text::printable(&play.session.level.hint);
    let rest = [
        text(news).live().when(play.fate() != Status::Won),
        (text(Line::new(&idea, CREAM)).live()).when(is_playing && !play.help.is_none()),
        text(Line::bold(&words::task(board), ACCENT)).when(is_playing),
    ];
    explained.chain(rest).collect()
}

fn death<'a>(play: &Play, context: &Context) -> Node<'a> {
    let word = if play.fate() == Status::Fell {
        "FALLEN"
    } else {
        "CAUGHT"
    };
    let rewind = button("Rewind", send(Command::Rewind)).with_icon(icons::named("undo"));
    let rewind = rewind
        .badge(context.keymap().key(Control::Rewind))
        .accent(GOLD);
    column([
        headline(word, DANGER)
            .min_width(ui::Length::Dots(90.0))
            .live(),
        buttons([rewind]),
    ])
    .gap(2.0)
}

fn win<'a>(play: &Play, moves: usize, context: &Context) -> Node<'a> {
    let shown = |item| {
        play.stars
            .map_or(1.0, |stars| stars.progress(item, context.now))
    };
    let had_help = !play.help.is_none();
    let earned = Win { moves, had_help }.stars(play.par());
    let word = if earned == 3 { "PERFECT" } else { "AWAY" };
    let stars = (0..3).map(|star| {
        icon(art::star(star < earned))
            .times(1.5)
            .opacity(shown(star as u32 + 1))
    });
    let verdict = match play.par() {
        _ if had_help => Line::new(
            "Solved with help. The third star is for a win with none.",
            MIST,
        ),
        Some(par) if par < moves => Line::new(&format!("It can be done in {par}."), MIST),
        Some(_) => Line::new("There is no shorter way.", LIME),
        None => Line::default(),
    };
    let next = button(play.session.next_label, send(Command::Confirm))
        .badge(Key::Enter)
        .accent(GOLD);
    let again =
        button("Try alone", send(Command::Restart)).badge(context.keymap().key(Control::Restart));
    column([
        headline(word, GOLD)
            .opacity(shown(0))
            .min_width(ui::Length::Dots(90.0))
            .live(),
        row(stars).gap(2.0).justify(Align::Centre),
        text(verdict).centred(),
        buttons([next, again.when(had_help)]),
    ])
    .gap(2.0)
}
