//! The board, the gems and the panel. No effect is drawn here.

use std::sync::LazyLock;

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Padding, Paragraph};
use wallop_ratatui::prelude::*;
use wallop_ratatui::wallop::Frame;

use crate::rules::{COLUMNS, Cell, Game, KINDS, ROWS, cells};

const fn tones(tones: [u32; 3]) -> [Color; 3] {
    [
        Color::from_u32(tones[0]),
        Color::from_u32(tones[1]),
        Color::from_u32(tones[2]),
    ]
}

/// Light, middle and dark.
pub const COLORS: [[Color; 3]; KINDS] = [
    tones([0xffb0a0, 0xf0584f, 0xb5303c]),
    tones([0xfff3a8, 0xf7d154, 0xd9882b]),
    tones([0xbbe36b, 0x6fb84e, 0x3a7a47]),
    tones([0xaee6f5, 0x58a8e8, 0x3568b8]),
    tones([0xf0d8ff, 0xc795ea, 0x8550b8]),
];
/// Each kind has its own shape, so that none is told by colour alone.
const SHAPES: [&str; KINDS] = [
    ".l.m.. lmmmd. mmmmd. .mmd.. ..d... ......",
    "..l... .lmm.. lmmmd. .mmd.. ..d... ......",
    "llll.. lmmmd. lmmmd. lmmmd. .dddd. ......",
    "..l... ..lm.. .lmmd. lmmmd. .mdd.. ......",
    ".llm.. lm.md. l...d. mm.dd. .ddd.. ......",
];
const NIGHT: [Color; 3] = tones([0x12101c, 0x1d1a2e, 0x252238]);
const CURSOR: [Color; 3] = tones([0x55537a, 0x94633c, 0x66667f]);

static GEMS: LazyLock<[Pixels; KINDS]> = LazyLock::new(|| {
    std::array::from_fn(|kind| {
        let [light, middle, dark] = COLORS[kind];
        Pixels::new(SHAPES[kind], &[('l', light), ('m', middle), ('d', dark)])
    })
});

pub fn board(frame: Frame<'_, u32>) -> Board<'_, u32> {
    Board::new(frame, 6, 3)
}

/// Where the board and the panel are.
pub fn areas(screen: Rect) -> [Rect; 2] {
    let (width, height) = (6 * COLUMNS as u16, 3 * ROWS as u16);
    let both = screen.centered(
        Constraint::Length(width + 28),
        Constraint::Length(height + 2),
    );
    let board = Rect::new(both.x + 1, both.y + 1, width, height);
    let panel = Rect::new(board.right() + 2, both.y, 25, both.height);
    [board, panel].map(|it| it.intersection(screen))
}

pub struct Player {
    pub cursor: Cell,
    pub is_holding: bool,
    /// As far as it has been seen.
    pub score: u32,
}

pub fn draw(screen: &mut ratatui::Frame<'_>, game: &Game, player: &Player, frame: Frame<'_, u32>) {
    let ([area, panel], board) = (areas(screen.area()), board(frame));
    let edge = Block::bordered()
        .border_type(BorderType::Rounded)
        .fg(CURSOR[2]);
    screen.render_widget(Block::new().bg(NIGHT[0]), screen.area());
    screen.render_widget(&edge, area.outer(Margin::new(1, 1)));

    for (x, y) in cells() {
        let color = match (x, y) == player.cursor {
            true => CURSOR[usize::from(player.is_holding)],
            false => NIGHT[1 + (x + y) as usize % 2],
        };
        screen.render_widget(
            board.posed(Pose::REST, (x, y), Block::new().bg(color)),
            area,
        );
    }
    // The gems are drawn from the game as it is now. Wallop knows where each one is on its way
    // there, and which have yet to be seen to go.
    for gem in &game.gems {
        screen.render_widget(
            board.sprite(frame.pose(&gem.id), gem.at, &GEMS[gem.kind]),
            area,
        );
    }
    for gone in frame.departed() {
        screen.render_widget(
            board.sprite(gone.pose, gone.at, &GEMS[gone.look as usize]),
            area,
        );
    }
    screen.render_widget(board.effects(), area);

    let (gold, pale) = (COLORS[1][1], Color::from_u32(0xc3c5d1));
    let key = |key: &'static str, does: &'static str| {
        Line::from(vec![format!("{key:8}").fg(gold), does.into()])
    };
    let lines = vec![
        "SCORE".into(),
        player.score.to_string().fg(gold).bold().into(),
        Line::default(),
        "MOVES".into(),
        "◆".repeat(game.moves as usize).fg(COLORS[3][1]).into(),
        Line::default(),
        if game.is_over() {
            "No moves are left.".bold().into()
        } else {
            "Line up three alike.".into()
        },
        "Four clear the line.".into(),
        Line::default(),
        key("Arrows", "Move"),
        key("Space", "Pick up"),
        key("Click", "Pick up, swap"),
        key("Enter", "Swap for me"),
        key("N", "New game"),
        key("Q", "Quit"),
    ];
    let edge = edge
        .title(" Gems ".fg(gold).bold())
        .padding(Padding::uniform(1));
    screen.render_widget(Paragraph::new(lines).fg(pale).block(edge), panel);
}
